"""What a simulation found. The field names are those of `tenfold simulate --json`."""

from bisect import bisect_left
from collections import Counter
from itertools import accumulate
from math import sqrt
from statistics import NormalDist

from msgspec import Struct

from tenfold.sim.tally import Tally
from tenfold.sim.trial import Trial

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
    """How one character fared. In Ascend nobody goes out or starves."""

    name: str
    side: str
    tactic: str
    actions: float
    """Actions or Tests in the average run."""
    out: float
    """The share of runs in which the character went out."""
    starved: float
    """The share in which it was ever on top without the Will to roll its attack."""
    starved_ticks: float
    """How many Ticks of the average run it spent so."""


class Simulation(Struct, frozen=True):
    game: str
    title: str
    conflict: str | None
    """In Ascend, the long conflict that was played."""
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
    """Who is on which side if there are more than two, or that everyone rolls untrained."""


def interval(count: int, runs: int) -> tuple[float, float]:
    """Wilson's 95% interval, which unlike the usual one stays honest near 0 and 1."""
    scale = runs + _Z**2
    centre = (count + _Z**2 / 2) / scale
    reach = _Z * sqrt(count * (runs - count) / max(1, runs) + _Z**2 / 4) / scale
    return (centre - reach if count else 0.0, centre + reach if count < runs else 1.0)


def findings(trial: Trial, tally: Tally, seed: int, planned: int) -> Simulation:
    runs = max(1, tally.runs)
    cast = tuple(
        Fate(
            trial.state.by_id(id).name,
            side,
            trial.tactic_names[id],
            tally.rolls[id] / runs,
            tally.out[id] / runs,
            tally.starved_runs[id] / runs,
            tally.starved_ticks[id] / runs,
        )
        for id, side in trial.sides.items()
    )
    return Simulation(
        game=trial.game,
        title=trial.state.title,
        conflict=trial.conflict_name,
        seed=seed,
        runs=tally.runs,
        planned=planned,
        win={side: tally.wins[side] / runs for side in trial.outcomes},
        interval={side: interval(tally.wins[side], tally.runs) for side in trial.outcomes},
        unfinished=tally.wins[None] / runs,
        length=_length(trial.unit, tally.lengths),
        cast=cast,
        first_win={side: tally.first[side] for side in trial.outcomes if side in tally.first},
        first_unfinished=tally.first.get(None),
        remarks=trial.remarks,
    )


def _length(unit: str, counts: Counter[int]) -> Length | None:
    if not (total := counts.total()):
        return None
    lengths = sorted(counts)
    so_far = list(accumulate(counts[length] for length in lengths))
    median, p95 = (lengths[bisect_left(so_far, total * share)] for share in (0.5, 0.95))
    mean = sum(length * count for length, count in counts.items()) / total
    return Length(unit, mean, lengths[0], median, p95, lengths[-1])
