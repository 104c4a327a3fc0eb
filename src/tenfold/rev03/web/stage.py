"""What everyone looks at: the action under way, the track, and a card for each character."""

from functools import cache

from msgspec import Struct
from msgspec.structs import replace

from tenfold.plugin import Role, Seat
from tenfold.plugin.text import counted, fold
from tenfold.plugin.web import Region, TableVersion, per_audience, region
from tenfold.rev03.rules.results import COLOURS
from tenfold.rev03.sheet import Influence
from tenfold.rev03.state import Bank, Difficulty, Effect, State
from tenfold.rev03.view import ActionView, CharacterView, View, view
from tenfold.rev03.web.track import Token, tokens_of, track_of

_THRONG = 16  # a larger cast needs smaller cards, and a phone's whole width for the track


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
    exerted: dict[Influence, int] | None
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


def _standing(character: CharacterView, token: Token, view: View) -> Standing:
    absence = ""
    if character.hex is None:
        aside = "not in the challenge" if view.challenge else ""
        absence = "benched" if character.benched else "out" if character.out else aside
    return Standing(
        token,
        absence,
        character.hits,
        character.sheet.endurance if character.sheet else None,
        character.wounds,
        character.source,
        character.exerted_on,
        character.expended,
        character.bank,
        character.effects,
        character.difficulty,
        character.pilot.tactic if character.pilot else "",
        character.called,
    )


def sides_of(view: View, tokens: dict[int, Token]) -> list[Side]:
    sides: dict[str, Side] = {}
    for each in sorted(view.cast, key=lambda each: not each.party):
        if (key := fold(each.side)) not in sides:
            sides[key] = Side(each.side, tokens[each.id].side, [])
        sides[key].members.append(each.id)
    return list(sides.values())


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


class Stage(Struct, frozen=True):
    """What all the seats of one audience look at. The mappings are by character id."""

    view: View
    cast: dict[int, CharacterView]
    tokens: dict[int, Token]
    standings: dict[int, Standing]
    regions: dict[str, Region]


@per_audience
def shared_stage(current: TableVersion[State], seat: Seat) -> Stage:
    return stage_of(view(current.state, seat), seat.role)


def stage_of(view: View, role: Role) -> Stage:
    tokens = tokens_of(view)
    standings = {each.id: _standing(each, tokens[each.id], view) for each in view.cast}
    track = track_of(view, tokens) if view.challenge else None
    regions = {
        "stage": region(
            "rev03/stage.html",
            hexes=list(track.hexes) if track else [],
            crowded=track is not None and track.is_crowded,
            throng=len(view.cast) > _THRONG,
            sides=sides_of(view, tokens),
            gm=role == "gm",
        ),
        "banner": _banner(view),
    }
    if track:
        regions["levels"] = region("rev03/levels.html", levels=track.levels)
        regions["results"] = region("rev03/results.html", rows=track.rows)
        for hex, wings in track.hexes.items():
            regions[f"hex-{hex}"] = region("rev03/rung.html", wings=wings)
    opens = role != "spectator"
    for each in view.cast:
        id, is_placed = each.id, each.hex is not None
        regions[f"standing-{id}"] = region(
            "rev03/standing.html", who=standings[id], opens=opens, placed=is_placed
        )
        if is_placed:
            regions[f"place-{id}"] = _place(each.hex, view.rules.top)
    return Stage(view, {each.id: each for each in view.cast}, tokens, standings, regions)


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
