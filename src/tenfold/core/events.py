"""The events that every game records. Tags and field names are part of the stored format."""

from typing import Generic, Literal

from msgspec import Struct

from tenfold.core.items import Item
from tenfold.core.seat import EVERYONE, Audience, Person, Seat, Who
from tenfold.core.staging import Handout
from tenfold.core.state import OptionName, Review, RulesT, SheetT


class Event(Struct, frozen=True, kw_only=True, tag_field="event"):
    """Something that happened, with its numbers, so that applying it needs no ruling."""

    audience: Audience = EVERYONE
    rules: tuple[str, ...] = ()
    """The numbers of the rules that gave this result."""

    def reaches(self, seat: Seat, author: str = "") -> bool:
        """Whether a seat may learn of it. `author` is the id of the seat that caused it."""
        return seat.hears(self.audience)


class Change(Struct, frozen=True):
    """One value before and after, in words. An entry that is new, or gone, has one side empty."""

    what: str
    before: str
    after: str


class SceneOpened(Event, frozen=True, tag="scene_opened"):
    """A scene was loaded. Its house rules and its cast follow as events of their own."""

    title: str
    intro: str
    picture: str = ""
    source: str = ""


class PassagesPrepared(Event, frozen=True, tag="passages_prepared"):
    passages: tuple[Handout, ...]


class Titled(Event, frozen=True, tag="titled"):
    title: str


class RulesSet(Event, Generic[RulesT], frozen=True, tag="rules_set"):
    values: RulesT
    """Every key, so that a later change of a default cannot alter this table."""
    changes: tuple[Change, ...]


class OptionSet(Event, frozen=True, tag="option_set"):
    option: OptionName
    on: bool


class Added(Event, Generic[SheetT], frozen=True, tag="added"):
    """A character entered the cast."""

    who: Who
    sheet: SheetT
    about: str
    notes: str
    portrait: str = ""
    items: tuple[Item, ...] = ()
    owner: str = ""
    """The seat of the player who wrote the sheet, if it had to wait for approval."""


class Edited(Event, Generic[SheetT], frozen=True, tag="edited"):
    who: Who
    sheet: SheetT
    about: str
    notes: str
    changes: tuple[Change, ...]
    """Leaves out the notes, which are the Game Master's alone."""
    portrait: str = ""
    items: tuple[Item, ...] = ()
    told: bool = True
    """False if another event of the step says it better."""


class Removed(Event, frozen=True, tag="removed"):
    who: Who


class WentOffstage(Event, frozen=True, tag="went_offstage"):
    who: Who


class CameBack(Event, frozen=True, tag="came_back"):
    """An offstage character entered the cast."""

    who: Who
    about: str
    notes: str
    portrait: str


class Forgotten(Event, frozen=True, tag="forgotten"):
    who: Who


class ItemGiven(Event, frozen=True, tag="item_given"):
    """The two sheets change by events of their own."""

    who: Who
    to: Who
    item: str
    count: int


class PointsGranted(Event, frozen=True, tag="points_granted"):
    who: Who
    kind: str
    points: int
    total: int


class ReviewOpened(Event, frozen=True, tag="review_opened"):
    review: Review

    def reaches(self, seat: Seat, author: str = "") -> bool:
        return seat.is_gm or seat.is_person(self.review.by.id)


class ReviewClosed(Event, frozen=True, tag="review_closed"):
    review: Review
    outcome: Literal["approved", "rejected", "withdrawn", "replaced"]

    def reaches(self, seat: Seat, author: str = "") -> bool:
        return seat.is_gm or seat.is_person(self.review.by.id)


class Benched(Event, frozen=True, tag="benched"):
    who: Who
    benched: bool


class Revealed(Event, frozen=True, tag="revealed"):
    who: Who
    """As the character now is: hidden again, if that is what was asked."""


class PartySet(Event, frozen=True, tag="party_set"):
    side: str
    open: bool = False
    """The Game Master is asked who the party is."""


class PartyChanged(Event, frozen=True, tag="party_changed"):
    who: Who
    """As the character now is: in the party, or out of it."""


class Narrated(Event, frozen=True, tag="narrated"):
    """Somebody said something, for everyone."""

    speaker: str
    text: str


class Noted(Event, frozen=True, tag="noted"):
    """Belongs to people, and so never to someone who only borrows a character.

    Its audience holds the characters whose owners may read it: in format 1 all that it was for,
    and since then only those that had no player when it was written.
    """

    speaker: str
    text: str
    readers: tuple[Person, ...] = ()
    """The players that it was written by and to."""
    to: tuple[str, ...] | None = None
    """Whom it is for, in words. Format 1 did not record that."""
    prepared: bool = False
    """A scene's notes, which may have Markdown."""

    def reaches(self, seat: Seat, author: str = "") -> bool:
        people = [*(reader.id for reader in self.readers), *filter(None, [author])]
        return seat.is_gm or any(map(seat.is_person, people)) or seat.owns_any(self.audience or ())


class ChapterBegun(Event, frozen=True, tag="chapter_begun"):
    number: int
    title: str


class Rested(Event, frozen=True, tag="rested"):
    heal: bool


class Reasoned(Event, frozen=True, tag="reasoned"):
    """Why the computer chose the move of this step."""

    text: str


class Undone(Event, frozen=True, tag="undone"):
    """The table's own event. Its row names the version to which play went back."""

    speaker: str


class Redone(Event, frozen=True, tag="redone"):
    """The table's own event. Its row names the undone version to which play returned."""

    speaker: str
