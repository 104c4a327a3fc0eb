"""People who have private notes or a journal, and no seat: they were imported, or removed."""

from typing import Any

from msgspec import Struct

from tenfold.core.events import Noted
from tenfold.core.refusal import NotFound
from tenfold.live.access import SeatAccess
from tenfold.table.history import Step
from tenfold.table.log import COMPUTER
from tenfold.table.preparation import journals
from tenfold.table.table import Table

_ROWS_AT_A_TIME = 1_000


class FormerPlayer(Struct):
    """Someone who has private notes and no seat."""

    id: str
    name: str
    seat: str | None
    """The seat that has been given their notes."""


async def former_players(access: SeatAccess) -> list[FormerPlayer]:
    access.seat.must_be_gm("see to earlier players' notes")
    room = access.room
    names = await access.hub.long_jobs.run(lambda: _people_with_notes(room.table))
    present = {COMPUTER, *(record.id for record in room.roster.records)}
    given = room.roster.former_players
    return [
        FormerPlayer(id, name, given.get(id)) for id, name in names.items() if id not in present
    ]


async def give_notes(access: SeatAccess, person: str, to: str | None) -> None:
    """Let a seat read a former player's notes, or with None leave them to the Game Master."""
    if all(each.id != person for each in await former_players(access)):
        raise NotFound("No former player with that id has notes at this table.")
    await access.room.change_roster(lambda roster: roster.with_former_player(person, to))


def _people_with_notes(table: Table[Any]) -> dict[str, str]:
    names = journals.owners(table)
    for after in range(0, table.version, _ROWS_AT_A_TIME):
        for row in table.log.rows(after, after + _ROWS_AT_A_TIME):
            for event in Step.of(table.game, row).events:
                if isinstance(event, Noted):
                    names |= {row.seat: event.speaker} | {p.id: p.name for p in event.readers}
    return names
