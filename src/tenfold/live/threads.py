"""Threads for what would hold up the event loop."""

import asyncio
import sys
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from tenfold.core.refusal import Unavailable

T = TypeVar("T")

_SHORT_SWITCH_SECONDS = 0.0002


class ThreadPool:
    """Each kind of work has its own, so that no kind can starve another."""

    def __init__(self, count: int, max_wait: float, busy_message: str) -> None:
        self.max_wait = max_wait
        self.busy_message = busy_message
        self._threads = ThreadPoolExecutor(count)

    def run(self, work: Callable[[], T]) -> asyncio.Future[T]:
        """Work that has waited too long for a thread is refused, so a backlog clears at once."""
        deadline = time.monotonic() + self.max_wait

        def unless_late() -> T:
            if time.monotonic() > deadline:
                raise Unavailable(self.busy_message)
            return work()

        return asyncio.get_running_loop().run_in_executor(self._threads, unless_late)

    def finish(self) -> None:
        self._threads.shutdown(cancel_futures=True)


class LongJobs(ThreadPool):
    """Threads for work that computes for seconds, and must not slow anyone's moves.

    A move gives up the interpreter's lock dozens of times, and each time a busy thread would keep
    it for 5 ms. So while a long job runs, threads take much shorter turns.
    """

    _usual_switch = sys.getswitchinterval()
    _jobs = 0
    """In all such pools together, since the interval is the whole process's."""

    def run(self, work: Callable[[], T]) -> asyncio.Future[T]:
        job = super().run(work)
        LongJobs._jobs += 1
        sys.setswitchinterval(_SHORT_SWITCH_SECONDS)
        job.add_done_callback(self._ended)
        return job

    def _ended(self, job: object) -> None:
        LongJobs._jobs -= 1
        if not LongJobs._jobs:
            sys.setswitchinterval(self._usual_switch)
