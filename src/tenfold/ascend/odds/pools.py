"""The odds of one Test."""

from collections.abc import Callable, Sequence
from fractions import Fraction

from msgspec import Struct

from tenfold.ascend.house import USUAL_RULES, Rules
from tenfold.ascend.odds.weights import pool_weights
from tenfold.ascend.rules.arithmetic import USUAL_NEED, degree_of, passes, pool_size, target_for
from tenfold.ascend.sheet import HIGHEST_DIFFICULTY, HIGHEST_TOOL
from tenfold.plugin import TooLarge, limits
from tenfold.plugin.odds import as_int, must_be
from tenfold.plugin.text import within


class PoolOdds(Struct, frozen=True):
    """A pool that is about to be rolled. `pool_odds` makes one."""

    dice: int
    skill: int
    difficulty: int
    need: int
    rules: Rules

    @property
    def target(self) -> int:
        return target_for(self.rules, self.skill, self.difficulty)

    @property
    def weights(self) -> tuple[int, ...]:
        """Of 0, 1, 2… Successes, as whole numbers out of `total`."""
        return pool_weights(self.dice, self.target)

    @property
    def total(self) -> int:
        return sum(self.weights)

    @property
    def successes(self) -> tuple[Fraction, ...]:
        """The chance of exactly 0, 1, 2… Successes."""
        total = self.total
        return tuple(Fraction(weight, total) for weight in self.weights)

    @property
    def passes(self) -> Fraction:
        return self.chance(lambda count: passes(count, self.need))

    @property
    def degrees(self) -> dict[str, Fraction]:
        """The chance of passing with each degree, lowest first."""
        ways = {degree.name: 0 for degree in self.rules.degrees}
        for count, weight in enumerate(self.weights):
            if name := degree_of(self.rules, count, self.need):
                ways[name] += weight
        return {name: Fraction(weight, self.total) for name, weight in ways.items()}

    @property
    def mean(self) -> Fraction:
        """The Successes to expect."""
        return Fraction(sum(n * weight for n, weight in enumerate(self.weights)), self.total)

    def chance(self, holds: Callable[[int], bool]) -> Fraction:
        """The chance of a count of Successes for which `holds` is true."""
        ways = sum(weight for count, weight in enumerate(self.weights) if holds(count))
        return Fraction(ways, self.total)


def pool_odds(
    dice: int,
    skill: int,
    difficulty: int = 0,
    *,
    need: int = USUAL_NEED,
    rules: Rules = USUAL_RULES,
) -> PoolOdds:
    """The exact odds of an Ascend Test."""
    if not (type(dice) is type(skill) is type(difficulty) is type(need) is int):
        dice, skill = as_int("dice", dice), as_int("skill", skill)
        difficulty, need = as_int("difficulty", difficulty), as_int("need", need)
    if rules is not USUAL_RULES:
        must_be("rules", rules, Rules)
    if dice > limits.DICE:
        raise TooLarge(f"A pool can have at most {limits.DICE} dice, not {dice:,}. Ask for fewer.")
    return PoolOdds(
        within(dice, 1, limits.DICE, "A pool's dice"),
        within(skill, 0, rules.highest_skill, "A Skill"),
        within(difficulty, 0, HIGHEST_DIFFICULTY, "A Difficulty"),
        within(need, 1, limits.DICE, "The need"),
        rules,
    )


def improvements(pool: PoolOdds) -> dict[str, PoolOdds]:
    """The same Test with one more of each thing that the rules allow to be added."""
    must_be("pool", pool, PoolOdds)
    rules = pool.rules
    most_from_tool = HIGHEST_TOOL if rules.tools_per_test else 0

    def source(rating: int) -> str:
        bounds = {"Trait": rules.highest_trait, "Tool": most_from_tool}
        return " or ".join(name for name, most in bounds.items() if rating <= most)

    changes = {
        f"A {source(rating)} rated {rating}": (pool_size(pool.dice + rating), pool.skill)
        for rating in range(1, max(rules.highest_trait, most_from_tool) + 1)
    }
    if rules.helpers:
        changes["A helper"] = (pool_size(pool.dice, helpers=1), pool.skill)
    changes["A Skill point"] = (pool.dice, pool.skill + 1)
    return {
        name: PoolOdds(dice, skill, pool.difficulty, pool.need, rules)
        for name, (dice, skill) in changes.items()
        if dice <= limits.DICE and skill <= rules.highest_skill
    }


def check_pools(pools: Sequence[PoolOdds]) -> None:
    must_be("pools", pools, Sequence)
    for index, pool in enumerate(pools):
        must_be(f"pools[{index}]", pool, PoolOdds)
