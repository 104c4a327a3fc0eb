"""Ways round the work that Litestar would do at every move and push."""

import re
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any

from litestar import Litestar, Request, Response, WebSocket
from litestar.datastructures import Headers
from litestar.enums import ScopeType
from litestar.handlers import HTTPRouteHandler, WebsocketRouteHandler
from litestar.response.base import ASGIResponse
from litestar.types import ASGIApp, Receive, Scope, Send

_AT_A_TABLE = re.compile(r"/api/tables/([\w-]+)/(\w+)")
_A_SOCKET = re.compile(r"/(?:api/tables|t)/([\w-]+)(?:/tv)?/socket")


class CachingRequest(Request[Any, Any, Any]):
    @cached_property
    def headers(self) -> Headers:
        return Headers(self.scope["headers"])


class LeanSocket(WebSocket[Any, Any, Any]):
    @property
    def headers(self) -> Headers:
        """Read only while it opens. Litestar would keep them for as long as the socket lasts."""
        return Headers(self.scope["headers"])


class EncodedJson(ASGIResponse):
    """Status 200, with a body that is already JSON."""

    def __init__(self, body: bytes) -> None:
        self.body = body

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        length = b"%d" % len(self.body)
        headers = [(b"content-type", b"application/json"), (b"content-length", length)]
        await send({"type": "http.response.start", "status": 200, "headers": headers})
        await send({"type": "http.response.body", "body": self.body, "more_body": False})


def with_fast_path(
    app: Litestar,
    handlers: Sequence[HTTPRouteHandler],
    socket: WebsocketRouteHandler,
    answer_error: Callable[[CachingRequest, Exception], Response[Any]],
) -> ASGIApp:
    """Posts to these routes go straight to their functions, past Litestar's router and wrappers.

    Each is at `/api/tables/ID/NAME`, takes the request and the id, and gives an `ASGIResponse`.
    A socket goes straight too, or those wrappers would stay in memory for as long as it lasts.
    """
    by_name = {path.rpartition("/")[2]: each.fn for each in handlers for path in each.paths}

    async def dispatch(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == ScopeType.WEBSOCKET and (at := _A_SOCKET.fullmatch(scope["path"])):
            scope["litestar_app"] = app
            await socket.fn(LeanSocket(scope, receive, send), at[1])
            return
        found = scope.get("method") == "POST" and _AT_A_TABLE.fullmatch(scope["path"])
        if not (found and (handle := by_name.get(found[2]))):
            await app(scope, receive, send)
            return
        scope["litestar_app"], scope["path_params"] = app, {"table_id": found[1]}
        request = CachingRequest(scope, receive, send)
        try:
            response = await handle(request, found[1])
        except Exception as error:
            response = answer_error(request, error).to_asgi_response(None, request)
        await response(scope, receive, send)

    return dispatch
