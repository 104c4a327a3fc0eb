"""Where the computer's moves are chosen, so that no table waits for another's tactic."""

import logging
import os
import pickle
from functools import partial
from typing import Any

import cloudpickle  # type: ignore[import-untyped]

from tenfold.core.commands import Command
from tenfold.core.moves import Move, SlowChoice
from tenfold.core.refusal import TooLarge, Unavailable
from tenfold.live.config import Limits
from tenfold.live.errors import TooMany
from tenfold.live.lab import JobPool, WorkerLost
from tenfold.live.threads import LongJobs
from tenfold.table.version import TableVersion

log = logging.getLogger("tenfold")

TACTIC_SECONDS = 5
_THREADS = 2
_PROCESSES = min(4, max(2, (os.cpu_count() or 1) - 1))
_BUSY = "The computer is busy at other tables."


class Thinkers:
    """A quick choice takes a thread, and a slow one a process.

    A thread that computes slows every move of the server, and cannot be stopped.
    """

    def __init__(self, limits: Limits) -> None:
        self._threads = LongJobs(_THREADS, 30, _BUSY)
        self._processes = JobPool(
            _PROCESSES, limits.idle_seconds, TACTIC_SECONDS, preload="tenfold"
        )

    async def choose(self, table_id: str, current: TableVersion[Any]) -> Move | None:
        """Raises a `Refusal` if the computer is too busy just now."""

        def choose_if_quick() -> SlowChoice | Move | None:
            return current.game.slow_choice(current.state) or current.computer_move()

        found = await self._threads.run(choose_if_quick)
        return await self._in_a_process(table_id, found) if isinstance(found, SlowChoice) else found

    async def finish(self) -> None:
        self._threads.finish()
        await self._processes.finish()

    async def _in_a_process(self, table_id: str, choice: SlowChoice) -> Move:
        try:
            # A host's own function may be in no module that the process could import.
            pickled = await self._threads.run(partial(cloudpickle.dumps, choice.choose))
            return await self._processes.run(partial(_chosen, pickled), table_id)
        except (TooLarge, WorkerLost):
            log.warning("Table %s: %s", table_id, choice.instead.reason)
        except (Unavailable, TooMany):
            raise Unavailable(_BUSY) from None
        except Exception:
            log.exception("Table %s: a tactic could not be sent to its process.", table_id)
        return choice.instead


def _chosen(pickled: bytes) -> Move:
    given = pickle.loads(pickled)()
    return Move(given) if isinstance(given, Command) else given
