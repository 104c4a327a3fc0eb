"""Which players have dropped out, as far as this server's sockets show it."""

import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from tenfold.core.seat import Seat
from tenfold.live.roster import Roster

_GRACE_SECONDS = 5
"""Long enough for a page to reload or reconnect."""


class Presence:
    """Servers share what they know through the roster's `away`.

    Each reports an absence once, and any server that has the player's socket takes it back.
    """

    def __init__(self) -> None:
        self._sockets: Counter[str] = Counter()
        self._away_at: dict[str, float] = {}
        self._agreed: Roster | None = None
        """The last roster that had nothing wrong, if no socket has come since."""

    @contextmanager
    def connected(self, seat: Seat, roster: Roster) -> Iterator[None]:
        if seat.is_gm:  # some may not have come at all today
            for record in roster.players:
                if record.id not in self._sockets:
                    self._expect(record.id, 0)
        self._sockets[seat.id] += 1
        self._agreed = None
        try:
            yield
        finally:
            self._expect(seat.id, self._sockets[seat.id] - 1)

    def _expect(self, id: str, sockets: int) -> None:
        self._sockets[id], self._away_at[id] = sockets, time.monotonic() + _GRACE_SECONDS

    def news(self, roster: Roster) -> dict[str, bool]:
        """Whether each player is away, where the roster has it wrong."""
        if not self._away_at and roster is self._agreed:  # as at most tables, each second
            return {}
        now, news = time.monotonic(), {}
        overdue = {id for id, deadline in self._away_at.items() if deadline < now}
        for id in overdue:
            del self._away_at[id]
        for record in roster.players:
            if self._sockets[record.id]:
                if record.away:
                    news[record.id] = False
            elif record.id in overdue and not record.away:
                news[record.id] = True
        self._agreed = None if news else roster
        return news
