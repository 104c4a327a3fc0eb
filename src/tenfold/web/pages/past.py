"""Looking back in a browser: the replay, and the panel behind each "Why?"."""

from functools import partial
from typing import Any

from litestar import Response, get
from litestar.params import FromPath
from markupsafe import Markup
from msgspec.structs import replace

from tenfold.live.room import SeatContext
from tenfold.table.past import past
from tenfold.table.table import Table
from tenfold.table.why import why
from tenfold.web.api.bodies import Request, query_number
from tenfold.web.pages.responses import html, off_the_loop
from tenfold.web.render.areas import area_of, assets_of
from tenfold.web.render.chronicle import draw_entries
from tenfold.web.render.drawing import filled
from tenfold.web.server import auth


def _replay(table: Table[Any], now: SeatContext, version: int) -> Response[str]:
    then, game = past(table, now.seat, version), table.game
    stage = area_of(game).still(replace(now, current=then.current), then.view)
    return html(
        "replay.html",
        table_id=now.table_id,
        game=game.name,
        seat=now.seat,
        styles=assets_of(game, ".css"),
        view=then.view,
        past=then,
        stage=filled("stage", stage),
        entries=Markup(draw_entries(then.entries, now.table_id)),
    )


@get("/t/{table_id:str}/replay")
async def replay_page(request: Request, table_id: FromPath[str]) -> Response[str]:
    room, seat = await auth.seated(request, table_id)
    version = query_number(request, "version")
    wanted = room.table.version if version is None else version
    return await off_the_loop(request, partial(_replay, room.table, room.context(seat), wanted))


@get("/t/{table_id:str}/panels/why")
async def why_panel(request: Request, table_id: FromPath[str]) -> Response[str]:
    room, seat = await auth.seated(request, table_id)
    version, place = query_number(request, "version") or 1, query_number(request, "place") or 0

    def draw() -> Response[str]:
        return html("panels/why.html", table_id=table_id, why=why(room.table, seat, version, place))

    return await off_the_loop(request, draw)


ROUTES = [replay_page, why_panel]
