"""The Game Master's page of what happened in real play."""

from litestar import Response, get
from litestar.params import FromPath

from tenfold.sim.stats.counting import USUAL_BREAK
from tenfold.sim.stats.sections import facts, parts, rows_of
from tenfold.web.api.bodies import Request
from tenfold.web.api.stats import counted
from tenfold.web.pages.responses import html, off_the_loop
from tenfold.web.server import auth

_BREAKS = {10: "10 minutes", USUAL_BREAK: "30 minutes", 240: "4 hours", 10_080: "a week"}


@get("/t/{table_id:str}/stats")
async def page(request: Request, table_id: FromPath[str]) -> Response[str]:
    found = await counted(request, await auth.access(request, table_id))

    def draw() -> Response[str]:
        return html(
            "stats.html",
            table_id=table_id,
            found=found,
            facts=facts(found),
            dice=[(spread, rows_of(spread)) for spread in found.dice],
            sections=parts(found),
            breaks={found.break_minutes: f"{found.break_minutes:,} minutes"} | _BREAKS,
        )

    return await off_the_loop(request, draw)
