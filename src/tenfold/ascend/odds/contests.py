"""The odds of several pools: against each other, or together as a group."""

from collections.abc import Sequence
from fractions import Fraction

from msgspec import Struct

from tenfold.ascend.odds.pools import PoolOdds, check_pools
from tenfold.ascend.odds.weights import contest_weights
from tenfold.ascend.rules.arithmetic import compare, group_passes
from tenfold.plugin import Invalid, TooLarge, limits
from tenfold.plugin.odds import must_be

MOST_DICE_IN_ALL = 1_000
"""Each die adds a digit to an exact fraction, and more than this many are slow to add up."""


class ContestOdds(Struct, frozen=True):
    """Two pools compared, as the first one sees it."""

    first: PoolOdds
    second: PoolOdds
    wins: Fraction
    ties: Fraction
    loses: Fraction

    @property
    def wins_by(self) -> dict[str, Fraction]:
        """The chance of winning with each degree, lowest first."""
        return _degrees(self.first, self.second)

    @property
    def loses_by(self) -> dict[str, Fraction]:
        return _degrees(self.second, self.first)


def contest_odds(first: PoolOdds, second: PoolOdds) -> ContestOdds:
    """The exact odds of Hero against Hero, or of an inner conflict."""
    if not (type(first) is type(second) is PoolOdds):
        must_be("first", first, PoolOdds)
        must_be("second", second, PoolOdds)
    if first.rules != second.rules:
        raise Invalid("The two pools have different house rules. Give both the same.")
    weights = contest_weights(first.dice, first.target, second.dice, second.target)
    return ContestOdds(first, second, *(Fraction(weight, sum(weights)) for weight in weights))


def _degrees(winner: PoolOdds, loser: PoolOdds) -> dict[str, Fraction]:
    rules, others = winner.rules, loser.weights
    ways = {degree.name: 0 for degree in rules.degrees}
    for own, weight in enumerate(winner.weights):
        for other, other_weight in enumerate(others):
            side, degree = compare(rules, own, other)
            if side == 0:
                ways[degree] += weight * other_weight
    total = winner.total * loser.total
    return {name: Fraction(weight, total) for name, weight in ways.items()}


def group_odds(pools: Sequence[PoolOdds]) -> Fraction:
    """The exact chance that a group Test passes, with one pool for each Hero."""
    check_pools(pools)
    if not pools:
        raise Invalid("A group Test needs at least one pool.")
    if len(pools) > limits.CHARACTERS or sum(pool.dice for pool in pools) > MOST_DICE_IN_ALL:
        raise TooLarge(
            f"Exact odds take a group of at most {limits.CHARACTERS} Heroes with "
            f"{MOST_DICE_IN_ALL:,} dice in all. Ask about a smaller group."
        )
    passers, total = [1], 1
    for pool in pools:
        passing, ways = pool.passes.as_integer_ratio()
        pairs = zip([*passers, 0], [0, *passers], strict=True)
        passers = [same * (ways - passing) + fewer * passing for same, fewer in pairs]
        total *= ways
    return Fraction(sum(w for n, w in enumerate(passers) if group_passes(n, len(pools))), total)
