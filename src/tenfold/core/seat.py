"""People at the table, and what each may see and do."""

from typing import Literal, TypeAlias

from msgspec import Struct

from tenfold.core.refusal import Forbidden

Role: TypeAlias = Literal["gm", "player", "spectator"]
"""What a seat is at the table."""

Audience: TypeAlias = tuple[int, ...] | None
"""None is everyone. Otherwise: the Game Master, and whoever runs one of these characters."""

EVERYONE: Audience = None
GM_ONLY: Audience = ()
UNSEEN = "Someone unseen"


class Who(Struct, frozen=True, gc=False):
    """A character as an event names it, so that a chronicle needs no state to be told."""

    id: int
    """Survives a rename, and is never given to another character."""
    name: str
    party: bool = True
    """The party's sheets are open to all, and stay from scene to scene."""
    hidden: bool = False

    @property
    def witnesses(self) -> Audience:
        """Who may learn what this character does."""
        return (self.id,) if self.hidden else EVERYONE

    @property
    def confidants(self) -> Audience:
        """Who may learn what is on this character's sheet."""
        return EVERYONE if self.party and not self.hidden else (self.id,)


class Person(Struct, frozen=True, gc=False):
    """Someone at the table, as an event names them."""

    id: str
    name: str


class Seat(Struct, frozen=True):
    """One person. A seat may run several characters, and the Game Master may act for any."""

    id: str
    name: str
    role: Role = "player"
    characters: frozenset[int] = frozenset()
    others: int = 0
    """How many other people play at the table, the Game Master included. Votes need it."""
    owns: frozenset[int] | None = None
    """Its own characters, lent out or not, without borrowed ones. None means `characters`."""
    players: tuple["Seat", ...] = ()
    """Every player at the table, so that a note to a character can find its person."""
    former_ids: frozenset[str] = frozenset()
    """The people of an imported log whose notes the Game Master has given to this seat."""

    @property
    def is_gm(self) -> bool:
        return self.role == "gm"

    def hears(self, audience: Audience) -> bool:
        """Whether an event with this audience is for this seat."""
        return audience is None or self.role == "gm" or not self.characters.isdisjoint(audience)

    def is_person(self, id: str) -> bool:
        return id == self.id or id in self.former_ids

    def owns_any(self, characters: tuple[int, ...]) -> bool:
        return not (self.characters if self.owns is None else self.owns).isdisjoint(characters)

    def runs(self, who: Who) -> bool:
        """Whether this seat may act for the character."""
        return self.role == "gm" or who.id in self.characters

    def sees(self, who: Who) -> bool:
        """Whether this seat may know that the character exists."""
        return not who.hidden or self.runs(who)

    def knows(self, who: Who) -> bool:
        """Whether this seat may read the character's sheet."""
        return self.hears(who.confidants)

    def calls(self, who: Who) -> str:
        """The character's name, as far as this seat may know it."""
        return who.name if self.sees(who) else UNSEEN

    def must_be_gm(self, to: str) -> None:
        """Refuse anyone else. `to` ends the sentence "Only the Game Master can"."""
        if self.role != "gm":
            raise Forbidden(f"Only the Game Master can {to}.")

    def must_run(self, who: Who) -> None:
        """Refuse a seat that may not act for the character."""
        if not self.runs(who):
            owner = f"whoever plays {who.name}" if self.sees(who) else "the Game Master"
            raise Forbidden(f"That is for {owner} to decide.")


GAME_MASTER = Seat("gm", "Game Master", "gm")
