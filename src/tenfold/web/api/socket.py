"""The push socket. It only sends: commands go by HTTP, where each has its limits and answer."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from typing import Any, TypeAlias

from litestar import WebSocket, websocket
from litestar.exceptions import WebSocketDisconnect
from litestar.params import FromPath
from litestar.types import WebSocketSendMessage

from tenfold.core.refusal import Refusal
from tenfold.live.errors import TooMany, Unauthorized, status_of
from tenfold.live.hub import hub_of
from tenfold.live.room import Room, SeatContext
from tenfold.live.roster import SPECTATOR
from tenfold.web.api.views import view_json
from tenfold.web.render.screen import Screen
from tenfold.web.server import auth
from tenfold.web.server.guard import address_of

Socket: TypeAlias = WebSocket[Any, Any, Any]
Draw: TypeAlias = Callable[[SeatContext], str | None]

_HEARTBEAT_SECONDS = 10


@websocket("/api/tables/{table_id:str}/socket")
async def push_socket(socket: Socket, table_id: FromPath[str]) -> None:
    # Accepted first, because a browser is told nothing about a refused handshake.
    with suppress(WebSocketDisconnect, OSError):  # a TimeoutError too: the client is too slow
        await socket.accept()
        try:
            await _serve(socket, table_id)
        except Refusal as refusal:
            await _close(socket, 4000 + status_of(refusal), refusal.code)


async def _serve(socket: Socket, table_id: str) -> None:
    room, seat = await auth.seated(socket, table_id)
    token = auth.token_hash(socket, table_id)
    async with _counted(socket, room):
        with _listening(room) as changed, room.presence.connected(seat, room.roster):
            # Anything from the client, its goodbye or a message, ends the socket.
            spoke = asyncio.ensure_future(socket.receive())
            spoke.add_done_callback(lambda _: changed.set())
            try:
                await _push(socket, room, token, changed, spoke)
            finally:
                spoke.cancel()


async def _push(
    socket: Socket, room: Room, token: str, changed: asyncio.Event, spoke: asyncio.Future[Any]
) -> None:
    loop = asyncio.get_running_loop()
    is_page = socket.query_params.get("format") == "html"
    is_tv = socket.query_params.get("as") == "spectator"
    draw: Draw = Screen().message if is_page else _changed_views()
    rollbacks = room.rollbacks
    while not spoke.done():
        changed.clear()
        if room.gone:
            await hub_of(socket).room(room.id)  # refused if it was deleted, or is damaged
        if room.gone or room.rollbacks != rollbacks:
            await _close(socket, 1012, "The table has gone back. Connect again.")
            return
        if (seat := room.seat_for(token)) is None:
            raise Unauthorized("This seat is no longer yours.")
        # A page cannot see protocol pings, so it gets an empty object to tell life from silence.
        if message := draw(room.context(SPECTATOR if is_tv else seat)) or ("{}" if is_page else ""):
            await asyncio.sleep(0)  # drawing for all seats and then sending to all is quicker
            await _send(socket, {"type": "websocket.send", "bytes": None, "text": message})
        del message  # or each socket holds its last push, and the first is a whole page
        heartbeat = loop.call_later(_HEARTBEAT_SECONDS, changed.set)
        await changed.wait()
        heartbeat.cancel()
    if spoke.result()["type"] != "websocket.disconnect":
        await _close(socket, 1008, "This socket only sends. Post commands over HTTP.")


async def _send(socket: Socket, message: WebSocketSendMessage) -> None:
    """Waits while the client is behind. One that stays behind is dropped: see connections.py."""
    try:
        await socket.send(message)
    except RuntimeError:  # uvicorn's word for a socket that it has begun to close
        raise ConnectionError from None


async def _close(socket: Socket, code: int, reason: str) -> None:
    async with asyncio.timeout(1):
        await _send(socket, {"type": "websocket.close", "code": code, "reason": reason})


def _changed_views() -> Draw:
    last = None

    def draw(context: SeatContext) -> str | None:
        nonlocal last
        before, last = last, (context.current.version, context.seat)
        return None if last == before else view_json(context).decode()

    return draw


@asynccontextmanager
async def _counted(socket: Socket, room: Room) -> AsyncIterator[None]:
    """At a limit, a seat's new socket takes the place of its oldest, which is likely dead."""
    hub, seat = hub_of(socket), auth.rate_key(socket, room)
    limits: dict[object, int] = {
        seat: hub.limits.seat_sockets,
        address_of(socket.scope): hub.limits.address_sockets,
        None: hub.limits.sockets,
    }
    if auth.seat_in(socket, room).role == "spectator":
        limits[room] = hub.limits.spectator_sockets
    too_many = TooMany("Too many sockets are open. Close some other tabs.")
    if not hub.sockets.has_room(limits):
        if not hub.seat_sockets.get(seat):
            raise too_many
        hub.seat_sockets[seat].pop(0).reschedule(0)
    hub.sockets.add(limits, 1)
    try:
        async with asyncio.timeout(None) as ending:
            hub.seat_sockets.setdefault(seat, []).append(ending)
            yield
    except TimeoutError:
        raise too_many from None
    finally:
        hub.sockets.add(limits, -1)
        if others := [each for each in hub.seat_sockets.pop(seat, ()) if each is not ending]:
            hub.seat_sockets[seat] = others


@contextmanager
def _listening(room: Room) -> Iterator[asyncio.Event]:
    room.listeners.add(changed := asyncio.Event())
    try:
        yield changed
    finally:
        room.listeners.discard(changed)
