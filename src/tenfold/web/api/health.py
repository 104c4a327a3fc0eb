"""For whatever watches the server."""

import asyncio

from litestar import get, head

from tenfold.web.api.bodies import Request
from tenfold.web.api.spec import documented
from tenfold.web.server.state import hub_of


@get("/healthz", **documented(auth=None))
async def healthz(request: Request) -> str:
    """Answers 200 while the server can reach its database."""
    await asyncio.to_thread(hub_of(request).store.ping)
    return "ok"


@head("/healthz")
async def healthz_head(request: Request) -> None:
    await healthz.fn(request)


ROUTES = [healthz, healthz_head]
