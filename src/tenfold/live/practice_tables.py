"""A guide's practice table: starting one, clearing old ones away, and making one ordinary."""

import asyncio
import time
from collections.abc import Collection, Iterator
from contextlib import suppress

from msgspec.structs import replace

from tenfold.core.refusal import Forbidden
from tenfold.core.seat import GAME_MASTER
from tenfold.live import keys
from tenfold.live.config import Limits
from tenfold.live.errors import TooMany
from tenfold.live.guide import guide_to
from tenfold.live.hub import Hub
from tenfold.live.quotas import HOST, Creator
from tenfold.live.room import Room, encode_roster
from tenfold.live.roster import Roster, SeatGrant
from tenfold.store import TableInfo
from tenfold.table.table import Table

NEEDS_HOST_KEY = (
    "This is a temporary practice table, for one person. To seat players, to prepare or to load a "
    "scene, its Game Master needs the host key, which is entered on the first page."
)
_KEPT_SECONDS = 7 * 24 * 60 * 60
_SAFE_SECONDS = 60 * 60
"""A table that was played this recently is never cleared away for someone else's."""


async def start_guide(
    hub: Hub, game: str, visitor: Creator, *, is_host: bool, replacing: Collection[str] = ()
) -> SeatGrant:
    """Open a practice table with a game's guided scene. The tables in `replacing` are deleted."""
    if not hub.limits.guides:
        raise Forbidden("This server has its guided scenes turned off.")
    store, creator, token = hub.store, visitor.practising, keys.new_token()
    roster = replace(Roster.new().with_device(GAME_MASTER.id, token), guided=True, hosted=is_host)

    def create() -> str:
        table = Table.start(guide_to(game).scene)
        tables = [each for each in store.practice_tables() if each[0].id not in replacing]
        for id in (*replacing, *_to_clear(tables, creator, hub.limits, is_host=is_host)):
            store.clear_practice(id)
        return store.create(table, roster=encode_roster(roster), creator=creator)

    async with hub.starting_guide:
        return SeatGrant(await asyncio.to_thread(create), token, GAME_MASTER.id)


def _to_clear(
    tables: list[tuple[TableInfo, str]], creator: str, limits: Limits, *, is_host: bool
) -> Iterator[str]:
    """The practice tables that go before one more comes. They arrive latest played first."""
    now = time.time()
    yield from (table.id for table, _ in tables if now - table.played > _KEPT_SECONDS)
    kept = [(table, maker) for table, maker in tables if now - table.played <= _KEPT_SECONDS]
    for holder, most in (("address", limits.address_guides), ("server", limits.guides)):
        held = [table for table, maker in kept if holder == "server" or maker == creator]
        excess = held[most - 1 :]
        if excess and now - excess[0].played < _SAFE_SECONDS and not is_host:
            raise TooMany(f"This {holder} has {most:,} guided scenes under way. Try again later.")
        yield from (table.id for table in excess)
        kept = [each for each in kept if each[0] not in excess]


async def keep(hub: Hub, room: Room) -> None:
    """Make the table ordinary. Refused if its Game Master could not create such a table."""
    if not room.creator.is_practice:
        return
    await room.sync()  # its Game Master may just have shown the host key to another server
    if not room.can_be_kept:
        raise Forbidden(NEEDS_HOST_KEY)
    creator = HOST if room.roster.hosted else room.creator.visitor

    def make_ordinary() -> None:
        with hub.quotas.reserving_table(creator):
            hub.store.make_ordinary(room.id, creator)

    await asyncio.to_thread(make_ordinary)
    await room.change_roster(replace)  # a new revision tells the pages, and other servers


async def leave_guide(hub: Hub, room: Room) -> None:
    """Whoever may not create a table plays on at a temporary one."""
    with suppress(Forbidden, TooMany):
        await keep(hub, room)
    await room.change_roster(lambda roster: replace(roster, guided=False))


async def note_host(hub: Hub, room: Room) -> None:
    """The Game Master has shown the host key, perhaps only after leaving the guide."""
    await room.change_roster(lambda roster: replace(roster, hosted=True))
    if not room.roster.guided:
        await keep(hub, room)
