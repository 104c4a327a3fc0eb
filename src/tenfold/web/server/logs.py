"""The server's log: a line for each thing worth knowing, which no client can forge or flood."""

import logging
import time

from tenfold.core.text import printable

_QUIET_SECONDS = 60
# Uvicorn takes this fault of a client's for one of its own, and prints a traceback.
_NOISE = "Invalid UTF-8 sequence received from client."


class Lines(logging.Formatter):
    """Only the first line of an entry starts at the margin, and only with the time."""

    def __init__(self) -> None:
        super().__init__("%(asctime)s %(levelname)s %(message)s")

    def format(self, record: logging.LogRecord) -> str:
        return "\n    ".join(printable(super().format(record)).splitlines())


class Repeats(logging.Filter):
    """Lets the same trouble through once a minute."""

    def __init__(self) -> None:
        self._seen: set[str] = set()
        self._since = time.monotonic()

    def filter(self, record: logging.LogRecord) -> bool:
        if time.monotonic() - self._since > _QUIET_SECONDS:
            self._seen, self._since = set(), time.monotonic()
        if record.levelno < logging.WARNING:
            return True
        is_new = (message := record.getMessage()) not in self._seen
        self._seen.add(message)
        return is_new and message != _NOISE


def start() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(Lines())
    handler.addFilter(Repeats())
    logging.basicConfig(level=logging.INFO, handlers=[handler])
