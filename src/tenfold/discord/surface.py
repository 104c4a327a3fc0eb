"""What a game shows in Discord: its board, its sheets and its menus.

These classes draw any game from its views and offers. A game's optional `discord` part derives
from them, and names its class `SURFACE`. Nothing here knows discord.py.
"""

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from functools import cached_property
from types import MappingProxyType
from typing import Any, Generic, TypeAlias, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from tenfold.core.choices import choices_in_words
from tenfold.core.commands import Command
from tenfold.core.moves import Offer
from tenfold.core.numbers import whole
from tenfold.core.odds import Forecast
from tenfold.core.refusal import Invalid
from tenfold.core.seat import Seat
from tenfold.core.summary import CharacterFacts, Fact, character_facts, facts, label, table_facts
from tenfold.core.text import quoted
from tenfold.core.view import View
from tenfold.discord.text import Line
from tenfold.table.chronicle import Entry
from tenfold.table.version import TableVersion

ViewT = TypeVar("ViewT", bound=View)
Picks: TypeAlias = Mapping[str, tuple[Any, ...]]
"""The values that are chosen in each of a menu's selects, by its name."""


class Option(Struct, frozen=True):
    value: Any
    label: str
    remark: str = ""


class Select(Struct, frozen=True):
    name: str
    label: str
    options: Sequence[Option]
    default: tuple[Any, ...] = ()
    most: int = 1
    optional: bool = False


class Question(Struct, frozen=True):
    """A box in the form that an action opens before it is sent."""

    name: str
    label: str
    long: bool = False
    required: bool = False
    default: str = ""
    is_number: bool = False

    def read(self, typed: str) -> str | int:
        if not self.is_number:
            return typed.strip()
        if (number := whole(typed)) is None:
            raise Invalid(f"{label(self.name)} takes a whole number, not {quoted(typed)}.")
        return number


def _with_answers(command: Any, answers: Mapping[str, Any]) -> Command:
    answered: Command = replace(command, **answers)
    return answered


class Action(Struct, frozen=True):
    """A button. Its command is sent with the offer's prompt, so that a late tap is refused."""

    label: str
    command: Command
    prompt: str = ""
    questions: tuple[Question, ...] = ()
    answered: Callable[[Any, Mapping[str, Any]], Command] = _with_answers
    """The command with the answers that are not blank. By default each is one of its fields."""


class Picture(Struct, frozen=True):
    """A PNG on the board. The board's lines must say all that it shows."""

    draw: Callable[[Any], bytes]
    of: Hashable
    """What `draw` takes. The picture is drawn again only when this changes."""
    alt: str


class Menu:
    """Some offers of one character that answer one moment, as selects and buttons."""

    labels: Mapping[str, str] = MappingProxyType({})
    """For the fields of a command whose names do not say enough."""

    def __init__(self, surface: "Surface[Any]", offers: Sequence[Offer]) -> None:
        self.surface = surface
        self.offers = offers
        self.first = offers[0]

    @property
    def title(self) -> str:
        name = self.surface.names.get(self.first.character or 0, "")
        return self.first.label if name in self.first.label else f"{name}: {self.first.label}"

    @property
    def identity(self) -> object:
        """The same for as long as the moment lasts, and after a restart."""
        first = self.first
        return first.kind, first.character, first.prompt, None if first.choices else first.label

    def selects(self) -> list[Select]:
        return [self.select(field) for field, values in self.first.choices.items() if values]

    def select(self, field: str) -> Select:
        named = choices_in_words(self.first, field, self.surface.names)
        name = self.labels.get(field) or label(field)
        options = [Option(value, f"{name}: {words}") for value, words in named]
        return Select(field, name, options, (getattr(self.first.command, field),))

    def chosen(self, offer: Offer, picks: Picks) -> Command:
        given = {field: values[0] for field, values in picks.items() if field in offer.choices}
        return replace(offer.command, **given)

    def actions(self, picks: Picks) -> list[Action]:
        plain = [Action(o.label, self.chosen(o, picks), o.prompt) for o in self.offers]
        if not hasattr(self.first.command, "say"):
            return plain
        words = Question("say", "In your own words", long=True)
        return [
            *plain,
            replace(plain[0], label=f"{plain[0].label}, with words…", questions=(words,)),
        ]

    def remarks(self, picks: Picks) -> Iterator[Line]:
        """What someone should know before they choose. The odds are added to it."""
        return iter(())


class Surface(Generic[ViewT]):
    """One seat's look at one version of a table."""

    def __init__(self, current: TableVersion[Any], seat: Seat) -> None:
        self.current = current
        self.state = current.state
        self.seat = seat

    @cached_property
    def view(self) -> ViewT:
        view: Any = self.current.view(self.seat)
        return view  # type: ignore[no-any-return]

    @cached_property
    def names(self) -> dict[int, str]:
        return {each.id: each.name for each in self.state.seen_by(self.seat)}

    def board(self) -> Iterator[Line]:
        """What follows the title and the status, with the most important first."""
        if about_table := table_facts(self.view):
            yield Line(_in_a_row(about_table))
        about = character_facts(self.view)
        for party, title in ((True, "The party"), (False, "Others")):
            cast = [m for m in self.state.seen_by(self.seat) if m.who.party == party]
            if in_play := [member for member in cast if not member.benched]:
                yield Line(title, "strong")
            for member in in_play:
                shown = _in_a_row(about.get(member.id, CharacterFacts()).play)
                yield Line(f"{member.name}: {shown}" if shown else member.name)

    def picture(self) -> Picture | None:
        return None

    def sheet(self, id: int) -> Sequence[Fact]:
        """What the seat may know of a character that it sees."""
        member, play = self.state.by_id(id), character_facts(self.view).get(id, CharacterFacts())
        is_open = self.seat.knows(member.who)
        return (*facts(self.current.game.write_sheet(member.sheet) if is_open else {}), *play.play)

    def forecast(self, command: Command) -> Forecast | None:
        return None

    def menu(self, offers: Sequence[Offer]) -> Menu:
        return Menu(self, offers)

    def menus(self) -> list[Menu]:
        """An offer with no choices joins the menus that answer the same moment."""
        with_choices: dict[tuple[object, ...], list[Offer]] = {}
        plain: dict[tuple[object, ...], list[Offer]] = {}
        groups = []
        for offer in self.view.offers:
            moment = offer.character, offer.prompt or (None if offer.choices else offer.label)
            into, key = (with_choices, (*moment, offer.kind)) if offer.choices else (plain, moment)
            if key not in into:
                groups.append((moment, into.setdefault(key, [])))
            into[key].append(offer)
        joined = {key[:2] for key in with_choices}
        return [
            self.menu(offers + plain.get(moment, []) if offers[0].choices else offers)
            for moment, offers in groups
            if offers[0].choices or moment not in joined
        ]

    def reply_to(self, entry: Entry) -> str:
        """The label of a button under a public entry that others may want to answer."""
        return ""

    def replies(self, menus: Sequence[Menu]) -> Sequence[Menu]:
        """The menus that such a button leads to now."""
        return ()


def surface_of(current: TableVersion[Any], seat: Seat) -> Surface[Any]:
    part = current.game.part("discord")
    surface: Surface[Any] = (part.SURFACE if part else Surface)(current, seat)
    return surface


def _in_a_row(shown: Sequence[Fact]) -> str:
    return ", ".join(f"{fact.label} {fact.value}" for fact in shown)
