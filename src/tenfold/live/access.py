"""A client's way to its seat, by the token that it holds."""

import asyncio
from contextlib import suppress
from typing import Self

from tenfold.core.refusal import Unavailable
from tenfold.core.seat import Seat
from tenfold.live import keys
from tenfold.live.errors import Unauthorized
from tenfold.live.hub import Hub
from tenfold.live.room import Room, SeatContext
from tenfold.live.roster import seat_key

_SYNC_SECONDS = 2


class SeatAccess:
    """A token at a table. Its seat is looked up at each use, since it can be taken away."""

    __slots__ = ("hub", "room", "token_hash")

    def __init__(self, hub: Hub, room: Room, token: str) -> None:
        self.hub, self.room, self.token_hash = hub, room, keys.hashed(token)

    @classmethod
    async def open(cls, hub: Hub, table_id: str, token: str, *, fresh: bool = True) -> Self:
        """Counts as one request. Unless `fresh`, another server's latest move may be missing."""
        access = cls(hub, room := await hub.room(table_id), token)
        if room.seat_for(access.token_hash) is None:
            await room.sync()  # the seat may have been taken at another server a moment ago
            fresh = False
        access.spend()
        if fresh:
            # All that is in memory has been stored, so it can be shown while the database is down.
            with suppress(Unavailable, TimeoutError):
                async with asyncio.timeout(_SYNC_SECONDS):
                    await room.sync()
        return access

    @classmethod
    def of_seat(cls, hub: Hub, room: Room, seat_id: str) -> Self:
        """For a caller that knows by other means than a token whose seat it is."""
        access = cls(hub, room, "")
        access.token_hash = seat_key(seat_id)
        return access

    @property
    def seat(self) -> Seat:
        if seat := self.room.seat_for(self.token_hash):
            return seat
        raise Unauthorized("This seat is no longer yours. Ask the Game Master for an invitation.")

    @property
    def limit_key(self) -> tuple[str, str]:
        """What a limit on one seat counts by. Spectators share a seat, but not their limits."""
        seat = self.seat
        return self.room.id, self.token_hash if seat.role == "spectator" else seat.id

    def spend(self, requests: int = 1) -> None:
        """Count against the seat's rate. Raises `TooMany` once that is used up."""
        self.hub.seat_rates.spend(self.limit_key, requests)

    def context(self) -> SeatContext:
        return self.room.context(self.seat)
