"""A request and a response that skip work which Litestar's own would do at every move."""

from functools import cached_property
from typing import Any

from litestar import Request
from litestar.datastructures import Headers
from litestar.response.base import ASGIResponse
from litestar.types import Receive, Scope, Send


class CachingRequest(Request[Any, Any, Any]):
    @cached_property
    def headers(self) -> Headers:
        return super().headers


class EncodedJson(ASGIResponse):
    """Status 200, with a body that is already JSON."""

    def __init__(self, body: bytes) -> None:
        self.body = body

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        length = b"%d" % len(self.body)
        headers = [(b"content-type", b"application/json"), (b"content-length", length)]
        await send({"type": "http.response.start", "status": 200, "headers": headers})
        await send({"type": "http.response.body", "body": self.body, "more_body": False})
