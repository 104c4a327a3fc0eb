"""What happened at a table, on a terminal."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import msgspec
from rich.text import Text

from tenfold.cli import stored
from tenfold.cli.output import columns, console, heading, labelled, plain
from tenfold.core.scene_files import is_file
from tenfold.live.roster import Roster
from tenfold.sim.stats.figures import StatsFigures
from tenfold.sim.stats.sections import Section, facts, parts, rows_of
from tenfold.table.table import Table

_BAR_CELLS = 16


@contextmanager
def table_or_export(typed: str) -> Iterator[tuple[Table[Any] | str, dict[str, str]]]:
    """A file, or a stored table with its players' names, which format 1 kept only in the roster."""
    if is_file(typed) or Path(typed).suffix:
        yield typed, {}
        return
    with stored.opened(typed) as (id, table), stored.existing() as store:
        text = store.roster(id)[1]
        players = msgspec.json.decode(text, type=Roster).players if text else []
        yield table, {each.id: each.name for each in players}


def print_stats(found: StatsFigures) -> None:
    screen = console()
    screen.print(plain(found.title or "A table", "bold"))
    screen.print(labelled((what, f"{figure}, {note}") for what, figure, note in facts(found)))
    for remark in found.remarks:
        screen.print(plain(remark, "yellow"))
    for sentence in found.findings:
        screen.print(plain(sentence))
    dice = {"The dice": [rows_of(spread) for spread in found.dice]} if found.dice else {}
    for title, sections in (dice | parts(found)).items():
        screen.print("", heading(title))
        for section in sections:
            _print_section(section)


def _print_section(section: Section) -> None:
    screen = console()
    screen.print(plain(f"\n{section.title}", "bold"))
    if section.note:
        screen.print(plain(section.note, "dim"))
    if not section.shares:
        screen.print(columns(section.headings, section.rows))
        return
    bars = (Text("█" * round(share * _BAR_CELLS), "cyan") for share in section.shares)
    rows = ((*row, bar) for row, bar in zip(section.rows, bars, strict=True))
    screen.print(columns((*section.headings, ""), rows))
