"""Files that leave a table or come into it: sheets, the chronicle, the campaign and the export."""

import asyncio
import re
from collections.abc import Callable
from typing import Any, TypeVar
from urllib.parse import quote

import yaml
from litestar import Response, get, post
from litestar.params import FromPath
from litestar.response.base import ASGIResponse

from tenfold.core.commands import Add
from tenfold.core.document import read_document
from tenfold.core.names import match
from tenfold.core.refusal import Forbidden
from tenfold.core.scene import GM_KEYS, read_entries, write_entry
from tenfold.core.seat import Seat
from tenfold.live import preparing
from tenfold.live.access import SeatAccess
from tenfold.table import story
from tenfold.table.archive import export_table
from tenfold.table.preparation import campaign_file, pictures
from tenfold.table.table import Table
from tenfold.web.api import bodies
from tenfold.web.api.bodies import Request
from tenfold.web.api.play import carry_out
from tenfold.web.api.spec import FILE_QUERY, AnyView, documented
from tenfold.web.server import auth

T = TypeVar("T")

_WHOLE_LOG_WEIGHT = 50
"""Reading a whole log counts as this many requests."""
_SECRETS_QUERY = {"secrets": "With `1`, the file also holds the secrets that this seat may read."}


def wants_secrets(request: Request) -> bool:
    """A file is made for sharing, so it leaves secrets out unless they are asked for."""
    return bodies.query_flag(request, "secrets")


def _reader(request: Request, seat: Seat) -> Seat:
    return seat if wants_secrets(request) else story.ANYONE


def download(content: str | bytes, title: str, ending: str, media_type: str) -> Response[Any]:
    stem = re.sub(r"\W+", "-", title).strip("-")[:60] or "tenfold"
    disposition = f"attachment; filename*=UTF-8''{quote(f'{stem}.{ending}')}"
    return Response(content, media_type=media_type, headers={"Content-Disposition": disposition})


@get(
    "/api/tables/{table_id:str}/characters/{character_id:int}/sheet",
    **documented(returns="application/yaml", query=_SECRETS_QUERY),
)
async def export_sheet(
    request: Request, table_id: FromPath[str], character_id: FromPath[int]
) -> Response[Any]:
    """A character's sheet, written as one entry of a scene's cast. Its `notes` are a secret."""
    room, seat = await auth.seated(request, table_id)
    member = room.table.state.character(character_id, seat)
    if not seat.knows(member.who):
        raise Forbidden("That sheet is the Game Master's.")
    entry = write_entry(member, room.table.game, for_gm=seat.is_gm)
    if not wants_secrets(request):
        entry.pop("notes", None)
    text = await asyncio.to_thread(
        lambda: yaml.safe_dump(entry, allow_unicode=True, sort_keys=False)
    )
    return download(text, member.name, "yaml", "application/yaml")


@post(
    "/api/tables/{table_id:str}/sheets",
    status_code=200,
    **documented(dict[str, Any], AnyView, query=FILE_QUERY, keyed=True),
)
async def import_sheet(request: Request, table_id: FromPath[str]) -> ASGIResponse:
    """Add a character from a sheet's file. A player's import leaves out the Game Master's keys."""
    access = await auth.access(request, table_id)
    room, seat = access.room, access.seat
    data, source = await bodies.read_bytes(request), bodies.file_name(request, "sheet")
    field = await bodies.in_thread(request, data, lambda: read_document(data, source))
    read_entries(field, room.table.game)  # here the errors still have the file's lines
    sheet = field.plain()
    assert isinstance(sheet, dict)
    allowed = {key: value for key, value in sheet.items() if seat.is_gm or not match(key, GM_KEYS)}
    if key := match("portrait", allowed):  # a sheet from another table comes without its picture
        has = await preparing.read(access, lambda t: pictures.has(t, str(allowed[key]), seat))
        allowed = {each: value for each, value in allowed.items() if has or each != key}
    return await carry_out(request, access, Add(allowed))


async def whole_log(access: SeatAccess, read: Callable[[Table[Any]], T]) -> T:
    access.spend(_WHOLE_LOG_WEIGHT)
    return await access.hub.long_jobs.run(lambda: read(access.room.table))


@get(
    "/api/tables/{table_id:str}/chronicle.md",
    **documented(returns="text/markdown", query=_SECRETS_QUERY),
)
async def chronicle_markdown(request: Request, table_id: FromPath[str]) -> Response[Any]:
    """The whole chronicle as Markdown, without secrets unless they are asked for."""
    access = await auth.access(request, table_id)
    reader = _reader(request, access.seat)
    text = await whole_log(access, lambda table: story.markdown(table, reader))
    return download(text, access.room.table.state.title, "md", "text/markdown")


@get(
    "/api/tables/{table_id:str}/chronicle.html",
    **documented(returns="text/html", query=_SECRETS_QUERY),
)
async def chronicle_html(request: Request, table_id: FromPath[str]) -> Response[Any]:
    """The whole chronicle as one HTML file, without secrets unless they are asked for."""
    access = await auth.access(request, table_id)
    reader = _reader(request, access.seat)
    text = await whole_log(access, lambda table: story.html(table, reader))
    return download(text, access.room.table.state.title, "html", "text/html")


@get("/api/tables/{table_id:str}/export", **documented(returns=dict[str, Any]))
async def export(request: Request, table_id: FromPath[str]) -> Response[Any]:
    """The whole table as one file, secrets included. For the Game Master."""
    access = await auth.access(request, table_id)
    access.seat.must_be_gm("export the table")
    data = await whole_log(access, export_table)
    return download(data, access.room.table.state.title, "tenfold.json", "application/json")


@get("/api/tables/{table_id:str}/campaign", **documented(returns="application/yaml"))
async def download_campaign(request: Request, table_id: FromPath[str]) -> Response[Any]:
    """All that was prepared and none of the play, for another Game Master to start from."""
    access = await auth.access(request, table_id)
    access.seat.must_be_gm("download the campaign")
    data = await whole_log(access, campaign_file.written)
    return download(data, access.room.table.state.title, "campaign.yaml", "application/yaml")


ROUTES = [export_sheet, import_sheet, chronicle_markdown, chronicle_html, export, download_campaign]
