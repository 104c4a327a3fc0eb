"""The chronicle, on the screen or in a file."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from pathlib import Path
from typing import Any

from rich.console import RenderableType
from rich.padding import Padding
from rich.text import Text

from tenfold.cli.output import heading, write_output
from tenfold.core.passage import BOOKKEEPING, Die, PassageKind
from tenfold.core.seat import GAME_MASTER, Seat
from tenfold.core.text import printable
from tenfold.table import prepared_text, story
from tenfold.table.chronicle import Entry
from tenfold.table.direction import isolated, with_names_isolated
from tenfold.table.outline import HEADINGS, Paragraph, in_reading_order, paragraphs
from tenfold.table.table import Table

_STYLES: dict[PassageKind, str] = {
    "narration": "dim",
    "ooc": "dim",
    "description": "dim",
    "note": "magenta",
    "roll": "bold",
    "tick": "dim",
    "detail": "dim",
    "ruling": "yellow",
}
_VOICE_COLOURS = ("cyan", "red", "green", "magenta", "yellow", "blue")
_FEW_DICE = 2


def reader(*, players: bool) -> Seat:
    return story.ANYONE if players else GAME_MASTER


def write_story(
    table: Table[Any], seat: Seat, path: Path | None, *, html: bool = False, force: bool = False
) -> None:
    is_page = html or (path is not None and path.suffix.lower() in (".html", ".htm"))
    text = (story.html if is_page else story.markdown)(table, seat)
    write_output(path, text.encode(), force=force, private=seat.is_gm)


def told(entries: Iterable[Entry], *, ids: bool = False) -> Iterator[RenderableType]:
    """With `ids`, words are followed by the id that `correct` and `unsay` take."""
    for paragraph in in_reading_order(paragraphs(entries)):
        first, last = paragraph.entries[0], paragraph.entries[-1]
        if paragraph.kind in ("speech", "action", "ooc"):
            yield Text(" ").join([*_sentences([first]), _words(first, ids)])
            continue
        if first.kind == "roll" and (first.say or first.withdrawn):
            yield Padding(_words(first, ids), (0, 2), expand=False)
        yield from _lead(paragraph)
        if last.kind != "roll" and (last.say or last.withdrawn or (ids and last.words)):
            yield Padding(_words(last, ids), (0, 2), expand=False)


def _lead(paragraph: Paragraph) -> Iterator[RenderableType]:
    text = Text(" ").join(_sentences(paragraph.entries))
    dice = Text(" ").join(map(_die, paragraph.dice))
    if paragraph.kind in HEADINGS:
        yield heading(paragraph.entries[0].text)
    elif len(paragraph.dice) > _FEW_DICE:
        yield text
        yield Padding(dice, (0, 2), expand=False)
    else:
        yield Text.assemble(dice, " ", text) if dice else text


def _words(entry: Entry, with_id: bool) -> Text:
    say = prepared_text.to_plain(entry.say) if entry.markdown else printable(entry.say)
    marks = ["(corrected)"] * entry.corrected + ["(withdrawn)"] * entry.withdrawn
    marks += [f"#{entry.words}"] * (with_id and entry.correctable)
    words = Text("\n".join(map(isolated, say.split("\n"))), "italic")
    return Text(" ").join(filter(None, (words, *(Text(mark, "dim") for mark in marks))))


def _sentences(entries: list[Entry]) -> Iterator[Text]:
    for is_secret, run in groupby(entries, _is_marked):
        if is_secret:
            yield Text("(secret)", "magenta")
        for entry in run:
            style = "magenta" if is_secret else _style(entry)
            yield Text(with_names_isolated(printable(entry.text)), style)


def _style(entry: Entry) -> str:
    if entry.kind in ("speech", "action") and entry.voice and entry.voice.character:
        return f"bold {_VOICE_COLOURS[(entry.voice.colour or 0) % len(_VOICE_COLOURS)]}"
    return _STYLES.get(entry.kind, "")


def _is_marked(entry: Entry) -> bool:
    """The opposition's Will is secret too, but marking every reclaim would bury real secrets."""
    return entry.secret and entry.kind not in (*BOOKKEEPING, "note")


def _die(die: Die) -> Text:
    """Brackets tell a success apart where there is no colour."""
    if die.success:
        colour = "yellow" if die.colour == "yellow" else "green"
        return Text(f"[{die.face}]", f"bold reverse {colour}")
    return Text(f"({die.face})", "" if die.success is None else "red")
