"""A search for sheets, and the two files that it can be saved as."""

from tenfold.sim.builds.result import Build, BuildsFigures
from tenfold.sim.spreadsheet import Value, figures, write_csv

_FIGURES = ("points", "sheets", "win", "low", "high", "runs", "confirmed", "as_good")


class Builds(BuildsFigures, frozen=True):
    """The result of `builds`."""

    def csv(self) -> str:
        """A row for each kind of sheet, for the scene's own, and for each answer of the rival."""
        rows = [("build", self.name, each) for each in self.builds]
        rows += [("current", self.name, self.current)] if self.current else []
        rows += [("counter", self.rival or "", each) for each in self.counters]
        ratings = list(dict.fromkeys(name for *_, each in rows for name in each.ratings))
        return write_csv(
            ("row", "for", *_FIGURES, *ratings),
            ([row, name, *_figures(b), *map(b.ratings.get, ratings)] for row, name, b in rows),
        )

    def html(self) -> str:
        """A report with charts, in one file that needs no other."""
        from tenfold.sim.report.builds import builds_report  # Matplotlib is slow to load

        return builds_report(self)


def _figures(build: Build) -> list[Value]:
    chances = figures(build.win, *build.interval)
    return [
        build.points,
        build.sheets,
        *chances,
        build.runs,
        *map(int, (build.confirmed, build.as_good)),
    ]
