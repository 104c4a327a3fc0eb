"""Giving a former player's private notes to a seat."""

from litestar import get, put
from litestar.params import FromPath
from msgspec import Struct

from tenfold.live import former_players
from tenfold.live.former_players import FormerPlayer
from tenfold.web.api import bodies
from tenfold.web.api.bodies import Request
from tenfold.web.api.spec import documented
from tenfold.web.server import auth


class NotesAssignment(Struct, forbid_unknown_fields=True):
    """`id` is the former player's. A null `seat` leaves their notes to the Game Master alone."""

    id: str
    seat: str | None


@get("/api/tables/{table_id:str}/former-players", **documented())
async def list_former_players(request: Request, table_id: FromPath[str]) -> list[FormerPlayer]:
    """Those who have private notes and no seat, as after an import. For the Game Master."""
    return await former_players.former_players(await auth.access(request, table_id))


@put("/api/tables/{table_id:str}/former-players", status_code=204, **documented(NotesAssignment))
async def give_notes(request: Request, table_id: FromPath[str]) -> None:
    """Let a seat read the private notes written by and to a former player."""
    access = await auth.access(request, table_id)
    wanted = await bodies.read_json(request, NotesAssignment)
    await former_players.give_notes(access, wanted.id, wanted.seat)


ROUTES = [list_former_players, give_notes]
