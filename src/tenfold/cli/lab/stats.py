"""What happened at a table, on a terminal."""

from rich.text import Text

from tenfold.cli.output import columns, console, heading, labelled, plain
from tenfold.sim.stats.figures import StatsFigures
from tenfold.sim.stats.sections import Section, facts, parts, rows_of

_BAR_CELLS = 16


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
