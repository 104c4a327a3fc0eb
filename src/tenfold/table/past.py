"""A table as it stood at an earlier version, cut to what one seat may see of it today."""

from collections.abc import Iterator, Mapping
from functools import reduce
from itertools import islice
from typing import Any

from msgspec import Struct
from msgspec.structs import astuple, replace

from tenfold.core.events import Event
from tenfold.core.seat import Seat, Who
from tenfold.core.view import View
from tenfold.table.chronicle import Entry, entries_of, told_events
from tenfold.table.history import Step
from tenfold.table.index import Index
from tenfold.table.table import Table
from tenfold.table.version import RECENT_STEPS, TableVersion

_NESTED = (tuple, Struct)
_MOST_SKIPPED = 100
"""Bounds the search for the next step that a seat can read."""


class Past(Struct, frozen=True):
    current: TableVersion[Any]
    """For this seat only."""
    view: View
    """It has no offers."""
    entries: list[Entry]
    """What that version added to the chronicle."""
    previous: int | None
    next: int | None
    last: int


def past(table: Table[Any], seat: Seat, version: int) -> Past:
    """Only the Game Master gets an undone version. Others get the one that play went back to."""
    return _PastReader(table, seat).at(version)


class _PastReader:
    def __init__(self, table: Table[Any], seat: Seat) -> None:
        self._table, self._seat = table, seat
        self._now = now = table.current  # play goes on meanwhile, on another thread
        self._closed = {each.id: each.who for each in now.state.cast if not seat.knows(each.who)}

    def at(self, version: int) -> Past:
        table, now = self._table, self._now
        now.must_have(version)
        undos = now.undos
        if not self._seat.is_gm:
            version = undos.standing(version)
        elif undos.standing(version) != version:
            undos = undos.at(version)
        steps = self._steps(max(0, version - RECENT_STEPS), version)
        recent = tuple(self._opened(each) for each in steps)
        state = _redacted(table.state_at(version), self._closed)
        index = reduce(lambda index, step: index.with_step(step, undos), recent, Index())
        return Past(
            TableVersion(now.game, version, state, undos, recent, index=index),
            replace(now.game.seat_view(state, self._seat), offers=()),
            self._entries(steps[-1]),
            self._first_readable(self._before(version)),
            self._first_readable(self._after(version)),
            now.version,
        )

    def _steps(self, after: int, upto: int) -> list[Step]:
        return self._now.read(self._table.log.rows(after, upto))

    def _opened(self, step: Step) -> Step:
        events = tuple(filter(self._is_open, step.events))
        return step if events == step.events else Step(step.row, events)

    def _is_open(self, event: Event) -> bool:
        """Whether all whom it names are as open to the seat now as they were then."""
        return bool(_redacted(event, self._closed) == event)

    def _entries(self, step: Step) -> list[Entry]:
        game, seat = self._now.game, self._seat
        events = told_events(game, step, seat)
        entries = entries_of(game, step, seat, self._now.undos)
        return [entry for entry in entries if self._is_open(events[entry.place])]

    def _before(self, version: int) -> Iterator[int]:
        while version > 1:
            version = version - 1 if self._seat.is_gm else self._now.undos.standing(version - 1)
            yield version

    def _after(self, version: int) -> Iterator[int]:
        undo_to = {} if self._seat.is_gm else dict(self._now.undos.spans)
        while (version := undo_to.get(version, version) + 1) <= self._now.version:
            yield version

    def _first_readable(self, versions: Iterator[int]) -> int | None:
        for version in islice(versions, _MOST_SKIPPED):
            if self._entries(self._steps(version - 1, version)[0]):
                return version
        return next(versions, None)


def _redacted(value: Any, closed: Mapping[int, Who]) -> Any:
    """A state or an event, with each character at least as hidden and as closed as it is now."""
    if isinstance(value, Who):
        now = closed.get(value.id, value)
        return replace(value, party=value.party and now.party, hidden=value.hidden or now.hidden)
    if not closed:
        return value
    parts = value if isinstance(value, tuple) else astuple(value)
    redacted = tuple(
        [_redacted(each, closed) if isinstance(each, _NESTED) else each for each in parts]
    )
    if redacted == parts:
        return value
    if isinstance(value, tuple):
        return redacted
    return replace(value, **dict(zip(value.__struct_fields__, redacted, strict=True)))
