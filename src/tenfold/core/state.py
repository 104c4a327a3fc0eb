"""The part of a game's state that every game has."""

from collections import Counter
from operator import attrgetter
from typing import TYPE_CHECKING, Any, Generic, Literal, Self, TypeAlias, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from tenfold.core import limits
from tenfold.core.arguments import must_be
from tenfold.core.items import Item
from tenfold.core.names import fold, fold_kept, number_of, suggest, unnumbered
from tenfold.core.refusal import TooLarge, UnknownName
from tenfold.core.seat import GAME_MASTER, Person, Seat, Who
from tenfold.core.staging import Staging
from tenfold.core.text import listed, quoted

Ref: TypeAlias = int | str
"""A character in a command: its id, its name, or its id written as `@7`."""

Budget: TypeAlias = tuple[tuple[str, int], ...]
"""Points, by kind."""

SheetT = TypeVar("SheetT")
RulesT = TypeVar("RulesT")


class _Belongings(Struct, frozen=True, kw_only=True):
    """Keywords only, so that these never come between a member's fields and its game's."""

    portrait: str = ""
    """A picture's id."""
    items: tuple[Item, ...] = ()
    granted: Budget = ()
    """Points beyond the table's budget."""


class Member(_Belongings, Generic[SheetT], frozen=True):
    """One of the cast. Each game adds what changes in play."""

    who: Who
    sheet: SheetT
    about: str = ""
    notes: str = ""
    """For the Game Master's eyes only."""
    benched: bool = False

    if TYPE_CHECKING:

        @property
        def id(self) -> int: ...

        @property
        def name(self) -> str: ...

    else:  # read hundreds of times a move, and this way no Python function is called
        id = property(attrgetter("who.id"))
        name = property(attrgetter("who.name"))

    @property
    def side(self) -> str:
        """Empty in a game without sides."""
        return ""


MemberT = TypeVar("MemberT", bound=Member[Any])


class CastEntry(Struct, frozen=True):
    """A character as a scene writes it, before it has a place at a table."""

    name: str
    sheet: Any
    party: bool | None
    """None where the scene does not say."""
    hidden: bool
    about: str
    notes: str
    group: str
    """For one of several numbered copies, the name that they share."""
    portrait: str = ""
    items: tuple[Item, ...] = ()
    returning: bool = False
    """It asks for the offstage character of this name, if there is one."""
    is_only_a_name: bool = False
    """It is returning and gives no sheet, so `sheet` is a stand-in that never enters play."""


class Offstage(Struct, Generic[MemberT], frozen=True, cache_hash=True):
    """The campaign's characters who are in no scene now. Only the Game Master knows of them.

    A move never looks inside: each state shares this with the last, and its hash is kept.
    """

    members: tuple[MemberT, ...] = ()
    """In the order in which they left."""

    def find(self, ref: Ref) -> MemberT | None:
        """Of several with one name, the last to leave."""
        wanted = fold(ref) if isinstance(ref, str) else f"@{ref}"
        latest_first = reversed(self.members)
        return next((m for m in latest_first if wanted in (fold(m.name), f"@{m.id}")), None)


class Review(Struct, frozen=True, cache_hash=True):
    """A player's new sheet or change of numbers, which the Game Master has yet to answer."""

    id: str
    """Made from its content, so that an answer never lands on a later change."""
    character: int | None
    """None for a new sheet."""
    name: str
    by: Person
    waiting: bool
    """It takes effect only once it is approved. Otherwise it has, and can be taken back."""
    summary: str
    before: str
    """An entry of a cast as JSON, since a state must be hashable. So is `after`."""
    after: str


class NoHouseRules(Struct, frozen=True):
    """The `rules` of a game that has no house rules to change."""


OptionName: TypeAlias = Literal["player_dice", "show_odds", "approve_sheets"]


class Options(Struct, frozen=True):
    """The Game Master's choices about the table, as opposed to the rules."""

    player_dice: bool = False
    show_odds: bool = True
    approve_sheets: bool = False


class _Story(Struct, Generic[MemberT], frozen=True, kw_only=True):
    """Keywords only, so that these never come between a campaign's fields and its game's."""

    titled: bool = False
    """The Game Master has given the title. Until then it is the latest scene's."""
    scene: Staging = Staging()
    played: tuple[str, ...] = ()
    """The `source` of each prepared scene that has been loaded."""
    offstage: Offstage[MemberT] = Offstage()
    reviews: tuple[Review, ...] = ()


