"""Which seat a request speaks for, and whether it has the host key."""

import asyncio
from contextlib import suppress

from tenfold.core.refusal import Forbidden, Refusal, Unavailable
from tenfold.core.seat import Seat
from tenfold.live import keys
from tenfold.live import practice_tables as practice
from tenfold.live.errors import Unauthorized
from tenfold.live.hub import hub_of
from tenfold.live.room import Room
from tenfold.web.server import cookies, host_key
from tenfold.web.server.guard import address_of
from tenfold.web.server.origin import Connection, is_from_this_computer

_LOOK_SECONDS = 2


def _bearer(connection: Connection) -> str:
    scheme, _, token = connection.headers.get("authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else ""


def _cookie(connection: Connection, name: str) -> str:
    """A cookie counts for a post or a socket only with an Origin, which the guard has checked."""
    only_reads = connection.scope.get("method") in ("GET", "HEAD")
    return connection.cookies.get(name, "") if only_reads or "origin" in connection.headers else ""


def token_hash(connection: Connection, table_id: str) -> str:
    token = _bearer(connection) or _cookie(connection, cookies.SEAT + table_id)
    if not token:
        raise Unauthorized("You have no seat at this table. Ask the Game Master for an invitation.")
    return keys.hashed(token)


async def seated(connection: Connection, table_id: str, *, fresh: bool = True) -> tuple[Room, Seat]:
    """The table and the seat. Unless `fresh`, another server's last moment may be missing."""
    hub, token = hub_of(connection), token_hash(connection, table_id)
    room = await hub.room(table_id)
    if room.seat_for(token) is None:
        await room.sync()  # the seat may have been taken at another server a moment ago
        fresh = False
    hub.seat_rates.spend(rate_key(connection, room))
    if fresh:
        # All that is in memory has been stored, so it can be shown while the database is down.
        with suppress(Unavailable, TimeoutError):
            async with asyncio.timeout(_LOOK_SECONDS):
                await room.sync()
    is_unclaimed = room.creator.is_practice and not room.roster.hosted
    if is_unclaimed and seat_in(connection, room).is_gm and is_host(connection):
        with suppress(Unavailable):
            await practice.note_host(hub, room)
    return room, seat_in(connection, room)


def seat_in(connection: Connection, room: Room) -> Seat:
    seat = room.seat_for(token_hash(connection, room.id))
    if seat is None:
        raise Unauthorized("This seat is no longer yours. Ask the Game Master for an invitation.")
    return seat


def rate_key(connection: Connection, room: Room) -> tuple[str, str]:
    """What a limit on one seat counts by. Spectators share a seat, but not their limits."""
    seat = seat_in(connection, room)
    return room.id, token_hash(connection, room.id) if seat.role == "spectator" else seat.id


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
    if hub.host_key.is_short and not is_from_this_computer(connection):
        raise Forbidden(host_key.TOO_SHORT)
    return hub.host_key.matches(given, address_of(connection.scope), is_cookie=not bearer)


def is_host(connection: Connection) -> bool:
    """A key that cannot be checked now counts as none."""
    try:
        return _has_host_key(connection)
    except Refusal:
        return False


def must_be_host(connection: Connection) -> None:
    if not _has_host_key(connection):
        raise Unauthorized("This needs the host key. It is in the link that the server printed.")
