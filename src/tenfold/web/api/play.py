"""Looking at a table, and giving it commands."""

import asyncio
from typing import Any

import msgspec
from litestar import MediaType, Response, get, post
from litestar.params import FromPath
from msgspec import Raw, Struct

from tenfold.core.commands import Add, Command, Duplicate, Load
from tenfold.core.refusal import Invalid
from tenfold.core.rulebook import InForce, Rule
from tenfold.core.seat import Seat
from tenfold.live import practice_tables as practice
from tenfold.live.hub import hub_of
from tenfold.live.room import Room
from tenfold.table.chronicle import Page
from tenfold.web.api import bodies
from tenfold.web.api.bodies import Request
from tenfold.web.api.seats import must_have_room_for_a_character
from tenfold.web.api.spec import SCENE_QUERY, AnyCommand, AnyView, documented
from tenfold.web.api.views import view_response
from tenfold.web.server import auth

_NAMESAKES_QUERY = {"namesakes": "`rename` or `skip`: the answer to a `name_clash`."}


class Line(Struct, forbid_unknown_fields=True):
    line: str
    prompt: str = ""


class Order(Struct, forbid_unknown_fields=True):
    """A typed command. With an offer's `prompt`, it is refused once that moment has passed."""

    command: AnyCommand
    prompt: str = ""


class _RawOrder(Struct, forbid_unknown_fields=True):
    command: Raw
    prompt: str = ""


class RulesInForce(Struct):
    rules: list[Rule]
    settings: list[InForce]


@get("/api/tables/{table_id:str}", **documented(returns=AnyView))
async def view(request: Request, table_id: FromPath[str]) -> Response[bytes]:
    """The table as this seat may see it, with what it may do."""
    room, seat = await auth.seated(request, table_id)
    return view_response(room.context(seat))


@post("/api/tables/{table_id:str}/commands", status_code=200, **documented(Order, AnyView))
async def give_command(request: Request, table_id: FromPath[str]) -> Response[bytes]:
    """Give a typed command. A repeated Idempotency-Key takes effect once."""
    room, _ = await auth.seated(request, table_id, fresh=False)
    order = await bodies.read_json(request, _RawOrder)
    command = bodies.decoded(order.command, room.table.game.command_type)
    return await carry_out(request, room, command, order.prompt)


@post("/api/tables/{table_id:str}/lines", status_code=200, **documented(Line, AnyView))
async def give_line(request: Request, table_id: FromPath[str]) -> Response[bytes]:
    """Give a line as at the terminal. A repeated Idempotency-Key takes effect once."""
    room, _ = await auth.seated(request, table_id, fresh=False)
    body = await bodies.read_json(request, Line)
    if (command := room.table.game.parse(body.line)) is None:
        return view_response(room.context(auth.seat_in(request, room)))
    return await carry_out(request, room, command, body.prompt, body.line)


@post(
    "/api/tables/{table_id:str}/scene",
    status_code=200,
    **documented(dict[str, Any], AnyView, query=SCENE_QUERY | _NAMESAKES_QUERY),
)
async def load_next_scene(request: Request, table_id: FromPath[str]) -> Response[bytes]:
    """Load the next prepared scene. The party stays."""
    room = await auth.as_gm(request, table_id, "load a scene")
    scene = await bodies.read_scene(request, room.table.game)
    if (namesakes := request.query_params.get("namesakes")) not in (None, "rename", "skip"):
        raise Invalid('"namesakes" takes rename or skip.')
    return await carry_out(request, room, Load(scene.data, namesakes))


async def carry_out(
    request: Request, room: Room, command: Command, prompt: str = "", line: str = ""
) -> Response[bytes]:
    hub, key = hub_of(request), bodies.idempotency_key(request)

    def whose() -> Seat:
        seat = auth.seat_in(request, room)
        if isinstance(command, Add | Duplicate) and seat.role == "player":
            is_repeat = key and room.table.log.row_with_key(seat.id, key)
            if not is_repeat:
                must_have_room_for_a_character(room, seat, hub.limits)
        return seat

    is_new_scene = isinstance(command, Load) and auth.seat_in(request, room).is_gm
    if is_new_scene:
        await practice.keep(hub, room)
    await room.play(command, whose, key, prompt, line)
    if is_new_scene and room.roster.guided:
        await practice.put_guide_away(hub, room)
    if request.headers.get("prefer") == "return=minimal":
        body = msgspec.json.encode({"version": room.table.version})
        return Response(body, media_type=MediaType.JSON)
    return view_response(room.context(auth.seat_in(request, room)))


@get(
    "/api/tables/{table_id:str}/chronicle",
    **documented(returns=Page, query={"before": "The `earlier` of the page after this one."}),
)
async def chronicle(request: Request, table_id: FromPath[str]) -> Page:
    """A page of the chronicle, by default the latest."""
    room, seat = await auth.seated(request, table_id)
    return await asyncio.to_thread(room.table.page, seat, bodies.query_number(request, "before"))


@get("/api/tables/{table_id:str}/rules", **documented(returns=RulesInForce))
async def rules(request: Request, table_id: FromPath[str]) -> RulesInForce:
    """Every rule with its origin, and this table's house values."""
    table = (await auth.seated(request, table_id))[0].table
    rulebook = table.game.rulebook
    return RulesInForce(list(rulebook.rules.values()), rulebook.in_force(table.state.rules))


ROUTES = [view, give_command, give_line, load_next_scene, chronicle, rules]
