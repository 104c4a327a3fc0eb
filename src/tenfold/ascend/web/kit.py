"""What Ascend's pages take from its rules."""

from fractions import Fraction
from typing import Any

from tenfold.ascend.house import Rules
from tenfold.ascend.odds import pool_odds
from tenfold.ascend.rules import arithmetic
from tenfold.ascend.rules.ratings import scales, targets
from tenfold.plugin.text import counted

_POOLS = range(1, 11)


def _percent(chance: Fraction) -> str:
    """Rounding never makes a certainty of what can still fail."""
    return ">99" if 0.995 <= chance < 1 else str(round(100 * chance))


def inputs(rules: Rules) -> dict[str, Any]:
    return {
        "highest": {part: scale[-1] for part, scale in scales(rules).items()},
        "traits": {
            use: counted(count, "Trait")
            for use, count in zip(("brief", "fuller", "award"), rules.traits_per_test, strict=True)
        },
        "arithmetic": arithmetic,
        "pools": _POOLS,
        "chances": {
            target: [_percent(pool_odds(dice, *way, rules=rules).passes) for dice in _POOLS]
            for target, way in targets(rules).items()
        },
    }
