"""Exact odds, which need no table and no key."""

from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

from litestar import Response, get

from tenfold.web.api.bodies import Request
from tenfold.web.api.spec import documented
from tenfold.web.lab.odds import KEYS, Query, odds_csv, odds_json
from tenfold.web.lab.service import lab_of, while_wanted
from tenfold.web.server.guard import address_of

T = TypeVar("T")

_QUERY = {"game": "ascend, the default, or rev03. Add rules.KEY=VALUE for each house rule."} | {
    key: " ".join(f"{game}: {keys[key]}" for game, keys in KEYS.items() if key in keys)
    for key in KEYS["ascend"] | KEYS["rev03"]
}


async def worked_out(request: Request, job: Callable[[Query], T]) -> T:
    query = dict(request.query_params.items())
    work = lab_of(request).odds.run(partial(job, query), address_of(request.scope))
    return await while_wanted(request, work)


@get("/api/odds", opt=documented(returns=dict[str, Any], auth=None, query=_QUERY))
async def odds(request: Request) -> Response[bytes]:
    """Exact odds, as `tenfold odds --json` prints them."""
    return Response(await worked_out(request, odds_json), media_type="application/json")


@get("/api/odds.csv", opt=documented(returns="text/csv", auth=None, query=_QUERY))
async def odds_as_csv(request: Request) -> Response[bytes]:
    """Exact odds, as `tenfold odds --csv` prints them."""
    return Response(await worked_out(request, odds_csv), media_type="text/csv")


ROUTES = [odds, odds_as_csv]
