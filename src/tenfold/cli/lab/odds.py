"""Tables of odds on a terminal, with bars."""

from fractions import Fraction

from rich.console import Console
from rich.table import Table

from tenfold.cli.output import console, plain
from tenfold.core.refusal import Invalid
from tenfold.sim.odds import OddsReport, OddsTable

_BAR_CELLS = 20
_EIGHTHS = " ▏▎▍▌▋▊▉"


def print_report(report: OddsReport, *, as_json: bool, as_csv: bool) -> None:
    if as_json and as_csv:
        raise Invalid("Choose --json or --csv, not both.")
    if as_json:
        print(report.json())
    elif as_csv:
        print(report.csv(), end="")
    else:
        screen = console()
        screen.print(plain(report.title, "bold"))
        for table in report.tables:
            print_table(screen, table)


def print_table(screen: Console, table: OddsTable) -> None:
    texts = [
        [column.show(cell) for column, cell in zip(table.columns, row, strict=True)]
        for row in table.rows
    ]
    names = [column.name for column in table.columns]
    used = sum(max(map(len, cells)) + 2 for cells in zip(names, *texts, strict=True))
    bars = sum(column.bar for column in table.columns)
    width = min(_BAR_CELLS, (screen.width - used) // bars - 2) if bars else 0
    drawn = Table(box=None, pad_edge=False, header_style="dim")
    for place, column in enumerate(table.columns):
        drawn.add_column(plain(column.name), justify="right" if place else "left", overflow="fold")
        if column.bar and width > 0:
            drawn.add_column(style="cyan", width=width)
    for row, words in zip(table.rows, texts, strict=True):
        cells = []
        for column, cell, text in zip(table.columns, row, words, strict=True):
            cells.append(plain(text))
            if column.bar and width > 0:
                cells.append(plain(bar(cell, width) if isinstance(cell, Fraction) else ""))
        drawn.add_row(*cells)
    screen.print()
    screen.print(plain(table.title, "bold"))
    screen.print(drawn)
    if table.note:
        screen.print(plain(table.note, "dim"))


def bar(chance: Fraction | float, width: int = _BAR_CELLS) -> str:
    full, rest = divmod(round(chance * width * len(_EIGHTHS)), len(_EIGHTHS))
    return ("█" * full + _EIGHTHS[rest]).rstrip()
