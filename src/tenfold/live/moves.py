"""Giving a command from a seat, under the server's limits."""

from tenfold.core.commands import Add, Command, Duplicate, Load
from tenfold.core.seat import Seat
from tenfold.live import practice_tables
from tenfold.live.access import SeatAccess
from tenfold.live.seats import must_have_room_for_a_character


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
    if (command := access.room.table.game.parse(line)) is not None:
        await play(access, command, key, prompt, line)
