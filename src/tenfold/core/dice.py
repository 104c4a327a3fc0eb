"""Where faces come from. The rules never make their own."""

import random
import re
import unicodedata
from collections.abc import Iterable
from typing import Protocol, TypeAlias

from msgspec import Struct

from tenfold.core import limits
from tenfold.core.arguments import must_be, type_of
from tenfold.core.numbers import whole
from tenfold.core.refusal import Illegal, Invalid, TooLarge
from tenfold.core.text import counted, quoted

Faces: TypeAlias = tuple[int, ...] | str
"""Real dice: their faces, or the text that was typed for them."""

_BETWEEN = r"[\s,;./、–—−-]+"
_FACES = re.compile(f"[0-9]{{1,{2 * limits.DICE}}}(?:{_BETWEEN}[0-9]{{1,9}})*[\\s,;.]*")


class Dice(Protocol):
    """A source of faces. Anything with this one method will do."""

    def roll(self, sides: int) -> int:
        """A face from 0 to `sides - 1`."""


def check_dice(dice: object) -> None:
    """Raise `TypeError` unless these are dice, or None for the default."""
    if dice is not None and (isinstance(dice, type) or not hasattr(dice, "roll")):
        raise TypeError(f"dice must be dice such as SeededDice(1), not {type_of(dice)}.")


class SystemDice:
    """The operating system's generator, which nobody at the table can predict."""

    _random = random.SystemRandom()

    def roll(self, sides: int) -> int:
        return self._random.randrange(sides)


class SeededDice:
    """The same faces for the same seed, in every version of Python and of Tenfold."""

    def __init__(self, seed: int | str) -> None:
        must_be("seed", seed, int, str, float, bytes)
        self._generator = random.Random(seed)

    def roll(self, sides: int) -> int:
        # random() is the one method whose sequence Python promises to keep.
        return int(self._generator.random() * sides)


class SetDice:
    """The given faces in order, each counted from 0."""

    def __init__(self, faces: Iterable[int]) -> None:
        must_be("faces", faces, Iterable)
        self._faces = iter(faces)

    def roll(self, sides: int) -> int:
        face = next(self._faces, None)
        if face is None:
            raise Illegal("The set dice have run out.")
        if not hasattr(face, "__index__"):
            must_be("each of faces", face, int)
        if not 0 <= face < sides:
            raise Invalid(f"A set face of {face} is not on a d{sides} counted from 0.")
        return face


class Roll(Struct, frozen=True):
    """Some dice as they fell."""

    faces: tuple[int, ...]
    real: bool = False
    """Typed in from real dice."""
    tens: int = 0
    """How many faces were typed as 10, and read as 0."""

    def remark(self) -> str:
        """What a chronicle adds after the faces."""
        if not self.real:
            return ""
        return " (real dice; 10 read as 0)" if self.tens else " (real dice)"


def read_faces(typed: Faces | int, count: int, sides: int | None = None) -> tuple[int, ...]:
    """The faces in `3 0 5`, `3,0,5`, `3-0-5` or `305`. `count` tells a 10 from a 1 and a 0."""
    if not isinstance(typed, str):
        return (typed,) if isinstance(typed, int) else typed
    if count == 1 and (face := whole(typed)) is not None:
        return (face,)
    text = unicodedata.normalize("NFKC", typed).strip()
    if not _FACES.fullmatch(text):
        how = f"1 to {sides}, with commas" if sides else "0 to 9, as in 305 or 3,0,5"
        raise Invalid(f"{quoted(typed)} is not a roll. Give each die's face, from {how}.")
    faces = re.findall("[0-9]+", text)
    if len(faces) == 1:
        digits = faces[0]
        tens = len(digits) - count
        if 0 < tens <= digits.count("10"):
            digits = digits.replace("10", "T", tens)
        return tuple(10 if digit == "T" else int(digit) for digit in digits)
    return tuple(map(int, faces))


def real_roll(faces: Faces | int, count: int) -> Roll:
    """The roll for faces typed in from `count` real d10s."""
    typed = _one_for_each_die(read_faces(faces, count), count)
    for face in typed:
        if not 0 <= face <= 10:
            raise Invalid(f"A d10 has no face {face}. Faces are 0 to 9, and 10 is read as 0.")
    return Roll(tuple(face % 10 for face in typed), real=True, tens=typed.count(10))


def real_sided_roll(faces: Faces | int, count: int, sides: int) -> Roll:
    """The roll for faces typed in from `count` real dice, numbered from 1 to `sides`."""
    typed = _one_for_each_die(read_faces(faces, count, sides), count)
    for face in typed:
        if not 1 <= face <= sides:
            raise Invalid(f"A d{sides} has no face {face}. Faces are 1 to {sides}.")
    return Roll(typed, real=True)


def _one_for_each_die(typed: tuple[int, ...], count: int) -> tuple[int, ...]:
    if len(typed) > limits.DICE:
        raise TooLarge(f"A roll can have at most {limits.DICE} dice.")
    if len(typed) != count:
        raise Invalid(
            f"This roll is {counted(count, 'die', 'dice')}, and you gave "
            f"{counted(len(typed), 'face')}. Give one face for each die."
        )
    return typed
