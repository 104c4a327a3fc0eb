"""The odds of a long conflict."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import accumulate, cycle, islice, repeat
from math import comb
from operator import mul

from msgspec import Struct

from tenfold.ascend.odds.contests import MOST_DICE_IN_ALL
from tenfold.ascend.odds.pools import PoolOdds, check_pools
from tenfold.ascend.odds.scores import after, steps_of, take_ended
from tenfold.ascend.rules.arithmetic import tally
from tenfold.ascend.state import HIGHEST_GOAL
from tenfold.plugin import Invalid, TooLarge
from tenfold.plugin.odds import as_int
from tenfold.plugin.text import within


class ConflictOdds(Struct, frozen=True):
    """How a long conflict ends. `conflict_odds` makes one."""

    won_at: tuple[Fraction, ...]
    """The chance that it is won with the first Test from now, the second, and so on."""
    lost_at: tuple[Fraction, ...]

    @property
    def wins(self) -> Fraction:
        return sum(self.won_at, Fraction())

    @property
    def loses(self) -> Fraction:
        return sum(self.lost_at, Fraction())

    @property
    def tests(self) -> Fraction:
        """How many to expect."""
        ends = enumerate(zip(self.won_at, self.lost_at, strict=True), 1)
        return sum((number * (won + lost) for number, (won, lost) in ends), Fraction())


def conflict_odds(
    pools: PoolOdds | Sequence[PoolOdds],
    goal: int,
    limit: int,
    *,
    successes: int = 0,
    failures: int = 0,
) -> ConflictOdds:
    """The exact odds of a long conflict, in which the pools are rolled in turn until it ends."""
    if isinstance(pools, PoolOdds):
        pools = [pools]
    else:
        check_pools(pools)
    goal, limit = as_int("goal", goal), as_int("limit", limit)
    successes, failures = as_int("successes", successes), as_int("failures", failures)
    if not pools:
        raise Invalid("A long conflict needs at least one pool to roll.")
    within(goal, 1, HIGHEST_GOAL, "The goal")
    within(limit, 1, HIGHEST_GOAL, "The limit")
    within(successes, 0, goal - 1, "The Successes so far")
    within(failures, 0, limit - 1, "The failed Tests so far")
    # Every Test adds a Success or a failure, so the conflict can last no longer than this.
    tests = list(islice(cycle(pools), goal - successes + limit - failures - 1))
    if (dice := sum(pool.dice for pool in tests)) > MOST_DICE_IN_ALL:
        raise TooLarge(
            f"This long conflict could roll {dice:,} dice, and exact odds take at most "
            f"{MOST_DICE_IN_ALL:,}. Put it in a scene and estimate it with tenfold simulate."
        )
    if all(pool == pools[0] for pool in pools):
        return _with_one_pool(pools[0], goal - successes, limit - failures)
    return _in_turn(tests, goal - successes, limit - failures)


def _in_turn(tests: list[PoolOdds], goal: int, limit: int) -> ConflictOdds:
    still_open, total = {(0, 0): 1}, 1
    won_at, lost_at = [], []
    for pool in tests:
        still_open, total = after(still_open, steps_of(pool)), total * pool.total
        ended = take_ended(still_open, goal, limit)
        won_at.append(Fraction(ended["won"], total))
        lost_at.append(Fraction(ended["lost"], total))
        if not still_open:
            break
    return ConflictOdds(tuple(won_at), tuple(lost_at))


def _with_one_pool(pool: PoolOdds, goal: int, limit: int) -> ConflictOdds:
    """Far quicker: the passes are followed once, and the failures then dealt in among them."""
    passing = steps_of(pool)
    failing = passing.pop(tally(0, pool.need), 0)
    longest = goal + limit - 1
    won, lost = [0] * longest, [0] * longest
    still_open, passes = {(0, 0): 1}, 0
    while still_open:
        last = passes + limit - 1
        lost[last] = comb(last, passes) * failing**limit * sum(still_open.values())
        still_open = after(still_open, passing)
        winning = take_ended(still_open, goal, limit)["won"]
        for failed in range(limit):
            won[passes + failed] += comb(passes + failed, passes) * failing**failed * winning
        passes += 1
    totals = list(accumulate(repeat(pool.total, longest), mul))
    while not (won[-1] or lost[-1]):
        del won[-1], lost[-1]
    return ConflictOdds(tuple(map(Fraction, won, totals)), tuple(map(Fraction, lost, totals)))
