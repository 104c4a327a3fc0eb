"""What sweeps and comparisons measure in a scenario's runs, and how each figure is written."""

from collections import Counter
from collections.abc import Iterable, Mapping
from math import sqrt
from typing import Literal, TypeAlias

from msgspec import Struct

from tenfold.core.odds import percent
from tenfold.sim.runs import NOBODY, Column, Runs
from tenfold.sim.scenario import ExactResult, Scenario

Kind: TypeAlias = Literal["share", "mean", "spread"]
Reading: TypeAlias = int | None
"""Of one run. None if the measure does not apply, as an unfinished run has no margin."""
Figures: TypeAlias = dict[str, float | None]
"""By the key of each measure."""

_SHARES = ("unfinished", "comebacks", "first_mover", "starved")
_TOTALS = {"actions": "rolls"} | {n: n for n in ("bought", "defended", "held", "starved_ticks")}
"""Measures that add up everyone's tally, with the tally's name."""
_OF_FINISHED_RUNS = {
    "length": "length",
    "spread": "length",
    "margin": "margin",
    "comebacks": "comeback",
}


class Measure(Struct, frozen=True):
    key: str
    label: str
    kind: Kind
    side: str | None = None
    """Whose wins it counts, if that is what it counts."""

    def readings(self, runs: Runs) -> Iterable[Reading]:
        if self.side is not None:
            return map(runs.sides.index(self.side).__eq__, runs.winner)
        if self.key == "unfinished":
            return map(NOBODY.__eq__, runs.winner)
        if self.key == "starved":
            return map(any, zip(*runs.starved_ticks.values(), strict=True))
        if self.key in _TOTALS:
            return map(sum, zip(*getattr(runs, _TOTALS[self.key]).values(), strict=True))
        if self.key == "first_mover":
            pairs = zip(runs.winner, runs.opener, strict=True)
            return (None if NOBODY in pair else pair[0] == pair[1] for pair in pairs)
        return _if_finished(runs, getattr(runs, _OF_FINISHED_RUNS[self.key]))

    def figure(self, readings: Mapping[Reading, float]) -> float | None:
        """From how often each reading came."""
        if (found := moments(readings)) is None:
            return None
        return sqrt(found[1]) if self.kind == "spread" else found[0]

    def shown(self, figure: float | None) -> str:
        if figure is None:
            return "–"
        return percent(figure, 1) if self.kind == "share" else f"{figure:.2f}"

    def shown_change(self, change: float | None) -> str:
        """A share changes by percentage points."""
        if change is None:
            return "–"
        return signed(change * 100, 1) if self.kind == "share" else signed(change, 2)


def signed(number: float, places: int) -> str:
    return f"{number:+.{places}f}" if round(number, places) else f"{0:.{places}f}"


def _if_finished(runs: Runs, column: Column) -> Iterable[Reading]:
    if NOBODY not in runs.winner:
        return column
    return (None if won == NOBODY else n for won, n in zip(runs.winner, column, strict=True))


def moments(readings: Mapping[Reading, float]) -> tuple[float, float] | None:
    """The mean and the variance. The order in which runs were counted never shows in them."""
    known = sorted((value, weight) for value, weight in readings.items() if value is not None)
    if not (total := sum(weight for _, weight in known)):
        return None
    mean = sum(value * weight for value, weight in known) / total
    return mean, sum((value - mean) ** 2 * weight for value, weight in known) / total


def win_key(side: str) -> str:
    return f"win {side}"


def measures_of(scenario: Scenario, own: Mapping[str, str]) -> tuple[Measure, ...]:
    """Those of every game, and then the game's `own`, which are its `Lab.measures`."""
    wins = (Measure(win_key(side), f"Win: {side}", "share", side) for side in scenario.outcomes)
    return (
        *wins,
        Measure("unfinished", "Unfinished", "share"),
        Measure("length", f"{scenario.unit}s", "mean"),
        Measure("spread", f"Spread of {scenario.unit}s", "spread"),
        *(Measure(key, label, "share" if key in _SHARES else "mean") for key, label in own.items()),
    )


def exact_figures(result: ExactResult) -> Figures:
    """Of those measures that the solution gives."""
    found: Figures = {win_key(side): chance for side, chance in result.win.items()}
    found |= {"unfinished": result.unfinished, "length": result.length}
    if spread := moments(dict(result.lengths.items())):
        found["spread"] = sqrt(spread[1])
    if result.actions:
        found["actions"] = sum(result.actions.values())
    return found | dict(result.measures)


def are_alike(one: Figures, other: Figures) -> bool:
    return rounded(one) == rounded(other)


def rounded(figures: Figures) -> Figures:
    """Without the noise of floating-point sums."""
    return {key: None if each is None else round(each, 9) for key, each in figures.items()}


class Sample:
    """How often each reading of each measure came, in some runs."""

    def __init__(self, measures: Iterable[Measure], runs: Runs) -> None:
        self.runs = len(runs.numbers)
        self.readings = {each: Counter(each.readings(runs)) for each in measures}

    def add(self, other: "Sample") -> None:
        self.runs += other.runs
        for measure, readings in other.readings.items():
            self.readings[measure].update(readings)

    @property
    def figures(self) -> Figures:
        return {each.key: each.figure(readings) for each, readings in self.readings.items()}
