"""Threads for what would hold up the event loop."""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from tenfold.core.refusal import Unavailable
from tenfold.store.long_job import long_job

T = TypeVar("T")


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
    """Threads for work that computes for seconds, and must not slow anyone's moves."""

    def run(self, work: Callable[[], T]) -> asyncio.Future[T]:
        return super().run(long_job()(work))
