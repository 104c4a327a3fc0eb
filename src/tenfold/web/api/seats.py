"""Invitations, seats, and who runs which character."""

from litestar import Response, delete, get, post, put
from litestar.params import FromPath
from msgspec import Struct

from tenfold.live import seats
from tenfold.live.access import SeatAccess
from tenfold.live.address import join_link
from tenfold.live.roster import SeatGrant
from tenfold.live.seats import SeatInfo
from tenfold.web.api import bodies
from tenfold.web.api.bodies import Request
from tenfold.web.api.spec import documented
from tenfold.web.api.tables import granted
from tenfold.web.server import auth, origin
from tenfold.web.server.state import hub_of

_KEEP = {"keep": "With `1`, the seat's other devices keep it too."}


class JoinRequest(Struct, forbid_unknown_fields=True):
    """The `code` is what follows the # in an invitation or a handover link."""

    code: str
    name: str = ""
    """A new player's."""


class Invitation(Struct):
    """The two links."""

    play: str
    watch: str


class MovingSeat(Struct):
    """The seat that a handover moves."""

    seat: str
    name: str


class Handover(MovingSeat):
    """The `url` moves the seat to a new device. It works once, within a day."""

    url: str


class Assignment(Struct, forbid_unknown_fields=True):
    """A null `seat` releases the character, or with `lend`, ends its loan."""

    seat: str | None
    lend: bool = False


@post("/api/tables/{table_id:str}/seats", **documented(JoinRequest, auth=None))
async def join(request: Request, table_id: FromPath[str]) -> Response[SeatGrant]:
    """Take a seat, with the code from an invitation or a handover."""
    body = await bodies.read_json(request, JoinRequest)
    return await granted(request, await seats.join(hub_of(request), table_id, body.code, body.name))


@post("/api/tables/{table_id:str}/handover", status_code=200, **documented(JoinRequest, auth=None))
async def read_handover(request: Request, table_id: FromPath[str]) -> MovingSeat:
    """Whose seat a handover's code moves. Asking does not use the code up."""
    body = await bodies.read_json(request, JoinRequest)
    record = await seats.seat_moved_by(hub_of(request), table_id, body.code)
    return MovingSeat(record.id, record.name)


@get("/api/tables/{table_id:str}/seats", **documented())
async def list_seats(request: Request, table_id: FromPath[str]) -> list[SeatInfo]:
    """Who plays at the table, with the characters that they run."""
    return seats.list_seats(await auth.access(request, table_id))


@delete("/api/tables/{table_id:str}/seats/{seat_id:str}", **documented())
async def remove_seat(request: Request, table_id: FromPath[str], seat_id: FromPath[str]) -> None:
    """Remove a player, whose characters stay. A player may remove only their own seat."""
    await seats.remove(await auth.access(request, table_id), seat_id)


@post("/api/tables/{table_id:str}/seats/{seat_id:str}/handover", **documented(query=_KEEP))
async def hand_over(request: Request, table_id: FromPath[str], seat_id: FromPath[str]) -> Handover:
    """Make a link that moves a seat to a new device. A player may move only their own."""
    access = await auth.access(request, table_id)
    site = _site(request)
    code = await seats.hand_over(access, seat_id, keep=bodies.query_flag(request, "keep"))
    link = join_link(site, table_id, code)
    return Handover(seat_id, access.room.roster.record(seat_id).name, link)


@delete("/api/tables/{table_id:str}/seats/{seat_id:str}/devices", **documented())
async def shut_out(request: Request, table_id: FromPath[str], seat_id: FromPath[str]) -> None:
    """Take a seat from all devices but the one that asks. The Game Master's link still works."""
    await seats.shut_out(await auth.access(request, table_id), seat_id)


@get("/api/tables/{table_id:str}/invitation", **documented())
async def read_invitation(request: Request, table_id: FromPath[str]) -> Invitation:
    """The links that let people play or watch."""
    return _invitation(request, await auth.access(request, table_id))


@post("/api/tables/{table_id:str}/invitation", **documented())
async def renew_invitation(request: Request, table_id: FromPath[str]) -> Invitation:
    """Replace both links. Players keep their seats, and spectators need the new link."""
    access = await auth.access(request, table_id)
    await seats.renew_invitation(access)
    return _invitation(request, access)


def _invitation(request: Request, access: SeatAccess) -> Invitation:
    codes = seats.invitation_code(access, "player"), seats.invitation_code(access, "spectator")
    return Invitation(*(join_link(_site(request), access.room.id, code) for code in codes))


def _site(request: Request) -> str:
    hub_of(request).config.address.must_be_reachable()
    return origin.site(request)


@put(
    "/api/tables/{table_id:str}/characters/{character_id:int}/seat",
    status_code=204,
    **documented(Assignment),
)
async def assign(request: Request, table_id: FromPath[str], character_id: FromPath[int]) -> None:
    """Give or lend a character. A player may take a free one of the party, or release theirs."""
    access = await auth.access(request, table_id)
    wanted = await bodies.read_json(request, Assignment)
    await seats.assign(access, character_id, wanted.seat, lend=wanted.lend)


ROUTES = [
    join,
    list_seats,
    remove_seat,
    hand_over,
    read_handover,
    shut_out,
    read_invitation,
    renew_invitation,
    assign,
]
