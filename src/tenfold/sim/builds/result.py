"""What a search for sheets found. The field names are those of `tenfold builds --json`."""

from typing import Literal

from msgspec import Struct

from tenfold.core.odds import percent
from tenfold.core.rulebook import InForce
from tenfold.core.text import counted, listed
from tenfold.sim.measures import signed
from tenfold.sim.scenario import Engine


class Build(Struct, frozen=True):
    """A sheet, which stands for all that play as it does."""

    ratings: dict[str, int]
    in_words: str
    points: int
    sheets: int
    """How many within the points play alike. This is the cheapest of them."""
    win: float
    """The chance of its side."""
    interval: tuple[float, float]
    runs: int | None
    """None if it is exact."""
    confirmed: bool
    """Whether the figure is exact or from fresh dice, and not from those that ranked it."""
    as_good: bool
    """Whether it is the best, or could not be told from it."""


class Step(Struct, frozen=True):
    """What one point does to the chance to win."""

    change: float
    interval: tuple[float, float]

    @property
    def in_words(self) -> str:
        reach = self.interval[1] - self.change
        if not reach:
            return signed(self.change * 100, 2)
        return f"{signed(self.change * 100, 1)} ±{reach * 100:.1f}"


class Worth(Struct, frozen=True):
    """One rating of the best sheet."""

    rating: str
    value: int
    less: Step | None
    """None at the end of its scale."""
    more: Step | None
    idle: bool
    """Whether a point either way changes no run."""


class BuildsFigures(Struct, frozen=True):
    game: str
    title: str
    conflict: str | None
    seed: int
    name: str
    side: str
    points: int
    method: Literal["exact", "simulated"]
    engine: Engine | None
    sheets: int
    """How many the points can buy."""
    played: int
    """All the runs of the search."""
    stopped: bool
    best: Build | None
    """None only if it was stopped at once."""
    current: Build | None
    """The sheet that the scene has."""
    builds: tuple[Build, ...]
    """Every kind of sheet, the best first."""
    worth: tuple[Worth, ...]
    idle: tuple[str, ...]
    """The ratings that do nothing on the best sheet."""
    rival: str | None
    """Whose sheet, or which side's number, was changed to beat the best."""
    counters: tuple[Build, ...]
    """The rival's answers to the best sheet. `win` is the chance of the rival's side."""
    beaten_by: Build | None
    """The first of those that clearly wins more than half of the time."""
    tactics: dict[str, str]
    weapons: dict[str, str]
    rules: tuple[InForce, ...]
    remarks: tuple[str, ...]

    @property
    def basis(self) -> str:
        kinds = f"{counted(self.sheets, 'sheet')} within {counted(self.points, 'point')}"
        if self.stopped:
            return f"The search of {kinds} was stopped early, so better ones may remain."
        found = f"Of {kinds}, {len(self.builds):,} play differently."
        if self.method == "exact":
            return f"{found} Each was worked out exactly."
        return (
            f"{found} The search took {counted(self.played, 'run')} from seed {self.seed}, and the "
            "leaders were confirmed on fresh dice."
        )

    @property
    def verdict(self) -> str:
        if (best := self.best) is None:
            return "No sheet was judged."
        found = (
            f"The best sheet for {self.name}{' so far' if self.stopped else ''} has "
            f"{best.in_words}. It costs {counted(best.points, 'point')} and wins "
            f"{percent(best.win, 1)}"
        )
        now = ""
        if own := self.current:
            now = f", where the scene's costs {own.points} and wins {percent(own.win, 1)}"
        ties = sum(each.as_good for each in self.builds[1:])
        also = f" {counted(ties, 'other')} may be as good." if ties else ""
        return f"{found}{now}.{also}"

    @property
    def idle_verdict(self) -> str:
        if not self.idle:
            return "Every rating on it does something."
        return f"On that sheet, a point of {listed(self.idle, 'or')} changes nothing."

    @property
    def counter_verdict(self) -> str:
        if answer := self.beaten_by:
            wins = percent(answer.win, 1)
            return f"It is beaten if {self.rival} has {answer.in_words}, which wins {wins}."
        nearest = max(self.counters, key=lambda each: each.win)
        return (
            f"Nothing that was tried for {self.rival} clearly wins more than half against it. The "
            f"best answer is {nearest.in_words}, which wins {percent(nearest.win, 1)}."
        )
