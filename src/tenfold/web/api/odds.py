"""Exact odds, which need no table and no key."""

from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

from litestar import Response, get

from tenfold.core.text import listed
from tenfold.sim.odds_options import calculator_of, games_with_odds
from tenfold.sim.odds_query import Query, odds_csv, odds_json
from tenfold.web.api.bodies import Request
from tenfold.web.api.lab_jobs import lab_workers, while_wanted
from tenfold.web.api.spec import documented
from tenfold.web.server.guard import address_of

T = TypeVar("T")


def _describe_query() -> dict[str, str]:
    games = games_with_odds()
    default = f"One of: {', '.join(games)}. The first is the default."
    described = {"game": f"{default} Add rules.KEY=VALUE for each house rule."}
    for name, game in games.items():
        for option in calculator_of(game).options:
            values = ("true",) if option.kind == "flag" else option.choices
            takes = f" Write {listed(values, 'or')}." if values else ""
            earlier = described.get(option.key, "")
            described[option.key] = f"{earlier} {name}: {option.help}{takes}".strip()
    return described


_QUERY = _describe_query()


async def answer_query(request: Request, job: Callable[[Query], T]) -> T:
    query = dict(request.query_params.items())
    work = lab_workers(request).odds.run(partial(job, query), address_of(request.scope))
    return await while_wanted(request, work)


@get("/api/odds", **documented(returns=dict[str, Any], auth=None, query=_QUERY))
async def odds(request: Request) -> Response[bytes]:
    """Exact odds, as `tenfold odds --json` prints them."""
    return Response(await answer_query(request, odds_json), media_type="application/json")


@get("/api/odds.csv", **documented(returns="text/csv", auth=None, query=_QUERY))
async def odds_as_csv(request: Request) -> Response[bytes]:
    """Exact odds, as `tenfold odds --csv` prints them."""
    return Response(await answer_query(request, odds_csv), media_type="text/csv")


ROUTES = [odds, odds_as_csv]
