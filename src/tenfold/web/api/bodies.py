"""Reading requests within their limits."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any, TypeAlias, TypeVar, cast

import msgspec
from litestar import Request as _Request

from tenfold.core import limits
from tenfold.core.game import AnyGame
from tenfold.core.numbers import whole
from tenfold.core.refusal import Invalid, TooLarge
from tenfold.core.scene import Scene
from tenfold.core.scene_files import example, parse_scene
from tenfold.live.errors import TooMany, TooSlow
from tenfold.live.hub import SMALL_BYTES
from tenfold.table.archive import is_export
from tenfold.web.server import auth
from tenfold.web.server.guard import address_of
from tenfold.web.server.state import hub_of, state_of

T = TypeVar("T")
Request: TypeAlias = _Request[Any, Any, Any]

_MOST_KEY_LETTERS = 200
_decoder: Callable[[Any], msgspec.json.Decoder[Any]] = cache(msgspec.json.Decoder)
"""msgspec would otherwise work out a union of commands anew for every request."""


async def read_bytes(request: Request, most: int = limits.SCENE_BYTES) -> bytes:
    too_large = f"This is too large. A file or a request here can have at most {most:,} bytes."
    if (announced := whole(request.headers.get("content-length", "")) or 0) > most:
        raise TooLarge(too_large)
    web, body, held = state_of(request), bytearray(), 0
    shares: dict[object, int] = {}
    is_coming = True
    try:
        async with asyncio.timeout(web.hub.limits.seconds_for(announced or most)):
            while is_coming:
                if (message := await request.receive())["type"] != "http.request":
                    raise TimeoutError  # the client has hung up
                chunk, is_coming = message["body"], message.get("more_body", False)
                body += chunk
                if len(body) > most:
                    raise TooLarge(too_large)
                if len(body) > SMALL_BYTES:
                    shares = shares or _shares_of_memory(request)
                    if not web.uploads.has_room(shares, len(chunk)):
                        raise TooMany("Too many large files are arriving. Try again in a moment.")
                    web.uploads.add(shares, len(chunk))
                    held += len(chunk)
    except TimeoutError:
        raise TooSlow("The request did not arrive whole. Send it again.") from None
    finally:
        web.uploads.add(shares, -held)
    return bytes(body)


def _shares_of_memory(request: Request) -> dict[object, int]:
    most = hub_of(request).limits.buffer_bytes
    return {} if auth.is_host(request) else {None: most, address_of(request.scope): most // 2}


@contextmanager
def counted(request: Request, data: bytes) -> Iterator[None]:
    """Count a large body against the memory for uploads, while it is worked on."""
    uploads = state_of(request).uploads
    shares = _shares_of_memory(request) if len(data) > SMALL_BYTES else {}
    uploads.add(shares, len(data))
    try:
        yield
    finally:
        uploads.add(shares, -len(data))


async def in_thread(request: Request, data: bytes, work: Callable[[], T]) -> T:
    with counted(request, data):
        return await hub_of(request).work_on(len(data), work)


def decoded(data: bytes | msgspec.Raw, kind: type[T]) -> T:
    try:
        return cast(T, _decoder(kind).decode(data))
    except (msgspec.DecodeError, UnicodeError) as error:
        raise Invalid(f"This is not the JSON that the route takes: {str(error)[:300]}.") from None
    except RecursionError:
        raise TooLarge(f"This is nested more than {limits.NESTING} deep. Flatten it.") from None


async def read_json(request: Request, kind: type[T]) -> T:
    return decoded(await read_bytes(request), kind)


def file_name(request: Request, default: str) -> str:
    """What to call an uploaded body. Its ending decides between JSON and YAML."""
    is_yaml = "yaml" in request.headers.get("content-type", "")
    name = request.query_params.get("name") or f"{default}.{'yaml' if is_yaml else 'json'}"
    return str(name)[-limits.NAME_LETTERS :]


def scene_in(request: Request, data: bytes, game: AnyGame | None = None) -> Scene[Any]:
    """The bundled example that the query names, or else the body."""
    if name := request.query_params.get("example"):
        return example(name, game)
    if is_export(data):
        raise Invalid("This is a whole exported table, not a scene. Upload it on the first page.")
    return parse_scene(data, game, file_name(request, "scene"))


async def read_scene(request: Request, game: AnyGame | None = None) -> Scene[Any]:
    data = await read_bytes(request)
    return await in_thread(request, data, lambda: scene_in(request, data, game))


def idempotency_key(request: Request) -> str | None:
    key = request.headers.get("idempotency-key", "")
    if len(key) > _MOST_KEY_LETTERS or not key.isprintable():
        raise Invalid(f"An Idempotency-Key is up to {_MOST_KEY_LETTERS} printable characters.")
    return key or None


def query_flag(request: Request, name: str) -> bool:
    answer = request.query_params.get(name, "0").lower()
    if answer not in ("0", "1", "false", "true"):
        raise Invalid(f"Write {name}=1, or leave it out.")
    return answer in ("1", "true")


def query_number(request: Request, name: str) -> int | None:
    if (text := request.query_params.get(name)) is None:
        return None
    if (number := whole(text)) is None:
        raise Invalid(f'"{name}" takes a whole number.')
    return number
