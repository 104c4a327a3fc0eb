"""The table page, its view for a TV, and the earlier pages of its chronicle."""

from functools import partial
from typing import Any

from litestar import Response, get
from litestar.params import FromPath
from markupsafe import Markup

from tenfold.core.seat import Seat
from tenfold.live.errors import Unauthorized
from tenfold.live.room import Room, SeatContext
from tenfold.live.roster import SPECTATOR
from tenfold.table.outline import in_reading_order
from tenfold.web.api.bodies import Request, query_number
from tenfold.web.pages import story_panels
from tenfold.web.pages.responses import html, off_the_loop
from tenfold.web.render.areas import area_of, assets_of
from tenfold.web.render.assets import build
from tenfold.web.render.chronicle import draw_entries, recent_chronicle
from tenfold.web.render.drawing import filled
from tenfold.web.render.frame import regions_of
from tenfold.web.server import auth, cookies

_MOST_EMPTY_PAGES = 25


def _page(context: SeatContext) -> Response[str]:
    regions, chronicle = regions_of(context), recent_chronicle(context)
    return html(
        "table.html",
        table_id=context.table_id,
        title=context.current.state.title or "A new table",
        game=context.current.game.name,
        verbs=[verb.name for verb in context.current.game.verbs],
        seat=context.seat,
        stage=regions["status"].inputs["stage"],
        guided=context.roster.guided,
        build=build(),
        styles=assets_of(context.current.game, ".css"),
        scripts=assets_of(context.current.game, ".js"),
        filled=lambda id: filled(id, regions),
        entries=Markup(chronicle.pop("html")),
        held=chronicle,
    )


@get("/t/{table_id:str}")
async def table_page(request: Request, table_id: FromPath[str]) -> Response[str]:
    try:
        room, seat = await auth.seated(request, table_id)
    except Unauthorized:
        if not auth.is_host(request):
            raise
        return html("reenter.html", table_id=table_id)
    page = await off_the_loop(request, partial(_page, room.context(seat)))
    page.cookies += await cookies.renewed(request, table_id)
    return page


@get("/t/{table_id:str}/tv")
async def tv_page(request: Request, table_id: FromPath[str]) -> Response[str]:
    room, _ = await auth.seated(request, table_id)
    page = await off_the_loop(request, partial(_page, room.context(SPECTATOR)))
    page.cookies += await cookies.renewed(request, table_id)
    return page


async def _reader(request: Request, table_id: str) -> tuple[Room, Seat]:
    """A TV may be a tab of the Game Master's browser, and still reads only what is public."""
    room, seat = await auth.seated(request, table_id)
    return room, SPECTATOR if request.query_params.get("as") == "spectator" else seat


def _earlier(room: Room, seat: Seat, before: int | None) -> dict[str, Any]:
    """A stretch of the log may hold nothing that this seat can read."""
    table = room.table
    page = table.page(seat, before)
    for _ in range(_MOST_EMPTY_PAGES):
        if page.entries or page.earlier is None:
            break
        page = table.page(seat, page.earlier)
    entries = draw_entries(in_reading_order(page.entries), room.id)
    return {"html": entries, "after": (page.earlier or 1) - 1}


@get("/t/{table_id:str}/chronicle")
async def earlier_entries(request: Request, table_id: FromPath[str]) -> dict[str, Any]:
    room, seat = await _reader(request, table_id)
    before = query_number(request, "before")
    return await off_the_loop(request, partial(_earlier, room, seat, before))


def _standings(context: SeatContext) -> list[str]:
    area = area_of(context.current.game)
    view = area.view(context)
    return [*area.standings(context, view), view.status]


@get("/t/{table_id:str}/standings")
async def standings(request: Request, table_id: FromPath[str]) -> list[str]:
    room, seat = await _reader(request, table_id)
    return await off_the_loop(request, partial(_standings, room.context(seat)))


ROUTES = [table_page, tv_page, earlier_entries, standings, *story_panels.ROUTES]
