"""Rolls against what fair dice would give."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from math import ceil, erfc, exp, floor, lgamma, log, sqrt

from tenfold.sim.stats.figures import Outcome, Spread

_FEWEST_ROLLS, _LEAST_EXPECTED = 20, 2
"""In all and in a class. With fewer, Pearson's test is not to be trusted."""
_Z = 1.96


class SpreadCounter:
    """Each roll may have chances of its own, as pools of different sizes have."""

    def __init__(self) -> None:
        self._seen = Counter[str]()
        self._chances = Counter[tuple[tuple[str, float], ...]]()

    def add(self, seen: str, chances: Mapping[str, float]) -> None:
        self._seen[seen] += 1
        self._chances[tuple(chances.items())] += 1

    def spread(self, name: str, *, real: bool) -> Spread:
        expected, variance = defaultdict[str, float](float), defaultdict[str, float](float)
        for chances, rolls in self._chances.items():
            for label, chance in chances:
                expected[label] += rolls * chance
                variance[label] += rolls * chance * (1 - chance)
        rolls, outcomes = self._seen.total(), []
        for label, mean in expected.items():
            reach = _Z * sqrt(max(0, variance[label]))
            usual = max(0, ceil(mean - reach - 0.5)), min(rolls, floor(mean + reach + 0.5))
            outcomes.append(Outcome(label, self._seen[label], round(mean, 6), usual))
        return Spread(name, real, rolls, tuple(outcomes), chance_of(outcomes))


def chance_of(outcomes: Sequence[Outcome]) -> float | None:
    """Pearson's test, with neighbours joined until each class is large enough."""
    classes: list[tuple[float, float]] = []
    seen = expected = 0.0
    for each in outcomes:
        seen, expected = seen + each.seen, expected + each.expected
        if expected >= _LEAST_EXPECTED:
            classes.append((seen, expected))
            seen = expected = 0.0
    if len(classes) < 2 or sum(each.seen for each in outcomes) < _FEWEST_ROLLS:
        return None
    classes[-1] = (classes[-1][0] + seen, classes[-1][1] + expected)
    distance = sum((seen - expected) ** 2 / expected for seen, expected in classes)
    return chi_square_tail(distance, len(classes) - 1)


def chi_square_tail(value: float, degrees: int) -> float:
    """The closed form for whole degrees of freedom, which spares the project SciPy."""
    if (half := value / 2) <= 0:
        return 1.0
    powers = (degrees % 2 / 2 + step for step in range(degrees // 2))
    terms = sum(exp(power * log(half) - half - lgamma(power + 1)) for power in powers)
    return min(1.0, terms + (erfc(sqrt(half)) if degrees % 2 else 0))
