"""What Litestar cannot read from a route's signature, for the OpenAPI description.

Routes read their own bodies and queries, so that they can check the seat and the size first.
"""

from dataclasses import dataclass
from typing import Any, Literal

from litestar.openapi import ResponseSpec
from litestar.openapi.spec import OpenAPIType, Operation, Parameter, RequestBody, Schema
from msgspec import Struct

from tenfold.web.server.problems import Problem


class AnyCommand(Struct):
    """A command of the table's game. Its `type` says which."""


class GameView(Struct):
    """A view of the table's game."""


class AnyView(Struct):
    """The table as one seat may see it."""


FILE_QUERY = {"name": "The file's name. The body is JSON if it ends in .json, and else YAML."}
SCENE_QUERY = FILE_QUERY | {"example": "A bundled scene to use in place of the body."}

_TEXT = Schema(type=OpenAPIType.STRING)
_KEY = Parameter(
    "Idempotency-Key", "header", _TEXT, "A repeat with the same key takes effect once."
)


def documented(
    body: Any = None,
    returns: Any = None,
    auth: Literal["seat", "host"] | None = "seat",
    query: dict[str, str] | None = None,
    keyed: bool = False,
) -> dict[str, Any]:
    """Arguments for a route's decorator. `returns`, a type or a media type, describes raw bytes."""
    responses = {"default": _spec(Problem, "Refused, and nothing changed.")}
    if returns:
        responses["200"] = _spec(returns, "Done.")
    if body:  # only as a response does Litestar describe a type that it does not read itself
        responses["body"] = _spec(body, "")
    extra = [Parameter(name, "query", _TEXT, text) for name, text in (query or {}).items()]

    @dataclass
    class Described(Operation):
        def __post_init__(self) -> None:
            found: dict[str, Any] = self.responses or {}
            found.pop("400", None)  # Litestar's own error body is never sent
            if "204" in found:  # even if it has cookies, and so a Response
                found["204"].content = None
            if body:
                is_required = "example" not in (query or {})
                self.request_body = RequestBody(found.pop("body").content, required=is_required)
            self.parameters = [*(self.parameters or ()), *extra, *([_KEY] if keyed else [])]
            self.summary, _, more = (self.description or "").partition("\n\n")
            self.description = more or None

    return {
        "include_in_schema": True,
        "operation_class": Described,
        "responses": responses,
        "response_description": "Done.",
        "security": [{auth: []}] if auth else None,
    }


def _spec(kind: Any, description: str) -> ResponseSpec:
    if isinstance(kind, str):
        return ResponseSpec(Any, False, description, media_type=kind)
    return ResponseSpec(kind, False, description)
