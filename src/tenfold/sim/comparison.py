"""What a comparison found. The field names are those of `tenfold compare --json`."""

from typing import Literal

from msgspec import Struct

from tenfold.core.rulebook import InForce
from tenfold.core.text import counted, listed
from tenfold.sim.measures import Measure
from tenfold.sim.scenario import Engine


class Difference(Struct, frozen=True):
    """One measure, as the scene stands and with the new rules."""

    measure: Measure
    before: float | None
    after: float | None
    change: float | None
    interval: tuple[float, float] | None
    """The 95% interval of the change. None if too few runs give the measure."""
    clear: bool
    """Whether the interval leaves out 0."""

    @property
    def shown(self) -> tuple[str, str, str, str]:
        """Before, after, the change and its interval."""
        each = self.measure
        span = " to ".join(map(each.shown_change, self.interval or ())) or "too few runs"
        return each.shown(self.before), each.shown(self.after), each.shown_change(self.change), span


class RuleChange(Struct, frozen=True):
    key: str
    before: str
    after: str


class ComparisonFigures(Struct, frozen=True):
    game: str
    title: str
    conflict: str | None
    seed: int
    changes: tuple[RuleChange, ...]
    method: Literal["exact", "simulated"]
    runs: int
    """Of each version. After Ctrl-C, fewer than `planned`. Both are 0 if it is exact."""
    planned: int
    engine: Engine | None
    differing: int
    """How many runs went differently in any way."""
    win: dict[str, Difference]
    """By side."""
    measures: dict[str, Difference]
    unit: str
    lengths: tuple[dict[int, float], dict[int, float]]
    """The share of the finished runs with each length, before and after."""
    tactics: dict[str, str]
    weapons: dict[str, str]
    rules: tuple[InForce, ...]
    """As the scene has them."""
    remarks: tuple[str, ...]
    """Among them, why a rule changed nothing."""

    @property
    def differences(self) -> list[Difference]:
        return [*self.win.values(), *self.measures.values()]

    @property
    def worth_showing(self) -> list[Difference]:
        """Without the measures of what never happened."""
        return [*self.win.values(), *(d for d in self.measures.values() if d.before or d.after)]

    @property
    def never_seen(self) -> str:
        """A sentence that names the game's measures that are not worth showing."""
        own = (each for each in self.measures.values() if each.measure.key != "unfinished")
        labels = [each.measure.label for each in own if each.before == each.after == 0]
        return f"At 0 in both versions: {listed(labels)}." if labels else ""

    @property
    def basis(self) -> str:
        if self.method == "exact":
            return "Both versions were worked out exactly."
        so_far = "" if self.runs == self.planned else f" of {self.planned:,} (stopped early)"
        return (
            f"{counted(self.runs, 'run')}{so_far} of each version on the same dice (seed "
            f"{self.seed}), of which {self.differing:,} went differently."
        )

    @property
    def verdict(self) -> str:
        if not any(each.interval for each in self.differences):
            return "There are too few runs to tell."
        clear = [(d.measure.label, d.change or 0) for d in self.measures.values() if d.clear]
        wins = [(f"Wins for {side}", d.change or 0) for side, d in self.win.items() if d.clear]
        up = [label for label, change in (*wins, *clear) if change > 0]
        down = [label for label, change in (*wins, *clear) if change < 0]
        moved = [f"{way}: {listed(some)}." for way, some in (("Up", up), ("Down", down)) if some]
        return " ".join(moved) or "No measure changed clearly."
