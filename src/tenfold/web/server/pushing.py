"""Keeping open sockets up to date, without a task for each."""

import asyncio
import time
from collections.abc import Callable, Iterator
from itertools import zip_longest
from math import inf
from typing import Any, TypeAlias

from tenfold.web.server.connections import WebSocket

News: TypeAlias = Callable[[], Iterator[bytes]]
"""Yields the messages that bring a client up to date, and `b""` between the stages of its work."""

_HEARTBEAT_SECONDS = 10


class Pusher:
    """Takes all the sockets that are due through one stage of the work, and then the next.

    Each stage's code then stays in the processor's cache, which is quicker than a socket at a time.
    """

    def __init__(self) -> None:
        self._due: dict[Push, None] = {}

    def add(self, push: "Push") -> None:
        if not self._due:
            asyncio.get_running_loop().call_soon(self._flush)
        self._due[push] = None

    def _flush(self) -> None:
        due, self._due = self._due, {}
        for _ in zip_longest(*[push.stages() for push in due]):
            pass


class Push:
    """One socket's supply of news. Use it in an `async with`, which `end` breaks off."""

    def __init__(self, pusher: Pusher, socket: WebSocket, news: News) -> None:
        self._socket = socket
        self._pusher, self._news = pusher, news
        self._ending = asyncio.timeout(None)
        self._is_open = False
        self._sent_at = -inf

    def wake(self) -> None:
        self._pusher.add(self)

    def stages(self) -> Iterator[None]:
        """Nothing piles up for a client that is behind: it is woken when it has caught up."""
        if not (self._is_open and self._socket.writable.is_set()):
            return
        try:
            for message in self._news():
                if message:
                    self._socket.send_now(message)
                    self._sent_at = time.monotonic()
                yield
        except Exception as error:
            self.end(error)

    def end(self, reason: Exception) -> None:
        if self._is_open:
            self._is_open, self._reason = False, reason
            self._ending.reschedule(0)

    def _beat(self) -> None:
        """Looking at the time now costs less than setting a timer after each push."""
        if (wait := self._sent_at + _HEARTBEAT_SECONDS - time.monotonic()) < 1:
            self.wake()
            wait = _HEARTBEAT_SECONDS
        self._heartbeat = asyncio.get_running_loop().call_later(wait, self._beat)

    async def __aenter__(self) -> None:
        await self._ending.__aenter__()
        self._is_open, self._socket.on_caught_up = True, self.wake
        self._beat()

    async def __aexit__(self, *raised: Any) -> None:
        self._heartbeat.cancel()
        self._is_open, self._socket.on_caught_up = False, None
        try:
            await self._ending.__aexit__(*raised)
        except TimeoutError:
            raise self._reason from None
