"""Creating, listing and deleting tables."""

import asyncio
import hashlib
import logging
from collections.abc import Callable
from contextlib import nullcontext
from typing import Any

from litestar import Response, delete, get, post
from litestar.params import FromPath
from msgspec import Struct

from tenfold.core import limits
from tenfold.core.refusal import Invalid, Stale, Unavailable
from tenfold.core.seat import GAME_MASTER
from tenfold.live import keys
from tenfold.live.errors import TooMany
from tenfold.live.hub import Hub, hub_of
from tenfold.live.room import encode_roster
from tenfold.live.roster import Roster
from tenfold.store import NoSuchTable, TableInfo
from tenfold.store.ids import id_from, new_id
from tenfold.table.archive import import_table, is_export
from tenfold.table.log import MemoryLog
from tenfold.table.table import Table
from tenfold.web.api import bodies
from tenfold.web.api.bodies import Request
from tenfold.web.api.spec import SCENE_QUERY, documented
from tenfold.web.server import auth, cookies
from tenfold.web.server.guard import address_of

log = logging.getLogger("tenfold")

_LEAST_KEY_LETTERS = 16


class Admission(Struct):
    """A seat at a table. A browser gets the token as a cookie too."""

    id: str
    """The table's."""
    token: str
    seat: str


async def admitted(request: Request, table_id: str, token: str, seat: str) -> Response[Admission]:
    kept = await cookies.for_seat(request, table_id, token)
    return Response(Admission(table_id, token, seat), cookies=kept)


@post("/api/host", status_code=204, **documented(auth="host"))
async def remember_host(request: Request) -> Response[None]:
    """Check the host key, and have a browser keep it as a cookie."""
    auth.must_be_host(request)
    return Response(None, cookies=cookies.for_host(request))


@get("/api/tables", **documented(returns=list[TableInfo], auth="host"))
async def list_tables(request: Request) -> list[TableInfo]:
    """Every table, the most recently played first."""
    auth.must_be_host(request)
    return await asyncio.to_thread(hub_of(request).store.tables)


@post("/api/tables", **documented(dict[str, Any], Admission, "host", SCENE_QUERY))
async def create_table(request: Request) -> Response[Admission]:
    """Open a table from a scene or an uploaded export, and take the Game Master's seat."""
    creator, name = creator_of(request), request.query_params.get("name")
    most = _most_import_bytes(request, creator) if name else limits.SCENE_BYTES
    data = await bodies.read_bytes(request, most)

    def make() -> Table[Any]:
        if is_export(data):
            return import_table(data, bodies.file_name(request, "export"))
        return Table.start(bodies.scene_in(request, data))

    return await open_table(request, creator, data, make)


@post("/api/imports", **documented(dict[str, Any], Admission, "host"))
async def create_from_export(request: Request) -> Response[Admission]:
    """Open a table from an export, and take the Game Master's seat."""
    creator = creator_of(request)
    data = await bodies.read_bytes(request, _most_import_bytes(request, creator))
    source = bodies.file_name(request, "export")
    return await open_table(request, creator, data, lambda: import_table(data, source))


def _most_import_bytes(request: Request, creator: str) -> int:
    return hub_of(request).limits.import_bytes if creator else limits.EXPORT_BYTES


def creator_of(request: Request) -> str:
    """Whose quota a new table counts against. The host has none."""
    if not hub_of(request).config.open:
        auth.must_be_host(request)
    elif not auth.is_host(request):
        return visitor(request)
    return ""


def visitor(request: Request) -> str:
    """Stands for the request's address in the store, which keeps no addresses."""
    return keys.derived(hub_of(request).config.host_key, f"creator {address_of(request.scope)}")


async def open_table(
    request: Request, creator: str, data: bytes, make: Callable[[], Table[Any]]
) -> Response[Admission]:
    """Store the table that `make` builds from the request's body, once for each key."""
    hub, (id, token) = hub_of(request), _id_and_token(request, creator, data)
    roster = encode_roster(Roster.new().with_device(GAME_MASTER.id, token))

    def create() -> None:
        if creator and hub.address_bytes.left(creator) < len(data):
            raise TooMany("This address has uploaded a great deal today. Try again later.")
        hub.address_bytes.charge(creator, len(data))
        table = make()
        if creator:  # a small file can hold a great deal
            hub.address_bytes.charge(creator, max(0, _stored_size(table) - len(data)))
        with hub.quotas.place(creator) if creator else nullcontext():
            hub.store.create(table, roster=roster, creator=creator, id=id)
        log.info("Table %s opened, for %s.", id, table.game.title)

    is_keyed = bodies.idempotency_key(request) is not None
    try:
        if not (is_keyed and await _was_opened(hub, id, token)):
            await bodies.digested(request, data, create)
    except (Unavailable, TooMany):  # perhaps because the same request got there first
        if not (is_keyed and await _was_opened(hub, id, token)):
            raise
    return await admitted(request, id, token, GAME_MASTER.id)


def _stored_size(table: Table[Any]) -> int:
    snapshots = table.log.snapshots if isinstance(table.log, MemoryLog) else []
    rows = table.log.rows(0)
    return sum(len(row.events) for row in rows) + sum(len(each.state) for each in snapshots)


def _id_and_token(request: Request, creator: str, data: bytes) -> tuple[str, str]:
    """With a key they are derived from it, so any server can answer a repeat and none stores it."""
    if (key := bodies.idempotency_key(request)) is None:
        return new_id(), keys.new_token()
    if creator and len(key) < _LEAST_KEY_LETTERS:
        raise Invalid(
            "Whoever repeats this Idempotency-Key gets the Game Master's seat, so make it "
            f"at least {_LEAST_KEY_LETTERS} random characters."
        )
    host_key = hub_of(request).config.host_key
    asked = hashlib.sha256(request.scope["query_string"] + b"\n" + data).hexdigest()
    noise = hashlib.sha256(keys.derived(host_key, f"table {bool(creator)} {key}").encode()).digest()
    return (id := id_from(noise)), keys.derived(host_key, f"token {id} {asked}")


async def _was_opened(hub: Hub, id: str, token: str) -> bool:
    try:
        room = await hub.room(id)
        await room.sync()
    except NoSuchTable:
        return False
    if room.seat_for(keys.hashed(token)) is None:
        raise Stale("That key was used for another table.")
    return True


@post("/api/tables/{table_id:str}/gm", **documented(returns=Admission, auth="host"))
async def take_gm_seat(request: Request, table_id: FromPath[str]) -> Response[Admission]:
    """Get back into a table as its Game Master."""
    auth.must_be_host(request)
    room, token = await hub_of(request).room(table_id), keys.new_token()
    await room.change_roster(lambda roster: roster.with_device(GAME_MASTER.id, token))
    return await admitted(request, table_id, token, GAME_MASTER.id)


@delete("/api/tables/{table_id:str}", **documented())
async def delete_table(request: Request, table_id: FromPath[str]) -> Response[None]:
    """Delete a table for good. For its Game Master, or the host."""
    hub = hub_of(request)
    if not auth.is_host(request):  # the host can delete even a table that will not open
        await auth.as_gm(request, table_id, "delete the table")
    await hub.long_jobs.run(lambda: hub.store.delete(table_id))
    hub.close_room(table_id)
    log.info("Table %s deleted.", table_id)
    return Response(None, cookies=[cookies.without_seat(request, table_id)])


ROUTES = [remember_host, list_tables, create_table, create_from_export, take_gm_seat, delete_table]
