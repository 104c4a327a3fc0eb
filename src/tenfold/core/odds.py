"""What a game's odds are made of: every way the dice can fall, and chances put into words."""

from collections.abc import Callable, Iterator
from fractions import Fraction
from math import prod
from typing import TypeVar

from msgspec import Struct

from tenfold.core.dice import Dice

T = TypeVar("T")


class Forecast(Struct, frozen=True, cache_hash=True):
    """The odds of one choice at a table, from what the seat that makes it may know."""

    headline: str
    """Short enough for a button."""
    chance: Fraction | None
    """The one that the headline gives, if it gives one."""
    details: tuple[tuple[str, Fraction], ...] = ()
    """Further chances, each with what it is the chance of. They can overlap."""


class _CountingDice:
    """Dice that show 0 at first, and turn to the next combination of faces when asked."""

    def __init__(self) -> None:
        self.faces: list[int] = []
        self.sides: list[int] = []

    def roll(self, sides: int) -> int:
        place = len(self.sides)
        self.sides.append(sides)
        if place == len(self.faces):
            self.faces.append(0)
        return self.faces[place]

    def turn(self) -> bool:
        while self.faces and self.faces[-1] == self.sides.pop() - 1:
            self.faces.pop()
        self.sides.clear()
        if self.faces:
            self.faces[-1] += 1
        return bool(self.faces)


def enumerate_rolls(play: Callable[[Dice], T]) -> Iterator[tuple[T, int]]:
    """What `play` gives for each way that its dice can fall, and the `n` of its 1 in `n` chance."""
    dice = _CountingDice()
    while True:
        yield play(dice), prod(dice.sides)
        if not dice.turn():
            return


def percent(chance: Fraction | float, places: int = 0) -> str:
    """Rounded, but never to 0% or 100% unless that is exact."""
    least = 10.0**-places
    shown = round(float(chance) * 100, places)
    if shown == 0 and chance > 0:
        return f"<{least:.{places}f}%"
    if shown == 100 and chance < 1:
        return f">{100 - least:.{places}f}%"
    return f"{shown:.{places}f}%"
