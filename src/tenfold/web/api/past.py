"""Looking back: a table as it stood, and the reasons for an entry of its chronicle."""

import asyncio
from typing import cast

from litestar import get
from litestar.params import FromPath
from msgspec import Struct

from tenfold.table.chronicle import Entry
from tenfold.table.past import past
from tenfold.table.why import Why, why
from tenfold.web.api.bodies import Request
from tenfold.web.api.spec import GameView, documented
from tenfold.web.server import auth


class PastView(Struct):
    """A table at one version, as this seat may see it."""

    version: int
    """For anyone but the Game Master, an undone version gives the one that play went back to."""
    previous: int | None
    """The step before, passing over those that this seat cannot read. So is `next`."""
    next: int | None
    last: int
    entries: list[Entry]
    view: GameView
    """It has no offers."""


@get("/api/tables/{table_id:str}/versions/{version:int}", **documented())
async def past_view(request: Request, table_id: FromPath[str], version: FromPath[int]) -> PastView:
    """The table as it stood after an earlier command."""
    room, seat = await auth.seated(request, table_id)
    then = await asyncio.to_thread(past, room.table, seat, version)
    view = cast(GameView, then.view)
    return PastView(then.current.version, then.previous, then.next, then.last, then.entries, view)


@get("/api/tables/{table_id:str}/versions/{version:int}/why/{place:int}", **documented())
async def explain_entry(
    request: Request, table_id: FromPath[str], version: FromPath[int], place: FromPath[int]
) -> Why:
    """The arithmetic, the rules and the house values behind an entry of the chronicle."""
    room, seat = await auth.seated(request, table_id)
    return await asyncio.to_thread(why, room.table, seat, version, place)


ROUTES = [past_view, explain_entry]
