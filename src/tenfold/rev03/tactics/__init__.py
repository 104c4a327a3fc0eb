"""How the computer plays a character. `TACTICS` has every tactic that a table may use."""

from tenfold.rev03.tactics.plain import (
    Tactic,
    attack,
    defence,
    guard,
    spender,
    steady,
    usual_price,
    weakest_opponent,
)
from tenfold.rev03.tactics.registry import BUILT_IN, TACTICS
from tenfold.rev03.tactics.skilled import cunning, sharp

__all__ = [
    "BUILT_IN",
    "TACTICS",
    "Tactic",
    "attack",
    "cunning",
    "defence",
    "guard",
    "sharp",
    "spender",
    "steady",
    "usual_price",
    "weakest_opponent",
]
