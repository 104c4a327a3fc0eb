"""The result of a sweep."""

from typing import Literal

from msgspec import Struct

from tenfold.core.rulebook import InForce
from tenfold.sim.spreadsheet import Value, write_csv


class Cell(Struct, frozen=True):
    """One point of the grid."""

    values: dict[str, int | str]
    method: Literal["exact", "simulated"]
    runs: int | None
    """None in an exact cell, whose intervals have no width."""
    win: dict[str, float]
    interval: dict[str, tuple[float, float]]
    unfinished: float
    length: float | None
    """The mean of the fights or conflicts that finish, if any does."""


class Sweep(Struct, frozen=True):
    game: str
    title: str
    conflict: str | None
    seed: int
    unit: str
    """What a length is counted in."""
    axes: dict[str, tuple[int | str, ...]]
    sides: tuple[str, ...]
    tactics: dict[str, str]
    """By character."""
    rules: tuple[InForce, ...]
    """As the scene has them, before any axis changes one."""
    planned: int
    cells: tuple[Cell, ...]
    """In the order of the grid. After Ctrl-C, those that were finished."""
    too_large: tuple[dict[str, int | str], ...]
    """The values of cells left out: their duels have `best`, and are too large to solve."""
    remarks: tuple[str, ...]
    """As in a `Simulation`, for the cell with the most sides."""

    @property
    def stopped(self) -> bool:
        """Whether Ctrl-C or a failure cut it short."""
        return len(self.cells) + len(self.too_large) < self.planned

    def csv(self) -> str:
        """A row for each cell."""
        shares = [f"{what} {side}" for side in self.sides for what in ("win", "low", "high")]
        header = [*self.axes, "method", "runs", *shares, "unfinished", f"{self.unit.lower()}s"]
        blanks = (None,) * (len(shares) + 3)
        left_out = ([*values.values(), "too large", *blanks] for values in self.too_large)
        return write_csv(header, [*map(self._row, self.cells), *left_out])

    def html(self) -> str:
        """A report with charts, in one file that needs no other."""
        from tenfold.sim.report import render

        return render(self)

    def _row(self, cell: Cell) -> list[Value]:
        numbers: list[float | None] = []
        for side in self.sides:
            numbers += (cell.win[side], *cell.interval[side]) if side in cell.win else (None,) * 3
        numbers += (cell.unfinished, cell.length)
        rounded = (None if number is None else round(number, 9) for number in numbers)
        return [*cell.values.values(), cell.method, cell.runs, *rounded]
