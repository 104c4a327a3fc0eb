"""A comparison, and the two files that it can be saved as."""

from tenfold.sim.comparison import ComparisonFigures, Difference
from tenfold.sim.spreadsheet import Value, figures, write_csv


class Comparison(ComparisonFigures, frozen=True):
    """The result of `compare`."""

    def csv(self) -> str:
        """A row for each measure."""
        header = ("measure", "before", "after", "change", "low", "high", "clear", "method", "runs")
        return write_csv(header, map(self._row, self.differences))

    def html(self) -> str:
        """A report with charts, in one file that needs no other."""
        from tenfold.sim.report.comparison import comparison_report  # Matplotlib is slow to load

        return comparison_report(self)

    def _row(self, each: Difference) -> list[Value]:
        numbers = figures(each.before, each.after, each.change, *(each.interval or (None, None)))
        return [each.measure.key, *numbers, int(each.clear), self.method, self.runs or None]
