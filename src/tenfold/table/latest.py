"""What a seat has lately been told or ever been shown. None of it reads the log."""

from collections.abc import Container, Iterator
from itertools import islice
from typing import Any

from tenfold.core.passage import PassageKind
from tenfold.core.seat import Seat
from tenfold.core.talk.events import DiceRolled, Shown
from tenfold.table.chronicle import Entry, entries_of
from tenfold.table.index import ASSURED
from tenfold.table.outline import HEADINGS, in_reading_order
from tenfold.table.version import TableVersion


def latest_story(
    current: TableVersion[Any],
    seat: Seat,
    count: int = ASSURED,
    kinds: Container[PassageKind] | None = None,
) -> list[Entry]:
    """The latest headings, words, handouts and free rolls, however old, with the oldest first."""
    wanted = (each for each in newest_first(current, seat) if kinds is None or each.kind in kinds)
    return in_reading_order(list(islice(wanted, count))[::-1])


def newest_first(current: TableVersion[Any], seat: Seat) -> Iterator[Entry]:
    for told in reversed(current.index.story):
        step = told.step
        if current.undos.stands(step.row.version):
            is_free_roll = isinstance(step.events[-1], DiceRolled)
            for entry in reversed(entries_of(current.game, step, seat, current.undos)):
                if entry.say or entry.picture or entry.kind in HEADINGS or is_free_roll:
                    yield entry


def handouts(current: TableVersion[Any], seat: Seat) -> list[Entry]:
    """All that a seat has been shown, oldest first."""
    return [
        entry
        for step in current.index.shown
        for entry in entries_of(current.game, step, seat, current.undos)
        if entry.kind == "handout" and not (entry.undone or entry.withdrawn)
    ]


def was_shown(current: TableVersion[Any], seat: Seat, picture: str) -> bool:
    """Whether one of the seat's `handouts` has this picture."""
    return bool(picture) and any(
        isinstance(event, Shown) and event.picture == picture and event.reaches(seat)
        for step in current.index.shown
        if current.undos.stands(step.row.version)
        for event in step.events
    )
