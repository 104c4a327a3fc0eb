"""Drawing Rev03: the Challenge Track, Will, hits and the action in hand."""

from collections.abc import Iterator

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from tenfold.plugin.terminal import heading, meter, plain
from tenfold.plugin.text import fold
from tenfold.rev03 import summary
from tenfold.rev03.view import CharacterView, View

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
            plain(", ".join(summary.marks(each))),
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
        yield plain(" ".join(summary.action_in_hand(view.action)))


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
