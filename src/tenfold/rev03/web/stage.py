"""What everyone looks at: the action under way, the track, and a card for each character."""

from collections.abc import Sequence
from functools import cache
from operator import attrgetter

from msgspec import Struct
from msgspec.structs import replace

from tenfold.plugin import Role, Seat
from tenfold.plugin.text import counted, fold
from tenfold.plugin.web import Region, TableVersion, map_reused, per_audience, region, reused
from tenfold.rev03.rules.results import COLOURS
from tenfold.rev03.sheet import Influence
from tenfold.rev03.state import Bank, Difficulty, Effect, State
from tenfold.rev03.view import ActionView, CharacterView, View, character_view, view_with
from tenfold.rev03.web.track import Token, side_styles, track_of

_THRONG = 16  # a larger cast needs smaller cards, and a phone's whole width for the track
_LINE_UP = attrgetter("id", "side", "party", "hidden")


class Standing(Struct, frozen=True, gc=False):
    """How a character fares. Its hex is a region apart, so that a Tick redraws no card."""

    token: Token
    absence: str
    """Why the character takes no part, if it takes none."""
    hits: int
    endurance: int | None
    """None for a seat that may not read the sheet, like the Will."""
    wounds: int
    source: int | None
    exerted: tuple[tuple[Influence, int], ...] | None
    expended: int | None
    bank: Bank
    effects: tuple[Effect, ...]
    difficulty: Difficulty | None
    tactic: str
    called: str | None


class Side(Struct, frozen=True):
    name: str
    style: int
    members: list[int]


def _standing(character: CharacterView, token: Token, in_challenge: bool) -> Standing:
    absence = ""
    if character.hex is None:
        aside = "not in the challenge" if in_challenge else ""
        absence = "benched" if character.benched else "out" if character.out else aside
    return Standing(
        token,
        absence,
        character.hits,
        character.sheet.endurance if character.sheet else None,
        character.wounds,
        character.source,
        None if character.exerted_on is None else tuple(character.exerted_on.items()),
        character.expended,
        character.bank,
        character.effects,
        character.difficulty,
        character.pilot.tactic if character.pilot else "",
        character.called,
    )


@reused(lambda cast: [*map(_LINE_UP, cast)])
def _line_up(cast: Sequence[CharacterView]) -> tuple[dict[str, int], list[Side]]:
    styles = side_styles(cast)
    sides: dict[str, Side] = {}
    for each in sorted(cast, key=lambda each: not each.party):
        if (key := fold(each.side)) not in sides:
            sides[key] = Side(each.side, styles[each.side], [])
        sides[key].members.append(each.id)
    return styles, list(sides.values())


def gist(action: ActionView) -> str:
    """The hits that the table suggests, in a few words."""
    if (suggestion := action.suggestion) is None:
        return ""
    hits = counted(suggestion.hits, "hit") if suggestion.hits else "no hits"
    if action.setup:
        return f"banks {suggestion.banks} as {action.setup}"
    if action.helps:
        return f"heals {hits}"
    if suggestion.reading.hits_attacker:
        return f"{hits} on {action.actor.name}"
    if not suggestion.hits:
        return hits
    by_hits: dict[int, list[str]] = {}
    for target in action.targets:
        by_hits.setdefault(target.hits or 0, []).append(target.name)
    blows = (
        f"{counted(count, 'hit')} on {names[0] if len(names) == 1 else f'{len(names)} targets'}"
        for count, names in by_hits.items()
    )
    return ", ".join(blows) or hits


class Figure(Struct, frozen=True):
    """One character on the stage."""

    standing: Standing
    chip: tuple[Token, int]
    """As a target: its hits, and its token without what changes at each Tick."""
    regions: dict[str, Region]


class Stage(Struct, frozen=True):
    """What all the seats of one audience look at. The mappings are by character id."""

    view: View
    sides: list[Side]
    cast: dict[int, CharacterView]
    tokens: dict[int, Token]
    figures: dict[int, Figure]
    regions: dict[str, Region]


@per_audience
def shared_stage(current: TableVersion[State], seat: Seat) -> Stage:
    state = current.state
    setting = State(state.rules, challenge=state.challenge and replace(state.challenge, tick=0))
    cast = map_reused(character_view, state.seen_by(seat), setting, seat)
    return stage_of(view_with(cast, state, seat), seat.role)


def stage_of(view: View, role: Role) -> Stage:
    in_challenge, rules = view.challenge is not None, view.rules
    styles, sides = _line_up(view.cast)
    drawn = map_reused(_figure, view.cast, styles, rules.top, in_challenge, role != "spectator")
    regions, cast, tokens, figures = {"banner": _banner(view)}, {}, {}, {}
    for each, figure in zip(view.cast, drawn, strict=True):
        cast[each.id], tokens[each.id], figures[each.id] = each, figure.standing.token, figure
        regions |= figure.regions
    track, is_crowded = track_of(view, tokens) if in_challenge else ({}, False)
    regions |= track
    regions["stage"] = _frame(sides, rules.track if in_challenge else (), is_crowded, role == "gm")
    return Stage(view, sides, cast, tokens, figures, regions)


@reused(lambda *inputs: inputs)
def _frame(sides: list[Side], hexes: Sequence[int], is_crowded: bool, is_gm: bool) -> Region:
    return region(
        "rev03/stage.html",
        hexes=list(reversed(hexes)),
        crowded=is_crowded,
        throng=sum(len(side.members) for side in sides) > _THRONG,
        sides=sides,
        gm=is_gm,
    )


def _figure(
    each: CharacterView, styles: dict[str, int], top: int, in_challenge: bool, opens: bool
) -> Figure:
    id, is_placed = each.id, each.hex is not None
    plain = Token(id, each.name, styles[each.side], each.hidden, pictured=bool(each.portrait))
    who = _standing(each, replace(plain, holding=each.held, waiting=each.waiting), in_challenge)
    card = region("rev03/standing.html", who=who, opens=opens, placed=is_placed)
    regions = {f"standing-{id}": card}
    if is_placed:
        regions[f"place-{id}"] = _place(each.hex, top)
    return Figure(who, (plain, each.hits), regions)


@cache
def _place(hex: int, top: int) -> Region:
    return region("rev03/place.html", hex=hex, top=top)


def _banner(view: View) -> Region:
    if (action := view.action) is None:
        return region("rev03/challenge.html", challenge=view.challenge, auto=view.auto_ticks)
    return region(
        "rev03/action.html",
        action=replace(action, proposal=None),
        colours=COLOURS,
        gist=gist(action),
        moves=view.challenge is not None,
    )
