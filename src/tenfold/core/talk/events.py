"""The events of talk, beside `Narrated` and `Noted`. Tags and field names are stored."""

from typing import Literal

from msgspec import Struct

from tenfold.core.dice import Roll
from tenfold.core.events import Event
from tenfold.core.seat import Person, Seat, Who


class Spoke(Event, frozen=True, tag="voiced"):
    """A character spoke or acted, or a person talked out of character."""

    speaker: str
    manner: Literal["speech", "action", "ooc"]
    say: str
    who: Who | None = None
    colour: int | None = None


class Thrown(Struct, frozen=True):
    """Some dice of one kind, as they fell."""

    sides: int
    roll: Roll
    subtracted: bool = False


class DiceRolled(Event, frozen=True, tag="rolled_freely"):
    """A roll that no rule reads. A secret one is for the Game Master and whoever rolled it."""

    speaker: str
    dice: tuple[Thrown, ...]
    modifier: int
    total: int
    say: str = ""

    def reaches(self, seat: Seat, author: str = "") -> bool:
        return seat.hears(self.audience) or (bool(author) and seat.is_person(author))


class Shown(Event, frozen=True, tag="handout_shown"):
    """A passage or a handout. If it is not for everyone, it belongs to people, as a note does."""

    speaker: str
    title: str
    text: str
    picture: str
    readers: tuple[Person, ...] = ()
    to: tuple[str, ...] = ()
    """Whom it is for, in words."""

    def reaches(self, seat: Seat, author: str = "") -> bool:
        if seat.is_gm or self.audience is None:
            return True
        return seat.owns_any(self.audience) or any(seat.is_person(p.id) for p in self.readers)


class Reworded(Event, frozen=True, tag="reworded"):
    """Earlier words were corrected or withdrawn. Readers apply it, and no undo takes it back.

    An undo's row repeats it, if the state that play goes back to holds the old words.
    """

    speaker: str
    version: int
    index: int
    """Which event of that version has the words."""
    before: str
    after: str
    """Empty if they were withdrawn."""
    moderated: bool = False
    """The Game Master changed somebody else's words."""
    held: tuple[tuple[int, int], ...] = ()
    """The first and last versions of each stretch in which the state held the words."""
    copies: tuple[int, ...] = ()
    """The other versions whose events have them, as a settlement has its proposal's."""
    in_play: bool = False
    """The state holds them now."""
    scene: int | None = None
    """For a scene's opening or notes, how many scenes had been loaded with that one."""
