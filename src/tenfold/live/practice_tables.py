"""When a guide's practice table becomes an ordinary one, which is listed and never cleared."""

import asyncio
from contextlib import nullcontext, suppress

from msgspec.structs import replace

from tenfold.core.refusal import Forbidden
from tenfold.live.errors import TooMany
from tenfold.live.hub import Hub
from tenfold.live.room import Room

NEEDS_HOST_KEY = (
    "This is a temporary practice table, for one person. To seat players or load a scene, "
    "its Game Master needs the host key, which is entered on the first page."
)


async def keep(hub: Hub, room: Room) -> None:
    """Make the table ordinary. Refused if its Game Master could not create such a table."""
    if not room.creator.is_practice:
        return
    await room.sync()  # its Game Master may just have shown the host key to another server
    if not room.can_be_kept:
        raise Forbidden(NEEDS_HOST_KEY)
    creator = "" if room.roster.hosted else room.creator.address

    def make_ordinary() -> None:
        with hub.quotas.place(creator) if creator else nullcontext():
            hub.store.make_ordinary(room.id, creator)

    await asyncio.to_thread(make_ordinary)
    await room.change_roster(replace)  # a new revision tells the pages, and other servers


async def put_guide_away(hub: Hub, room: Room) -> None:
    """Whoever may not create a table plays on at a temporary one."""
    with suppress(Forbidden, TooMany):
        await keep(hub, room)
    await room.change_roster(lambda roster: replace(roster, guided=False))


async def note_host(hub: Hub, room: Room) -> None:
    """The Game Master has shown the host key, perhaps only after leaving the guide."""
    await room.change_roster(lambda roster: replace(roster, hosted=True))
    if not room.roster.guided:
        await keep(hub, room)
