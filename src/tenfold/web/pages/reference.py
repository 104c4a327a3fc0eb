"""The API's reference, drawn from its OpenAPI description.

Litestar's own viewers load their scripts from other hosts. This page needs no script at all.
"""

import asyncio
import re
from functools import cache
from typing import Any

import msgspec
from litestar import MediaType, get
from markupsafe import Markup, escape

from tenfold.web.api.openapi import SCHEMAS, describe
from tenfold.web.render.drawing import render


def _type(schema: dict[str, Any]) -> Markup:
    """A schema in a few words, with a link for each named one."""
    if "$ref" in schema:
        return Markup('<a href="#{0}">{0}</a>').format(schema["$ref"].removeprefix(SCHEMAS))
    if values := [schema["const"]] if "const" in schema else schema.get("enum"):
        return Markup(" or ").join(msgspec.json.encode(value).decode() for value in values)
    for key, word in (("anyOf", " or "), ("allOf", " and ")):
        if key in schema:
            return Markup(word).join(map(_type, schema[key]))
    if "prefixItems" in schema:
        return Markup("[{}]").format(Markup(", ").join(map(_type, schema["prefixItems"])))
    if "items" in schema:
        return Markup("list of ({})" if "anyOf" in schema["items"] else "list of {}").format(
            _type(schema["items"])
        )
    if isinstance(values := schema.get("additionalProperties"), dict) and values:
        return Markup("map to {}").format(_type(values))
    return escape(schema.get("type", "anything"))


def _prose(text: str) -> Markup:
    return Markup(re.sub(r"`([^`]+)`", r"<code>\1</code>", escape(text)))


@cache
def _page() -> str:
    document = describe()
    topics: dict[str, list[dict[str, Any]]] = {tag["name"]: [] for tag in document["tags"]}
    for path, methods in document["paths"].items():
        for method, operation in methods.items():
            topics[operation["tags"][0]].append(operation | {"method": method, "path": path})
    return render(
        "reference.html",
        version=document["info"]["version"],
        topics=topics,
        schemas=document["components"]["schemas"],
        type_of=_type,
        prose=_prose,
    )


@get("/api/reference", media_type=MediaType.HTML)
async def reference() -> str:
    return await asyncio.to_thread(_page)