class Campaign(_Story[MemberT], Generic[MemberT, RulesT], frozen=True):
    """The state of a table: its cast and its house rules. Each game adds its own fields."""

    rules: RulesT
    cast: tuple[MemberT, ...] = ()
    title: str = ""
    chapter: int = 1
    options: Options = Options()
    next_id: int = 1
    scenes: int = 0
    """How many have been loaded."""
    party_open: bool = False
    """The scene did not say who the party is, and the Game Master has yet to."""
    declared_side: str = ""
    """The side last named as the party's."""
    retired: tuple[Who, ...] = ()
    """Each group's highest numbered names, open and hidden, that this scene no longer uses."""

    @property
    def party(self) -> list[MemberT]:
        return [member for member in self.cast if member.who.party]

    @property
    def party_side(self) -> str:
        """The side named as the party's, or if its members have left that, the side of most."""
        sides = Counter(member.side for member in self.party)
        if not sides or fold(self.declared_side) in map(fold, sides):
            return self.declared_side
        return sides.most_common(1)[0][0]

    def last_number(self, group: str, seat: Seat = GAME_MASTER) -> int:
        """The highest number that a group has had in this scene, as far as the seat may know."""
        everyone = (*(member.who for member in self.cast), *self.retired)
        names = [who.name for who in everyone if seat.sees(who)]
        wanted = fold(group)
        return max((number_of(n) for n in names if fold(unnumbered(n)) == wanted), default=0)

    def by_id(self, id: int) -> MemberT:
        """A character that is known to be in the cast."""
        for member in self.cast:
            if member.who.id == id:
                return member
        raise KeyError(id)

    def character(self, ref: Ref, seat: Seat = GAME_MASTER) -> MemberT:
        """The character that `seat` means. One that it cannot see does not exist for it."""
        if isinstance(ref, int):
            for member in self.cast:
                if member.who.id == ref and seat.sees(member.who):
                    return member
            raise UnknownName("That character is not at the table.")
        if not isinstance(ref, str):
            must_be("character", ref, str, int)
        wanted = fold(ref)
        named = [member for member in self.cast if fold_kept(member.who.name) == wanted]
        if len(named) == 1 and seat.sees(named[0].who):
            return named[0]
        seen = self.seen_by(seat)
        found = [member for member in named if seat.sees(member.who)]
        found = found or [member for member in seen if f"@{member.id}" == wanted]
        if len(found) > 1:
            ids = listed((f"@{member.id}" for member in found), "or")
            raise UnknownName(f"{len(found)} characters are called {quoted(ref)}. Write {ids}.")
        if not found:
            advice = suggest(ref, (member.name for member in seen))
            if any(_starts_with_word(member.name, wanted) for member in seen):
                advice += " Put a name that has spaces in quotes."
            raise UnknownName(f"There is no character called {quoted(ref)}. {advice}")
        return found[0]

    def named(self, refs: tuple[Ref, ...]) -> list[MemberT]:
        """Those whom the Game Master means by characters, sides and numbered groups, each once."""
        chosen = {each.id: each for ref in self.rejoined(refs) for each in self._meant_by(ref)}
        return list(chosen.values())

    def _meant_by(self, ref: Ref) -> list[MemberT]:
        if isinstance(ref, str) and (wanted := fold(ref)):
            names = [fold(each.name) for each in self.cast]
            if wanted not in names and not wanted.startswith("@"):
                labels = [(each, (each.side, unnumbered(each.name))) for each in self.cast]
                if found := [each for each, own in labels if wanted in map(fold, own)]:
                    return found
                known = [name for each, own in labels for name in (*own, each.name) if name]
                advice = suggest(ref, known)
                if any(_starts_with_word(name, wanted) for name in known):
                    advice += " Put a name that has spaces in quotes."
                kinds = "character or side" if any(each.side for each in self.cast) else "character"
                raise UnknownName(f"There is no {kinds} called {quoted(ref)}. {advice}")
        return [self.character(ref)]

    def rejoined(self, refs: tuple[Ref, ...]) -> list[Ref]:
        """The Game Master's list of characters, with names such as Bandit 1 put back together.

        A line without quotes splits them, and only the cast can tell that from two names.
        """
        if len(refs) > limits.CHARACTERS * 2:
            raise TooLarge(f"A command can name at most {limits.CHARACTERS} characters.")
        names = {fold(member.name) for member in self.cast} if len(refs) > 1 else set()
        whole: list[Ref] = []
        for ref in refs:
            last = whole[-1] if whole else None
            if isinstance(last, str) and isinstance(ref, str):
                both_are_names = fold(last) in names and fold(ref) in names
                if fold(f"{last} {ref}") in names and not both_are_names:
                    ref = f"{whole.pop()} {ref}"
            whole.append(ref)
        return whole

    def seen_by(self, seat: Seat) -> list[MemberT]:
        """The cast, without those who are hidden from this seat."""
        return [member for member in self.cast if not member.who.hidden or seat.sees(member.who)]

    def pictures_seen_by(self, seat: Seat) -> set[str]:
        """The ids of the scene's picture, and of the portraits of those whom the seat can see."""
        return {self.scene.picture, *(member.portrait for member in self.seen_by(seat))} - {""}

    def with_changed(self, id: int, /, **changes: object) -> Self:
        """This state, with some fields of one character replaced."""
        cast, place = [*self.cast], 0
        for member in cast:
            if member.who.id == id:
                cast[place] = replace(member, **changes)
                return replace(self, cast=tuple(cast))
            place += 1  # noqa: SIM113 (`enumerate` costs a twentieth of a command)
        raise KeyError(id)


def _starts_with_word(name: str, folded: str) -> bool:
    """Whether a line without quotes would have cut `name` short. It keeps Bandit 1 whole."""
    first, _, rest = name.partition(" ")
    return fold(first) == folded and not rest.isdigit()


AnyCampaign: TypeAlias = Campaign[Any, Any]
StateT = TypeVar("StateT", bound=AnyCampaign)
