"""Processes that do the lab's work, so that none of it delays play."""

import asyncio
import logging
import pickle
import subprocess
import sys
from collections import defaultdict
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, suppress
from typing import Any, TypeVar

from tenfold.core.refusal import TooLarge, Unavailable
from tenfold.live.errors import TooMany
from tenfold.live.rates import UsageCounter

T = TypeVar("T")

JOB_SECONDS = 20
LANE_JOBS = 64
ASKER_JOBS = 16
_UNWANTED_SECONDS = 1
"""A job that nobody waits for may finish if it is quick, which saves starting a new process."""

_BUSY = "The lab is busy with other questions. Try again in a moment."
log = logging.getLogger("tenfold")

# A worker runs out of Ctrl-C's reach.
_APART: dict[str, Any]
if sys.platform == "win32":
    _APART = {"creationflags": subprocess.CREATE_NEW_PROCESS_GROUP | subprocess.IDLE_PRIORITY_CLASS}
else:
    _APART = {"process_group": 0}  # not a session, which Linux would give its own share of time


class _Worker:
    """A process that exists only once it has been asked something. `ask` and `stop` block."""

    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None
        self.is_cut_off = False
        self.retirement: asyncio.TimerHandle | None = None

    def ask(self, job: Callable[[], object]) -> Any:
        for _ in range(2):  # a job changes nothing, so a new process can simply do it again
            try:
                return self._exchange(job)
            except (OSError, EOFError, pickle.UnpicklingError) as error:
                self.stop()
                if self.is_cut_off:
                    raise TooLarge(
                        "This takes the server too long. Try something smaller, or run it at a "
                        "terminal: tenfold simulate, or tenfold odds."
                    ) from None
                log.warning("A lab process was lost (%r).", error)
        raise Unavailable("The lab cannot work just now. Try again in a moment.")

    def _exchange(self, job: Callable[[], object]) -> Any:
        process = self._process = self._process or subprocess.Popen(
            [sys.executable, "-P", "-m", "tenfold.web.lab.worker"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            **_APART,
        )
        assert process.stdin
        assert process.stdout
        process.stdin.write(pickle.dumps(job))
        process.stdin.flush()
        return pickle.load(process.stdout)

    def cut_off(self) -> None:
        self.is_cut_off = True
        if process := self._process:
            process.kill()

    def stop(self) -> None:
        process, self._process = self._process, None
        if process:
            with suppress(OSError), process:
                process.kill()


class Pool:
    """Lanes take turns at the workers, so that no kind of question can starve another."""

    def __init__(self, workers: int, idle_seconds: float, job_seconds: float = JOB_SECONDS) -> None:
        self._idle_seconds = idle_seconds
        self._job_seconds = job_seconds
        # One thread each keeps a worker's jobs and its retirement in order.
        self._threads = {_Worker(): ThreadPoolExecutor(1) for _ in range(workers)}
        self._free = list(self._threads)
        self._vacancies = asyncio.Semaphore(workers)
        self._lanes: dict[str, asyncio.Semaphore] = defaultdict(lambda: asyncio.Semaphore(workers))
        self._jobs = UsageCounter()

    async def run(self, job: Callable[[], T], asker: str, lane: str = "") -> T:
        """`job` and its result must pickle. `asker` is who its place in the queue counts for."""
        places: dict[object, int] = {lane: LANE_JOBS, (lane, asker): ASKER_JOBS}
        if not self._jobs.has_room(places):
            raise TooMany(_BUSY)
        self._jobs.add(places, 1)
        try:
            async with asyncio.timeout(self._job_seconds) as max_wait, self._lanes[lane]:
                await self._vacancies.acquire()
                max_wait.reschedule(None)
                answer: T | Exception = await self._work(job)
        except TimeoutError:
            raise Unavailable(_BUSY) from None
        finally:
            self._jobs.add(places, -1)
        if isinstance(answer, Exception):
            raise answer
        return answer

    async def _work(self, job: Callable[[], object]) -> Any:
        loop, worker = asyncio.get_running_loop(), self._free.pop()  # the warmest
        thread = self._threads[worker]
        if worker.retirement:
            worker.retirement.cancel()
        worker.is_cut_off = False
        deadline = loop.call_later(self._job_seconds, worker.cut_off)

        def finished(work: asyncio.Future[Any]) -> None:
            work.exception()  # nobody may be left to look
            deadline.cancel()
            worker.retirement = loop.call_later(self._idle_seconds, thread.submit, worker.stop)
            self._free.append(worker)
            self._vacancies.release()

        work = loop.run_in_executor(thread, worker.ask, job)
        work.add_done_callback(finished)
        try:
            await asyncio.wait([work])
        finally:
            if not work.done():
                deadline.cancel()
                deadline = loop.call_later(_UNWANTED_SECONDS, worker.cut_off)
        return work.result()

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        try:
            yield
        finally:
            for worker, thread in self._threads.items():
                worker.cut_off()
                await asyncio.wrap_future(thread.submit(worker.stop))
