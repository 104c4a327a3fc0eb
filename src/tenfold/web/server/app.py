"""The server, put together."""

import asyncio
import logging
from typing import Any

from litestar import HttpMethod, Litestar, MediaType, Request, Response, route
from litestar.datastructures import State
from litestar.exceptions import HTTPException
from litestar.types import ASGIApp

from tenfold.core.refusal import Refusal
from tenfold.live.config import Config
from tenfold.live.errors import Problem, status_of
from tenfold.live.hub import Hub, hub_of
from tenfold.store import Store
from tenfold.table.log import Damaged
from tenfold.web import api, pages
from tenfold.web.api.socket import push_socket
from tenfold.web.api.spec import documented
from tenfold.web.lab.service import Lab
from tenfold.web.server.guard import guarded, log_refusal
from tenfold.web.server.state import WebState

log = logging.getLogger("tenfold")


@route(
    "/healthz",
    http_method=[HttpMethod.GET, HttpMethod.HEAD],
    **documented(returns="text/plain", auth=None),
)
async def healthz(request: Request[Any, Any, Any]) -> str:
    """Answers 200 while the server can reach its database."""
    await asyncio.to_thread(hub_of(request).store.ping)
    return "ok"


ROUTES = [healthz, push_socket, *api.ROUTES, *pages.ROUTES]


def _problem(request: Request[Any, Any, Any], error: Exception) -> Response[Any]:
    headers = {}
    if isinstance(error, Refusal):
        status, problem = status_of(error), Problem(error.code, error.message, error.details)
    elif isinstance(error, HTTPException) and error.status_code < 500:
        status, headers = error.status_code, dict(error.headers or {})
        problem = Problem("not_found" if status == 404 else "invalid", f"{error.detail}.")
    else:
        log.error("%s %r failed.", request.method, request.scope["path"], exc_info=error)
        status, problem = 500, Problem("fault", "Tenfold has a fault. The server's log has more.")
    if isinstance(error, Damaged):  # found in an old step, perhaps, while the table was open
        hub_of(request).close_room(request.path_params.get("table_id", ""))
    if status == 401:
        headers["WWW-Authenticate"] = "Bearer"
    if status in (429, 503):
        headers["Retry-After"] = "1"
    if status in (429, 503) or isinstance(error, Damaged):
        log_refusal(request.scope, problem)
    if request.scope["path"].startswith(("/api/", "/healthz")):
        return Response(problem, status_code=status, headers=headers, media_type=MediaType.JSON)
    page = pages.error_page(status, problem)
    return Response(page, status_code=status, headers=headers, media_type=MediaType.HTML)


def create_app(store: Store, config: Config) -> ASGIApp:
    hub, lab = Hub(store, config), Lab(config.limits.idle_seconds)
    app = Litestar(
        ROUTES,
        exception_handlers={Exception: _problem},
        lifespan=[hub.running(), lab.running()],
        logging_config=None,
        openapi_config=None,  # its pages load other hosts' scripts: see api/spec.py
        request_max_body_size=None,  # each route has its own limit: see api/bodies.py
        state=State({"hub": hub, "web": WebState(hub), "lab": lab}),
    )
    return guarded(app, hub)
