"""Giving a command from a seat, under the server's limits."""

from collections.abc import Callable
from functools import cache, partial
from typing import Any

from tenfold.core import lines
from tenfold.core.commands import Add, Command, Duplicate, Edit, Load
from tenfold.core.game import AnyGame
from tenfold.core.lines import Verb
from tenfold.core.names import fold
from tenfold.core.refusal import NotFound
from tenfold.core.seat import Seat
from tenfold.live import practice_tables, preparing
from tenfold.live.access import SeatAccess
from tenfold.live.seats import must_have_room_for_a_character
from tenfold.table.preparation import loading, pictures
from tenfold.table.preparation.loading import LoadOptions
from tenfold.table.table import Table


async def play(
    access: SeatAccess, command: Command, key: str | None = None, prompt: str = "", line: str = ""
) -> None:
    """Returns once the command is stored. A repeated `key` takes effect once."""
    hub, room = access.hub, access.room

    def whose() -> Seat:
        seat = access.seat
        if isinstance(command, Add | Duplicate) and seat.role == "player":
            is_repeat = key and room.table.log.row_with_key(seat.id, key)
            if not is_repeat:
                must_have_room_for_a_character(access)
        return seat

    if isinstance(command, Add | Edit) and not access.seat.is_gm:
        await _must_have_seen_portrait(access, command)
    is_new_scene = isinstance(command, Load) and access.seat.is_gm
    if is_new_scene:
        await practice_tables.keep(hub, room)
    await room.play(command, whose, key, prompt, line)
    if is_new_scene and room.roster.guided:
        await practice_tables.leave_guide(hub, room)


async def play_line(
    access: SeatAccess, line: str, key: str | None = None, prompt: str = ""
) -> None:
    """The same for a line as at the terminal. A blank line or a comment does nothing."""
    order = lines.parse(line, _verbs(access.room.table.game))
    if isinstance(order, Command):
        await play(access, order, key, prompt, line)
    elif order:
        await load(access, lambda table: loading.by_name(table, *order), key, line)


async def load(
    access: SeatAccess, find: Callable[[Table[Any]], Load], key: str | None, line: str = ""
) -> None:
    """A repeat is known by its `line`, since the scene may have been edited meanwhile."""
    access.seat.must_be_gm("load a scene")
    await play(access, await preparing.change(access, find), key, line=line)


@cache
def _verbs(game: AnyGame) -> list[Verb[Command | tuple[str, LoadOptions]]]:
    return [*game.verbs, Verb(loading.USAGE, loading.SUMMARY, loading.read_args)]


async def _must_have_seen_portrait(access: SeatAccess, command: Add | Edit) -> None:
    """Or a player could see any picture whose id they had, by making it their own portrait."""
    if "portrait" in access.room.table.game.sheet_keys:  # then it is the game's own, and no id
        return
    seat, sheet = access.seat, command.sheet
    for id in {str(v).strip() for k, v in sheet.items() if v and fold(k) == "portrait"} - {""}:
        if not await preparing.read(access, partial(pictures.may_see, id=id, seat=seat)):
            raise NotFound("There is no such picture. Upload the portrait again.")
