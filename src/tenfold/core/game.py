"""What a game is: it decides commands into events, and applies events to states."""

import logging
import sys
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property, reduce
from importlib import import_module
from importlib.util import find_spec
from operator import or_
from pathlib import Path
from types import MappingProxyType, ModuleType
from typing import Any, ClassVar, Generic, TypeAlias

from msgspec.structs import replace

from tenfold.core import lines
from tenfold.core.arguments import check_fields, must_be
from tenfold.core.budget import Allowance
from tenfold.core.commands import Command, Redo, Undo
from tenfold.core.dice import Dice, Faces, Roll, check_dice, real_roll, real_sided_roll
from tenfold.core.event_codec import EventCodec
from tenfold.core.events import Event
from tenfold.core.field import Record
from tenfold.core.moves import Awaited, Move, Offer, SlowChoice
from tenfold.core.passage import Passage
from tenfold.core.refusal import Forbidden, Invalid, Unavailable
from tenfold.core.rulebook import Rulebook
from tenfold.core.seat import GAME_MASTER, Seat
from tenfold.core.shared_view import reviews_for, scene_for
from tenfold.core.sheets import Help
from tenfold.core.state import Budget, CastEntry, Member, StateT
from tenfold.core.view import View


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
        """Record an event, and apply it to `state`."""
        self.events.append(event)
        self.state = self.game.appliers[type(event)](self.state, event)

    def decide(self, command: Command) -> None:
        """Carry out another command as a part of this one."""
        self.game.deciders[type(command)](self, command)

    def roll(self, count: int, typed: Faces | int | None = None) -> Roll:
        """Roll d10s, or read real ones. Check all else first: a refusal must not use up dice."""
        if typed is None:
            return Roll(tuple(map(self.dice.roll, (10,) * count)))
        self._must_allow_real_dice()
        return real_roll(typed, count)

    def roll_sided(self, count: int, sides: int, typed: Faces | int | None = None) -> Roll:
        """As `roll`, for dice that are numbered from 1 to `sides`."""
        if typed is None:
            return Roll(tuple([self.dice.roll(sides) + 1 for _ in range(count)]))
        self._must_allow_real_dice()
        return real_sided_roll(typed, count, sides)

    def _must_allow_real_dice(self) -> None:
        if not (self.seat.is_gm or self.state.options.player_dice):
            raise Forbidden("The Game Master has not allowed players to enter real dice.")


