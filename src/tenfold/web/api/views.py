"""A seat's view as the API sends it."""

import msgspec
from litestar import MediaType, Response
from msgspec import Struct
from msgspec.structs import asdict

from tenfold.core.seat import Role
from tenfold.table.chronicle import Entry, entries_of
from tenfold.web.room import Sight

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


def view_json(sight: Sight) -> bytes:
    moment, seat = sight.moment, sight.seat
    latest = [
        entry
        for step in moment.recent[-_LATEST_STEPS:]
        for entry in entries_of(moment.game, step, seat, moment.undos)
    ]
    own = OwnSeat(seat.id, seat.name, seat.role, seat.characters, seat.others)
    frame = Frame(sight.table_id, moment.version, own, latest)
    return msgspec.json.encode(asdict(frame) | asdict(moment.view(seat)))


def view_response(sight: Sight) -> Response[bytes]:
    return Response(view_json(sight), media_type=MediaType.JSON)
