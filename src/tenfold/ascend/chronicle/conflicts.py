"""Long conflicts."""

from collections.abc import Callable
from typing import Any

from tenfold.ascend import events
from tenfold.ascend.chronicle.rolls import successes
from tenfold.ascend.state import Conflict
from tenfold.plugin import Event, Passage, Seat
from tenfold.plugin.text import counted


def _conflict_opened(event: events.ConflictOpened, seat: Seat) -> Passage:
    conflict = event.conflict
    news = "is prepared, hidden" if conflict.hidden else "begins"
    text = f"A long conflict {news}: {conflict.name}. {_ends(conflict)}"
    return Passage("detail" if conflict.hidden else "outcome", text, conflict.about)


def _conflict_revealed(event: events.ConflictRevealed, seat: Seat) -> Passage:
    conflict = event.conflict
    if conflict.hidden:
        return Passage("ruling", f"{conflict.name} is hidden.")
    text = f"A long conflict is revealed: {conflict.name}. {_ends(conflict)}"
    return Passage("outcome", text, conflict.about)


def _ends(conflict: Conflict) -> str:
    limit = counted(conflict.limit, "failed Test")
    return f"It is won at {successes(conflict.goal)} and lost at {limit}."


def _conflict_missed(event: events.ConflictMissed, seat: Seat) -> Passage:
    advice = "To count one, set Toward or add --conflict."
    return Passage("detail", f"This Test does not count toward {event.name}. {advice}")


def _conflict_moved(event: events.ConflictMoved, seat: Seat) -> Passage:
    before = event.before
    news = "stands" if event.standing == "open" else f"is {event.standing},"
    text = (
        f"{before.name} {news} at {event.successes} of {successes(before.goal)} and "
        f"{event.failures} of {counted(before.limit, 'failure')}."
    )
    gained, failed = event.successes - before.successes, event.failures - before.failures
    working = (
        f"Successes: {before.successes} + {gained} = {event.successes}; the goal is {before.goal}",
        f"Failures: {before.failures} + {failed} = {event.failures}; the limit is {before.limit}",
    )
    return Passage("outcome", text, working=working)


def _conflict_dropped(event: events.ConflictDropped, seat: Seat) -> Passage | None:
    if event.conflict.standing != "open":
        return None
    return Passage("ruling", f"{event.conflict.name} is left undecided.")


TELLERS: dict[type[Event], Callable[[Any, Seat], Passage | None]] = {
    events.ConflictOpened: _conflict_opened,
    events.ConflictMoved: _conflict_moved,
    events.ConflictMissed: _conflict_missed,
    events.ConflictRevealed: _conflict_revealed,
    events.ConflictDropped: _conflict_dropped,
}
