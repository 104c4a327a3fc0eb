"""Reading and changing a served table's preparation, off the event loop."""

import asyncio
from collections.abc import Callable
from typing import Any, TypeVar

from tenfold.live import practice_tables
from tenfold.live.access import SeatAccess
from tenfold.table.preparation import journals as journals_of
from tenfold.table.preparation import pictures
from tenfold.table.preparation.journals import Journal
from tenfold.table.preparation.pictures import PictureInfo
from tenfold.table.table import Table

T = TypeVar("T")

_PICTURE_WEIGHT = 20
"""Decoding a picture counts as this many requests."""


async def read(access: SeatAccess, look: Callable[[Table[Any]], T]) -> T:
    return await asyncio.to_thread(look, access.room.table)


async def change(access: SeatAccess, work: Callable[[Table[Any]], T], size: int = 0) -> T:
    """Work on an input of `size` bytes. A practice table that holds someone's work is kept."""
    await practice_tables.keep(access.hub, access.room)
    return await access.hub.work_on(size, lambda: work(access.room.table))


async def journals(access: SeatAccess) -> list[Journal]:
    seat = access.seat
    return await read(access, lambda table: journals_of.journals(table, seat))


async def add_picture(access: SeatAccess, data: bytes) -> PictureInfo:
    """Always among the long jobs, since a small file can hold a large picture."""
    access.spend(_PICTURE_WEIGHT)
    await practice_tables.keep(access.hub, access.room)
    seat, table = access.seat, access.room.table
    return await access.hub.long_jobs.run(lambda: pictures.add(table, data, seat))
