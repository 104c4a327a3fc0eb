"""Letting a thread compute for seconds without slowing anyone's moves."""

import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

_SHORT_SECONDS = 0.0002
_USUAL_SECONDS = sys.getswitchinterval()
_lock = threading.Lock()
_jobs = 0


@contextmanager
def long_job() -> Iterator[None]:
    """While any long job runs, all threads take much shorter turns.

    A move gives up the interpreter's lock dozens of times, and each time a busy thread would
    otherwise keep it for 5 ms.
    """
    _count(1)
    try:
        yield
    finally:
        _count(-1)


def _count(change: int) -> None:
    global _jobs
    with _lock:
        _jobs += change
        sys.setswitchinterval(_SHORT_SECONDS if _jobs else _USUAL_SECONDS)
