"""Creating, listing and deleting tables."""

import asyncio
from collections.abc import Callable
from typing import Any

from litestar import Response, delete, get, post
from litestar.params import FromPath
from msgspec import Struct

from tenfold.core import limits
from tenfold.core.registry import game_called
from tenfold.core.scene_files import example
from tenfold.live import seats, tables
from tenfold.live.hub import SMALL_BYTES
from tenfold.live.quotas import Creator
from tenfold.live.roster import SeatGrant
from tenfold.store import TableInfo
from tenfold.table.archive import import_table, is_export
from tenfold.table.preparation import starting
from tenfold.table.table import Table
from tenfold.web.api import bodies
from tenfold.web.api.bodies import Request
from tenfold.web.api.spec import SCENE_QUERY, documented
from tenfold.web.server import auth, cookies
from tenfold.web.server.state import hub_of

_NEW_QUERY = SCENE_QUERY | {"play": "With `1`, a campaign's first scene is loaded at once."}


class NewCampaign(Struct, forbid_unknown_fields=True):
    """Empty, or with a copy of an `adventure`'s scenes. With `play`, the first is loaded."""

    game: str
    title: str = ""
    adventure: str = ""
    play: bool = False


async def granted(request: Request, grant: SeatGrant) -> Response[SeatGrant]:
    """A browser gets the token as a cookie too."""
    return Response(grant, cookies=await cookies.for_seat(request, grant.id, grant.token))


@post("/api/host", status_code=204, **documented(auth="host"))
async def remember_host(request: Request) -> Response[None]:
    """Check the host key, and have a browser keep it as a cookie."""
    auth.must_be_host(request)
    return Response(None, cookies=cookies.for_host(request))


@get("/api/tables", **documented(auth="host"))
async def list_tables(request: Request) -> list[TableInfo]:
    """Every table, the most recently played first."""
    auth.must_be_host(request)
    return await asyncio.to_thread(hub_of(request).store.tables)


@post("/api/tables", **documented(dict[str, Any], auth="host", query=_NEW_QUERY, keyed=True))
async def create_table(request: Request) -> Response[SeatGrant]:
    """Open a table from a scene, a campaign or an export, and take the Game Master's seat."""
    creator, name = auth.creator(request), request.query_params.get("name")
    most = _most_import_bytes(request, creator) if name else limits.SCENE_BYTES
    data, play = await bodies.read_bytes(request, most), bodies.query_flag(request, "play")

    def make() -> Table[Any]:
        if is_export(data):
            return import_table(data, bodies.file_name(request, "export"))
        if example_name := request.query_params.get("example"):
            return starting.from_scene(example(example_name), example=example_name)
        return starting.from_file(data, bodies.file_name(request, "scene"), play=play)

    return await _open(request, creator, data, make)


@post("/api/campaigns", **documented(NewCampaign, auth="host", keyed=True))
async def create_campaign(request: Request) -> Response[SeatGrant]:
    """Open a table to prepare a campaign at, and take the Game Master's seat."""
    creator, data = auth.creator(request), await bodies.read_bytes(request)
    new = bodies.decoded(data, NewCampaign)

    def make() -> Table[Any]:
        game = game_called(new.game)
        return starting.from_adventure(game, new.title, new.adventure, play=new.play)

    return await _open(request, creator, data, make)


@post("/api/imports", **documented(dict[str, Any], auth="host", keyed=True))
async def create_from_export(request: Request) -> Response[SeatGrant]:
    """Open a table from an export, and take the Game Master's seat."""
    creator = auth.creator(request)
    data = await bodies.read_bytes(request, _most_import_bytes(request, creator))
    source = bodies.file_name(request, "export")
    return await _open(request, creator, data, lambda: import_table(data, source))


def _most_import_bytes(request: Request, creator: Creator) -> int:
    return hub_of(request).limits.import_bytes if creator else limits.EXPORT_BYTES


async def _open(
    request: Request, creator: Creator, data: bytes, make: Callable[[], Table[Any]]
) -> Response[SeatGrant]:
    key = bodies.idempotency_key(request)
    repeat = tables.Repeatable(key, request.scope["query_string"] + b"\n" + data) if key else None
    has_pictures = b"pictures" in data[:SMALL_BYTES].replace(b"\0", b"").lower()  # UTF-16 too
    with bodies.counted(request, data):
        grant = await tables.open_table(
            hub_of(request), make, creator, len(data), repeat, has_pictures=has_pictures
        )
    return await granted(request, grant)


@post("/api/tables/{table_id:str}/gm", **documented(auth="host"))
async def take_gm_seat(request: Request, table_id: FromPath[str]) -> Response[SeatGrant]:
    """Get back into a table as its Game Master."""
    auth.must_be_host(request)
    return await granted(request, await seats.join_as_gm(hub_of(request), table_id))


@delete("/api/tables/{table_id:str}", **documented())
async def delete_table(request: Request, table_id: FromPath[str]) -> Response[None]:
    """Delete a table for good. For its Game Master, or the host."""
    if not auth.is_host(request):  # the host can delete even a table that will not open
        await auth.as_gm(request, table_id, "delete the table")
    await tables.delete_table(hub_of(request), table_id)
    return Response(None, cookies=[cookies.without_seat(request, table_id)])


ROUTES = [
    remember_host,
    list_tables,
    create_table,
    create_campaign,
    create_from_export,
    take_gm_seat,
    delete_table,
]
