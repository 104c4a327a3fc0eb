"""What format 2 adds to a table of format 1. The migration and the reader of backups share it."""

from collections.abc import Sequence

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from tenfold.store.bulk import PRACTICE
from tenfold.table.log import Row


class _Event(Struct):
    event: str
    title: str = ""


class _Place(Struct):
    role: str


class _Roster(Struct):
    places: list[_Place]
    guided: bool = False


_events = msgspec.json.Decoder(list[_Event])


def upgraded(rows: Sequence[Row], creator: str, roster: str) -> tuple[list[Row], str]:
    """The rows with digests and titles, and the creator. A row that is damaged gets no digest."""
    done: list[Row] = []
    titles, title, scenes = {0: ""}, "", 0
    for row in rows:
        try:
            opened = [each for each in _events.decode(row.events) if each.event == "scene_opened"]
            before, title = title, title if row.rewind is None else titles.get(row.rewind, title)
            for scene in opened:
                title, scenes = scene.title or title, scenes + 1
            titled = replace(row, title=title if title != before else None)
            done.append(titled.after(done[-1] if done else None))
        except (ValueError, TypeError, RecursionError):
            done.append(row)
        titles[row.version] = title
    if creator.startswith(PRACTICE) and (scenes > 1 or not _is_only_a_guide(roster)):
        creator = creator.removeprefix(PRACTICE)
    return done, creator


def _is_only_a_guide(roster: str) -> bool:
    try:
        seats = msgspec.json.decode(roster, type=_Roster)
    except ValueError:
        return False
    return seats.guided and all(place.role != "player" for place in seats.places)
