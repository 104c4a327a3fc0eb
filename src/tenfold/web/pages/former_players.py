"""The panel for giving a former player's notes to a seat. Unlike the others, it reads the log."""

from litestar import Response, get
from litestar.params import FromPath

from tenfold.live.former_players import former_players
from tenfold.web.api.bodies import Request
from tenfold.web.pages.responses import html
from tenfold.web.server import auth


@get("/t/{table_id:str}/panels/former-players")
async def panel(request: Request, table_id: FromPath[str]) -> Response[str]:
    access = await auth.access(request, table_id)
    former = await former_players(access)
    return html("panels/former_players.html", former=former, players=access.room.roster.players)
