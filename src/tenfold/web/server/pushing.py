"""Keeping open sockets up to date, without a task for each."""

import asyncio
from collections.abc import Callable
from typing import Any, TypeAlias

from tenfold.web.server.connections import WebSocket

News: TypeAlias = Callable[[], list[bytes]]
"""Gives the messages that bring a client up to date."""

_HEARTBEAT_SECONDS = 10


class Pusher:
    """Draws for all the sockets that are due and then sends to all, which is quicker than turns."""

    def __init__(self) -> None:
        self._due: dict[Push, None] = {}

    def add(self, push: "Push") -> None:
        if not self._due:
            asyncio.get_running_loop().call_soon(self._flush)
        self._due[push] = None

    def _flush(self) -> None:
        due, self._due = self._due, {}
        for push, messages in [(push, push.draw()) for push in due]:
            for message in messages:
                push.socket.send_now(message)


class Push:
    """One socket's supply of news. Use it in an `async with`, which `end` breaks off."""

    __slots__ = ("_ending", "_heartbeat", "_is_open", "_news", "_pusher", "_reason", "socket")

    def __init__(self, pusher: Pusher, socket: WebSocket, news: News) -> None:
        self.socket = socket
        self._pusher, self._news = pusher, news
        self._ending = asyncio.timeout(None)
        self._is_open = False

    def wake(self) -> None:
        self._pusher.add(self)

    def draw(self) -> list[bytes]:
        """Nothing piles up for a client that is behind: it is woken when it has caught up."""
        if self._is_open and self.socket.writable.is_set():
            try:
                return self._news()
            except Exception as error:
                self.end(error)
        return []

    def end(self, reason: Exception) -> None:
        if self._is_open:
            self._is_open, self._reason = False, reason
            self._ending.reschedule(0)

    def _beat(self) -> None:
        """It beats whatever else is sent, which costs less than setting a timer after each push."""
        self.wake()
        self._heartbeat = asyncio.get_running_loop().call_later(_HEARTBEAT_SECONDS, self._beat)

    async def __aenter__(self) -> None:
        await self._ending.__aenter__()
        self._is_open, self.socket.on_caught_up = True, self.wake
        self._beat()

    async def __aexit__(self, *raised: Any) -> None:
        self._heartbeat.cancel()
        self._is_open, self.socket.on_caught_up = False, None
        try:
            await self._ending.__aexit__(*raised)
        except TimeoutError:
            raise self._reason from None
