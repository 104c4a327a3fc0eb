"""What a sheet will roll, for someone who is making it."""

from tenfold.ascend.house import Rules
from tenfold.ascend.odds.pools import PoolOdds
from tenfold.ascend.rules.arithmetic import (
    USUAL_NEED,
    brief_traits,
    most_traits,
    pool_size,
    target_for,
)
from tenfold.ascend.rules.ratings import as_rolled
from tenfold.ascend.sheet import Rated, Sheet
from tenfold.plugin.odds import percent
from tenfold.plugin.text import counted, listed


def what_it_rolls(rules: Rules, sheet: Sheet) -> list[str]:
    """Its best Skill with few Traits and with many, and its worst."""
    if sheet.kind != "hero":
        if not sheet.difficulty:
            return ["It never rolls, and without a Difficulty it takes nothing from a Skill."]
        target = target_for(rules, rules.highest_skill, sheet.difficulty)
        return [
            f"It never rolls. Against it, a Skill of {rules.highest_skill} has Target {target}."
        ]
    sheet = as_rolled(rules, sheet)
    skills, traits, tools = map(_best_first, (sheet.skills, sheet.traits, sheet.tools))
    best, *others = skills or [Rated("An untrained Skill", 0)]
    brief, full = traits[: brief_traits(rules)], traits[: most_traits(rules, awarded=False)]
    pools = [(best, brief, []), (best, full, tools[: rules.tools_per_test])]
    pools += [(worst, brief, []) for worst in others[-1:]]
    return list(dict.fromkeys(_one_roll(rules, *pool) for pool in pools))


def _best_first(entries: tuple[Rated, ...]) -> list[Rated]:
    return sorted(entries, key=lambda entry: -entry.rating)


def _one_roll(rules: Rules, skill: Rated, traits: list[Rated], tools: list[Rated]) -> str:
    dice = pool_size(*(sum(entry.rating for entry in each) for each in (traits, tools)))
    odds = PoolOdds(dice, skill.rating, 0, USUAL_NEED, rules)
    means = listed(entry.name for entry in traits + tools) or "no Trait"
    return (
        f"{skill.name}, with {means}, rolls {counted(dice, 'die', 'dice')} at Target "
        f"{odds.target}: {percent(odds.passes)} to pass if nothing opposes it."
    )
