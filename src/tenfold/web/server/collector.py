"""When to collect garbage, which stops every table while it lasts.

Each move replaces many objects that live until the next one, and leaves almost no cycles. Left to
itself, Python takes that for growth, and searches the whole heap every few seconds.
"""

import gc
import sys
from itertools import count

_BACKSTOP_OBJECTS = 100_000
_LITTLE_GARBAGE = 10_000
_GROWTH = 1.5
_CALLS_BETWEEN_CHECKS = 10


class Collector:
    def __init__(self) -> None:
        gc.freeze()
        gc.set_threshold(_BACKSTOP_OBJECTS)
        self._blocks = sys.getallocatedblocks()
        """How many are known or taken to be in use."""
        self._last_blocks, self._last_connections = self._blocks, 0
        self._calls = count()
        self._found = 0

    def collect(self, connections: int) -> None:
        """Search the newest objects while that finds much, and all if memory has really grown."""
        is_check = next(self._calls) % _CALLS_BETWEEN_CHECKS == 0
        if is_check or self._found > _LITTLE_GARBAGE:
            self._found = gc.collect(0)
        if is_check:  # counting the blocks in use walks the whole heap
            self._collect_if_grown(connections)
        gc.freeze()  # takes no time, and keeps the next search to what is new

    def _collect_if_grown(self, connections: int) -> None:
        blocks = sys.getallocatedblocks()
        if connections > self._last_connections:  # what came with more people is their tables
            self._blocks += max(0, blocks - self._last_blocks)
        if blocks > self._blocks * _GROWTH:
            gc.unfreeze()
            gc.collect()
            self._blocks = blocks = sys.getallocatedblocks()
        self._blocks = min(self._blocks, blocks)
        self._last_blocks, self._last_connections = blocks, connections
