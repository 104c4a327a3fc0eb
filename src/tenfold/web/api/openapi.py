"""The OpenAPI description. Litestar builds it from the routes and the games' own types."""

import asyncio
import inspect
import json
import re
from functools import cache
from importlib.metadata import version
from typing import Any, get_args, get_type_hints

import msgspec
from litestar import Litestar, get
from litestar._openapi.schema_generation import SchemaCreator
from litestar._openapi.schema_generation.plugins.struct import StructSchemaPlugin
from litestar.openapi import OpenAPIConfig
from litestar.openapi.spec import Components, Reference, Schema, SecurityScheme, Tag
from litestar.typing import FieldDefinition

from tenfold.core.commands import Command
from tenfold.core.game import AnyGame
from tenfold.core.registry import installed_games
from tenfold.core.view import View
from tenfold.web import api
from tenfold.web.api.spec import AnyCommand, AnyView, GameView
from tenfold.web.api.views import Frame

SCHEMAS = "#/components/schemas/"


class _Structs(StructSchemaPlugin):
    """Adds what Litestar leaves out: docstrings, closed structs, and the games' unions."""

    def __init__(self, games: list[AnyGame]) -> None:
        self._games = games

    def to_openapi_schema(
        self, field_definition: FieldDefinition, schema_creator: SchemaCreator
    ) -> Schema:
        def each(*kinds: Any) -> list[Schema | Reference]:
            fields = map(FieldDefinition.from_annotation, dict.fromkeys(kinds))
            return list(map(schema_creator.for_field_definition, fields))

        kind = field_definition.origin or field_definition.annotation
        schema = super().to_openapi_schema(field_definition, schema_creator)
        prefix = self._prefix(kind)
        schema.title = prefix + kind.__name__.removeprefix(prefix)
        schema.description = inspect.cleandoc(kind.__doc__ or "") or None
        if kind.__struct_config__.forbid_unknown_fields:
            schema.additional_properties = False
        if kind is AnyCommand:
            schema.any_of = each(*(c for game in self._games for c in get_args(game.command_type)))
        elif kind is GameView:
            schema.any_of = each(*map(_view_type, self._games))
        elif kind is AnyView:
            schema.all_of = each(Frame, GameView)
        elif kind is Command:  # an offer's command is declared by this base class
            schema.properties = schema.required = schema.additional_properties = None
            schema.all_of = each(AnyCommand)
        return schema

    def _prefix(self, kind: type) -> str:
        """A game's own types start with its name, since games have types of the same name."""
        for game in self._games:
            module = type(game).__module__
            if f"{kind.__module__}.".startswith(f"{module.rpartition('.')[0] or module}."):
                return re.sub(r"[\W_]", "", game.name.title())
        return ""


def _view_type(game: AnyGame) -> Any:
    return get_type_hints(game.view).get("return", View)


@cache
def describe() -> dict[str, Any]:
    """It takes an application of its own, as the served one would build it on the event loop."""
    schemes: dict[str, SecurityScheme | Reference] = {
        "seat": SecurityScheme("http", "A seat's token.", scheme="bearer"),
        "host": SecurityScheme("http", "The server's host key.", scheme="bearer"),
    }
    config = OpenAPIConfig(
        "Tenfold",
        version("tenfold"),
        components=Components(security_schemes=schemes),
        operation_id_creator=lambda handler, *_: handler.handler_name,
        tags=list(map(Tag, api.TOPICS)),
        use_handler_docstrings=True,
    )
    structs = _Structs(list(installed_games().values()))
    app = Litestar(
        api.ROUTES,
        include_in_schema=False,
        logging_config=None,
        openapi_config=config,
        plugins=[structs],
    )
    return _tidied(app.openapi_schema.to_schema())


def _tidied(document: dict[str, Any]) -> dict[str, Any]:
    """Names each schema by its title. Litestar would put module paths into names that clash."""
    names: dict[str, str] = {}
    for key, schema in (schemas := document["components"]["schemas"]).items():
        name, count = schema["title"], 1
        while name in names.values():
            name = f"{schema['title']}{(count := count + 1)}"
        names[key] = name
    document["components"]["schemas"] = {
        names[key]: schemas[key] for key in sorted(names, key=names.__getitem__)
    }

    def corrected(part: dict[str, Any]) -> dict[str, Any]:
        if "$ref" in part:
            part["$ref"] = SCHEMAS + names[part["$ref"].removeprefix(SCHEMAS)]
        # A value may fit two members of a union, and Litestar takes a tuple's `...` for one.
        if "oneOf" in part:
            members = [each for each in part.pop("oneOf") if each] or [{}]
            part |= {"anyOf": members} if len(members) > 1 else members[0]
        return part

    result: dict[str, Any] = json.loads(msgspec.json.encode(document), object_hook=corrected)
    return result


@get("/api/openapi.json")
async def openapi() -> dict[str, Any]:
    return await asyncio.to_thread(describe)
