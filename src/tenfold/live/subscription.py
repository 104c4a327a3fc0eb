"""Following a table: what one seat is told, and when."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from tenfold.live.access import SeatAccess
from tenfold.live.room import SeatContext
from tenfold.live.roster import SPECTATOR


class TableReloaded(Exception):
    """What a subscriber was told may no longer hold. It must open its seat and subscribe again."""


class Subscription:
    """A slow subscriber gets the latest context, and misses those between."""

    __slots__ = ("_as_spectator", "_rollbacks", "access")

    def __init__(self, access: SeatAccess, *, as_spectator: bool = False) -> None:
        self.access = access
        self._as_spectator = as_spectator
        self._rollbacks = access.room.rollbacks

    def latest(self) -> SeatContext:
        """The table now. Refused once the seat is gone."""
        room = self.access.room
        if room.gone or room.rollbacks != self._rollbacks:
            raise TableReloaded
        seat = self.access.seat
        return room.context(SPECTATOR if self._as_spectator else seat)

    @asynccontextmanager
    async def following(self, wake: Callable[[], None]) -> AsyncIterator[None]:
        """`wake` is called after each change, and for each of the seat's own signals.

        Meanwhile the table stays in memory, and the seat's player counts as present.
        """
        room, seat = self.access.room, self.access.seat
        room.listeners[wake] = "" if self._as_spectator else seat.id
        try:
            with room.presence.connected(seat, room.roster):
                yield
        except TableReloaded:
            await self.access.hub.room(room.id)  # refused if it was deleted, or is damaged
            raise
        finally:
            del room.listeners[wake]
