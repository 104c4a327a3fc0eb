"""Work that follows a change a little later, on a thread of its own."""

import logging
import threading
from collections.abc import Callable

from tenfold.core.refusal import Refusal

_logger = logging.getLogger("tenfold.store")


class Deferred:
    """However many requests come before the job starts, it runs once. A refused job runs again."""

    def __init__(self, job: Callable[[], None], delay: Callable[[], float]) -> None:
        self._job = job
        self._delay = delay
        self._timer: threading.Timer | None = None
        self._is_finished = False
        self._changing = threading.Lock()
        self._running = threading.Lock()
        self._trouble = ""

    def request(self) -> None:
        with self._changing:
            if self._timer is None and not self._is_finished:
                self._timer = threading.Timer(self._delay(), self._run)
                self._timer.daemon = True
                self._timer.start()

    def finish(self, *, run: bool = True) -> None:
        """Wait for a job that is under way, run one that is waiting, and start no more."""
        with self._running, self._changing:
            self._is_finished = True
            if self._timer:
                self._timer.cancel()
            if not run:
                self._timer = None
        self._run()

    def _run(self) -> None:
        with self._running:
            with self._changing:
                is_waiting, self._timer = self._timer is not None, None
            if not is_waiting:
                return
            try:
                self._job()
                self._trouble = ""
            except Refusal as refusal:
                if refusal.message != self._trouble:
                    _logger.warning("%s", refusal.message)
                self._trouble = refusal.message
                self.request()
