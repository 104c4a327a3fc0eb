"""Listening, saying where, and stopping cleanly."""

import asyncio
import logging
import signal
import socket
import sys
from collections.abc import Sequence
from contextlib import suppress
from typing import TYPE_CHECKING

import uvicorn
import websockets.http11

from tenfold.core.refusal import Unavailable
from tenfold.core.registry import plugins
from tenfold.live.config import Config
from tenfold.store import Store
from tenfold.web.server import logs
from tenfold.web.server.app import Service, create_app
from tenfold.web.server.collector import Collector
from tenfold.web.server.connections import ConnectionLimiter, WebSocket

if TYPE_CHECKING:
    from tenfold.web.tunnel.tunnel import Tunnel

log = logging.getLogger("tenfold")

_GRACE_SECONDS = 5
_KEEP_ALIVE_SECONDS = 30
_BACKLOG = 2048
_OWN_FILES = 100
"""For the database, templates and the like."""
_STOP_SIGNALS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")
"""Closing a terminal's window sends SIGHUP, or on Windows SIGBREAK."""


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, backlog=_BACKLOG)
    except OSError as error:
        raise Unavailable(
            f"Cannot listen on {host}, port {port}: {error.strerror}. Choose another with --port."
        ) from None
    # Without the protocol's name asyncio sets no TCP_NODELAY, and each answer waits 40 ms.
    return socket.socket(family, socket.SOCK_STREAM, socket.IPPROTO_TCP, listener.detach())


def _room_for_connections(wanted: int) -> int:
    """Raises the limit on open files, which often starts at 256 or 1,024."""
    if sys.platform == "win32":
        return wanted
    import resource

    files, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    needed = wanted + _OWN_FILES
    if files == resource.RLIM_INFINITY or files >= needed:
        return wanted
    with suppress(ValueError, OSError):
        raised = needed if most == resource.RLIM_INFINITY else min(needed, most)
        resource.setrlimit(resource.RLIMIT_NOFILE, (raised, most))
        files = raised
    if (room := max(files - _OWN_FILES, files // 2)) < wanted:
        log.warning(
            "The system allows %d open files, so this server takes %d connections at once. "
            "For more, raise `ulimit -n`, or LimitNOFILE under systemd, to %d.",
            *(files, room, needed),
        )
    return min(room, wanted)


class _Server(uvicorn.Server):
    def __init__(self, settings: uvicorn.Config, limiter: ConnectionLimiter) -> None:
        super().__init__(settings)
        self._limiter = limiter
        self._collector = Collector()

    async def on_tick(self, counter: int) -> bool:
        if counter % 10 == 0:  # once a second
            self._limiter.drop_slow_clients(self.server_state.connections)
        if counter % 5 == 0:
            self._collector.collect(len(self.server_state.connections))
        return await super().on_tick(counter)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        log.info("Stopping, once the commands under way are done.")
        asyncio.get_running_loop().call_later(_GRACE_SECONDS, self._hang_up)
        await super().shutdown(sockets)

    def _hang_up(self) -> None:
        for connection in list(self.server_state.connections):
            connection.transport.abort()


def run(
    listener: socket.socket,
    store: Store,
    config: Config,
    proxies: list[str],
    services: Sequence[Service] = (),
    tunnel: "Tunnel | None" = None,
) -> None:
    """Serve until Ctrl-C, SIGTERM or SIGHUP. Commands under way are finished first."""
    logs.start()
    for skipped in (each for each in plugins() if each.problem):
        log.warning("%s", skipped.problem)
    limiter = ConnectionLimiter(config.limits, _room_for_connections(config.limits.connections))
    if tunnel:
        app = tunnel.entrance.before(create_app(store, config, [*services, tunnel.running]))
    else:
        app = create_app(store, config, services)
    settings = uvicorn.Config(
        app,
        access_log=False,
        backlog=_BACKLOG,
        forwarded_allow_ips=proxies,
        http=limiter.protocol,
        log_config=None,
        log_level="warning",
        proxy_headers=bool(proxies),
        server_header=False,
        timeout_graceful_shutdown=4 * _GRACE_SECONDS,
        timeout_keep_alive=_KEEP_ALIVE_SECONDS,
        ws=WebSocket,
        ws_max_size=1024,
        # Compression would cost each socket about 100 kB of memory, for pushes of a few kB.
        ws_per_message_deflate=False,
    )
    # A socket's handshake is parsed by this library, whose own limit is 8 kB of cookies.
    websockets.http11.MAX_LINE_LENGTH = config.limits.header_bytes
    server = _Server(settings, limiter)
    # These outlast uvicorn's own handlers, so no signal cuts the closing of the store short.
    for stop in (each for each in signal.Signals if each.name in _STOP_SIGNALS):
        if signal.getsignal(stop) is not signal.SIG_IGN:  # as under nohup
            signal.signal(stop, server.handle_exit)
    server.run([listener, tunnel.listener] if tunnel else [listener])
    log.info("Stopped.")
