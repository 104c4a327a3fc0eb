"""Getting back to one's own seat from an invitation."""

from litestar import Response, get, post, put
from litestar.params import FromPath
from msgspec import Struct

from tenfold.live import returns
from tenfold.live.returns import Asker, SeatName, Ticket
from tenfold.web.api import bodies
from tenfold.web.api.bodies import Request
from tenfold.web.api.spec import documented
from tenfold.web.server import auth, cookies
from tenfold.web.server.state import hub_of


class InvitationCode(Struct, forbid_unknown_fields=True):
    """What follows the # in an invitation to play."""

    code: str


class SeatWanted(InvitationCode):
    """The `code` of an invitation to play, and the `seat` that was the asker's."""

    seat: str


class TicketHolder(Struct, forbid_unknown_fields=True):
    """The `token` that asking gave. With `withdraw`, a request that still waits is taken back."""

    token: str
    withdraw: bool = False


class Admission(Struct, forbid_unknown_fields=True):
    """The Game Master's answer."""

    admit: bool


@post("/api/tables/{table_id:str}/names", status_code=200, **documented(InvitationCode, auth=None))
async def list_names(request: Request, table_id: FromPath[str]) -> list[SeatName]:
    """The seats that someone with an invitation may ask to have back."""
    body = await bodies.read_json(request, InvitationCode)
    return await returns.names(hub_of(request), table_id, body.code)


@post("/api/tables/{table_id:str}/returns", **documented(SeatWanted, auth=None))
async def ask_to_return(request: Request, table_id: FromPath[str]) -> Ticket:
    """Ask the Game Master for one's old seat."""
    body = await bodies.read_json(request, SeatWanted)
    return await returns.ask(hub_of(request), table_id, body.code, body.seat, auth.visitor(request))


@post("/api/tables/{table_id:str}/ticket", status_code=200, **documented(TicketHolder, auth=None))
async def read_ticket(request: Request, table_id: FromPath[str]) -> Response[Ticket]:
    """What has become of one's request. Once it is admitted, a browser gets the seat's cookie."""
    hub, body = hub_of(request), await bodies.read_json(request, TicketHolder)
    if body.withdraw:
        await returns.withdraw(hub, table_id, body.token)
    ticket = await returns.ticket(hub, table_id, body.token)
    if ticket.outcome != "admitted":
        return Response(ticket)
    return Response(ticket, cookies=await cookies.for_seat(request, table_id, ticket.token))


@get("/api/tables/{table_id:str}/returns", **documented())
async def list_returns(request: Request, table_id: FromPath[str]) -> list[Asker]:
    """Who waits to be let back in, oldest first."""
    return returns.askers((await auth.as_gm(request, table_id, "see who asks for a seat")).roster)


@put(
    "/api/tables/{table_id:str}/returns/{request_id:str}", status_code=204, **documented(Admission)
)
async def answer_return(
    request: Request, table_id: FromPath[str], request_id: FromPath[str]
) -> None:
    """Let someone back in, which refuses all others who ask for that seat, or refuse them."""
    access = await auth.access(request, table_id)
    body = await bodies.read_json(request, Admission)
    await returns.answer(access, request_id, admit=body.admit)


ROUTES = [list_names, ask_to_return, read_ticket, list_returns, answer_return]
