"""What uvicorn leaves unbounded: endless headers, silent clients, and answers nobody reads."""

import asyncio
import logging
import sys
import time
from collections.abc import Callable, Iterable
from typing import Any, ClassVar, cast

import httptools
from litestar.types import Scope
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.http11 import Request
from websockets.protocol import State

from tenfold.live.config import Limits

log = logging.getLogger("tenfold")


class Http(HttpToolsProtocol):
    limiter: ClassVar["ConnectionLimiter"]
    asking_since: float | None = None
    """When a request began that has not yet reached its route."""
    _header_bytes = 0
    _parsed_upto: int | None = None
    """Where in its data the parser stopped, at an upgrade that is declined."""

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self.asking_since = time.monotonic()
        self.limiter.idle[self] = None
        self.limiter.make_room(len(self.connections))

    def data_received(self, data: bytes) -> None:
        if self.asking_since is None and self in self.limiter.idle:
            self.asking_since = time.monotonic()
        self._header_bytes += len(data)
        super().data_received(data)
        while self._parsed_upto is not None:
            data, self._parsed_upto = (
                self._head(without=b"upgrade") + data[self._parsed_upto :],
                None,
            )
            self.parser = httptools.HttpRequestParser(self)
            self.parser.set_dangerous_leniencies(lenient_data_after_close=True)  # as uvicorn does
            super().data_received(data)
        if self._has_too_many_headers() and not self.transport.is_closing():
            self.send_400_response("")

    def _has_too_many_headers(self) -> bool:
        return self._header_bytes > self.limiter.limits.header_bytes

    def send_400_response(self, msg: str) -> None:
        if self._has_too_many_headers():
            msg = (
                f"A request's headers can have at most {self.limiter.limits.header_bytes:,} bytes."
            )
        super().send_400_response(msg)

    def _head(self, without: bytes = b"") -> bytes:
        """The request's first line and headers, written out again."""
        version = self.parser.get_http_version().encode()
        first = b"%s %s HTTP/%s" % (self.parser.get_method(), self.url, version)
        headers = (b"%s: %s" % header for header in self.headers if header[0] != without)
        return b"\r\n".join((first, *headers, b"\r\n"))

    def _declines_upgrade(self) -> bool:
        """The parser skips the body of any upgrade, such as h2c, so it is parsed again without."""
        return self.parser.should_upgrade() and self._get_upgrade() not in (None, b"websocket")

    def _unsupported_upgrade_warning(self) -> None:
        stop = sys.exception()
        if isinstance(stop, httptools.HttpParserUpgrade) and self._declines_upgrade():
            self._parsed_upto = stop.args[0]

    def on_headers_complete(self) -> None:
        # What has been received may include some of the body, so the headers are measured.
        self._header_bytes = len(self._head())
        if self._has_too_many_headers():
            raise ValueError  # stops the parser, and uvicorn answers 400
        if not self._declines_upgrade():
            self._header_bytes, self.asking_since = 0, None
            self.limiter.idle.pop(self, None)
            super().on_headers_complete()

    def handle_websocket_upgrade(self) -> None:
        super().handle_websocket_upgrade()
        del self.parser  # the two refer to each other, and would wait for the garbage collector

    def on_message_complete(self) -> None:
        if not self._declines_upgrade():
            super().on_message_complete()

    def on_body(self, body: bytes) -> None:
        self._header_bytes = 0
        super().on_body(body)

    def on_response_complete(self) -> None:
        if not (self.pipeline or self.transport.is_closing()):
            self.limiter.idle[self] = None
        super().on_response_complete()

    def connection_lost(self, exc: Exception | None) -> None:
        self.limiter.idle.pop(self, None)
        super().connection_lost(exc)


class WebSocket(WebSocketsSansIOProtocol):
    """It offers itself to the route, which can then send without awaiting."""

    on_caught_up: Callable[[], None] | None = None
    """Called when a client that was behind has read enough to be sent more."""

    @staticmethod
    def taken_from(scope: Scope) -> "WebSocket":
        return cast(WebSocket, (scope["extensions"] or {}).pop(__name__))

    def handle_connect(self, event: Request) -> None:
        super().handle_connect(event)
        if not self.close_sent:
            self.scope["extensions"][__name__] = self  # type: ignore[assignment]

    def send_now(self, text: bytes) -> None:
        if self.conn.state is State.OPEN and not self.transport.is_closing():
            self.conn.send_text(text)
            self.transport.write(b"".join(self.conn.data_to_send()))

    def resume_writing(self) -> None:
        super().resume_writing()
        if self.on_caught_up:
            self.on_caught_up()

    def start_keepalive(self) -> None:
        """The handshake is over. Its headers would take 4 kB for as long as the socket lasts."""
        self.request.headers.clear()
        self.response.headers.clear()
        super().start_keepalive()


class ConnectionLimiter:
    """Drops the connections that are silent, slow or one too many."""

    def __init__(self, limits: Limits, most_connections: int) -> None:
        self.limits = limits
        self.idle: dict[Http, None] = {}
        """The connections that have no request under way, oldest first."""
        self.protocol: type[Http] = type("Http", (Http,), {"limiter": self})
        self._most_connections = most_connections
        self._backlogs: dict[asyncio.Transport, tuple[float, int]] = {}

    def make_room(self, connections: int) -> None:
        """The longest idle goes, so that silent clients cannot keep anyone out."""
        if connections > self._most_connections:
            del self.idle[oldest := next(iter(self.idle))]
            _drop(oldest.transport, "the server has its limit of connections")

    def drop_slow_clients(self, connections: Iterable[Any]) -> None:
        now = time.monotonic()
        for each in self.idle:
            if each.asking_since and now - each.asking_since > self.limits.slow_seconds:
                _drop(each.transport, "its request never came whole")
        transports = (each.transport for each in connections)
        unread = {each: size for each in transports if (size := each.get_write_buffer_size())}
        self._drop_slow_readers(unread, now)

    def _drop_slow_readers(self, unread: dict[asyncio.Transport, int], now: float) -> None:
        before, self._backlogs = self._backlogs, {}
        held = 0
        for transport in sorted(unread, key=unread.__getitem__):
            since, most = before.get(transport, (now, 0))
            size = unread[transport]
            held += size
            if now - since > self.limits.seconds_for(most := max(most, size)):
                _drop(transport, "it does not read what it is sent")
            elif held > max(size, self.limits.buffer_bytes):  # one long export is let through
                _drop(transport, "too much is waiting to be read")
            else:
                self._backlogs[transport] = since, most


def _drop(transport: asyncio.Transport, reason: str) -> None:
    log.warning("A connection was dropped: %s.", reason)
    transport.abort()
