"""The odds page."""

from litestar import MediaType, Response, get

from tenfold.web.api.bodies import Request
from tenfold.web.api.odds import answer_query
from tenfold.web.render.odds import odds_page
from tenfold.web.server.problems import status_of


@get("/odds")
async def page_of_odds(request: Request) -> Response[bytes]:
    refused, page = await answer_query(request, odds_page)
    status = status_of(refused) if refused else 200
    return Response(page, status_code=status, media_type=MediaType.HTML)
