"""Which seat a request speaks for, and whether it has the host key."""

from contextlib import suppress

from tenfold.core.refusal import Forbidden, Refusal, Unavailable
from tenfold.core.seat import Seat
from tenfold.live import keys, practice_tables
from tenfold.live.access import SeatAccess
from tenfold.live.errors import Unauthorized
from tenfold.live.quotas import HOST, Creator
from tenfold.live.room import Room
from tenfold.web.server import cookies, host_key
from tenfold.web.server.guard import address_of
from tenfold.web.server.origin import is_from_this_computer
from tenfold.web.server.state import Connection, hub_of, state_of


def _bearer(connection: Connection) -> str:
    scheme, _, token = connection.headers.get("authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else ""


def _cookie(connection: Connection, name: str) -> str:
    """A cookie counts for a post or a socket only with an Origin, which the guard has checked."""
    only_reads = connection.scope.get("method") in ("GET", "HEAD")
    return connection.cookies.get(name, "") if only_reads or "origin" in connection.headers else ""


def _token(connection: Connection, table_id: str) -> str:
    if token := _bearer(connection) or _cookie(connection, cookies.SEAT + table_id):
        return token
    raise Unauthorized("You have no seat at this table. Ask the Game Master for an invitation.")


async def access(connection: Connection, table_id: str, *, fresh: bool = True) -> SeatAccess:
    """Unless `fresh`, another server's latest move may be missing."""
    hub, token = hub_of(connection), _token(connection, table_id)
    found = await SeatAccess.open(hub, table_id, token, fresh=fresh)
    is_unclaimed = found.room.creator.is_practice and not found.room.roster.hosted
    if is_unclaimed and found.seat.is_gm and is_host(connection):
        with suppress(Unavailable):
            await practice_tables.note_host(hub, found.room)
    return found


async def seated(connection: Connection, table_id: str) -> tuple[Room, Seat]:
    """The table and the seat, for a route that only reads."""
    found = await access(connection, table_id)
    return found.room, found.seat


def seat_in(connection: Connection, room: Room) -> Seat:
    """The request's seat as it is now. This does not count as another request."""
    return SeatAccess(hub_of(connection), room, _token(connection, room.id)).seat


async def as_gm(connection: Connection, table_id: str, to: str) -> Room:
    room, seat = await seated(connection, table_id)
    seat.must_be_gm(to)
    return room


def _has_host_key(connection: Connection) -> bool:
    hub, bearer = hub_of(connection), _bearer(connection)
    # Headers arrive as Latin-1, whatever the key was typed in.
    given = bearer.encode("latin-1").decode(errors="replace") or _cookie(connection, cookies.HOST)
    if not given or (bearer and hub.knows_token(keys.hashed(bearer))):
        return False
    key = state_of(connection).host_key
    if key.is_short and not is_from_this_computer(connection):
        raise Forbidden(host_key.TOO_SHORT)
    return key.matches(given, address_of(connection.scope), is_cookie=not bearer)


def is_host(connection: Connection) -> bool:
    """A key that cannot be checked now counts as none."""
    try:
        return _has_host_key(connection)
    except Refusal:
        return False


def must_be_host(connection: Connection) -> None:
    if not _has_host_key(connection):
        raise Unauthorized("This needs the host key. It is in the link that the server printed.")


def visitor(connection: Connection) -> Creator:
    return Creator.at(address_of(connection.scope), hub_of(connection).config.host_key)


def creator(connection: Connection) -> Creator:
    """Whose quota a new table counts against. Refused for someone who may not create one."""
    if not hub_of(connection).config.open:
        must_be_host(connection)
    elif not is_host(connection):
        return visitor(connection)
    return HOST
