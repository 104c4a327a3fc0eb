"""Tables of exact odds, and the forms in which they leave the program."""

from fractions import Fraction
from typing import Any, Literal, TypeAlias

import msgspec
from msgspec import Struct

from tenfold.core.odds import percent
from tenfold.sim.spreadsheet import write_csv

Figure: TypeAlias = str | int | Fraction | None
"""What one cell of a table holds."""


class Column(Struct, frozen=True):
    """A column of an `OddsTable`, and how its fractions are shown."""

    name: str
    kind: Literal["text", "chance", "mean", "change"] = "chance"
    """A change is a difference between two chances."""
    bar: bool = False
    """Whether it is worth drawing as a bar."""

    def show(self, cell: Figure) -> str:
        """A cell of this column, rounded for people."""
        if not isinstance(cell, Fraction):
            return "" if cell is None else str(cell)
        if self.kind == "chance":
            return percent(cell, 1)
        return f"{float(cell) * 100:+.1f}" if self.kind == "change" else f"{float(cell):.2f}"


class Shading(Struct, frozen=True):
    """Has a page draw a table of chances as a grid, with each cell shaded by its chance."""

    across: str
    """What the columns are of."""
    labels: tuple[int | str, ...]
    """A short one for each column but the first."""
    marked: tuple[int | str, int | str] | None = None
    """The name of a row and the label of a column: the cell that was asked about."""


class OddsTable(Struct, frozen=True):
    """One table of an `OddsReport`."""

    title: str
    columns: tuple[Column, ...]
    """The first one names the rows."""
    rows: tuple[tuple[Figure, ...], ...]
    note: str = ""
    shading: Shading | None = None


class OddsReport(Struct, frozen=True):
    """The answer to one question about the odds."""

    title: str
    tables: tuple[OddsTable, ...]
    figures: dict[str, Any]
    """The same odds by name, for programs."""
    headline: tuple[Fraction, str] | None = None
    """The one chance that answers the question, and what of: "to win"."""

    def json(self) -> str:
        """The figures, with each fraction as text such as "3/10"."""
        return msgspec.json.encode(self.figures, enc_hook=str).decode()

    def csv(self) -> str:
        """A line for each figure of each table, so that one file holds them all."""
        lines = (
            (table.title, row[0], column.name, float(cell), cell)
            for table in self.tables
            for row in table.rows
            for column, cell in zip(table.columns[1:], row[1:], strict=True)
            if isinstance(cell, int | Fraction)
        )
        return write_csv(("table", "row", "column", "value", "exact"), lines)
