"""Drawing Rev03: the Challenge Track, Will, hits and the action in hand."""

from collections.abc import Iterator

from msgspec.structs import asdict
from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from tenfold.plugin.terminal import heading, meter, plain
from tenfold.plugin.text import counted, fold, listed
from tenfold.rev03.sheet import Weapon
from tenfold.rev03.view import ActionView, CharacterView, View

_SIDE_STYLES = ("cyan", "red", "green", "magenta", "yellow", "blue")
_WILL_STYLES = {"●": "yellow", "◐": "yellow", "○": "dim"}
_MOST_TOKENS = 12
_NAME_WIDTH = 18


def draw(view: View, *, legend: bool) -> Iterator[RenderableType]:
    challenge = view.challenge
    title = f"Tick {view.tick}" if challenge else "No challenge"
    yield heading(title + (", hits are passing" if challenge and challenge.passing else ""))
    grid = Table(box=None, pad_edge=False, header_style="dim")
    grid.add_column("", max_width=_NAME_WIDTH, no_wrap=True)
    if challenge:
        grid.add_column(" ".join(map(str, view.rules.track[:-1])) + " Top", no_wrap=True)
    grid.add_column("Will", no_wrap=True)
    grid.add_column("Hits", no_wrap=True)
    grid.add_column("", overflow="fold")
    sides = list(dict.fromkeys(fold(each.side) for each in view.cast))
    for each in sorted(view.cast, key=lambda each: sides.index(fold(each.side))):
        style = _SIDE_STYLES[sides.index(fold(each.side)) % len(_SIDE_STYLES)]
        is_awaited, is_away = each.id in view.awaited, each.out or each.benched
        name = plain(each.name, f"bold {style}" if is_awaited else style)
        grid.add_row(
            Text.assemble("▸ " if is_awaited else "  ", name),
            *([_lane(each, view.rules.track, style)] if challenge else []),
            _will(each),
            _hits(each),
            plain(", ".join(_marks(each))),
            style="dim" if is_away else "",
        )
    yield grid
    if legend:
        yield Text("  Will: ● in the Source  ◐ exerted  ○ expended", "dim")
    for each in view.cast:
        if each.called:
            yield plain(f"  {each.name} is called on: {each.called}")
    if view.action:
        yield ""
        yield plain(" ".join(_action(view.action)))


def _lane(character: CharacterView, hexes: tuple[int, ...], style: str) -> Text:
    if character.hex is None:
        return Text()
    lane = Text()
    for hex in hexes:
        mark = Text("◆", f"bold {style}") if hex == character.hex else Text("·", "dim")
        if hex == hexes[-1]:
            lane += Text.assemble(("[", "dim"), mark, ("]", "dim"))
        else:
            lane += mark + " " * len(str(hex))
    return lane


def _will(character: CharacterView) -> Text:
    counts = (character.source or 0, character.exerted or 0, character.expended or 0)
    piles = zip(_WILL_STYLES.items(), counts, strict=True)
    if sum(counts) > _MOST_TOKENS:
        return Text(" ").join(Text(f"{count}{token}", style) for (token, style), count in piles)
    tokens = ((token * count, style) for (token, style), count in piles)
    return Text.assemble(f"{counts[0]:>2} ", *tokens)


def _hits(character: CharacterView) -> Text:
    endurance = character.sheet.endurance if character.sheet else 1
    boxes = meter(character.hits, endurance, "red", most=6)
    return Text.assemble(f"{character.hits:>2}/{endurance:<2} ", boxes)


def _marks(character: CharacterView) -> list[str]:
    bank, pilot = character.bank, character.pilot
    marks = {
        "out": character.out,
        "benched": character.benched,
        "hidden": character.hidden,
        "waits": character.waiting,
        "keeps Holding" if character.keeps_holding else "Holds": character.held
        or character.keeps_holding,
        counted(character.wounds, "wound"): character.wounds not in (0, character.hits),
        f"{counted(bank.hits, 'hit')} banked": bank.hits,
        f"{bank.movement} movement banked": bank.movement,
        "called on": character.called is not None,
        f"difficulty {character.difficulty}": character.difficulty,
        pilot.tactic if pilot else "": pilot and not character.out,
    }
    effects = [f"{effect.name} ({effect.ticks})" for effect in character.effects]
    standing = character.standing.marks if character.standing else []
    return [mark for mark, applies in marks.items() if applies] + standing + effects


def _action(action: ActionView) -> Iterator[str]:
    """The result, and what settling would do with it."""
    defences = [f"{t.name}'s {t.defence.result}" for t in action.targets if t.defence]
    result = action.targets[0].attack if len(action.targets) == 1 else action.attempt.result
    against = f", against {listed(defences)}" if defences else ""
    yield f"{action.actor.name}'s result is {result}{against}."
    if (suggestion := action.suggestion) is None:
        return
    parts = [f"{counted(t.hits, 'hit')} on {t.name}" for t in action.targets if t.hits]
    if suggestion.banks:
        parts = [f"{suggestion.banks} banked"]
    elif suggestion.hits and suggestion.reading.hits_attacker:
        parts.append(f"{counted(suggestion.hits, 'hit')} on {action.actor.name}")
    elif suggestion.hits and action.helps:
        parts.append(f"{counted(suggestion.hits, 'hit')} off {action.helps.name}")
    if movement := suggestion.movement:
        firm = "firm " * suggestion.reading.firm
        parts.append(f"{firm}movement {movement:+} for {suggestion.token.name}")
    yield f"The table suggests {listed(parts) or 'no hits and no movement'}."
    if terms := action.proposal:
        declared = {"hits": terms.hits, "movement": terms.movement}
        numbers = listed(f"{what} {value}" for what, value in declared.items() if value is not None)
        yield f"{suggestion.controller.name} declares {numbers or 'other terms'}."


def sheet(character: CharacterView, top: int) -> list[tuple[str, str | Text]]:
    written = character.sheet
    assert written is not None  # the Game Master reads every sheet
    ratings = asdict(written.influences).items()
    exerted = "".join(f", {n} on {on.title()}" for on, n in (character.exerted_on or {}).items())
    specialties = (
        f"{s.name} ({s.wheel.title()}, {s.influence.title()})" for s in written.specialties
    )
    means = f"attacks with {written.attacks_with}, defends with {written.defends_with}"
    return [
        (
            "Side",
            character.side + ", a minion" * written.minion + ", of the party" * character.party,
        ),
        ("Influences", ", ".join(f"{name.title()} {rating}" for name, rating in ratings)),
        ("Specialties", ", ".join(specialties)),
        ("Weapons", ", ".join(map(_weapon, written.weapons))),
        ("Life", str(written.life)),
        ("Will", f"{character.source} in the Source{exerted}, {character.expended} expended"),
        ("Hits", f"{character.hits} of {written.endurance}"),
        ("Hex", {None: "", top: "the top"}.get(character.hex, str(character.hex))),
        ("Now", ", ".join(_marks(character))),
        ("Tactic", f"{written.tactic}: {means}"),
    ]


def _weapon(weapon: Weapon) -> str:
    caps = {"hits": weapon.max_hits, "reset": weapon.max_reset}
    limits = ", ".join(f"{what} at most {cap}" for what, cap in caps.items() if cap is not None)
    return f"{weapon.name} ({limits})" if limits else weapon.name
