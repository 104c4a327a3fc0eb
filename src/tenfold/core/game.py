"""What a game is: it decides commands into events, and applies events to states."""

import inspect
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property, reduce
from importlib import import_module
from importlib.util import find_spec
from operator import or_
from pathlib import Path
from types import ModuleType
from typing import Any, ClassVar, Generic, TypeAlias

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from tenfold.core import lines
from tenfold.core.commands import Bench, Command, Redo, Remove, Reveal, Undo
from tenfold.core.dice import Dice, Faces, Roll, real_roll
from tenfold.core.events import Event
from tenfold.core.field import Record
from tenfold.core.passage import Passage
from tenfold.core.refusal import Forbidden, Invalid
from tenfold.core.rulebook import Rulebook
from tenfold.core.scene import CastEntry
from tenfold.core.seat import GAME_MASTER, Seat
from tenfold.core.state import AnyCampaign, Options, StateT

_FOR_GROUPS = (Remove, Bench, Reveal)


class Offer(Struct, frozen=True):
    """Something that a seat may do now."""

    kind: str
    label: str
    command: Command
    """Accepted as it stands."""
    character: int | None = None
    prompt: str = ""
    """Names the moment. A command that echoes it is refused once that moment has passed."""
    choices: dict[str, tuple[Any, ...]] = {}
    """For some fields of the command, each value that is accepted in its place."""
    cost: int = 0


class Awaited(Struct, frozen=True):
    """Whom play waits for. It waits for nobody in free play, or while the computer is to move."""

    characters: tuple[int, ...] = ()
    """Their ids, hidden ones too. Those that the computer runs are left out."""
    gm: bool = False
    """For a decision that is the Game Master's own."""

    def includes(self, seat: Seat) -> bool:
        """The Game Master may act for anyone, but is awaited only for those without a player."""
        if not seat.is_gm:
            return not seat.characters.isdisjoint(self.characters)
        played = {id for player in seat.players for id in player.characters}
        return self.gm or not played.issuperset(self.characters)


class View(Struct, frozen=True, kw_only=True):
    """All that one seat may know of a state. Each game adds its own fields."""

    game: str
    title: str
    chapter: int
    options: Options
    status: str
    """Whose call it is, in a sentence."""
    offers: tuple[Offer, ...]


class Draft(Generic[StateT]):
    """One command being decided. Events take effect on `state` as they are emitted."""

    __slots__ = ("dice", "events", "game", "seat", "state")

    def __init__(self, game: "Game[StateT]", state: StateT, dice: Dice, seat: Seat) -> None:
        self.game = game
        self.state = state
        self.dice = dice
        self.seat = seat
        self.events: list[Event] = []

    def emit(self, event: Event) -> None:
        self.events.append(event)
        self.state = self.game.appliers[type(event)](self.state, event)

    def roll(self, count: int, typed: Faces | int | None = None) -> Roll:
        """Roll d10s, or read real ones. Check all else first: a refusal must not use up dice."""
        if typed is None:
            return Roll(tuple([self.dice.roll(10) for _ in range(count)]))
        if not (self.seat.is_gm or self.state.options.player_dice):
            raise Forbidden("The Game Master has not allowed players to enter real dice.")
        return real_roll(typed, count)


