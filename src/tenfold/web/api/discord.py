"""A table's Discord channel, and the code that links it."""

import asyncio

from litestar import delete, get, put
from litestar.params import FromPath
from msgspec import Struct

from tenfold.core.refusal import Forbidden
from tenfold.live import channels
from tenfold.live.access import SeatAccess
from tenfold.live.channels import Link, Progress
from tenfold.store.leases import Lease
from tenfold.web.api import bodies
from tenfold.web.api.bodies import Request
from tenfold.web.api.spec import documented
from tenfold.web.server import auth


class DiscordLink(Struct):
    bot: str
    """The link that adds the bot to a Discord server. Empty if no bot is running."""
    linked: bool
    channel: str
    """Its name, when it was linked."""
    open: bool
    """Anyone in the channel may take a new seat."""
    seats: list[str]
    """Those that a Discord user has."""
    code: str
    """For `/tenfold link`, once and for at least 15 minutes. Whoever types it has your seat."""
    trouble: str
    """Why the channel is not being kept current."""


class DiscordChange(Struct, forbid_unknown_fields=True):
    open: bool


async def link_for(access: SeatAccess) -> DiscordLink:
    hub, room = access.hub, access.room
    if access.seat.role == "spectator":
        raise Forbidden("A spectator can only watch.")
    record = await channels.record_of(hub, room.id)
    link = Link.of(record)
    return DiscordLink(
        await asyncio.to_thread(Lease(hub.store.database, channels.LEASE).note),
        bool(link.channel),
        link.name,
        link.open,
        [member.seat for member in link.seated(room.roster)],
        channels.code_for(hub, room, link, access.seat.id),
        Progress.of(record).trouble,
    )


@get("/api/tables/{table_id:str}/discord", **documented())
async def discord_link(request: Request, table_id: FromPath[str]) -> DiscordLink:
    """The table's Discord channel, and your own code for it."""
    return await link_for(await auth.access(request, table_id))


@put("/api/tables/{table_id:str}/discord", **documented(DiscordChange))
async def set_discord_link(request: Request, table_id: FromPath[str]) -> DiscordLink:
    """Say whether anyone in the channel may take a new seat. For the Game Master."""
    access = await auth.access(request, table_id)
    await channels.set_open(access, (await bodies.read_json(request, DiscordChange)).open)
    return await link_for(access)


@delete("/api/tables/{table_id:str}/discord", **documented())
async def unlink_discord(request: Request, table_id: FromPath[str]) -> None:
    """Unlink the channel. Its users lose their seats, which stay. For the Game Master."""
    await channels.unlink(await auth.access(request, table_id))


@delete("/api/tables/{table_id:str}/seats/{seat_id:str}/discord", **documented())
async def untie_discord_user(
    request: Request, table_id: FromPath[str], seat_id: FromPath[str]
) -> None:
    """Take a seat from its Discord user. A player may do that only for their own."""
    await channels.untie(await auth.access(request, table_id), seat_id)


ROUTES = [discord_link, set_discord_link, unlink_discord, untie_discord_user]
