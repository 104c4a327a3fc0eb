"""The clients of a group: a socket for each seat, and moves posted as a page posts them.

They are bare protocols, because they share the machine with the server that they measure.
"""

import asyncio
import re
import secrets
import statistics
from typing import Self

from httptools import HttpResponseParser
from websockets.client import ClientProtocol
from websockets.frames import Frame
from websockets.uri import parse_uri

from benchmarks.groups import Group, Move

TIMEOUT_SECONDS = 60
_VERSION = re.compile(rb'\{"version":(\d+)')


def percentile(times: list[float], rank: int) -> float:
    return statistics.quantiles(times, n=100, method="inclusive")[rank - 1]


def request(port: int, table_id: str, move: Move) -> bytes:
    head = (
        f"POST /api/tables/{table_id}/commands HTTP/1.1\r\n"
        f"Host: 127.0.0.1:{port}\r\nOrigin: http://127.0.0.1:{port}\r\n"
        f"Cookie: tenfold-seat-{table_id}={move.token}\r\n"
        f"Idempotency-Key: {secrets.token_hex(16)}\r\nPrefer: return=minimal\r\n"
        f"Content-Type: application/json\r\nContent-Length: {len(move.body)}\r\n\r\n"
    )
    return head.encode() + move.body


class Poster(asyncio.Protocol):
    """One connection that is kept alive."""

    def connection_made(self, transport: asyncio.Transport) -> None:
        self.transport = transport
        self._parser = HttpResponseParser(self)

    def post(self, data: bytes) -> asyncio.Future[bool]:
        """False if the server was too busy."""
        self._answered, self._body = asyncio.get_running_loop().create_future(), b""
        self.transport.write(data)
        return self._answered

    def data_received(self, data: bytes) -> None:
        self._parser.feed_data(data)

    def on_body(self, body: bytes) -> None:
        self._body += body

    def on_message_complete(self) -> None:
        if (status := self._parser.get_status_code()) in (200, 503):
            self._answered.set_result(status == 200)
        else:
            self._answered.set_exception(RuntimeError(f"A move was refused: {self._body!r}"))


class Screen(asyncio.Protocol):
    """A page's socket, which reads no more of a push than its version."""

    def __init__(self, port: int, table_id: str, token: str, changed: asyncio.Event) -> None:
        self.version = self.pushed_bytes = 0
        self._changed = changed
        url = f"ws://127.0.0.1:{port}/api/tables/{table_id}/socket?format=html"
        self._socket = ClientProtocol(parse_uri(url), max_size=None)
        handshake = self._socket.connect()
        handshake.headers["Authorization"] = f"Bearer {token}"
        self._socket.send_request(handshake)

    def connection_made(self, transport: asyncio.Transport) -> None:
        self.transport = transport
        transport.writelines(self._socket.data_to_send())

    def data_received(self, data: bytes) -> None:
        self._socket.receive_data(data)
        for event in self._socket.events_received():
            if isinstance(event, Frame) and (push := _VERSION.match(event.data)):
                self.version = int(push[1])
                self.pushed_bytes += len(event.data)
                self._changed.set()
        if pongs := self._socket.data_to_send():
            self.transport.writelines(pongs)


class Seated:
    """A group at a server."""

    def __init__(self, port: int, group: Group) -> None:
        self.group = group
        self._port = port
        self._changed = asyncio.Event()
        self._poster: Poster | None = None
        self.screens = [Screen(port, group.table_id, each, self._changed) for each in group.tokens]

    async def connect(self) -> Self:
        for screen in self.screens:
            await self._open(screen)
        async with asyncio.timeout(TIMEOUT_SECONDS):
            await self._shown(1)
        for screen in self.screens:
            screen.pushed_bytes = 0
        return self

    async def warm_up(self) -> None:
        """A new connection for moves, since a server closes one that has been idle for long."""
        if self._poster:
            self._poster.transport.close()
        await self._open(poster := Poster())
        self._poster = poster

    async def move(self) -> None:
        """Make the next move, and wait until it is answered and on every screen."""
        move = self.group.moves.popleft()
        data = request(self._port, self.group.table_id, move)
        async with asyncio.timeout(TIMEOUT_SECONDS):
            while not await self._poster.post(data):
                await asyncio.sleep(1)  # as its Retry-After asks, and counted in the move's time
            await self._shown(move.version)

    def leave(self) -> None:
        for each in filter(None, (self._poster, *self.screens)):
            each.transport.close()

    async def _open(self, protocol: asyncio.Protocol) -> None:
        loop = asyncio.get_running_loop()
        await loop.create_connection(lambda: protocol, "127.0.0.1", self._port)

    async def _shown(self, version: int) -> None:
        while any(screen.version < version for screen in self.screens):
            self._changed.clear()
            await self._changed.wait()
