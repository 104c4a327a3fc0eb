"""Starting a guided scene, which anyone may do, and leaving its guide."""

import asyncio
import time
from collections.abc import Iterator
from contextlib import suppress

from litestar import Response, delete, post
from litestar.params import FromPath
from msgspec.structs import replace

from tenfold.core.refusal import Forbidden, Refusal
from tenfold.core.registry import game_called
from tenfold.core.seat import GAME_MASTER
from tenfold.live import keys
from tenfold.live import practice_tables as practice
from tenfold.live.config import Limits
from tenfold.live.errors import TooMany
from tenfold.live.guide import guide_to
from tenfold.live.hub import hub_of
from tenfold.live.room import encode_roster
from tenfold.live.roster import Roster
from tenfold.store import PRACTICE, TableInfo
from tenfold.table.table import Table
from tenfold.web.api.bodies import Request
from tenfold.web.api.spec import documented
from tenfold.web.api.tables import Admission, admitted, visitor
from tenfold.web.server import auth, cookies

_KEPT_SECONDS = 7 * 24 * 60 * 60
_SAFE_SECONDS = 60 * 60
"""A table that was played this recently is never cleared away for someone else's."""


@post("/api/guides/{game:str}", **documented(returns=Admission, auth=None))
async def start_guide(request: Request, game: FromPath[str]) -> Response[Admission]:
    """Open a practice table with a game's guided scene, and take the Game Master's seat."""
    hub, name, token = hub_of(request), game_called(game).name, keys.new_token()
    if not hub.limits.guides:
        raise Forbidden("This server has its guided scenes turned off.")
    store, is_host = hub.store, auth.is_host(request)
    creator = PRACTICE + visitor(request)
    roster = replace(Roster.new().with_device(GAME_MASTER.id, token), guided=True, hosted=is_host)

    def create(replaced: list[str]) -> str:
        tables = [each for each in store.practice_tables() if each[0].id not in replaced]
        for id in (*replaced, *_to_clear(tables, creator, hub.limits, is_host=is_host)):
            store.clear_practice(id)
        table = Table.start(guide_to(name).scene)
        return store.create(table, roster=encode_roster(roster), creator=creator)

    replaced = await _unfinished(request, name)
    async with hub.starting_guide:
        id = await asyncio.to_thread(create, replaced)
    response = await admitted(request, id, token, GAME_MASTER.id)
    response.cookies += [cookies.without_seat(request, each) for each in replaced]
    return response


async def _unfinished(request: Request, game: str) -> list[str]:
    """This browser's earlier tries at the same guide, unless it left the guide to play on."""
    had_seats, found = set(cookies.tables(request)), []
    for table, _ in await asyncio.to_thread(hub_of(request).store.practice_tables):
        if table.id in had_seats and table.game == game:
            with suppress(Refusal):
                room, seat = await auth.seated(request, table.id)
                found += [table.id] if seat.is_gm and room.roster.guided else []
    return found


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


@delete("/api/tables/{table_id:str}/guide", **documented())
async def leave_guide(request: Request, table_id: FromPath[str]) -> None:
    """Put the guide away, and play on with fair dice. Whoever may create tables keeps it."""
    room = await auth.as_gm(request, table_id, "leave the guide")
    await practice.put_guide_away(hub_of(request), room)


ROUTES = [start_guide, leave_guide]
