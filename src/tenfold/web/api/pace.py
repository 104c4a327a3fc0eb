"""Setting how quickly the computer plays, and pausing it."""

from litestar import get, put
from litestar.params import FromPath
from msgspec import Struct

from tenfold.live.pace import Pace, Speed
from tenfold.web.api import bodies
from tenfold.web.api.bodies import Request
from tenfold.web.api.spec import documented
from tenfold.web.server import auth


class PaceChange(Struct, forbid_unknown_fields=True):
    """What is left out stays as it is."""

    speed: Speed | None = None
    paused: bool | None = None


@get("/api/tables/{table_id:str}/pace", **documented())
async def pace(request: Request, table_id: FromPath[str]) -> Pace:
    """How long the computer waits before each move, and whether it is paused."""
    return (await auth.access(request, table_id)).room.roster.pace


@put("/api/tables/{table_id:str}/pace", **documented(PaceChange))
async def set_pace(request: Request, table_id: FromPath[str]) -> Pace:
    """Change the computer's speed, or pause it. For the Game Master. Undo leaves it alone."""
    access = await auth.access(request, table_id)
    wanted = await bodies.read_json(request, PaceChange)
    access.seat.must_be_gm("set the computer's pace")
    await access.room.change_roster(lambda roster: roster.with_pace(wanted.speed, wanted.paused))
    return access.room.roster.pace


ROUTES = [pace, set_pace]
