"""Looking back in a browser: the replay, and the panel behind each "Why?"."""

import asyncio

from litestar import Response, get
from litestar.params import FromPath
from markupsafe import Markup
from msgspec.structs import replace

from tenfold.table.past import past
from tenfold.table.why import why
from tenfold.web.api.bodies import Request, query_number
from tenfold.web.pages.responses import html
from tenfold.web.render.areas import area_of, assets_of
from tenfold.web.render.drawing import filled
from tenfold.web.render.screen import draw_entries
from tenfold.web.server import auth


@get("/t/{table_id:str}/replay")
async def replay_page(request: Request, table_id: FromPath[str]) -> Response[str]:
    room, seat = await auth.seated(request, table_id)
    version = query_number(request, "version")
    wanted = room.table.version if version is None else version
    then = await asyncio.to_thread(past, room.table, seat, wanted)
    context, game = replace(room.context(seat), current=then.current), then.current.game
    return html(
        "replay.html",
        table_id=table_id,
        game=game.name,
        seat=seat,
        styles=assets_of(game, ".css"),
        view=then.view,
        past=then,
        stage=filled("stage", area_of(game).still(context, then.view)),
        entries=Markup(draw_entries(then.entries)),
    )


@get("/t/{table_id:str}/panels/why")
async def why_panel(request: Request, table_id: FromPath[str]) -> Response[str]:
    room, seat = await auth.seated(request, table_id)
    version, place = query_number(request, "version") or 1, query_number(request, "place") or 0
    found = await asyncio.to_thread(why, room.table, seat, version, place)
    return html("panels/why.html", table_id=table_id, why=found)


ROUTES = [replay_page, why_panel]
