"""The computer's turns at a live table."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

from tenfold.core.moves import Move
from tenfold.core.refusal import Refusal
from tenfold.live.pace import Pace, time_to_move
from tenfold.live.thinking import Thinkers
from tenfold.table.table import Table

log = logging.getLogger("tenfold")

_RETRY_SECONDS = 2


class Computer:
    """Chooses each move once, off the event loop, and makes it when people have had time to read.

    Every server with the table open may try. The log takes one move for each version.
    """

    def __init__(
        self,
        table_id: str,
        table: Table[Any],
        pace: Callable[[], Pace],
        beat: float,
        thinkers: Thinkers,
        store: Callable[[Callable[[], None]], Awaitable[None]],
    ) -> None:
        """`store` runs a function on a thread, while nothing else changes the table."""
        self._table_id = table_id
        self._table = table
        self._pace = pace
        self._beat = beat
        self._thinkers = thinkers
        self._store = store
        self._task: asyncio.Task[None] | None = None
        self._changed = asyncio.Event()

    def notice_change(self) -> None:
        self._changed.set()
        if (self._task is None or self._task.done()) and self._may_move():
            self._task = asyncio.create_task(self._play())

    def stop(self) -> None:
        if self._task:
            self._task.cancel()

    def _may_move(self) -> bool:
        return self._table.current.computer_is_due and not self._pace().paused

    async def _play(self) -> None:
        while self._may_move():
            try:
                await self._take_turn()
            except Refusal as refusal:
                log.warning("Table %s: the computer could not move. %s", self._table_id, refusal)
                await asyncio.sleep(_RETRY_SECONDS)

    async def _take_turn(self) -> None:
        table, since = self._table, time.time()
        before = table.current

        def is_wanted() -> bool:  # talk leaves the state, and so the choice, as it was
            return self._may_move() and table.state == before.state

        def commit(move: Move) -> None:
            if is_wanted():
                table.commit_computer_move(move)

        self._changed.clear()
        if (move := await self._thinkers.choose(self._table_id, before)) is None:
            await self._changed.wait()
            return
        while is_wanted():
            due = time_to_move(table.current, self._pace().speed, self._beat, since)
            if (left := due - time.time()) <= 0:
                await self._store(lambda: commit(move))
                return
            self._changed.clear()
            with suppress(TimeoutError):
                await asyncio.wait_for(self._changed.wait(), left)
