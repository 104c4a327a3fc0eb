"""One commit for all the moves that wait together."""

import asyncio
import bisect
from operator import attrgetter
from typing import NamedTuple

from tenfold.live.threads import ThreadPool
from tenfold.store import Store
from tenfold.store.append import MOST_ROWS
from tenfold.store.database import BUSY, WAIT_SECONDS
from tenfold.store.log import StoredLog, append_together
from tenfold.table.log import Row

_MOST_WAIT_SECONDS = 0.1
"""A commit that takes longer is stuck, and the next one starts beside it."""


class _Waiting(NamedTuple):
    game: str
    log: StoredLog
    row: Row
    stored: asyncio.Future[bool]


class Writers(ThreadPool):
    """The threads that write to the store.

    A row goes out at once if no commit is under way. Rows that come meanwhile share the next one.
    """

    def __init__(self, store: Store) -> None:
        super().__init__(store.database.writers, WAIT_SECONDS, BUSY)
        self._database = store.database
        self._waiting: list[_Waiting] = []
        self._under_way: asyncio.Future[bool] | None = None
        self._next: asyncio.Handle | None = None

    def append(self, log: StoredLog, row: Row, game: str) -> asyncio.Future[bool]:
        """True once the row is on the disk. If False, it was not stored: try it by itself.

        A log may have only one row waiting at a time.
        """
        loop = asyncio.get_running_loop()
        waiting = _Waiting(game, log, row, stored := loop.create_future())
        # One game's moves are then drawn in a row, while its code is in the processor's cache.
        bisect.insort(self._waiting, waiting, key=attrgetter("game"))
        if len(self._waiting) == MOST_ROWS:
            self._commit()
        elif self._next is None and self._under_way is None:
            self._next = loop.call_soon(self._commit)
        elif self._next is None:
            self._next = loop.call_later(_MOST_WAIT_SECONDS, self._commit)
        return stored

    def finish(self) -> None:
        for *_, stored in self._take_waiting():
            stored.cancel()
        super().finish()

    def _take_waiting(self) -> list[_Waiting]:
        if self._next:
            self._next.cancel()
        batch, self._waiting, self._next = self._waiting, [], None
        return batch

    def _commit(self) -> None:
        batch = self._take_waiting()
        rows = [(log, row) for _, log, row, _ in batch]

        def finished(job: asyncio.Future[bool]) -> None:
            if job is self._under_way:
                self._under_way = None
                if self._waiting:
                    self._commit()
            for *_, stored in batch:
                if job.cancelled() or stored.cancelled():
                    stored.cancel()
                elif error := job.exception():
                    stored.set_exception(error)
                else:
                    stored.set_result(job.result())

        self._under_way = self.run(lambda: append_together(self._database, rows))
        self._under_way.add_done_callback(finished)
