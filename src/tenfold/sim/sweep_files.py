"""A sweep, and the two files that it can be saved as."""

from tenfold.sim.cells import Cell, SweepFigures
from tenfold.sim.spreadsheet import Value, figures, write_csv


class Sweep(SweepFigures, frozen=True):
    """The result of `sweep`."""

    def csv(self) -> str:
        """A row for each cell."""
        shares = [f"{what} {side}" for side in self.sides for what in ("win", "low", "high")]
        header = [*self.axes, "method", "runs", *shares, "unfinished", f"{self.unit.lower()}s"]
        header += (*(each.key for each in self.measures), "sampled")
        blanks = (None,) * (len(header) - len(self.axes) - 1)
        left_out = ([*values.values(), "too large", *blanks] for values in self.too_large)
        return write_csv(header, [*map(self._row, self.cells), *left_out])

    def html(self) -> str:
        """A report with charts, in one file that needs no other."""
        from tenfold.sim.report.sweep import sweep_report  # Matplotlib is slow to load

        return sweep_report(self)

    def _row(self, cell: Cell) -> list[Value]:
        numbers: list[float | None] = []
        for side in self.sides:
            numbers += (cell.win[side], *cell.interval[side]) if side in cell.win else (None,) * 3
        numbers += (cell.unfinished, cell.length, *cell.measures.values())
        sampled = " ".join(cell.sampled)
        return [*cell.values.values(), cell.method, cell.runs, *figures(*numbers), sampled]
