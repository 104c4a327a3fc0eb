"""The chronicle, on the screen or in a file."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from pathlib import Path
from typing import Any

from rich.console import RenderableType
from rich.padding import Padding
from rich.text import Text

from tenfold.cli.output import heading, plain, write_output
from tenfold.core.passage import Die, PassageKind
from tenfold.core.seat import GAME_MASTER, Seat
from tenfold.table import story
from tenfold.table.chronicle import Entry
from tenfold.table.outline import BOOKKEEPING, HEADINGS, with_openings_in_their_chapters, paragraphs
from tenfold.table.table import Table

_STYLES: dict[PassageKind, str] = {
    "narration": "dim",
    "note": "magenta",
    "roll": "bold",
    "tick": "dim",
    "detail": "dim",
    "ruling": "yellow",
}
_FEW_DICE = 2


def reader(*, players: bool) -> Seat:
    return story.ANYONE if players else GAME_MASTER


def write_story(
    table: Table[Any], seat: Seat, path: Path | None, *, html: bool = False, force: bool = False
) -> None:
    is_page = html or (path is not None and path.suffix.lower() in (".html", ".htm"))
    text = (story.html if is_page else story.markdown)(table, seat)
    write_output(path, text.encode(), force=force, private=seat.is_gm)


def told(entries: Iterable[Entry]) -> Iterator[RenderableType]:
    for paragraph in with_openings_in_their_chapters(paragraphs(entries)):
        text = Text(" ").join(_sentences(paragraph.entries))
        dice = Text(" ").join(map(_die, paragraph.dice))
        if paragraph.kind in HEADINGS:
            yield heading(paragraph.entries[0].text)
        elif len(paragraph.dice) > _FEW_DICE:
            yield text
            yield Padding(dice, (0, 2), expand=False)
        else:
            yield Text.assemble(dice, " ", text) if dice else text
        if paragraph.say:
            yield Padding(plain(paragraph.say, "italic"), (0, 2), expand=False)


def _sentences(entries: list[Entry]) -> Iterator[Text]:
    for is_secret, run in groupby(entries, _is_marked):
        if is_secret:
            yield Text("(secret)", "magenta")
        for entry in run:
            yield plain(entry.text, "magenta" if is_secret else _STYLES.get(entry.kind, ""))


def _is_marked(entry: Entry) -> bool:
    """The opposition's Will is secret too, but marking every reclaim would bury real secrets."""
    return entry.secret and entry.kind not in (*BOOKKEEPING, "note")


def _die(die: Die) -> Text:
    """Brackets tell a success apart where there is no colour."""
    if die.success:
        colour = "yellow" if die.colour == "yellow" else "green"
        return Text(f"[{die.face}]", f"bold reverse {colour}")
    return Text(f"({die.face})", "" if die.success is None else "red")
