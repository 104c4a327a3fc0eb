"""Following every score that a long conflict can reach, a Test at a time."""

from collections import Counter, defaultdict
from typing import TypeAlias, TypeVar

from tenfold.ascend.odds.pools import PoolOdds
from tenfold.ascend.rules.arithmetic import standing_of, tally

WeightT = TypeVar("WeightT", int, float)
Scores: TypeAlias = dict[tuple[int, int], WeightT]
"""The ways, or the chance, to stand at each score of Successes and failures."""


def steps_of(pool: PoolOdds) -> Scores[int]:
    """What one Test can add."""
    steps = Counter[tuple[int, int]]()
    for count, weight in enumerate(pool.weights):
        if weight:
            steps[tally(count, pool.need)] += weight
    return steps


def after(scores: Scores[WeightT], steps: Scores[WeightT]) -> Scores[WeightT]:
    """The scores one Test later."""
    later: Scores[WeightT] = defaultdict(int)
    for (gained, failed), weight in steps.items():
        for (successes, failures), ways in scores.items():
            later[successes + gained, failures + failed] += ways * weight
    return later


def take_ended(scores: Scores[WeightT], goal: int, limit: int) -> dict[str, WeightT]:
    """Remove the scores that end the conflict, and give the ways to have won and lost."""
    ended: dict[str, WeightT] = {"won": 0, "lost": 0}
    for score in list(scores):
        if (standing := standing_of(*score, goal, limit)) != "open":
            ended[standing] += scores.pop(score)
    return ended
