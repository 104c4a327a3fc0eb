"""The push socket. It only sends: commands go by HTTP, where each has its limits and answer."""

import asyncio
import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any, TypeAlias

import msgspec
from litestar import WebSocket, websocket
from litestar.exceptions import WebSocketDisconnect
from litestar.params import FromPath

from tenfold.core.refusal import Refusal
from tenfold.live.access import SeatAccess
from tenfold.live.errors import TooMany
from tenfold.live.roster import Roster
from tenfold.live.subscription import Subscription, TableReloaded
from tenfold.web.api.views import view_json
from tenfold.web.render.screen import Screen
from tenfold.web.server import auth, connections
from tenfold.web.server.guard import address_of
from tenfold.web.server.problems import status_of
from tenfold.web.server.pushing import Push
from tenfold.web.server.state import state_of

Socket: TypeAlias = WebSocket[Any, Any, Any]
log = logging.getLogger("tenfold")

_TOO_MANY = "Too many sockets are open. Close some other tabs."


# Each kind has a path of its own, so that nothing depends on a tunnel passing on the query.
@websocket(
    [
        "/api/tables/{table_id:str}/socket",
        "/api/tables/{table_id:str}/tv/socket",
        "/t/{table_id:str}/socket",
        "/t/{table_id:str}/tv/socket",
    ]
)
async def push_socket(socket: Socket, table_id: FromPath[str]) -> None:
    # Accepted first, because a browser is told nothing about a refused handshake.
    with suppress(WebSocketDisconnect, OSError):  # a TimeoutError too: the client is too slow
        await socket.accept()
        try:
            await _serve(socket, await auth.access(socket, table_id))
        except Refusal as refusal:
            await _close(socket, 4000 + status_of(refusal), refusal.code)
        except TableReloaded:
            await _close(socket, 1012, "The table has gone back. Connect again.")
        except Exception:
            log.exception("The socket at %r failed.", socket.scope["path"])
            await _close(socket, 4500, "fault")


async def _serve(socket: Socket, access: SeatAccess) -> None:
    path, query = socket.scope["path"], socket.query_params
    subscription = Subscription(
        access, as_spectator="/tv/" in path or query.get("as") == "spectator"
    )
    is_page = path.startswith("/t/") or query.get("format") == "html"
    client = _Page(subscription) if is_page else _Program(subscription)
    push = Push(
        state_of(socket).pusher, connections.WebSocket.taken_from(socket.scope), client.news
    )
    with _counted(socket, access, push):
        async with subscription.following(push.wake), push:
            received = await socket.receive()
    if received["type"] != "websocket.disconnect":
        await _close(socket, 1008, "This socket only sends. Post commands over HTTP.")


async def _close(socket: Socket, code: int, reason: str) -> None:
    with suppress(RuntimeError):  # uvicorn's word for a socket that it has begun to close
        async with asyncio.timeout(1):
            await socket.close(code, reason)


class _Program:
    """A client that is sent its whole view after each change."""

    def __init__(self, subscription: Subscription) -> None:
        self._subscription = subscription
        self._sent: object = None

    def news(self) -> Iterator[bytes]:
        context = self._subscription.latest()
        before, self._sent = self._sent, (context.current.version, context.seat)
        if self._sent != before:
            yield view_json(context)


class _Page:
    """A client that is sent the regions that changed, and the signals that its seat has chosen."""

    def __init__(self, subscription: Subscription) -> None:
        self._subscription = subscription
        self._screen = Screen()
        self._roster: Roster | None = None
        self._ways: tuple[str, ...] = ()
        self._signalled: object = ((), None)

    def news(self) -> Iterator[bytes]:
        context = self._subscription.latest()
        yield from self._screen.update(context)
        if context.roster is not self._roster:
            self._roster = context.roster
            self._ways = context.roster.record(context.seat.id).signals.on_page
        watch, ways = self._subscription.access.room.signals, self._ways
        signal = watch.latest(context.seat) if ways else None
        if self._signalled != (ways, signal):
            self._signalled = ways, signal
            yield msgspec.json.encode({"signals": {"ways": ways, "signal": signal}})


@contextmanager
def _counted(socket: Socket, access: SeatAccess, push: Push) -> Iterator[None]:
    """At a limit, a seat's new socket takes the place of its oldest, which is likely dead."""
    web, most, seat = state_of(socket), access.hub.limits, access.limit_key
    limits: dict[object, int] = {
        seat: most.seat_sockets,
        address_of(socket.scope): most.address_sockets,
        None: most.sockets,
    }
    if access.seat.role == "spectator":
        limits[access.room] = most.spectator_sockets
    if not web.sockets.has_room(limits):
        if not web.seat_sockets.get(seat):
            raise TooMany(_TOO_MANY)
        web.seat_sockets[seat].pop(0).end(TooMany(_TOO_MANY))
    web.sockets.add(limits, 1)
    web.seat_sockets.setdefault(seat, []).append(push)
    try:
        yield
    finally:
        web.sockets.add(limits, -1)
        if others := [each for each in web.seat_sockets.pop(seat, ()) if each is not push]:
            web.seat_sockets[seat] = others
