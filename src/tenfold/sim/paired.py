"""The 95% interval of a difference between two versions that were played on the same dice.

Each run is one observation of how far it pulls the two figures apart (the delta method), so luck
that the versions share cancels. When runs seldom differ, a sample can miss the few that matter. So
two made-up runs are added, which differ widely in either direction. For shares that is Bonett and
Price's adjustment.
"""

from collections import Counter
from collections.abc import Callable, Mapping
from math import sqrt
from statistics import NormalDist
from typing import TypeAlias

from tenfold.sim.measures import Kind, Reading, moments

Pairs: TypeAlias = Mapping[tuple[Reading, Reading], int]
"""How many runs gave each pair of readings, before and after."""

FEWEST_RUNS = 30
"""With fewer readings than this, no interval can be trusted."""
_WIDELY = 2
"""In standard deviations of the difference between two unrelated runs."""
_Z = NormalDist().inv_cdf(0.975)


def one_version(pairs: Pairs, version: int) -> Counter[Reading]:
    readings = Counter[Reading]()
    for pair, count in pairs.items():
        readings[pair[version]] += count
    return readings


def reach(pairs: Pairs, kind: Kind) -> float | None:
    """How far the interval goes to either side of the difference."""
    versions = one_version(pairs, 0), one_version(pairs, 1)
    fewest = min(each.total() - each[None] for each in versions)
    if fewest < FEWEST_RUNS:
        return None
    before, after = (_pull(each, kind) for each in versions)
    terms = sorted(count * (after(new) - before(old)) ** 2 for (old, new), count in pairs.items())
    unpaired = sorted(
        count * pull(reading) ** 2
        for pull, readings in zip((before, after), versions, strict=True)
        for reading, count in readings.items()
    )
    made_up = 1 if kind == "share" else max(1, _WIDELY * sqrt(sum(unpaired) * fewest))
    return _Z * sqrt(sum(terms) * fewest / (fewest - 1) + 2 * (made_up / fewest) ** 2)


def _pull(readings: Counter[Reading], kind: Kind) -> Callable[[Reading], float]:
    """How far one run with a reading moves the figure."""
    mean, variance = moments(dict(readings.items())) or (0, 0)
    count = readings.total() - readings[None]

    def pull(reading: Reading) -> float:
        if reading is None or not variance:
            return 0
        if kind == "spread":
            return ((reading - mean) ** 2 - variance) / (2 * sqrt(variance)) / count
        return (reading - mean) / count

    return pull
