"""The panels of the story: the dice tray, search, and correcting an entry's words."""

from litestar import Response, get
from litestar.params import FromPath
from markupsafe import Markup

from tenfold.core.refusal import NotFound
from tenfold.web.api.bodies import Request, query_number
from tenfold.web.pages.responses import html, off_the_loop
from tenfold.web.render.chronicle import draw_entries
from tenfold.web.server import auth


@get("/t/{table_id:str}/panels/dice")
async def dice_panel(request: Request, table_id: FromPath[str]) -> Response[str]:
    _, seat = await auth.seated(request, table_id)
    return html("table/dice.html", seat=seat)


@get("/t/{table_id:str}/panels/search")
async def search_panel(request: Request, table_id: FromPath[str]) -> Response[str]:
    room, seat = await auth.seated(request, table_id)
    text, before = request.query_params.get("q", "").strip(), query_number(request, "before")

    def draw() -> Response[str]:
        if not text:
            return html("table/search.html", text="")
        page = room.table.search(seat, text, before)
        return html(
            "table/search.html",
            text=text,
            found=len(page.entries),
            entries=Markup(draw_entries(reversed(page.entries), table_id, prefix="found-")),
            earlier=page.earlier,
        )

    return await off_the_loop(request, draw)


@get("/t/{table_id:str}/panels/words")
async def words_panel(request: Request, table_id: FromPath[str]) -> Response[str]:
    room, seat = await auth.seated(request, table_id)
    version, id = query_number(request, "version") or 1, request.query_params.get("id")

    def draw() -> Response[str]:
        for entry in room.table.page(seat, version + 1, steps=1).entries:
            if entry.words == id and entry.correctable and not entry.withdrawn:
                return html("table/words.html", entry=entry)
        raise NotFound("Those words are gone, or are not yours to change.")

    return await off_the_loop(request, draw)


ROUTES = [dice_panel, search_panel, words_panel]
