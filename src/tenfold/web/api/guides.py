"""Starting a guided scene, and leaving its guide."""

import asyncio
from contextlib import suppress

from litestar import Response, delete, post
from litestar.params import FromPath

from tenfold.core.refusal import Refusal
from tenfold.core.registry import game_called
from tenfold.live import practice_tables
from tenfold.live.roster import SeatGrant
from tenfold.web.api.bodies import Request
from tenfold.web.api.spec import documented
from tenfold.web.api.tables import granted
from tenfold.web.server import auth, cookies
from tenfold.web.server.state import hub_of


@post("/api/guides/{game:str}", **documented(auth=None))
async def start_guide(request: Request, game: FromPath[str]) -> Response[SeatGrant]:
    """Open a practice table with a game's guided scene, and take the Game Master's seat."""
    if not hub_of(request).config.strangers_start_guides:
        auth.must_be_host(request)
    name, is_host = game_called(game).name, auth.is_host(request)
    replaced = await _unfinished(request, name)
    grant = await practice_tables.start_guide(
        hub_of(request), name, auth.visitor(request), is_host=is_host, replacing=replaced
    )
    response = await granted(request, grant)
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


@delete("/api/tables/{table_id:str}/guide", **documented())
async def leave_guide(request: Request, table_id: FromPath[str]) -> None:
    """Put the guide away, and play on with fair dice. Whoever may create tables keeps it."""
    room = await auth.as_gm(request, table_id, "leave the guide")
    await practice_tables.leave_guide(hub_of(request), room)


ROUTES = [start_guide, leave_guide]
