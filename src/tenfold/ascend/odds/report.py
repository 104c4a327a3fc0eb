"""Ascend's odds, set out as tables."""

from collections.abc import Callable
from fractions import Fraction
from functools import cache
from itertools import accumulate
from typing import Any, TypeAlias

from tenfold.ascend.house import USUAL_RULES, Rules
from tenfold.ascend.odds.conflicts import conflict_odds
from tenfold.ascend.odds.contests import contest_odds
from tenfold.ascend.odds.pools import PoolOdds, improvements, pool_odds
from tenfold.ascend.rules.arithmetic import USUAL_NEED
from tenfold.ascend.rules.ratings import targets
from tenfold.plugin import Invalid, TooLarge
from tenfold.plugin.odds import Column, Figure, OddsReport, OddsTable, Shading
from tenfold.plugin.text import counted

GRID_DICE = 12

_Part: TypeAlias = tuple[list[OddsTable], dict[str, Any]]
_BAR = Column("Chance", bar=True)


def ascend_report(
    dice: int | None = None,
    skill: int | None = None,
    difficulty: int = 0,
    *,
    need: int = USUAL_NEED,
    rival_dice: int | None = None,
    rival_skill: int | None = None,
    goal: int | None = None,
    limit: int | None = None,
    grid: bool = False,
    rules: Rules = USUAL_RULES,
) -> OddsReport:
    """The odds of one Test, alone, against a rival or in a long conflict. Without one, the grid."""
    own = _both(dice, skill, "A Test needs both its dice and its Skill")
    rival = _both(rival_dice, rival_skill, "A rival needs both its dice and its Skill")
    conflict = _both(goal, limit, "A long conflict needs both its goal and its limit")
    if own is None:
        if rival or conflict or difficulty:
            raise Invalid("Give the Hero's dice and Skill too, or nothing for the whole grid.")
        tables, figures = _grid(GRID_DICE, need, rules)
        return OddsReport("Ascend: every pool and Target", tuple(tables), figures)
    if rival and (conflict or need != USUAL_NEED):
        raise Invalid("Between two Heroes more Successes win. Leave out the need, goal and limit.")
    pool = pool_odds(*own, difficulty, need=need, rules=rules)
    parts = [_test(pool)]
    if rival:
        other = pool_odds(*rival, rules=rules)
        parts += [_contest(pool, other), _gains(pool, "Win", lambda p: contest_odds(p, other).wins)]
    elif conflict:
        parts.append(_conflict(pool, *conflict))
        parts.append(_gains(pool, "Win", lambda better: conflict_odds(better, *conflict).wins))
    else:
        parts.append(_gains(pool, "Pass", lambda better: better.passes))
    if grid:
        parts.append(_grid(max(GRID_DICE, pool.dice), need, rules, (pool.dice, pool.target)))
    figures = {name: figure for _, part in parts for name, figure in part.items()}
    aim = figures.get("contest") or figures.get("conflict")
    return OddsReport(
        f"Ascend: {_described(pool)}",
        tuple(table for tables, _ in parts for table in tables),
        figures,
        (aim["win"], "to win") if aim else (pool.passes, "to pass"),
    )


def _both(first: int | None, second: int | None, rule: str) -> tuple[int, int] | None:
    if first is None and second is None:
        return None
    if first is None or second is None:
        raise Invalid(f"{rule}. Give the other one too.")
    return first, second


def _described(pool: PoolOdds) -> str:
    need = "" if pool.need == USUAL_NEED else f", needing {pool.need} Successes"
    return f"{counted(pool.dice, 'die', 'dice')} at Target {pool.target}{need}"


