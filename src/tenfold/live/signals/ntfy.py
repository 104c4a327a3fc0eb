"""Posting to ntfy, which can reach a locked phone."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from http import HTTPStatus
from typing import TYPE_CHECKING

from msgspec import Struct

from tenfold.core.refusal import Illegal, Unavailable
from tenfold.live.rates import Rates
from tenfold.live.signals.choice import Topic

if TYPE_CHECKING:
    import httpx

log = logging.getLogger("tenfold")

_SECONDS = 10
"""For one try, from start to end."""
_RETRY_AFTER = (1, 6)
"""In graces, before the second try and the third."""
_CONNECTIONS = 20
_MOST_UNDER_WAY = 1_000
_A_DAY = 1_000
"""For each table, so that none can get the host banned."""


class Note(Struct, frozen=True):
    table_id: str
    topic: Topic
    title: str
    words: str
    link: str


class _Failed(Unavailable):
    """Another try may work. The message quotes neither the topic nor the server's words."""


class Ntfy:
    """It can post only to the servers that it is given. Each has its own connections."""

    def __init__(self, servers: Sequence[str], grace: float) -> None:
        logging.getLogger("httpx").setLevel(logging.WARNING)  # or it logs each request
        self._clients: dict[str, httpx.AsyncClient] = {}
        """Made on first use: httpx and its certificates take much memory, and few tables post."""
        self._turns = {server: asyncio.Semaphore(_CONNECTIONS) for server in servers}
        self._grace = grace
        self._allowance = Rates.daily(_A_DAY)
        self._under_way: set[asyncio.Task[None]] = set()

    def send_soon(self, note: Note, is_wanted: Callable[[], bool]) -> None:
        """With nobody waiting for it. It is tried again only while it `is_wanted`."""
        if len(self._under_way) >= _MOST_UNDER_WAY:
            log.warning("Too many signals are waiting for ntfy, so some are dropped.")
            return
        self._under_way.add(task := asyncio.create_task(self._keep_trying(note, is_wanted)))
        task.add_done_callback(self._under_way.discard)

    async def send(self, note: Note) -> None:
        """One try. Raises a `Refusal` that says why it failed."""
        server = note.topic.server
        if server not in self._turns:
            raise Illegal(f"This server no longer posts to {server}. Choose another topic.")
        if self._allowance.left(note.table_id) < 1:
            raise Illegal(f"A table may post to ntfy {_A_DAY:,} times a day, and this one has.")
        self._allowance.charge(note.table_id, 1)
        # In JSON no title can break a header, and the topic is in no URL that a proxy would log.
        body = {"topic": note.topic.name, "title": note.title, "message": note.words}
        if note.link:
            body["click"] = note.link
        import httpx

        if server not in self._clients:
            self._clients[server] = _client_for(server)
        try:
            async with (
                asyncio.timeout(_SECONDS),
                self._turns[server],
                self._clients[server].stream("POST", "/", json=body) as answer,
            ):
                status = answer.status_code
        except (TimeoutError, httpx.HTTPError):
            raise _Failed(f"The ntfy server at {server} did not answer.") from None
        if status >= HTTPStatus.MULTIPLE_CHOICES:
            may_pass = status >= 500 or status == HTTPStatus.TOO_MANY_REQUESTS
            raise (_Failed if may_pass else Illegal)(
                f"The ntfy server at {server} answered {status}, so nothing was sent."
            )

    async def close(self) -> None:
        for task in self._under_way:
            task.cancel()
        await asyncio.gather(*self._under_way, return_exceptions=True)
        for client in self._clients.values():
            await client.aclose()

    async def _keep_trying(self, note: Note, is_wanted: Callable[[], bool]) -> None:
        for pause in (*_RETRY_AFTER, None):
            try:
                await self.send(note)
                return
            except (_Failed, Illegal) as failure:
                if pause is None or isinstance(failure, Illegal):
                    log.warning("Table %s: a signal was lost. %s", note.table_id, failure)
                    return
            await asyncio.sleep(pause * self._grace)
            if not is_wanted():
                return


def _client_for(server: str) -> "httpx.AsyncClient":
    import httpx

    # With a transport of its own, it goes through no proxy that the environment names.
    transport = httpx.AsyncHTTPTransport()
    return httpx.AsyncClient(
        base_url=server, transport=transport, follow_redirects=False, timeout=None
    )
