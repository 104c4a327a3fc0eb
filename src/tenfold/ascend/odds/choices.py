"""The odds that a table shows on a choice before it is made."""

from fractions import Fraction
from functools import lru_cache
from typing import TypeAlias

from tenfold.ascend.commands import InnerConflict, Test
from tenfold.ascend.odds.contests import contest_odds
from tenfold.ascend.odds.pools import PoolOdds
from tenfold.ascend.rules.arithmetic import USUAL_NEED, compare, standing_of, tally
from tenfold.ascend.rules.plan import Plan, plan_test
from tenfold.ascend.rules.pools import plan_inner
from tenfold.ascend.state import Pool, State
from tenfold.plugin import GAME_MASTER, Command, Refusal, Seat
from tenfold.plugin.odds import Forecast, percent

_Score: TypeAlias = tuple[int, int, int, int]
"""A long conflict's Successes, failures, goal and limit."""


def forecast(state: State, command: Command, seat: Seat = GAME_MASTER) -> Forecast | None:
    """The odds of a command that `seat` is about to give.

    None if it rolls no dice, if it would be refused, if its Difficulty is still a secret, or if the
    table's odds are turned off.
    """
    if not state.options.show_odds:
        return None
    try:
        if isinstance(command, Test):
            plan = plan_test(state, command, seat)
            return _of_test(state, plan, seat) if plan.is_known(state, seat) else None
        if isinstance(command, InnerConflict):
            first, second = plan_inner(state, command, seat)
            names = (first.traits[0].name, second.traits[0].name)
            return _inner(_odds(state, first), _odds(state, second), *names)
    except Refusal:
        pass
    return None


def _odds(state: State, pool: Pool, need: int = USUAL_NEED) -> PoolOdds:
    return PoolOdds(pool.dice, pool.skill.rating, pool.difficulty, need, state.rules)


def _of_test(state: State, plan: Plan, seat: Seat) -> Forecast:
    pool, conflict = _odds(state, plan.pool, plan.terms.need), plan.terms.conflict
    if plan.kind != "contest":
        # One roll of a group Test ends no long conflict by itself.
        if conflict is None or plan.kind == "group" or not conflict.is_seen_by(seat):
            return _unopposed(pool, None)
        return _unopposed(
            pool, (conflict.successes, conflict.failures, conflict.goal, conflict.limit)
        )
    for result in plan.call.results if plan.call else ():
        if seat.sees(result.who) and seat.sees(state.as_now(result.who)):
            return _answering(pool, result.successes)
    return _challenging(pool)


@lru_cache(maxsize=1024)
def _unopposed(pool: PoolOdds, score: _Score | None) -> Forecast:
    details = [(f"Pass: {degree}", chance) for degree, chance in pool.degrees.items()]
    if score:
        details.append(("Wins the long conflict", _ends(pool, score, "won")))
        details.append(("Loses the long conflict", _ends(pool, score, "lost")))
    possible = tuple(detail for detail in details if detail[1])
    return Forecast(f"{percent(pool.passes)} to pass", pool.passes, possible)


def _ends(pool: PoolOdds, score: _Score, how: str) -> Fraction:
    successes, failures, goal, limit = score

    def standing(count: int) -> str:
        gained, failed = tally(count, pool.need)
        return standing_of(successes + gained, failures + failed, goal, limit)

    return pool.chance(lambda count: standing(count) == how)


@lru_cache(maxsize=1024)
def _answering(pool: PoolOdds, rolled: int) -> Forecast:
    def chance(winner: int | None) -> Fraction:
        return pool.chance(lambda count: compare(pool.rules, count, rolled)[0] == winner)

    wins = chance(0)
    details = (("Stalemate", chance(None)), ("Lose", chance(1)))
    return Forecast(f"{percent(wins)} to win", wins, details)


@lru_cache(maxsize=1024)
def _challenging(pool: PoolOdds) -> Forecast:
    """The rival has yet to choose a pool, or rolled unseen, so there is no chance of winning."""
    details = tuple(
        (f"{least} or more", pool.chance(least.__le__)) for least in range(1, min(pool.dice, 4) + 1)
    )
    return Forecast(f"{float(pool.mean):.1f} Successes on average", None, details)


@lru_cache(maxsize=1024)
def _inner(first: PoolOdds, second: PoolOdds, trait: str, other: str) -> Forecast:
    odds = contest_odds(first, second)
    details = ((f"{other} prevails", odds.loses), ("A tie: you choose", odds.ties))
    return Forecast(f"{percent(odds.wins)} that {trait} prevails", odds.wins, details)
