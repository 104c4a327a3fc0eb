"""What happened in real play. It tells of secret rolls and hidden characters, so it is the GM's."""

from functools import partial
from typing import Any

from litestar import Response, get
from litestar.params import FromPath

from tenfold.live.access import SeatAccess
from tenfold.sim.stats.counting import USUAL_BREAK, stats
from tenfold.sim.stats.results import Stats
from tenfold.web.api.bodies import Request, query_number
from tenfold.web.api.files import download, whole_log
from tenfold.web.api.lab_jobs import lab_workers
from tenfold.web.api.spec import documented
from tenfold.web.server import auth

_QUERY = {"break": f"A pause of more minutes than this is a break. Default: {USUAL_BREAK}."}


async def counted(request: Request, access: SeatAccess) -> Stats:
    access.seat.must_be_gm("see the table's statistics")
    minutes = query_number(request, "break")
    names = {each.id: each.name for each in access.context().roster.players}
    count = partial(stats, break_minutes=USUAL_BREAK if minutes is None else minutes, names=names)
    return await whole_log(access, count)


@get("/api/tables/{table_id:str}/stats", **documented(query=_QUERY))
async def table_stats(request: Request, table_id: FromPath[str]) -> Stats:
    """The dice, the turns, the waits and what was used. For the Game Master."""
    return await counted(request, await auth.access(request, table_id))


@get("/api/tables/{table_id:str}/stats.csv", **documented(returns="text/csv", query=_QUERY))
async def stats_csv(request: Request, table_id: FromPath[str]) -> Response[Any]:
    """The same, with a row for each figure."""
    found = await counted(request, await auth.access(request, table_id))
    return download(found.csv(), found.title, "stats.csv", "text/csv")


@get("/api/tables/{table_id:str}/stats.html", **documented(returns="text/html", query=_QUERY))
async def stats_html(request: Request, table_id: FromPath[str]) -> Response[Any]:
    """The same, as a report with charts in one file."""
    found = await counted(request, await auth.access(request, table_id))
    # Matplotlib is large and not safe in threads, so it stays out of the server's process.
    text = await lab_workers(request).odds.run(found.html, table_id, queue="reports")
    return download(text, found.title, "stats.html", "text/html")


ROUTES = [table_stats, stats_csv, stats_html]
