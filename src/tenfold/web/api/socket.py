"""The push socket. It only sends: commands go by HTTP, where each has its limits and answer."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from typing import Any, TypeAlias

import msgspec
from litestar import WebSocket, websocket
from litestar.exceptions import WebSocketDisconnect
from litestar.params import FromPath
from litestar.types import WebSocketSendMessage

from tenfold.core.refusal import Refusal
from tenfold.live.access import SeatAccess
from tenfold.live.errors import TooMany
from tenfold.live.room import SeatContext
from tenfold.live.roster import Roster
from tenfold.live.signals.watch import Watch
from tenfold.live.subscription import Subscription, TableReloaded, subscribe
from tenfold.web.api.views import view_json
from tenfold.web.render.screen import Screen
from tenfold.web.server import auth
from tenfold.web.server.fast_path import server_send
from tenfold.web.server.guard import address_of
from tenfold.web.server.problems import status_of
from tenfold.web.server.state import state_of

Socket: TypeAlias = WebSocket[Any, Any, Any]
Draw: TypeAlias = Callable[[SeatContext], str | None]

_HEARTBEAT_SECONDS = 10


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


async def _serve(socket: Socket, access: SeatAccess) -> None:
    is_tv = "/tv/" in socket.scope["path"] or socket.query_params.get("as") == "spectator"
    async with _counted(socket, access):
        with (
            subscribe(access, as_spectator=is_tv) as subscription,
            access.room.signals.waking(subscription.changed, "" if is_tv else access.seat.id),
        ):
            # Anything from the client, its goodbye or a message, ends the socket.
            received = asyncio.ensure_future(socket.receive())
            received.add_done_callback(lambda _: subscription.changed.set())
            try:
                with _heartbeat(subscription.changed):
                    # In a task of its own, so that a push resumes none of the framework's layers.
                    watch = access.room.signals
                    await asyncio.create_task(_push(socket, subscription, watch, received))
            finally:
                received.cancel()


async def _push(
    socket: Socket, subscription: Subscription, watch: Watch, received: asyncio.Future[Any]
) -> None:
    is_page = socket.scope["path"].startswith("/t/") or socket.query_params.get("format") == "html"
    draw: Draw = Screen().message if is_page else _changed_views()
    # A page cannot see protocol pings, so it gets an empty object to tell life from silence.
    no_news = "{}" if is_page else ""
    signals = _changed_signals(watch)
    while True:
        context = await subscription.next()
        if received.done():
            break
        if message := draw(context) or no_news:
            await asyncio.sleep(0)  # drawing for all seats and then sending to all is quicker
            await _send(socket, {"type": "websocket.send", "bytes": None, "text": message})
        if is_page and (signal := signals(context)):
            await _send(socket, {"type": "websocket.send", "bytes": None, "text": signal})
        del message, context  # or each socket holds its last push, and the first is a whole page
    if received.result()["type"] != "websocket.disconnect":
        await _close(socket, 1008, "This socket only sends. Post commands over HTTP.")


@contextmanager
def _heartbeat(wake: asyncio.Event) -> Iterator[None]:
    """It beats whatever else is sent, which costs less than setting a timer after each push."""
    loop = asyncio.get_running_loop()
    timer: asyncio.TimerHandle

    def beat() -> None:
        nonlocal timer
        wake.set()
        timer = loop.call_later(_HEARTBEAT_SECONDS, beat)

    timer = loop.call_later(_HEARTBEAT_SECONDS, beat)
    try:
        yield
    finally:
        timer.cancel()


async def _send(socket: Socket, message: WebSocketSendMessage) -> None:
    """Waits while the client is behind. One that stays behind is dropped: see connections.py."""
    try:
        await server_send(socket)(message)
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


def _changed_signals(watch: Watch) -> Draw:
    """A page whose seat has chosen none of them hears nothing."""
    roster: Roster | None = None
    ways: tuple[str, ...] = ()
    last: object = ((), None)

    def draw(context: SeatContext) -> str | None:
        nonlocal roster, ways, last
        if context.roster is not roster:
            roster = context.roster
            ways = roster.record(context.seat.id).signals.on_page
        signal = watch.latest(context.seat) if ways else None
        before, last = last, (ways, signal)
        if last == before:
            return None
        return msgspec.json.encode({"signals": {"ways": ways, "signal": signal}}).decode()

    return draw


@asynccontextmanager
async def _counted(socket: Socket, access: SeatAccess) -> AsyncIterator[None]:
    """At a limit, a seat's new socket takes the place of its oldest, which is likely dead."""
    web, most, seat = state_of(socket), access.hub.limits, access.limit_key
    limits: dict[object, int] = {
        seat: most.seat_sockets,
        address_of(socket.scope): most.address_sockets,
        None: most.sockets,
    }
    if access.seat.role == "spectator":
        limits[access.room] = most.spectator_sockets
    too_many = TooMany("Too many sockets are open. Close some other tabs.")
    if not web.sockets.has_room(limits):
        if not web.seat_sockets.get(seat):
            raise too_many
        web.seat_sockets[seat].pop(0).reschedule(0)
    web.sockets.add(limits, 1)
    try:
        async with asyncio.timeout(None) as ending:
            web.seat_sockets.setdefault(seat, []).append(ending)
            yield
    except TimeoutError:
        raise too_many from None
    finally:
        web.sockets.add(limits, -1)
        if others := [each for each in web.seat_sockets.pop(seat, ()) if each is not ending]:
            web.seat_sockets[seat] = others
