"""Showing how far a long job has come."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich import progress

from tenfold.cli.output import console

_LOG_SECONDS = 2


@contextmanager
def showing_progress(things: str) -> Iterator[Callable[[int, int], None]]:
    """A bar on a terminal, and in a log a line now and then. Both go to standard error."""
    screen, due = console(stderr=True), time.monotonic() + _LOG_SECONDS

    def log(done: int, planned: int) -> None:
        nonlocal due
        if time.monotonic() >= due:
            due = time.monotonic() + _LOG_SECONDS
            print(f"{done:,} of {planned:,} {things}", file=sys.stderr, flush=True)

    if not screen.is_terminal:
        yield log
        return
    parts = (progress.BarColumn(), progress.MofNCompleteColumn(), things)
    with progress.Progress(
        *parts, progress.TimeRemainingColumn(), console=screen, transient=True
    ) as bar:
        task = bar.add_task(things, total=None)
        yield lambda done, planned: bar.update(task, completed=done, total=planned)
