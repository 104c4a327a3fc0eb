"""People who have private notes in the log and no seat: they were imported, or removed."""

from typing import Any

from litestar import get, put
from litestar.params import FromPath
from msgspec import Struct

from tenfold.core.events import Noted
from tenfold.live.errors import NotFound
from tenfold.live.hub import hub_of
from tenfold.table.history import Step
from tenfold.table.log import COMPUTER
from tenfold.table.table import Table
from tenfold.web.api import bodies
from tenfold.web.api.bodies import Request
from tenfold.web.api.spec import documented
from tenfold.web.server import auth

_ROWS_AT_A_TIME = 1_000
_TO = "see to earlier players' notes"


class FormerPlayer(Struct):
    id: str
    name: str
    seat: str | None
    """The seat that has been given their notes."""


class Gift(Struct, forbid_unknown_fields=True):
    id: str
    """The former player's."""
    seat: str | None
    """Null leaves the notes with the Game Master alone."""


def _people_with_notes(table: Table[Any]) -> dict[str, str]:
    names: dict[str, str] = {}
    for after in range(0, table.version, _ROWS_AT_A_TIME):
        for row in table.log.rows(after, after + _ROWS_AT_A_TIME):
            for event in Step.of(table.game, row).events:
                if isinstance(event, Noted):
                    names |= {row.seat: event.speaker} | {p.id: p.name for p in event.readers}
    return names


async def former_players(request: Request, table_id: str) -> list[FormerPlayer]:
    room = await auth.as_gm(request, table_id, _TO)
    names = await hub_of(request).long_jobs.run(lambda: _people_with_notes(room.table))
    present = {COMPUTER, *(place.id for place in room.roster.places)}
    given = room.roster.former_players
    return [
        FormerPlayer(id, name, given.get(id)) for id, name in names.items() if id not in present
    ]


@get("/api/tables/{table_id:str}/former-players", **documented(returns=list[FormerPlayer]))
async def list_former_players(request: Request, table_id: FromPath[str]) -> list[FormerPlayer]:
    """Those who have private notes and no seat, as after an import. For the Game Master."""
    return await former_players(request, table_id)


@put("/api/tables/{table_id:str}/former-players", status_code=204, **documented(Gift))
async def give_notes(request: Request, table_id: FromPath[str]) -> None:
    """Let a seat read the private notes written by and to a former player."""
    room = await auth.as_gm(request, table_id, _TO)
    gift = await bodies.read_json(request, Gift)
    if all(each.id != gift.id for each in await former_players(request, table_id)):
        raise NotFound("No former player with that id has notes at this table.")
    await room.change_roster(lambda roster: roster.with_former_player(gift.id, gift.seat))


ROUTES = [list_former_players, give_notes]
