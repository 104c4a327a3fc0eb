"""The server, put together."""

import logging
from collections.abc import Callable, Sequence
from contextlib import AbstractAsyncContextManager
from typing import Any, TypeAlias

from litestar import Litestar, MediaType, Request, Response, Router
from litestar.config.compression import CompressionConfig
from litestar.datastructures import State
from litestar.exceptions import HTTPException
from litestar.middleware import DefineMiddleware
from litestar.middleware.compression import CompressionMiddleware
from litestar.types import ASGIApp, ControllerRouterHandler

from tenfold.core.refusal import Refusal
from tenfold.live.config import Config
from tenfold.live.hub import Hub
from tenfold.live.lab import LabWorkers
from tenfold.store import Store
from tenfold.table.log import Damaged
from tenfold.web import api, pages
from tenfold.web.api.openapi import openapi
from tenfold.web.api.play import give_command, give_line
from tenfold.web.api.socket import push_socket
from tenfold.web.pages.reference import reference
from tenfold.web.server.fast_path import CachingRequest, LeanSocket, with_fast_path
from tenfold.web.server.guard import guarded, log_refusal
from tenfold.web.server.problems import Problem, status_of
from tenfold.web.server.state import WebState, hub_of

log = logging.getLogger("tenfold")

Service: TypeAlias = Callable[[Hub], AbstractAsyncContextManager[None]]
"""Something that runs beside the server, for as long as its hub does."""

# Play's own answers go as they are: a move must be quick, and a stream must not be held back.
# So do panels, where an invitation's code stands beside names that others choose,
# and a table's kit, which can be large enough to hold up the event loop.
_GZIP = CompressionConfig("gzip", gzip_compress_level=5, exclude=["/panels/", "/kit$"])
_COMPRESSED = Router(
    "/",
    route_handlers=[openapi, reference, *pages.ROUTES],
    middleware=[DefineMiddleware(CompressionMiddleware, config=_GZIP)],
)
ROUTES: list[ControllerRouterHandler] = [push_socket, *api.ROUTES, _COMPRESSED]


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


def create_app(store: Store, config: Config, services: Sequence[Service] = ()) -> ASGIApp:
    hub, lab = Hub(store, config), LabWorkers(config.limits.idle_seconds)
    web = WebState(hub)
    app = Litestar(
        ROUTES,
        exception_handlers={Exception: _problem},
        lifespan=[hub.running(), lab.running(), *(service(hub) for service in services)],
        logging_config=None,
        openapi_config=None,  # see api/openapi.py
        request_class=CachingRequest,
        request_max_body_size=None,  # each route has its own limit: see api/bodies.py
        state=State({"web": web, "lab": lab}),
        websocket_class=LeanSocket,
    )
    return guarded(with_fast_path(app, [give_command, give_line], push_socket, _problem), web)