class Game(ABC, Generic[StateT]):
    """All that shared code may ask of a game. To write one, derive from `BaseGame`."""

    name: ClassVar[str]
    """What scenes and stored tables call the game. It is also the name of its entry point."""
    title: ClassVar[str]
    credit: ClassVar[str] = ""
    """Who designed it, in a line."""
    pitch: ClassVar[str] = ""
    """A sentence or two for the first page."""
    rulebook: Rulebook[Any]
    sheet_keys: tuple[str, ...] = ()
    """The keys that `read_sheet` takes."""
    setup_keys: tuple[str, ...] = ()
    """The keys of a scene that `read_setup` takes."""
    has_sides: ClassVar[bool] = False
    """Whether characters take sides. If so, give `side_of` and the character's `side`."""
    gear: tuple[str, ...] = ()
    """The keys of a sheet whose named entries can be given, as items can."""
    budget_kinds: tuple[str, ...] = ()
    """The kinds of `points`, in a game that has a `budget` among its house rules."""
    sheet_help: Mapping[str, Help] = MappingProxyType({})
    """By the key of a sheet."""
    ready_made: Sequence[Mapping[str, Any]] = ()
    """Sheets for a new player to start from, as entries of a cast."""

    verbs: Sequence[lines.Verb[Command]] = ()
    deciders: Mapping[type[Command], Callable[[Any, Any], None]] = MappingProxyType({})
    """For each command, a function of a draft and the command."""
    appliers: Mapping[type[Event], Callable[[Any, Any], Any]] = MappingProxyType({})
    """For each event that changes the state, a function of a state and the event."""
    tellers: Mapping[type[Event], Callable[[Any, Seat], Passage | None]] = MappingProxyType({})
    """For each event that the chronicle shows, a function of the event and a seat."""
    event_notes: Mapping[str, str] = MappingProxyType({})
    """For "Why?", by an event's tag: what it is, if the rules did not decide it."""
    event_rules: Mapping[str, tuple[str, ...]] = MappingProxyType({})
    """For "Why?", by a shared event's tag: this game's rules behind it."""

    state_type: type[StateT]
    member_type: type[Member[Any]]
    sheet_type: type
    event_type: Any
    """The union of all events, with their type parameters filled in."""
    events_version: ClassVar[int] = 1
    """Raise it when stored events need `upgrade_event` to be read."""

    @abstractmethod
    def read_sheet(self, record: Record) -> Any:
        """Read `sheet_keys` from one entry of a cast."""

    @abstractmethod
    def write_sheet(self, sheet: Any, /) -> dict[str, Any]:
        """Plain data that `read_sheet` takes back."""

    def sheet_as_told(self, sheet: Any, /) -> dict[str, Any]:
        """What the chronicle compares after an edit: `write_sheet`, with any defaults it omits."""
        return self.write_sheet(sheet)

    @abstractmethod
    def read_setup(self, record: Record, cast: tuple[CastEntry, ...]) -> Any:
        """Read `setup_keys` from a scene."""

    def side_of(self, sheet: Any, /) -> str:
        """The side that a sheet names, if any."""
        return ""

    def is_hero(self, sheet: Any, /) -> bool:
        """Whether such a character can be of the party without a scene's saying so."""
        return True

    def points(self, sheet: Any, /) -> Mapping[str, int]:
        """What a sheet spends of each of `budget_kinds`."""
        return {}

    def allowances(self, state: StateT, sheet: Any, granted: Budget = ()) -> tuple[Allowance, ...]:
        """A sheet against the table's budget. Empty if there is none."""
        if not (self.budget_kinds and (budget := state.rules.budget)):
            return ()
        spent, more = self.points(sheet), dict(granted)
        return tuple(Allowance.of(k, spent.get(k, 0), most + more.get(k, 0)) for k, most in budget)

    def sheet_preview(self, state: StateT, sheet: Any, /) -> Sequence[str]:
        """A few sentences on what a sheet will roll, shown while it is being made."""
        return ()

    def under_way(self, state: StateT) -> str:
        """A sentence on what loading a scene would cut short, if anything."""
        return ""

    def condition(self, member: Any, /) -> str:
        """A few words on the marks that play has left on a character who is offstage."""
        return ""

    def awaited(self, state: StateT) -> Awaited:
        """Whom play waits for. Each of them has an offer that moves it on."""
        return Awaited()

    @abstractmethod
    def offers(self, state: StateT, seat: Seat = GAME_MASTER) -> tuple[Offer, ...]:
        """What a seat may do now. Pages draw their buttons from it."""

    def offers_prompt(self, state: StateT, seat: Seat, prompt: str) -> bool:
        """Whether one of the seat's offers has this prompt."""
        return any(offer.prompt == prompt for offer in self.offers(state, seat))

    @abstractmethod
    def view(self, state: StateT, seat: Seat = GAME_MASTER) -> View:
        """All that a seat may know of a state, with its offers."""

    def seat_view(self, state: StateT, seat: Seat = GAME_MASTER) -> View:
        """The game's `view`, with what every table adds to it."""
        return replace(
            self.view(state, seat),
            scene=scene_for(state, seat),
            offstage=len(state.offstage.members) if seat.is_gm else 0,
            reviews=reviews_for(state, seat),
            budgets={
                each.id: allowances
                for each in state.cast
                if each.who.party
                and seat.knows(each.who)
                and (allowances := self.allowances(state, each.sheet, each.granted))
            },
        )

    @property
    def files(self) -> Path:
        """The game's folder, which holds its scenes, its guide and its optional parts."""
        module = sys.modules[type(self).__module__]
        file = Path(getattr(module, "__file__", None) or self.name)
        # The folder of a lone module is shared with others, so nothing in it is the game's.
        return file.parent if module.__package__ else file.with_suffix("")

    def part(self, name: str) -> ModuleType | None:
        """An optional module beside the game's own, such as `web`. It loads on first use.

        One that fails to load is named once and skipped, so that it spoils no other game's pages.
        """
        if name not in self._parts:
            try:
                self._parts[name] = self.load_part(name)
            except Unavailable as failure:
                logging.getLogger("tenfold").warning("%s", failure.message)
                self._parts[name] = None
        return self._parts[name]

    def load_part(self, name: str) -> ModuleType | None:
        """As `part`, but one that fails to load raises `Unavailable`."""
        package = sys.modules[type(self).__module__].__package__
        if not (package and find_spec(module := f"{package}.{name}")):
            return None
        try:
            return import_module(module)
        except Exception as error:
            why = f"{type(error).__name__}: {error}"
            raise Unavailable(f"The {name} part of {self.title} failed to load ({why}).") from error

    @cached_property
    def _parts(self) -> dict[str, ModuleType | None]:
        return {}

    def next_move(self, state: StateT) -> Command | Move | None:
        """What the computer should do now, if it has been asked to do anything. It may be slow."""
        return None

    def slow_choice(self, state: StateT) -> SlowChoice | None:
        """`next_move` as a job, if it is slow just now or would run a host's own code."""
        return None

    def computer_is_due(self, state: StateT) -> bool:
        """Whether `next_move` has a move. Override this if choosing one is slow."""
        return self.next_move(state) is not None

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
            must_be("command", command, Command)
            raise Invalid(f"The rules of {self.title} have no {type(command).__name__} command.")
        draft = Draft(self, state, dice, seat)
        decider(draft, command)
        return draft

    def decide(
        self, state: StateT, command: Command, dice: Dice, seat: Seat = GAME_MASTER
    ) -> tuple[Event, ...]:
        """The events that a command causes. Raises a `Refusal` if it is not allowed."""
        try:
            return tuple(self.draft(state, command, dice, seat).events)
        except (TypeError, AttributeError):
            # Checked only now, since the lab decides millions of commands.
            must_be("command", command, Command)
            must_be("state", state, self.state_type)
            must_be("seat", seat, Seat)
            check_dice(dice)
            check_fields(command)
            raise

    def apply(self, state: StateT, event: Event) -> StateT:
        """The state after an event."""
        try:
            after: StateT = self.appliers[type(event)](state, event)
        except (TypeError, AttributeError, KeyError):
            must_be("state", state, self.state_type)
            must_be("event", event, Event)
            raise
        return after

    def tell(self, event: Event, seat: Seat = GAME_MASTER, author: str = "") -> Passage | None:
        """An event in words, or None if it is not for this seat or not worth a line.

        `author` is the id of the seat whose command caused it.
        """
        return self.tellers[type(event)](event, seat) if event.reaches(seat, author) else None

    def parse(self, line: str) -> Command | None:
        """The command that a typed line means, or None for a blank line or a comment."""
        must_be("line", line, str)
        return lines.parse(line, self.verbs)

    @cached_property
    def command_type(self) -> Any:
        """The union of all commands, for decoding JSON."""
        return reduce(or_, (*self.deciders, Undo, Redo))

    @cached_property
    def _codec(self) -> EventCodec:
        return EventCodec(self.title, self.event_type, self.events_version, self.upgrade_event)

    def encode_events(self, events: Sequence[Event]) -> str:
        """One step's events as the log stores them."""
        return self._codec.encode(events)

    def decode_events(self, text: str) -> tuple[Event, ...]:
        """Events that this or an earlier version stored. Raises `DecodeError` or `NewerFormat`."""
        return self._codec.decode(text)

    def upgrade_event(self, event: dict[str, Any], version: int) -> dict[str, Any]:
        """An event that `version` stored, as `version + 1` would have. Its tag is under "event"."""
        return event


AnyGame: TypeAlias = Game[Any]
