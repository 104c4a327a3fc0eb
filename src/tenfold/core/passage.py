"""An event, told in words for one seat."""

from typing import Literal, TypeAlias

from msgspec import Struct

PassageKind: TypeAlias = Literal[
    "chapter", "scene", "narration", "note", "roll", "outcome", "tick", "detail", "ruling"
]
"""How much weight a passage has. `tick` and `detail` are bookkeeping; a `ruling` is the GM's."""


class Die(Struct, frozen=True):
    """One die of a roll, for a page or a terminal to draw."""

    face: int
    success: bool | None = None
    """None where a die is not judged by itself."""
    colour: str = ""
    """The colour of its row, in a game that reads dice on a table of results."""


class Passage(Struct, frozen=True):
    """One event in words, as a game's teller gives it to the chronicle."""

    kind: PassageKind
    text: str
    """Plain text, whole without the dice below."""
    say: str = ""
    """Narration in somebody's own words."""
    dice: tuple[Die, ...] = ()
    working: tuple[str, ...] = ()
    """The arithmetic, a step a line."""
