"""The tables that this server has in memory, kept in step with the store."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, suppress
from typing import TypeVar

from tenfold.core.refusal import Refusal, Unavailable
from tenfold.live.bookmarks import Bookmarks
from tenfold.live.commits import Writers
from tenfold.live.config import Config
from tenfold.live.quotas import Quotas
from tenfold.live.rates import Rates
from tenfold.live.room import Room
from tenfold.live.signals.ntfy import Ntfy
from tenfold.live.thinking import Thinkers
from tenfold.live.threads import LongJobs
from tenfold.store import Store
from tenfold.store.waits import needing_a_look

T = TypeVar("T")

SMALL_BYTES = 32_000
"""No ordinary command is larger, so none waits for other people's files."""
_READERS = 16
_LONG_JOBS = 2
_PAGE_JOBS = 4
log = logging.getLogger("tenfold")


class Hub:
    """One for each process. It works only inside `running`."""

    def __init__(self, store: Store, config: Config) -> None:
        self.store = store
        self.config = config
        self.limits = limits = config.limits
        self.rooms: dict[str, Room] = {}
        self.seat_rates = Rates(limits.seat_rate, limits.seat_burst)
        self.quotas = Quotas(store, limits)
        self.starting_guide = asyncio.Lock()
        """One at a time, so that a rush cannot pass the limits on practice tables."""
        self.long_jobs = LongJobs(
            _LONG_JOBS, 30, "The server is busy with other people's files. Try again in a moment."
        )
        """For long jobs: large uploads, and whatever reads a whole log."""
        self.page_jobs = LongJobs(_PAGE_JOBS, 30, "The server is busy. Try again in a moment.")
        """For drawing whole pages, which must not wait behind an export."""
        self.bookmarks = Bookmarks(store)
        self.ntfy = Ntfy(config.ntfy, limits.signal_ms / 1000)
        self._writers = Writers(store)
        self._thinkers = Thinkers(limits)
        self._opening: dict[str, asyncio.Task[Room]] = {}

    async def room(self, id: str) -> Room:
        """Opens the table if need be, once however many ask. Raises `NoSuchTable`."""
        room = self.rooms.get(id)
        if room is None or room.gone:
            if id not in self._opening:
                self._opening[id] = asyncio.create_task(self._open(id))
            await asyncio.wait([opening := self._opening[id]])
            room = opening.result()
        room.used = time.monotonic()
        return room

    def close_room(self, id: str) -> None:
        """Whoever comes next gets the table as it is stored, or hears why they cannot."""
        if room := self.rooms.get(id):
            room.close()

    async def work_on(self, size: int, work: Callable[[], T]) -> T:
        """Work on an input of `size` bytes, on a thread. A large one waits among the long jobs."""
        return await (asyncio.to_thread(work) if size <= SMALL_BYTES else self.long_jobs.run(work))

    def knows_token(self, token_hash: str) -> bool:
        """Whether it is a seat's, at a table in memory."""
        return any(room.seat_for(token_hash) for room in self.rooms.values())

    async def _open(self, id: str) -> Room:
        try:
            self.rooms[id] = room = await asyncio.to_thread(
                Room,
                id,
                self.store,
                self.config,
                self._writers,
                self._thinkers,
                self.quotas.table_bytes,
                self.ntfy,
            )
        finally:
            del self._opening[id]
        room.computer.notice_change()
        room.signals.notice_change()
        return room

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        loop = asyncio.get_running_loop()
        loop.set_default_executor(ThreadPoolExecutor(_READERS))
        poll_now = asyncio.Event()

        def announce(id: str | None) -> None:
            if id is None:
                poll_now.set()
            elif room := self.rooms.get(id):
                room.sync_soon()

        def on_change(id: str | None) -> None:
            loop.call_soon_threadsafe(announce, id)

        jobs = [self._poll(poll_now), self._tidy_each_second(), self.bookmarks.keep_saving()]
        if self.config.ntfy:
            jobs.append(self._open_tables_to_signal())
        tasks = [asyncio.create_task(job) for job in jobs]
        try:
            with self.store.watch(on_change):
                yield
        finally:
            for task in tasks:
                task.cancel()
            while self.rooms:
                self.rooms.popitem()[1].close()
            await self.ntfy.close()
            await self.bookmarks.save()
            self._writers.finish()
            self.long_jobs.finish()
            self.page_jobs.finish()
            await self._thinkers.finish()

    async def _poll(self, poll_now: asyncio.Event) -> None:
        """The poll heals a missed notification, and is all that SQLite has."""
        loop, was_down = asyncio.get_running_loop(), False
        while True:
            timer = loop.call_later(self.limits.poll_ms / 1000, poll_now.set)
            await poll_now.wait()
            timer.cancel()
            poll_now.clear()
            if not (rooms := dict(self.rooms)):
                continue
            before = {id: room.head for id, room in rooms.items()}
            try:
                heads = await asyncio.to_thread(self.store.heads, rooms)
            except Unavailable as trouble:
                log.error("%s", trouble)
                was_down = True
                continue
            if was_down:
                log.info("The database answers again.")
                was_down = False
            for id, room in rooms.items():
                # A table that this server has moved on meanwhile is not behind.
                if heads.get(id) not in (before[id], room.head) and not room.gone:
                    room.sync_soon()

    async def _open_tables_to_signal(self) -> None:
        """A reminder may fall due days after its table has left memory."""
        broken: set[str] = set()
        while True:
            with suppress(Unavailable):
                for id in await asyncio.to_thread(needing_a_look, self.store.database, time.time()):
                    if id in self.rooms or id in broken:
                        continue
                    try:
                        (await self.room(id)).signals.look_soon()
                    except Refusal as refusal:
                        log.warning("Table %s cannot send its signals. %s", id, refusal)
                        if refusal.code != Unavailable.code:
                            broken.add(id)
            await asyncio.sleep(self.limits.signal_ms / 1000)

    async def _tidy_each_second(self) -> None:
        while True:
            await asyncio.sleep(1)
            self._evict_idle_tables()
            for room in self.rooms.values():
                room.report_presence()

    def _evict_idle_tables(self) -> None:
        now = time.monotonic()
        for id, room in list(self.rooms.items()):
            if room.listeners:
                room.used = now
            if room.gone or now - room.used > self.limits.idle_seconds:
                self.rooms.pop(id).close()
                log.info("Table %s left memory, where %d remain.", id, len(self.rooms))
