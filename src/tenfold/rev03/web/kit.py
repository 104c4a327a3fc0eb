"""What Rev03's pages take from its rules, and where their hexes lie."""

from math import cos, radians, sin, sqrt
from typing import Any, NamedTuple

from tenfold.rev03.house import Rules
from tenfold.rev03.rules import results
from tenfold.rev03.rules.exchange import read_exchange
from tenfold.rev03.sheet import INFLUENCES

# Lengths are in millimetres.
_TRACK_WIDTH = 88
_TRACK_HEIGHT = 208
_COMB_HEX = 46
_LETTERED_HEX = 37  # a smaller hex needs smaller letters
_WALL = 0.9


class Hex(NamedTuple):
    x: float
    y: float
    across: float
    """From one side to the opposite one."""
    turn: int
    """0 lies on a side, and 30 stands on a corner."""

    def points(self, inset: float = 0) -> str:
        radius = (self.across - 2 * (_WALL + inset)) / sqrt(3)
        angles = (radians(self.turn + 60 * corner) for corner in range(6))
        return " ".join(
            f"{self.x + radius * cos(angle):.2f},{self.y + radius * sin(angle):.2f}"
            for angle in angles
        )


def _track(numbers: tuple[int, ...]) -> dict[int, Hex]:
    """The hexes climb from side to side, which lets them be far larger than in one column."""
    across = min(_TRACK_WIDTH * sqrt(3) / 3.5, 2 * _TRACK_HEIGHT / (len(numbers) + 1))
    swing, middle = across * sqrt(3) / 4, (len(numbers) - 1) / 2
    return {
        number: Hex(
            _TRACK_WIDTH / 2 + (swing if step % 2 else -swing),
            _TRACK_HEIGHT / 2 - (step - middle) * across / 2,
            across,
            0,
        )
        for step, number in enumerate(numbers)
    }


def _comb() -> dict[str, Hex]:
    """The six Influences, clockwise round the Source."""
    angles = (radians(60 * place - 120) for place in range(len(INFLUENCES)))
    return {
        name: Hex(_COMB_HEX * cos(angle), _COMB_HEX * sin(angle), _COMB_HEX, 30)
        for name, angle in zip(INFLUENCES, angles, strict=True)
    }


def inputs(rules: Rules) -> dict[str, Any]:
    rows = range(len(rules.results))
    track = _track(rules.track)
    return {
        "results": results,
        "top": rules.top,
        "track": track,
        "lettering": round(min(1, track[0].across / _LETTERED_HEX), 2),
        "track_size": (_TRACK_WIDTH, _TRACK_HEIGHT),
        "comb": _comb(),
        "source": Hex(0, 0, _COMB_HEX, 30),
        "exchanges": [[read_exchange(a, d, rules) for d in rows] for a in rows],
    }
