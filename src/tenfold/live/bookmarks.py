"""How far each seat has read, so that a new device can show what has happened since."""

import asyncio
from itertools import islice

from tenfold.core.refusal import Unavailable
from tenfold.store import Store, bookmarks

_SAVE_SECONDS = 2
_AT_A_TIME = 200


class Bookmarks:
    """Every reader moves one, so they are stored together and compete little with moves."""

    def __init__(self, store: Store) -> None:
        self._database = store.database
        self._unsaved: dict[tuple[str, str], int] = {}

    async def of(self, table_id: str, seat_id: str) -> int:
        """0 for a seat that has never had one."""
        unsaved = self._unsaved.get((table_id, seat_id))
        return unsaved or await asyncio.to_thread(bookmarks.read, self._database, table_id, seat_id)

    def move(self, table_id: str, seat_id: str, version: int) -> None:
        self._unsaved[table_id, seat_id] = version

    async def keep_saving(self) -> None:
        while True:
            await asyncio.sleep(_SAVE_SECONDS)
            await self.save()

    async def save(self) -> None:
        while batch := dict(islice(self._unsaved.items(), _AT_A_TIME)):
            try:
                await asyncio.to_thread(bookmarks.write, self._database, batch)
            except Unavailable:
                return  # they are tried again, and the hub tells the log of an outage
            for key, version in batch.items():
                if self._unsaved.get(key) == version:
                    del self._unsaved[key]
