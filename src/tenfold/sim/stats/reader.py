"""What a game's `stats` part tells of its own events."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, ClassVar, Generic, TypeVar

from msgspec.structs import astuple

from tenfold.core.dice import Roll
from tenfold.core.events import Event
from tenfold.core.game import AnyGame
from tenfold.core.seat import Who
from tenfold.core.state import StateT
from tenfold.sim.stats.figures import CountTable
from tenfold.sim.stats.ledger import Ledger

T = TypeVar("T")


class StatsReader(ABC, Generic[StateT]):
    """A game's `stats` part names an instance of this `STATS`. Only `read` is required."""

    turn: ClassVar[str] = "a step in which the rules rolled dice for a character"
    """It ends the sentence "A turn is"."""
    features: ClassVar[Mapping[str, Sequence[str]]] = {}
    """By kind, what anyone might use, so that it is listed even if nobody did."""
    tables: ClassVar[Sequence[CountTable]] = ()

    @abstractmethod
    def read(self, event: Event, before: StateT, ledger: Ledger) -> None:
        """Note what one event was: a turn, some dice, a use, or something to count."""

    def on_sheet(self, sheet: Any, /) -> Iterable[tuple[str, str]]:
        """The kind and the name of each thing that this sheet lets a character use."""
        return ()

    def findings(self, totals: Mapping[str, float]) -> Iterable[str]:
        """A few sentences on everyone's counts together. Every key of `tables` is there."""
        return ()


class _ChronicleReader(StatsReader[Any]):
    """For a game without a `stats` part: its dice are those that its chronicle shows."""

    def __init__(self, game: AnyGame) -> None:
        self._game = game

    def read(self, event: Event, before: Any, ledger: Ledger) -> None:
        if not ((passage := self._game.tell(event)) and passage.dice):
            return
        if not (rolls := list(fields_of(event, Roll))):
            ledger.remarks.add("This game does not record which dice were real, so none are apart.")
        real = any(roll.real for roll in rolls)
        for die in passage.dice:
            ledger.dice(f"d{die.sides}", Roll((die.face,), real), die.sides)
        if who := next(fields_of(event, Who), None):
            ledger.turn(who)


def fields_of(event: Event, kind: type[T]) -> Iterator[T]:
    return (value for value in astuple(event) if isinstance(value, kind))


def reader_of(game: AnyGame) -> StatsReader[Any]:
    return getattr(game.part("stats"), "STATS", None) or _ChronicleReader(game)
