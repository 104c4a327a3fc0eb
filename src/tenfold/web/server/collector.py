"""When to collect garbage, which stops every table while it lasts.

Each move replaces many objects that live until the next one. Left to itself, Python takes
that for growth, and searches the whole heap every few seconds.
"""

import gc
import sys
from itertools import count

_BACKSTOP_OBJECTS = 100_000
_GROWTH = 1.5
_CALLS_BETWEEN_COUNTS = 10
"""Counting the blocks in use walks the whole heap."""


class Collector:
    def __init__(self) -> None:
        gc.freeze()  # the program itself never becomes garbage
        gc.set_threshold(_BACKSTOP_OBJECTS)
        self._blocks = sys.getallocatedblocks()
        self._calls = count()

    def collect(self) -> None:
        """Collect among the newest objects, or among all if memory has really grown."""
        gc.collect(0)
        if next(self._calls) % _CALLS_BETWEEN_COUNTS:
            return
        if (blocks := sys.getallocatedblocks()) > self._blocks * _GROWTH:
            gc.collect()
            self._blocks = sys.getallocatedblocks()
        else:
            self._blocks = min(self._blocks, blocks)
