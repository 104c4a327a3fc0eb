"""The log as one seat may read it."""

from msgspec import Struct
from msgspec.structs import astuple

from tenfold.core.events import Event
from tenfold.core.game import AnyGame
from tenfold.core.passage import Passage
from tenfold.core.seat import Seat
from tenfold.table.history import Step, Undos


class Entry(Passage, frozen=True, kw_only=True):
    """A passage with its place in the log."""

    version: int
    place: int
    """Its position among this seat's entries of that version."""
    time: float
    rules: tuple[str, ...]
    secret: bool
    """Not everyone at the table can read it."""
    undone: bool


class Page(Struct, frozen=True):
    entries: list[Entry]
    """Oldest first."""
    earlier: int | None
    """The `before` that gives the page before this one, if there is one."""


def entries_of(game: AnyGame, step: Step, seat: Seat, undos: Undos) -> list[Entry]:
    row = step.row
    undone = row.rewind is None and undos.standing(row.version) != row.version
    if undone and not seat.is_gm:
        return []  # an undo may be taking back something shown by mistake
    entries: list[Entry] = []
    for event in step.events:
        if passage := game.tell(event, seat, row.seat):
            entries.append(
                Entry(
                    *astuple(passage),
                    version=row.version,
                    place=len(entries),
                    time=row.time,
                    rules=event.rules,
                    secret=event.audience is not None,
                    undone=undone,
                )
            )
    return entries


def told_events(game: AnyGame, step: Step, seat: Seat) -> list[Event]:
    """The event behind each of a seat's entries, by the entry's `place`."""
    return [event for event in step.events if game.tell(event, seat, step.row.seat)]
