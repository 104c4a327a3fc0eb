"""The chronicle as a page holds it: its latest entries, and then whatever is added."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from operator import attrgetter
from typing import Any

from tenfold.core.seat import Seat
from tenfold.live.audience import per_audience
from tenfold.live.room import SeatContext
from tenfold.table.chronicle import Entry, entries_of, is_personal
from tenfold.table.crowds import with_like_lines_told_once
from tenfold.table.latest import latest_story
from tenfold.table.outline import in_reading_order
from tenfold.table.version import TableVersion
from tenfold.web.render.areas import area_of
from tenfold.web.render.drawing import Region, draw

_WORDS_KEPT = 4
"""A long fight must not push the latest description off a page that has just been opened."""
_LONG_STEP = 6
"""A step with so many entries may be a mob's, whose like lines would bury the story."""


def draw_entries(entries: Iterable[Entry], table_id: str = "", prefix: str = "e") -> str:
    """`prefix` starts each id. Only a picture needs the table's id."""
    shown: list[Entry] = []
    for _, group in groupby(entries, attrgetter("version")):
        step = list(group)
        shown += with_like_lines_told_once(step) if len(step) >= _LONG_STEP else step
    return "".join([draw(_region(entry, table_id, prefix)) for entry in shown])


def _region(entry: Entry, table_id: str, prefix: str) -> Region:
    inputs = {"entry": entry, "prefix": prefix, "table_id": entry.picture and table_id}
    return Region("table/entry.html", inputs)


def recent_chronicle(context: SeatContext) -> dict[str, Any]:
    """The latest entries, with what a page needs to judge whether its older ones still hold."""
    current, seat = context.current, context.seat
    after = current.version - len(current.recent)
    older = [each for each in latest_story(current, seat, _WORDS_KEPT) if each.version <= after]
    entries = older + _last_steps(current, seat, len(current.recent))
    return {
        "html": draw_entries(in_reading_order(entries), context.table_id),
        "after": after,
        "upto": current.version,
        "reader": _reader(seat),
        "revision": current.last_revision,
        "unchanged": current.unchanged_upto(after),
    }


def chronicle_since(before: SeatContext, now: SeatContext) -> dict[str, Any]:
    """Only the new entries, unless those that the page holds may have changed or moved."""
    current, seat = now.current, now.seat
    steps = current.version - before.current.version
    if (
        steps > len(current.recent)
        or before.current.last_revision != current.last_revision
        or before.current.state.chapter != current.state.chapter
        or (before.seat is not seat and _reader(before.seat) != _reader(seat))
    ):
        return recent_chronicle(now)
    html = last_step(now)[1] if steps == 1 else None
    if html is None:
        html = draw_entries(_last_steps(current, seat, steps), now.table_id)
    return {"html": html, "upto": current.version}


def _last_steps(current: TableVersion[Any], seat: Seat, count: int) -> list[Entry]:
    game, undos, steps = current.game, current.undos, current.recent[len(current.recent) - count :]
    return [entry for step in steps for entry in entries_of(game, step, seat, undos)]


@per_audience
def last_step(current: TableVersion[Any], seat: Seat) -> tuple[Sequence[Entry], str | None]:
    """Its entries and their HTML. A note goes by the person, so each seat must tell it itself."""
    is_shared = current.recent and not is_personal(current.recent[-1])
    if not (is_shared and area_of(current.game).tells_by_audience):
        return (), None
    entries = _last_steps(current, seat, 1)
    return entries, None if any(entry.picture for entry in entries) else draw_entries(entries)


def _reader(seat: Seat) -> str:
    """Changes whenever a seat may read more of the chronicle than it could, or less."""
    return f"{seat.id} {sorted(seat.characters)} {sorted(seat.owns or ())} {len(seat.former_ids)}"
