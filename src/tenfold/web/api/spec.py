"""The OpenAPI description, made from the routes and from the games' own types."""

import asyncio
import inspect
import re
from collections.abc import Iterator
from functools import cache
from importlib.metadata import version
from typing import Annotated, Any, Literal, TypeAlias, get_args, get_type_hints

import msgspec
from litestar import Litestar, get
from litestar.handlers import HTTPRouteHandler
from litestar.routes import HTTPRoute
from msgspec import Meta, Struct

from tenfold.core.registry import installed_games
from tenfold.live.errors import Problem
from tenfold.web.api.bodies import Request
from tenfold.web.api.views import Frame

_REF = "#/components/schemas/{name}"
_PARAMETER = re.compile(r"\{(\w+):(\w+)\}")


def _standing_for(name: str) -> Meta:
    return Meta(extra_json_schema={"$ref": _REF.format(name=name)})


# Which commands and which view a table has depends on its game.
AnyCommand: TypeAlias = Annotated[Any, _standing_for("AnyCommand")]
AnyView: TypeAlias = Annotated[Any, _standing_for("AnyView")]
GameView: TypeAlias = Annotated[Any, _standing_for("GameView")]

FILE_QUERY = {"name": "The file's name. The body is JSON if it ends in .json, and else YAML."}
SCENE_QUERY = FILE_QUERY | {"example": "A bundled scene to use in place of the body."}


class _Operation(Struct):
    body: Any
    returns: Any
    """A type, or the media type of a file."""
    auth: Literal["seat", "host"] | None
    query: dict[str, str]


def documented(
    body: Any = None,
    returns: Any = None,
    auth: Literal["seat", "host"] | None = "seat",
    query: dict[str, str] | None = None,
) -> dict[str, Any]:
    """A route's `opt`. Its docstring is its description."""
    return {"opt": {"operation": _Operation(body, returns, auth, query or {})}}


def _routes(app: Litestar) -> Iterator[tuple[str, str, HTTPRouteHandler]]:
    for route in app.routes:
        for handler in route.route_handlers if isinstance(route, HTTPRoute) else ():
            if "operation" in handler.opt:
                yield route.path, min(handler.http_methods).lower(), handler


@cache
def describe(app: Litestar) -> dict[str, Any]:
    routes = list(_routes(app))
    operations = [handler.opt["operation"] for *_, handler in routes]
    commands = dict.fromkeys(
        c for game in installed_games().values() for c in get_args(game.command_type)
    )
    views = [get_type_hints(type(game).view)["return"] for game in installed_games().values()]
    used = [kind for each in operations for kind in (each.body, each.returns)]
    kinds = [Problem, Frame, *commands, *views, *(k for k in used if k and not isinstance(k, str))]
    found, components = msgspec.json.schema_components(kinds, ref_template=_REF)
    schemas = dict(zip(kinds, found, strict=True))
    components["AnyCommand"] = {"anyOf": [schemas[command] for command in commands]}
    components["GameView"] = {"anyOf": [schemas[view] for view in views]}
    components["AnyView"] = {"allOf": [schemas[Frame], components["GameView"]]}
    # An offer's command is declared by its base class, and is any of the real ones.
    components["Command"] = {"$ref": _REF.format(name="AnyCommand")}
    paths: dict[str, dict[str, Any]] = {}
    for path, method, handler in routes:
        paths.setdefault(_PARAMETER.sub(r"{\1}", path), {})[method] = _path(path, handler, schemas)
    schemes = {
        "seat": {"type": "http", "scheme": "bearer", "description": "A seat's token."},
        "host": {"type": "http", "scheme": "bearer", "description": "The server's host key."},
    }
    return {
        "openapi": "3.1.0",
        "info": {"title": "Tenfold", "version": version("tenfold")},
        "paths": paths,
        "components": {"schemas": components, "securitySchemes": schemes},
    }


def _path(path: str, handler: HTTPRouteHandler, schemas: dict[Any, Any]) -> dict[str, Any]:
    operation: _Operation = handler.opt["operation"]

    def content(kind: Any) -> dict[str, Any]:
        if isinstance(kind, str):
            return {"content": {kind: {}}}
        return {"content": {"application/json": {"schema": schemas[kind]}}} if kind else {}

    def parameter(name: str, place: str, kind: str = "str", **more: object) -> dict[str, Any]:
        schema = {"type": "integer" if kind == "int" else "string"}
        return {"name": name, "in": place, "required": place == "path", "schema": schema, **more}

    parameters = [parameter(name, "path", kind) for name, kind in _PARAMETER.findall(path)]
    parameters += [parameter(k, "query", description=text) for k, text in operation.query.items()]
    if operation.body and (operation.returns is AnyView or operation.auth == "host"):
        parameters.append(parameter("Idempotency-Key", "header"))
    body = content(operation.body) | {"required": "example" not in operation.query}
    return {
        "operationId": handler.handler_name,
        "summary": inspect.getdoc(handler.fn),
        "security": [{operation.auth: []}] if operation.auth else [],
        "parameters": parameters,
        **({"requestBody": body} if operation.body else {}),
        "responses": {
            str(handler.status_code): {"description": "Done.", **content(operation.returns)},
            "default": {"description": "Refused, and nothing changed.", **content(Problem)},
        },
    }


@get("/api/openapi.json")
async def openapi(request: Request) -> dict[str, Any]:
    return await asyncio.to_thread(describe, request.app)
