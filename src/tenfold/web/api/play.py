"""Looking at a table, and giving it commands."""

import asyncio
from typing import Any, Literal

import msgspec
from litestar import get, post
from litestar.params import FromPath
from litestar.response.base import ASGIResponse
from msgspec import Raw, Struct

from tenfold.core.commands import Command
from tenfold.core.refusal import Invalid
from tenfold.core.rulebook import InForce, Rule
from tenfold.live import moves
from tenfold.live.access import SeatAccess
from tenfold.table.chronicle import Page
from tenfold.table.preparation import loading
from tenfold.table.preparation.loading import LoadOptions
from tenfold.table.reading import Continuation
from tenfold.web.api import bodies
from tenfold.web.api.bodies import Request
from tenfold.web.api.spec import SCENE_QUERY, AnyCommand, AnyView, documented
from tenfold.web.api.views import view_json
from tenfold.web.server import auth
from tenfold.web.server.fast_path import EncodedJson

NAMESAKES_QUERY = {"namesakes": "`rename` or `skip`: the answer to a `name_clash`."}


class LineRequest(Struct, forbid_unknown_fields=True):
    """A line as at the terminal."""

    line: str
    prompt: str = ""


class CommandRequest(Struct, forbid_unknown_fields=True):
    """A typed command. With an offer's `prompt`, it is refused once that moment has passed."""

    command: AnyCommand
    prompt: str = ""


class _UndecodedCommand(Struct, forbid_unknown_fields=True):
    """The same, until the table's game says which commands there are."""

    command: Raw
    prompt: str = ""


class RulesInForce(Struct):
    """A game's rules, and the values that this table plays them with."""

    rules: list[Rule]
    settings: list[InForce]


@get("/api/tables/{table_id:str}", **documented(returns=AnyView))
async def view(request: Request, table_id: FromPath[str]) -> ASGIResponse:
    """The table as this seat may see it, with what it may do."""
    return EncodedJson(view_json((await auth.access(request, table_id)).context()))


@post(
    "/api/tables/{table_id:str}/commands",
    status_code=200,
    **documented(CommandRequest, AnyView, keyed=True),
)
async def give_command(request: Request, table_id: FromPath[str]) -> ASGIResponse:
    """Give a typed command."""
    access = await auth.access(request, table_id, fresh=False)
    body = await bodies.read_json(request, _UndecodedCommand)
    command = bodies.decoded(body.command, access.room.table.game.command_type)
    return await carry_out(request, access, command, body.prompt)


@post(
    "/api/tables/{table_id:str}/lines",
    status_code=200,
    **documented(LineRequest, AnyView, keyed=True),
)
async def give_line(request: Request, table_id: FromPath[str]) -> ASGIResponse:
    """Give a line as at the terminal."""
    access = await auth.access(request, table_id, fresh=False)
    body = await bodies.read_json(request, LineRequest)
    await moves.play_line(access, body.line, bodies.idempotency_key(request), body.prompt)
    return outcome(request, access)


@post(
    "/api/tables/{table_id:str}/scene",
    status_code=200,
    **documented(dict[str, Any], AnyView, query=SCENE_QUERY | NAMESAKES_QUERY, keyed=True),
)
async def load_next_scene(request: Request, table_id: FromPath[str]) -> ASGIResponse:
    """Load a scene, and keep it in the campaign. The party stays."""
    access = await auth.access(request, table_id)
    access.seat.must_be_gm("load a scene")
    scene = await bodies.read_scene(request, access.room.table.game)
    name, options = (
        request.query_params.get("example", ""),
        LoadOptions(namesakes=namesakes_in(request)),
    )
    key = bodies.idempotency_key(request)
    await moves.load(access, lambda table: loading.of_scene(table, scene, options, name), key)
    return outcome(request, access)


def namesakes_in(request: Request) -> Literal["rename", "skip"] | None:
    if (answer := request.query_params.get("namesakes")) not in (None, "rename", "skip"):
        raise Invalid('"namesakes" takes rename or skip.')
    return loading.read_namesakes(answer) if answer else None


async def carry_out(
    request: Request, access: SeatAccess, command: Command, prompt: str = ""
) -> ASGIResponse:
    await moves.play(access, command, bodies.idempotency_key(request), prompt)
    return outcome(request, access)


def outcome(request: Request, access: SeatAccess) -> ASGIResponse:
    if request.headers.get("prefer") == "return=minimal":
        return EncodedJson(msgspec.json.encode({"version": access.room.table.version}))
    return EncodedJson(view_json(access.context()))


@get(
    "/api/tables/{table_id:str}/chronicle",
    **documented(
        query={
            "before": "The `earlier` of the page after this one.",
            "after": "Read forward from this version: 0 at first, and then the last `upto`.",
        }
    ),
)
async def chronicle(request: Request, table_id: FromPath[str]) -> Continuation | Page:
    """A page of the chronicle: the latest, or the one before or after a version."""
    room, seat = await auth.seated(request, table_id)
    before, after = bodies.query_number(request, "before"), bodies.query_number(request, "after")
    if after is None:
        return await asyncio.to_thread(room.table.page, seat, before)
    if before is not None:
        raise Invalid('Give "before" or "after", not both.')
    return await asyncio.to_thread(room.table.since, after, seat)


@get(
    "/api/tables/{table_id:str}/search",
    **documented(
        query={"q": "The words to find.", "before": "The `earlier` of the last search for them."}
    ),
)
async def search_chronicle(request: Request, table_id: FromPath[str]) -> Page:
    """The latest entries that have all of some words, among those that this seat may read."""
    room, seat = await auth.seated(request, table_id)
    text, before = request.query_params.get("q", ""), bodies.query_number(request, "before")
    return await asyncio.to_thread(room.table.search, seat, text, before)


@get("/api/tables/{table_id:str}/rules", **documented())
async def rules(request: Request, table_id: FromPath[str]) -> RulesInForce:
    """Every rule with its origin, and this table's house values."""
    table = (await auth.seated(request, table_id))[0].table
    rulebook = table.game.rulebook
    return RulesInForce(list(rulebook.rules.values()), rulebook.in_force(table.state.rules))


ROUTES = [view, give_command, give_line, load_next_scene, chronicle, search_chronicle, rules]
