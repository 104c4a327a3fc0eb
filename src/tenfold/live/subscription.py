"""Following a table: what one seat is told, and when."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager

from tenfold.live.access import SeatAccess
from tenfold.live.room import SeatContext
from tenfold.live.roster import SPECTATOR


class TableReloaded(Exception):
    """What a subscriber was told may no longer hold. It must open its seat and subscribe again."""


class Subscription:
    """A slow subscriber gets the latest context, and misses those between."""

    def __init__(self, access: SeatAccess, as_spectator: bool) -> None:
        self.changed = asyncio.Event()
        """Set it to have `next` return although nothing has changed."""
        self.changed.set()
        self._access = access
        self._as_spectator = as_spectator
        self._rollbacks = access.room.rollbacks

    async def next(self) -> SeatContext:
        """The table now, and then after each change. Refused once the seat or table is gone."""
        await self.changed.wait()
        self.changed.clear()
        access, room = self._access, self._access.room
        if room.gone:
            await access.hub.room(room.id)  # refused if it was deleted, or is damaged
        if room.gone or room.rollbacks != self._rollbacks:
            raise TableReloaded
        seat = access.seat
        return room.context(SPECTATOR if self._as_spectator else seat)


@contextmanager
def subscribe(access: SeatAccess, *, as_spectator: bool = False) -> Iterator[Subscription]:
    """While it lasts, the table stays in memory and the seat's player counts as present."""
    room, subscription = access.room, Subscription(access, as_spectator)
    with room.presence.connected(access.seat, room.roster):
        room.listeners.add(subscription.changed)
        try:
            yield subscription
        finally:
            room.listeners.discard(subscription.changed)
