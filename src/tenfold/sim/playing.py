"""Handing out the runs of some scenarios to workers, and getting them back in order."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import TypeVar

from tenfold.sim.runs import Runs
from tenfold.sim.scenario import Scenario
from tenfold.sim.workers import SharedFunction, Workers

T = TypeVar("T")

_BATCH_WORK = 250
"""In duels' worth: about a tenth of a second."""
_MOST_CELLS = 40_000
"""Of runs times characters in a batch, which bounds its memory."""


def play_together(
    pool: Workers,
    scenarios: Sequence[Scenario],
    seed: int,
    numbers: range,
    fold: Callable[[Iterator[Runs]], T],
) -> Iterator[T]:
    """Play each scenario on the same dice, a batch of these runs at a time.

    A worker calls `fold` with one batch's `Runs` for each scenario, so that only its answer
    travels. The answers come in order: those so far are always the result of fewer runs.
    """
    play = SharedFunction(partial(_play, scenarios, seed, fold))
    jobs = enumerate(partial(play, batch) for batch in batches(numbers, scenarios))
    early: dict[int, T] = {}
    due = 0
    for place, answer in pool.run(jobs):
        early[place] = answer
        while due in early:
            yield early.pop(due)
            due += 1


def _play(
    scenarios: Sequence[Scenario], seed: int, fold: Callable[[Iterator[Runs]], T], batch: range
) -> T:
    return fold(each.runs(seed, batch) for each in scenarios)


def batches(numbers: range, scenarios: Sequence[Scenario]) -> Iterator[range]:
    """Run numbers in batches. Slow runs start in small ones, so that they still show progress."""
    cost, cast = max(each.cost for each in scenarios), max(len(each.sides) for each in scenarios)
    most = max(1, min(int(_BATCH_WORK / cost), _MOST_CELLS // cast))
    start, size = 0, most if all(each.engine == "batch" for each in scenarios) else min(8, most)
    while start < len(numbers):
        yield numbers[start : start + size]
        start, size = start + size, min(most, size + size // 2 + 1)
