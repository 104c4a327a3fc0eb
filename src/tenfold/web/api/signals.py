"""A seat's signals, the table's reminder, and how far the seat has read."""

from typing import Literal

from litestar import get, post, put
from litestar.params import FromPath
from msgspec import Struct

from tenfold.core.refusal import Forbidden
from tenfold.live.access import SeatAccess
from tenfold.live.signals import choosing
from tenfold.live.signals.choosing import Signals, SignalsChange
from tenfold.web.api import bodies
from tenfold.web.api.bodies import Request
from tenfold.web.api.spec import documented
from tenfold.web.server import auth


class Trial(Struct, forbid_unknown_fields=True):
    signal: Literal["discord", "ntfy"]


class Reminder(Struct, forbid_unknown_fields=True):
    seconds: int
    """How long play waits for a silent seat before it is reminded. 0 is never."""


class Bookmark(Struct, forbid_unknown_fields=True):
    version: int
    """The last version that the seat has looked at. 0 if it has never said."""


@get("/api/tables/{table_id:str}/signals", **documented())
async def signals(request: Request, table_id: FromPath[str]) -> Signals:
    """How this seat is told that play waits for it."""
    return await choosing.signals_of(await auth.access(request, table_id))


@put("/api/tables/{table_id:str}/signals", **documented(SignalsChange))
async def choose_signals(request: Request, table_id: FromPath[str]) -> Signals:
    """Change this seat's signals. Nobody can see or change another seat's."""
    access = await auth.access(request, table_id)
    await choosing.choose(access, await bodies.read_json(request, SignalsChange))
    return await choosing.signals_of(access)


@post("/api/tables/{table_id:str}/signals/trial", status_code=204, **documented(Trial))
async def try_signal(request: Request, table_id: FromPath[str]) -> None:
    """Send this seat a trial signal."""
    access = await auth.access(request, table_id)
    await choosing.try_out(access, (await bodies.read_json(request, Trial)).signal)


@put("/api/tables/{table_id:str}/reminder", **documented(Reminder))
async def set_reminder(request: Request, table_id: FromPath[str]) -> Reminder:
    """Set when an awaited seat gets its one reminder. For the Game Master."""
    access = await auth.access(request, table_id)
    await choosing.set_reminder(access, (await bodies.read_json(request, Reminder)).seconds)
    return Reminder(access.room.roster.reminder_seconds)


@get("/api/tables/{table_id:str}/bookmark", **documented())
async def bookmark(request: Request, table_id: FromPath[str]) -> Bookmark:
    """How far this seat has read, on any device. Pass it to the chronicle as `after`."""
    access = await auth.access(request, table_id)
    version = await access.hub.bookmarks.of(table_id, _reader(access))
    return Bookmark(min(version, access.room.table.version))


@put("/api/tables/{table_id:str}/bookmark", **documented(Bookmark))
async def move_bookmark(request: Request, table_id: FromPath[str]) -> Bookmark:
    """Say how far this seat has read."""
    access = await auth.access(request, table_id)
    seat_id, wanted = _reader(access), await bodies.read_json(request, Bookmark)
    access.room.table.current.must_have(wanted.version)
    access.hub.bookmarks.move(table_id, seat_id, wanted.version)
    return wanted


def _reader(access: SeatAccess) -> str:
    if access.seat.role == "spectator":
        raise Forbidden("Spectators share a seat, so they have no bookmark.")
    return access.seat.id


ROUTES = [signals, choose_signals, try_signal, set_reminder, bookmark, move_bookmark]
