"""An event, told in words for one seat."""

from typing import Literal, TypeAlias

from msgspec import Struct

from tenfold.core.seat import UNSEEN, Seat, Who

PassageKind: TypeAlias = Literal[
    "chapter",
    "scene",
    "handout",
    "narration",
    "speech",
    "action",
    "description",
    "ooc",
    "note",
    "roll",
    "outcome",
    "tick",
    "detail",
    "ruling",
]
"""What a passage is. `tick` and `detail` are bookkeeping, and a `ruling` is the Game Master's."""

BOOKKEEPING: tuple[PassageKind, ...] = ("tick", "detail")


class Die(Struct, frozen=True):
    """One die of a roll, for a page or a terminal to draw."""

    face: int
    success: bool | None = None
    """None where a die is not judged by itself."""
    colour: str = ""
    """The colour of its row, in a game that reads dice on a table of results."""
    sides: int = 10


class Voice(Struct, frozen=True):
    """Who is speaking, as far as one seat may know."""

    name: str
    character: int | None = None
    """None for a person, and for a character that is hidden from this seat."""
    colour: int | None = None
    """That of the character's token, from 0 to 5. None is the game's own colour."""


def voice_of(who: Who, seat: Seat, colour: int | None = None) -> Voice:
    """A character's voice. One that is hidden from the seat has no name and no colour."""
    return Voice(who.name, who.id, colour) if seat.sees(who) else Voice(UNSEEN)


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
    voice: Voice | None = None
    brief: str | None = None
    """What a screen reader hears in its place. Empty is silence."""
    markdown: bool = False
    """Whether `say` was prepared, and so may have Markdown. What is typed in play is plain."""
    title: str = ""
    picture: str = ""
    """The id of one of the campaign's pictures."""

    @property
    def announcement(self) -> str:
        """What a screen reader hears. By default that is all of it, and no bookkeeping."""
        if self.brief is not None:
            return self.brief
        return "" if self.kind in BOOKKEEPING else f"{self.text} {self.say}".strip()
