"""The panel that links a Discord channel to a table, and a Discord user to a seat."""

from litestar import Response, get
from litestar.params import FromPath

from tenfold.web.api.bodies import Request
from tenfold.web.api.discord import link_for
from tenfold.web.pages.responses import html
from tenfold.web.server import auth


@get("/t/{table_id:str}/panels/discord")
async def panel(request: Request, table_id: FromPath[str]) -> Response[str]:
    access = await auth.access(request, table_id)
    link = await link_for(access)
    tied = [record for record in access.room.roster.records if record.id in link.seats]
    return html("panels/discord.html", link=link, seat=access.seat, tied=tied)
