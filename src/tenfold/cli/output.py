"""Where results go: the screen, standard output as JSON, or a file."""

import os
import sys
from collections.abc import Iterable
from pathlib import Path

import msgspec
from rich.console import Console
from rich.padding import Padding
from rich.rule import Rule
from rich.table import Table
from rich.text import Text

from tenfold._files import atomic_file
from tenfold.core.refusal import Invalid
from tenfold.core.text import printable

WIDTH = 80


def console(*, stderr: bool = False) -> Console:
    """A console that reads no markup or emoji codes in a string, since users wrote some of them."""
    screen = Console(stderr=stderr, markup=False, emoji=False, highlight=False)
    screen.width = min(screen.width, WIDTH)
    return screen


def plain(text: object, style: str = "") -> Text:
    """Anyone's text, made safe to show."""
    return Text(printable(str(text)), style)


def tell(text: str) -> None:
    """One line of anyone's text, left for the terminal to wrap."""
    print(printable(text))


def heading(title: str) -> Rule:
    return Rule(Text.assemble(("── ", "dim"), plain(title, "bold")), align="left", style="dim")


def labelled(rows: Iterable[tuple[str | Text, str | Text]], width: int | None = None) -> Padding:
    """Values beside their labels. An empty value is left out."""
    grid = Table.grid(padding=(0, 2))
    grid.add_column(no_wrap=True, min_width=width)
    grid.add_column(overflow="fold")
    for label, value in rows:
        if value:
            grid.add_row(_cell(label, "dim"), _cell(value))
    return Padding(grid, (0, 0, 0, 2), expand=False)


def _cell(value: object, style: str = "") -> Text:
    return value if isinstance(value, Text) else plain(value, style)


def columns(headings: Iterable[str], rows: Iterable[Iterable[object]]) -> Table:
    """Rows under quiet headings, without borders."""
    table = Table(box=None, pad_edge=False, header_style="dim")
    for title in headings:
        table.add_column(title, overflow="fold")
    for row in rows:
        table.add_row(*map(_cell, row))
    return table


def print_json(value: object) -> None:
    print(msgspec.json.encode(value).decode())


def write_output(
    path: Path | None, data: bytes, *, force: bool = False, private: bool = False
) -> None:
    """Write a file, or standard output. A file that exists is replaced only if `force`.

    A `private` file holds secrets, and only its owner can read it.
    """
    if path is None or path == Path("-"):
        sys.stdout.flush()
        sys.stdout.buffer.write(data)
        return
    try:
        if path.is_file():
            from tenfold.store.location import must_not_hold_tables  # slow, and seldom needed

            must_not_hold_tables(path)
        if os.path.lexists(path) and not (force and path.is_file()):
            raise FileExistsError
        with atomic_file(path, private=private) as file:
            file.write(data)
    except FileExistsError:
        way_out = "Choose another name" + ("." if force else ", or replace it with --force.")
        raise Invalid(f"{path} already exists. {way_out}") from None
    except (OSError, ValueError) as error:
        raise Invalid(f"{path} cannot be written: {getattr(error, 'strerror', error)}.") from None
    print(printable(f"Wrote {path}."), file=sys.stderr)
