"""Tables of exact odds, and the forms in which they leave the program."""

from fractions import Fraction
from typing import Any, Literal, TypeAlias

import msgspec
from msgspec import Struct

from tenfold.core.odds import percent
from tenfold.sim.spreadsheet import write_csv

Cell: TypeAlias = str | int | Fraction | None


class Column(Struct, frozen=True):
    name: str
    kind: Literal["text", "chance", "mean", "change"] = "chance"
    """A change is a difference between two chances."""
    bar: bool = False
    """Whether it is worth drawing as a bar."""

    def show(self, cell: Cell) -> str:
        """A cell of this column, rounded for people."""
        if not isinstance(cell, Fraction):
            return "" if cell is None else str(cell)
        if self.kind == "chance":
            return percent(cell, 1)
        return f"{float(cell) * 100:+.1f}" if self.kind == "change" else f"{float(cell):.2f}"


class OddsTable(Struct, frozen=True):
    title: str
    columns: tuple[Column, ...]
    """The first one names the rows."""
    rows: tuple[tuple[Cell, ...], ...]
    note: str = ""


class OddsReport(Struct, frozen=True):
    title: str
    tables: tuple[OddsTable, ...]
    figures: dict[str, Any]
    """The same odds by name, for programs."""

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
