"""What Ascend's pages take from its rules."""

from fractions import Fraction
from typing import Any

from tenfold.ascend import sheet
from tenfold.ascend.house import Rules
from tenfold.ascend.odds import pool_odds
from tenfold.ascend.rules import arithmetic

_POOLS = range(1, 11)


def _percent(chance: Fraction) -> str:
    """Rounding never makes a certainty of what can still fail."""
    return ">99" if 0.995 <= chance < 1 else str(round(100 * chance))


def inputs(rules: Rules) -> dict[str, Any]:
    # Each Target that a roll can have, with a Skill and a Difficulty that give it.
    ways = [(0, 1), *((skill, 0) for skill in range(sheet.HIGHEST_SKILL + 1))]
    targets = {arithmetic.target_for(rules, *way): way for way in ways}
    return {
        "highest": {
            "skill": sheet.HIGHEST_SKILL,
            "trait": sheet.HIGHEST_TRAIT,
            "tool": sheet.HIGHEST_TOOL,
        },
        "arithmetic": arithmetic,
        "pools": _POOLS,
        "chances": {
            target: [_percent(pool_odds(dice, *way, rules=rules).passes) for dice in _POOLS]
            for target, way in targets.items()
        },
    }