class Game(ABC, Generic[StateT]):
    name: ClassVar[str]
    title: ClassVar[str]
    credit: ClassVar[str]
    rulebook: ClassVar[Rulebook[Any]]
    sheet_keys: ClassVar[tuple[str, ...]]
    setup_keys: ClassVar[tuple[str, ...]]

    verbs: ClassVar[Sequence[lines.Verb[Command]]]
    deciders: ClassVar[Mapping[type[Command], Callable[[Any, Any], None]]]
    """For each command, a function of a draft and the command."""
    appliers: ClassVar[Mapping[type[Event], Callable[[Any, Any], Any]]]
    """For each event, a function of a state and the event, giving the next state."""
    tellers: ClassVar[Mapping[type[Event], Callable[[Any, Seat], Passage | None]]]

    state_type: type[StateT]
    event_type: ClassVar[Any]
    """The union of all events, with their type parameters filled in."""

    @abstractmethod
    def read_sheet(self, record: Record) -> Any: ...

    @abstractmethod
    def write_sheet(self, sheet: Any, /) -> dict[str, Any]:
        """Plain data that `read_sheet` takes back."""

    def sheet_as_told(self, sheet: Any, /) -> dict[str, Any]:
        """What the chronicle compares after an edit: `write_sheet`, with any defaults it omits."""
        return self.write_sheet(sheet)

    @abstractmethod
    def read_setup(self, record: Record, cast: tuple[CastEntry, ...]) -> Any:
        """Read `setup_keys` from a scene."""

    @property
    def has_sides(self) -> bool:
        return "side" in self.sheet_keys

    def side_of(self, sheet: Any, /) -> str:
        """The side that a sheet names, if any."""
        return ""

    def is_hero(self, sheet: Any, /) -> bool:
        """Whether such a character can be of the party without a scene's saying so."""
        return True

    def under_way(self, state: StateT) -> str:
        """A sentence on what loading a scene would cut short, if anything."""
        return ""

    def awaited(self, state: StateT) -> Awaited:
        """Whom play waits for. Each of them has an offer that moves it on."""
        return Awaited()

    @abstractmethod
    def offers(self, state: StateT, seat: Seat = GAME_MASTER) -> tuple[Offer, ...]: ...

    @abstractmethod
    def view(self, state: StateT, seat: Seat = GAME_MASTER) -> View: ...

    @property
    def files(self) -> Path:
        """The game's folder, which holds its scenes, its guide and its optional parts."""
        return Path(inspect.getfile(type(self))).parent

    def part(self, name: str) -> ModuleType | None:
        """An optional module beside the game's own, such as `web`. It loads on first use."""
        module = f"{type(self).__module__.rpartition('.')[0]}.{name}"
        return import_module(module) if find_spec(module) else None

    def next_move(self, state: StateT) -> Command | None:
        """What the computer should do now, if it has been asked to do anything."""
        return None

    def start(self) -> StateT:
        """An empty table."""
        return self.state_type(self.rulebook.defaults)

    def draft(
        self, state: StateT, command: Command, dice: Dice, seat: Seat = GAME_MASTER
    ) -> Draft[StateT]:
        """Decide a command. The draft holds its events and the state after them."""
        if seat.role == "spectator":
            raise Forbidden("A spectator can only watch.")
        decider = self.deciders.get(type(command))
        if decider is None:
            raise Invalid(f"The rules of {self.title} have no {type(command).__name__} command.")
        draft = Draft(self, state, dice, seat)
        if isinstance(command, _FOR_GROUPS) and seat.is_gm:
            for each in _one_by_one(state, command):
                decider(draft, each)
        else:
            decider(draft, command)
        return draft

    def decide(
        self, state: StateT, command: Command, dice: Dice, seat: Seat = GAME_MASTER
    ) -> tuple[Event, ...]:
        """The events that a command causes. Raises a `Refusal` if it is not allowed."""
        return tuple(self.draft(state, command, dice, seat).events)

    def apply(self, state: StateT, event: Event) -> StateT:
        """The state after an event."""
        after: StateT = self.appliers[type(event)](state, event)
        return after

    def tell(self, event: Event, seat: Seat = GAME_MASTER, author: str = "") -> Passage | None:
        """An event in words, or None if it is not for this seat or not worth a line.

        `author` is the id of the seat whose command caused it.
        """
        return self.tellers[type(event)](event, seat) if event.reaches(seat, author) else None

    def parse(self, line: str) -> Command | None:
        return lines.parse(line, self.verbs)

    @cached_property
    def command_type(self) -> Any:
        """The union of all commands, for decoding JSON."""
        return reduce(or_, (*self.deciders, Undo, Redo))

    @cached_property
    def events_decoder(self) -> msgspec.json.Decoder[tuple[Event, ...]]:
        return msgspec.json.Decoder(tuple[self.event_type, ...])  # type: ignore[name-defined]


def _one_by_one(state: AnyCampaign, command: Remove | Bench | Reveal) -> Sequence[Command]:
    """A command for a group or a side, as one for each member that it would change."""
    members = due = state.named((command.character,))
    if isinstance(command, Bench):
        due = [each for each in members if each.benched != command.benched]
    elif isinstance(command, Reveal):
        due = [each for each in members if each.who.hidden != command.hidden]
    # If it would change nobody, the first member's refusal says so.
    return [replace(command, character=each.id) for each in due or members[:1]]


AnyGame: TypeAlias = Game[Any]
