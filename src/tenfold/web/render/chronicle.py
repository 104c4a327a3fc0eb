"""The chronicle as a page holds it: its latest entries, and then whatever is added."""

from collections.abc import Iterable
from typing import Any

from tenfold.core.events import Event
from tenfold.core.seat import Seat
from tenfold.live.audience import per_audience
from tenfold.live.room import SeatContext
from tenfold.table.chronicle import Entry, entries_of
from tenfold.table.version import TableVersion
from tenfold.web.render.areas import area_of
from tenfold.web.render.drawing import Region, draw


def draw_entries(entries: Iterable[Entry]) -> str:
    return "".join([draw(Region("table/entry.html", {"entry": entry})) for entry in entries])


def recent_chronicle(context: SeatContext) -> dict[str, Any]:
    """The latest entries, with what a page needs to judge whether its older ones still hold."""
    current = context.current
    after = current.version - len(current.recent)
    return {
        "html": _last_steps(current, context.seat, len(current.recent)),
        "after": after,
        "upto": current.version,
        "reader": _reader(context.seat),
        "undo": current.undos.latest,
        "rewound": current.undos.unchanged_upto(after),
    }


def chronicle_since(before: SeatContext, now: SeatContext) -> dict[str, Any]:
    """Only the new entries, unless those that the page holds may have changed."""
    current, seat = now.current, now.seat
    steps = current.version - before.current.version
    if (
        steps > len(current.recent)
        or before.current.undos.latest != current.undos.latest
        or (before.seat is not seat and _reader(before.seat) != _reader(seat))
    ):
        return recent_chronicle(now)
    html = _last_step_shared(now) if steps == 1 else None
    if html is None:
        html = _last_steps(current, seat, steps)
    return {"html": html, "upto": current.version}


def _last_steps(current: TableVersion[Any], seat: Seat, count: int) -> str:
    game, undos, steps = current.game, current.undos, current.recent[len(current.recent) - count :]
    return draw_entries([entry for step in steps for entry in entries_of(game, step, seat, undos)])


@per_audience
def _last_step_shared(current: TableVersion[Any], seat: Seat) -> str | None:
    """None if each seat has to be told by itself, as with a note, which goes by the person."""
    is_personal = any(type(each).reaches is not Event.reaches for each in current.recent[-1].events)
    if is_personal or not area_of(current.game).tells_by_audience:
        return None
    return _last_steps(current, seat, 1)


def _reader(seat: Seat) -> str:
    """Changes whenever a seat may read more of the chronicle than it could, or less."""
    return f"{seat.id} {sorted(seat.characters)} {sorted(seat.owns or ())} {len(seat.former_ids)}"
