"""Reading a table's waits from its log. So every server finds the same ones, whatever it missed."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from tenfold.core.moves import Awaited
from tenfold.core.seat import Seat
from tenfold.live.signals.waits import Waits
from tenfold.table import history
from tenfold.table.log import Log
from tenfold.table.version import TableVersion

_MOST_STEPS = 100
"""Of a longer stretch only the end is read. A wait that spans all of that is taken to go on."""


class Follower:
    """It uses the database, so it runs on a thread."""

    def __init__(self, log: Log, grace: float) -> None:
        self._log = log
        self._grace = grace
        self._last: tuple[str, Any] = ("", None)
        """The digest and the state at which it last stopped, and most likely starts again."""

    def caught_up(
        self, waits: Waits, current: TableVersion[Any], seats: Sequence[Seat], now: float
    ) -> Waits:
        def among(awaited: Awaited) -> set[str]:
            return {seat.id for seat in seats if awaited.includes(seat)}

        game, digest = current.game, current.last_row.digest if current.last_row else ""
        if waits.digest != digest:
            start = max(min(waits.version, current.version), current.version - _MOST_STEPS, 1)
            first, *rows = self._log.rows(start - 1, current.version)
            known, state = self._last
            if first.digest != known:
                state = history.state_at(game, self._log, start)[1]
            if first.digest != waits.digest:
                if waits.version >= start:  # the database has gone back
                    waits = replace(waits, seats={})
                waits = waits.after(first, among(game.awaited(state)), 0)
            for step, then in history.replay(game, self._log, state, rows):
                is_last = step.row.version == current.version
                awaited = current.awaited() if is_last else game.awaited(then)
                waits = waits.after(step.row, among(awaited), self._grace)
        self._last = digest, current.state
        # Characters change hands without a step.
        return waits.for_only(among(current.awaited()), now)
