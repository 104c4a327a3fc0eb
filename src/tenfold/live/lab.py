"""Processes that do the lab's work, so that none of it delays play."""

import asyncio
import logging
import os
import sys
from collections import defaultdict
from collections.abc import AsyncIterator, Callable
from concurrent.futures import BrokenExecutor, Future
from contextlib import asynccontextmanager
from importlib import import_module
from multiprocessing import get_context
from typing import TypeVar

from pebble import ProcessExpired, ProcessPool

from tenfold.core.refusal import TooLarge, Unavailable
from tenfold.live.errors import TooMany
from tenfold.live.rates import UsageCounter
from tenfold.sim.workers import exit_with_parent

T = TypeVar("T")

JOB_SECONDS = 20
QUEUE_JOBS = 64
ASKER_JOBS = 16
_UNWANTED_SECONDS = 1
"""A job that nobody waits for may finish if it is quick, which saves starting a new process."""
_NICENESS = 10

_BUSY = "The lab is busy with other questions. Try again in a moment."
log = logging.getLogger("tenfold")


class WorkerLost(Unavailable):
    """Each process that tried the job has died."""


def _start_worker(parent: int, preload: str) -> None:
    import psutil  # type: ignore[import-untyped]

    exit_with_parent(parent)
    import_module(preload)  # at full priority, for a prompt first answer
    if sys.platform == "win32":
        psutil.Process().nice(psutil.IDLE_PRIORITY_CLASS)
    else:
        os.nice(_NICENESS)


class _Worker:
    """A process that exists only while it is in use.

    Each has a pebble pool of its own. A pool starts all its processes at once and is spoilt by
    the loss of an idle one, whereas these must come and go one at a time.
    """

    def __init__(self, preload: str) -> None:
        self._preload = preload
        self._pool: ProcessPool | None = None
        self.idle_timer: asyncio.TimerHandle | None = None

    async def run(self, job: Callable[[], T], seconds: float) -> T:
        for _ in range(2):  # a job changes nothing, so a new process can simply do it again
            pool = self._pool = self._pool or _new_pool(self._preload)
            try:
                future = await asyncio.to_thread(_schedule, pool, job, seconds)
                return await asyncio.wrap_future(future)
            except TimeoutError:
                raise TooLarge(
                    "This takes the server too long. Try something smaller, or run it at a "
                    "terminal: tenfold simulate, or tenfold odds."
                ) from None
            except (ProcessExpired, BrokenExecutor) as error:
                log.warning("A lab process was lost (%r).", error)
                await self.stop()
            except asyncio.CancelledError:
                await self.stop()
                raise
        raise WorkerLost("The lab cannot work just now. Try again in a moment.")

    def stop(self) -> asyncio.Future[None]:
        """Ends the process. The next job gets a new one, even if nobody waits for this."""
        pool, self._pool = self._pool, None
        return asyncio.get_running_loop().run_in_executor(None, _end, pool)


def _new_pool(preload: str) -> ProcessPool:
    # Or a new process would import any random.py or signal.py in the host's working folder.
    os.environ["PYTHONSAFEPATH"] = "1"
    spawn = get_context("spawn")  # a server has threads and sockets, so it must not fork
    return ProcessPool(1, initializer=_start_worker, initargs=(os.getpid(), preload), context=spawn)


def _schedule(pool: ProcessPool, job: Callable[[], T], seconds: float) -> Future[T]:
    try:
        return pool.schedule(job, timeout=seconds)
    except RuntimeError as error:  # its process was lost while idle
        raise BrokenExecutor(error) from error


def _end(pool: ProcessPool | None) -> None:
    if pool:
        pool.stop()  # type: ignore[no-untyped-call]
        pool.join()


class JobPool:
    """Queues take turns at the workers, so that no kind of question can starve another."""

    def __init__(
        self,
        workers: int,
        idle_seconds: float,
        job_seconds: float = JOB_SECONDS,
        preload: str = "tenfold.sim.estimates",
    ) -> None:
        self._idle_seconds = idle_seconds
        self._job_seconds = job_seconds
        self._free = [_Worker(preload) for _ in range(workers)]
        self._busy: set[asyncio.Task[object]] = set()
        self._vacancies = asyncio.Semaphore(workers)
        self._queues = defaultdict[str, asyncio.Semaphore](lambda: asyncio.Semaphore(workers))
        self._jobs = UsageCounter()

    async def run(self, job: Callable[[], T], asker: str, queue: str = "") -> T:
        """`job` and its result must pickle. `asker` is who its place in the queue counts for."""
        limits: dict[object, int] = {queue: QUEUE_JOBS, (queue, asker): ASKER_JOBS}
        if not self._jobs.has_room(limits):
            raise TooMany(_BUSY)
        self._jobs.add(limits, 1)
        try:
            async with asyncio.timeout(self._job_seconds) as max_wait, self._queues[queue]:
                await self._vacancies.acquire()
                max_wait.reschedule(None)
                return await self._work(job)
        except TimeoutError:
            raise Unavailable(_BUSY) from None
        finally:
            self._jobs.add(limits, -1)

    async def _work(self, job: Callable[[], T]) -> T:
        loop, worker = asyncio.get_running_loop(), self._free.pop()  # the one used last
        if worker.idle_timer:
            worker.idle_timer.cancel()

        def finished(work: asyncio.Task[T]) -> None:
            if not work.cancelled():
                work.exception()  # nobody may be left to look
            self._busy.remove(work)
            worker.idle_timer = loop.call_later(self._idle_seconds, worker.stop)
            self._free.append(worker)
            self._vacancies.release()

        work = asyncio.create_task(worker.run(job, self._job_seconds))
        self._busy.add(work)
        work.add_done_callback(finished)
        try:
            await asyncio.wait([work])
        except asyncio.CancelledError:
            loop.call_later(_UNWANTED_SECONDS, work.cancel)
            raise
        return work.result()

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        try:
            yield
        finally:
            await self.finish()

    async def finish(self) -> None:
        for work in self._busy:
            work.cancel()
        await asyncio.gather(*self._busy, return_exceptions=True)
        await asyncio.gather(*(worker.stop() for worker in self._free))


class LabWorkers:
    """Anyone may ask for odds that take seconds, so they have a process that no estimate needs."""

    def __init__(self, idle_seconds: float) -> None:
        self.odds = JobPool(1, idle_seconds)
        self.estimates = JobPool(min(3, max(1, (os.cpu_count() or 1) - 2)), idle_seconds)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        async with self.odds.running(), self.estimates.running():
            yield
