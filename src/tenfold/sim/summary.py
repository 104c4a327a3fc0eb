"""What a simulation found. The field names are those of `tenfold simulate --json`."""

from bisect import bisect_left
from collections.abc import Mapping
from itertools import accumulate
from math import sqrt
from statistics import NormalDist

from msgspec import Struct

from tenfold.sim.counts import RunCounts
from tenfold.sim.scenario import Engine, Scenario

_Z = NormalDist().inv_cdf(0.975)


class Length(Struct, frozen=True):
    """How long the finished runs took."""

    unit: str
    mean: float
    shortest: int
    median: int
    p95: int
    """19 runs in 20 took no longer."""
    longest: int


class Fate(Struct, frozen=True):
    """How one character fared. What a game does not count stays 0."""

    name: str
    side: str
    tactic: str
    actions: float
    """Actions in the average run."""
    out: float
    """The share of runs in which the character went out."""
    starved: float
    """The share in which it was ever due to act, and could not pay for its attack."""
    starved_ticks: float
    """How much of the average run it spent so."""
    bought: float = 0
    """Actions and defences bought in the average run."""
    defended: float = 0
    held: float = 0
    weapon: str = ""
    """What it was taken to fight with."""


class Simulation(Struct, frozen=True):
    """The result of `simulate`."""

    game: str
    title: str
    conflict: str | None
    """The one that was played, in a game whose scenes can hold several."""
    seed: int
    runs: int
    """How many were played: after Ctrl-C, fewer than `planned`."""
    planned: int
    win: dict[str, float]
    """Each side's share of all runs."""
    interval: dict[str, tuple[float, float]]
    """The 95% Wilson interval of each share."""
    unfinished: float
    length: Length | None
    """None if no run finished."""
    cast: tuple[Fate, ...]
    first_win: dict[str, int]
    """For each side that won at all, the number of the first run that it won."""
    first_unfinished: int | None
    remarks: tuple[str, ...]
    """What a reader would not expect, such as a third side."""
    engine: Engine
    actions: float
    """Everyone's, in the average run."""
    margin: float | None
    """What the winners had to spare on average. This and the next two are of the finished runs,
    and None if there are none or the game has no such measure."""
    comebacks: float | None
    """The share that were won from well behind."""
    first_mover: float | None
    """The share that were won by the side that acted first."""
    exact: dict[str, float] | None
    """Each side's true chance, in a game that can always work it out."""


def interval(count: int, runs: int) -> tuple[float, float]:
    """Wilson's 95% interval, which unlike the usual one stays honest near 0 and 1."""
    scale = runs + _Z**2
    centre = (count + _Z**2 / 2) / scale
    reach = _Z * sqrt(count * (runs - count) / max(1, runs) + _Z**2 / 4) / scale
    return (centre - reach if count else 0.0, centre + reach if count < runs else 1.0)


def summarise(scenario: Scenario, counts: RunCounts, seed: int, planned: int) -> Simulation:
    runs = max(1, counts.runs)
    cast = tuple(
        Fate(
            scenario.state.by_id(id).name,
            side,
            scenario.tactic_names[id],
            counts.rolls[id] / runs,
            counts.out[id] / runs,
            counts.starved_runs[id] / runs,
            counts.starved_ticks[id] / runs,
            counts.bought[id] / runs,
            counts.defended[id] / runs,
            counts.held[id] / runs,
            scenario.weapons.get(id, ""),
        )
        for id, side in scenario.sides.items()
    )
    measured = counts.lengths.total() if scenario.margin_unit else 0
    return Simulation(
        game=scenario.game,
        title=scenario.state.title,
        conflict=scenario.conflict_name,
        seed=seed,
        runs=counts.runs,
        planned=planned,
        win={side: counts.wins[side] / runs for side in scenario.outcomes},
        interval={side: interval(counts.wins[side], counts.runs) for side in scenario.outcomes},
        unfinished=counts.wins[None] / runs,
        length=length_of(scenario.unit, counts.lengths),
        cast=cast,
        first_win={side: counts.first[side] for side in scenario.outcomes if side in counts.first},
        first_unfinished=counts.first.get(None),
        remarks=scenario.remarks,
        engine=scenario.engine,
        actions=counts.rolls.total() / runs,
        margin=counts.margin / measured if measured else None,
        comebacks=counts.comebacks / measured if measured else None,
        first_mover=counts.opener_wins / measured if measured and counts.opened else None,
        exact=scenario.solve().win if scenario.is_always_exact else None,
    )


def length_of(unit: str, counts: Mapping[int, float]) -> Length | None:
    """From the number of runs of each length, or from its chance."""
    if not (total := sum(counts.values())):
        return None
    lengths = sorted(counts)
    so_far = list(accumulate(counts[length] for length in lengths))
    median, p95 = (lengths[bisect_left(so_far, total * share)] for share in (0.5, 0.95))
    mean = sum(length * count for length, count in counts.items()) / total
    return Length(unit, mean, lengths[0], median, p95, lengths[-1])
