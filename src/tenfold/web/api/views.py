"""A seat's view as the API sends it."""

import msgspec
from msgspec import Struct
from msgspec.structs import asdict

from tenfold.core.seat import Role
from tenfold.live.room import SeatContext
from tenfold.table.chronicle import Entry, entries_of

_LATEST_STEPS = 5


class OwnSeat(Struct):
    """Who is looking."""

    id: str
    name: str
    role: Role
    characters: frozenset[int]
    others: int
    """How many other people play at the table, the Game Master included."""


class Frame(Struct):
    """What the API adds to a game's view."""

    id: str
    version: int
    seat: OwnSeat
    latest: list[Entry]
    """The chronicle of the last five versions."""


def view_json(context: SeatContext) -> bytes:
    current, seat = context.current, context.seat
    latest = [
        entry
        for step in current.recent[-_LATEST_STEPS:]
        for entry in entries_of(current.game, step, seat, current.undos)
    ]
    own = OwnSeat(seat.id, seat.name, seat.role, seat.characters, seat.others)
    frame = Frame(context.table_id, current.version, own, latest)
    return msgspec.json.encode(asdict(frame) | asdict(current.view(seat).abridged()))