def _test(pool: PoolOdds) -> _Part:
    exactly, degrees = pool.successes, pool.degrees
    at_least = list(accumulate(reversed(exactly)))[::-1]
    result = OddsTable(
        "Passing",
        (Column("Result", "text"), _BAR),
        (
            ("Pass", pool.passes),
            *((f"Pass: {name}", chance) for name, chance in degrees.items()),
            ("Fail", 1 - pool.passes),
        ),
        "The degrees are a house ruling (A12).",
    )
    successes = OddsTable(
        "Successes",
        (Column("Successes", "text"), Column("At least"), Column("Exactly", bar=True)),
        tuple(zip(range(pool.dice + 1), at_least, exactly, strict=True)),
        f"{float(pool.mean):.2f} on average.",
    )
    figures = {"dice": pool.dice, "target": pool.target, "need": pool.need, "pass": pool.passes}
    more = {"successes": exactly, "mean": pool.mean, "degrees": degrees}
    return [result, successes], figures | more


def _contest(pool: PoolOdds, rival: PoolOdds) -> _Part:
    odds = contest_odds(pool, rival)
    wins_by, loses_by = odds.wins_by, odds.loses_by
    table = OddsTable(
        f"Against {_described(rival)}",
        (Column("Result", "text"), _BAR),
        (
            ("Win", odds.wins),
            *((f"Win: {name}", chance) for name, chance in wins_by.items()),
            ("Stalemate", odds.ties),
            ("Lose", odds.loses),
            *((f"Lose: {name}", chance) for name, chance in loses_by.items()),
        ),
        "How two pools are compared is a house ruling (A15).",
    )
    figures = {"win": odds.wins, "tie": odds.ties, "lose": odds.loses}
    return [table], {"contest": figures | {"win_by": wins_by, "lose_by": loses_by}}


def _conflict(pool: PoolOdds, goal: int, limit: int) -> _Part:
    odds = conflict_odds(pool, goal, limit)
    result = OddsTable(
        f"A long conflict with goal {goal} and limit {limit}",
        (Column("Result", "text"), _BAR),
        (("Won", odds.wins), ("Lost", odds.loses)),
        "Long conflicts are a house ruling (A17).",
    )
    ends = enumerate(zip(odds.won_at, odds.lost_at, strict=True), 1)
    length = OddsTable(
        "When it ends",
        (Column("Test", "text"), Column("Won"), Column("Lost"), Column("Ends", bar=True)),
        tuple((number, won, lost, won + lost) for number, (won, lost) in ends if won + lost),
        f"{float(odds.tests):.2f} Tests on average.",
    )
    figures = {"win": odds.wins, "lose": odds.loses, "tests": odds.tests}
    more = {"won_at": odds.won_at, "lost_at": odds.lost_at}
    return [result, length], {"conflict": figures | more}


def _gains(pool: PoolOdds, aim: str, chance_of: Callable[[PoolOdds], Fraction]) -> _Part:
    chance_of = cache(chance_of)  # a helper and a Trait rated 1 make the same pool
    now = chance_of(pool)
    rows: list[tuple[Figure, ...]] = [("Nothing", pool.mean, None, now)]
    figures = {}
    for name, better in improvements(pool).items():
        try:
            chance = chance_of(better)
        except TooLarge:  # the question itself was within the limit, and is still answered
            continue
        rows.append((name, better.mean, chance - now, chance))
        figures[name] = {"chance": chance, "gain": chance - now, "mean": better.mean}
    columns = (Column("Add", "text"), Column("Successes", "mean"), Column("Gain", "change"))
    table = OddsTable(
        "What one more is worth",
        (*columns, Column(aim, bar=True)),
        tuple(rows),
        "Gains are in percentage points. Tools and helpers are house rulings (A8, A18).",
    )
    return [table], {"one_more": figures}


def _grid(most_dice: int, need: int, rules: Rules, asked: tuple[int, int] | None = None) -> _Part:
    tests = targets(rules)
    chances = {
        dice: [pool_odds(dice, *test, need=need, rules=rules).passes for test in tests.values()]
        for dice in range(1, most_dice + 1)
    }
    table = OddsTable(
        f"The chance of {counted(need, 'Success', 'Successes')} or more",
        (Column("Dice", "text"), *(Column(f"Target {target}") for target in tests)),
        tuple((dice, *row) for dice, row in chances.items()),
        shading=Shading("Target", tuple(tests), asked),
    )
    grid = {"dice": list(chances), "targets": list(tests), "pass": list(chances.values())}
    return [table], {"need": need, "grid": grid}
