"""The Game Master's panel for the computer's pace."""

from litestar import Response, get
from litestar.params import FromPath

from tenfold.web.api.bodies import Request
from tenfold.web.pages.responses import html
from tenfold.web.server import auth


@get("/t/{table_id:str}/panels/pace")
async def panel(request: Request, table_id: FromPath[str]) -> Response[str]:
    context = (await auth.access(request, table_id)).context()
    context.seat.must_be_gm("set the computer's pace")
    game, state = context.current.game, context.current.state
    return html("panels/pace.html", pace=context.roster.pace, game=game.name, state=state)
