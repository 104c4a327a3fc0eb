"""A table's link to a Discord channel, and which of its users has which seat.

It is stored beside the roster, so undo and export leave it alone, and it holds no address.
"""

import asyncio
import logging
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Self

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from tenfold.core.names import match
from tenfold.core.refusal import Forbidden, Illegal
from tenfold.core.seat import GAME_MASTER
from tenfold.live import keys, practice_tables
from tenfold.live.access import SeatAccess
from tenfold.live.errors import Unauthorized
from tenfold.live.hub import Hub
from tenfold.live.return_requests import ReturnRequest, unexpired, with_request
from tenfold.live.room import Room
from tenfold.live.roster import Roster, SeatRecord
from tenfold.store import NoSuchTable
from tenfold.store.channels import ChannelRecord, Channels
from tenfold.table.log import VersionConflict

log = logging.getLogger("tenfold")

LEASE = "discord"
"""Held by the server that runs the bot. Its note is the link that invites the bot."""
_CODE_SECONDS = 15 * 60
_BAD_CODE = (
    "That code has been used, or is out of date. For a new one, open the table in a browser and "
    "choose Menu, then Discord."
)


class Member(Struct, frozen=True):
    user: str
    seat: str
    since: int
    """The version at which the user took the seat. Earlier secrets are not sent."""


class Link(Struct, frozen=True):
    channel: str = ""
    """Empty once it is unlinked."""
    name: str = ""
    since: int = 0
    """The version at which it was linked. Earlier ones are not posted."""
    moment: int = 0
    """Discord's id for the linking. Its ids rise, so any lower message is not this link's."""
    members: tuple[Member, ...] = ()
    open: bool = True
    """Anyone in the channel may take a new seat."""
    codes_used: dict[str, int] = {}
    """By seat. A code is derived from this count, so it works once."""

    @classmethod
    def of(cls, record: ChannelRecord) -> Self:
        return msgspec.json.decode(record.link, type=cls) if record.link else cls()

    def seated(self, roster: Roster) -> list[Member]:
        """The members, without those whose seats have been removed."""
        ids = {record.id for record in roster.records}
        return [member for member in self.members if member.seat in ids]

    def seat_of(self, user: str, roster: Roster) -> str:
        return next((each.seat for each in self.seated(roster) if each.user == user), "")

    def with_member(self, member: Member) -> Self:
        others = (m for m in self.members if m.user != member.user and m.seat != member.seat)
        return replace(self, members=(*others, member))

    def unlinked(self) -> Self:
        return replace(self, channel="", name="", members=())


class Progress(Struct, frozen=True):
    """How far the bot has got with a channel."""

    cursors: dict[str, int] = {}
    """The last version that has been looked at: by user, and under "" for the channel."""
    latest: int = 0
    """The id of the last message of the story that is known to be in the channel."""
    board: int = 0
    pinned: bool = False
    trouble: str = ""
    """Why the channel is not being kept current, for the Game Master."""
    unreachable: tuple[str, ...] = ()
    """The users who refused their last direct message."""

    @classmethod
    def of(cls, record: ChannelRecord) -> Self:
        return msgspec.json.decode(record.progress, type=cls) if record.progress else cls()


async def record_of(hub: Hub, table_id: str) -> ChannelRecord:
    return await asyncio.to_thread(Channels(hub.store.database).of_table, table_id)


async def user_of(hub: Hub, table_id: str, seat_id: str) -> str:
    """The Discord user who has a seat. Empty if none does."""
    members = Link.of(await record_of(hub, table_id)).members
    return next((each.user for each in members if each.seat == seat_id), "")


def code_for(hub: Hub, room: Room, link: Link, seat_id: str, age: int = 0) -> str:
    """The code that ties a seat to whoever types it. The Game Master's links the channel too.

    It changes with the seat's devices, so one that has been shut out cannot use a code that it saw.
    """
    period, used = int(time.time() // _CODE_SECONDS) - age, link.codes_used.get(seat_id, 0)
    purpose = f"discord {room.id} {seat_id} {used} {period} {room.roster.record(seat_id).tokens}"
    return f"{room.id}-{keys.hashed(keys.derived(hub.config.host_key, purpose))[:20]}"


async def redeem(
    hub: Hub, typed: str, user: str, *, channel: str, name: str, moment: int
) -> SeatAccess:
    code = typed.strip().lower()
    try:
        room = await hub.room(code.partition("-")[0])
    except NoSuchTable:
        raise Unauthorized(_BAD_CODE) from None
    await room.sync()

    def owner(link: Link) -> str:
        for record in (each for each in room.roster.records if each.role != "spectator"):
            if any(keys.same(code, code_for(hub, room, link, record.id, n)) for n in (0, 1)):
                return record.id
        raise Unauthorized(_BAD_CODE)

    def redeemed(link: Link) -> Link:
        seat, version = owner(link), room.table.version
        if link.channel != channel:
            if seat != GAME_MASTER.id:
                raise Forbidden("Type your code in the channel that the Game Master has linked.")
            if Channels(hub.store.database).of_channel(channel):
                raise Illegal(
                    "This channel shows another table. Its Game Master can free it with "
                    "/tenfold unlink."
                )
            members = tuple(replace(each, since=version) for each in link.members)
            link = Link(channel, name, version, moment, members, link.open, link.codes_used)
        used = link.codes_used | {seat: link.codes_used.get(seat, 0) + 1}
        return replace(link, codes_used=used).with_member(Member(user, seat, version))

    seat = owner(Link.of(await record_of(hub, room.id)))
    await practice_tables.keep(hub, room)
    await change(hub, room.id, redeemed)
    log.info("Table %s: seat %s was tied to a Discord user.", room.id, seat)
    return SeatAccess.of_seat(hub, room, seat)


async def join(hub: Hub, room: Room, link: Link, user: str, name: str) -> SeatAccess:
    """A new player's seat, for someone in the linked channel."""
    if not link.open:
        raise Forbidden("The Game Master has closed this table to new players.")
    token = keys.new_token()  # nobody is given it: it only finds the new seat
    await room.change_roster(lambda roster: roster.with_player(name, token, hub.limits.seats))
    member = Member(user, SeatAccess(hub, room, token).seat.id, room.table.version)
    await change(hub, room.id, lambda link: link.with_member(member))
    log.info("Table %s: a Discord user took seat %s.", room.id, member.seat)
    return SeatAccess.of_seat(hub, room, member.seat)


def namesake(roster: Roster, name: str) -> SeatRecord | None:
    """The player whose seat someone of this name may have lost."""
    return next((each for each in roster.players if match(name, [each.name])), None)


async def ask_back(hub: Hub, room: Room, user: str, seat_id: str) -> int:
    """Ask the Game Master for an old seat, as from an invitation. Returns the request's number."""
    token = _ticket(hub, room, user)
    visitor = keys.hashed(token)  # the roster is in backups, which hold no user's id

    def waiting(roster: Roster) -> list[ReturnRequest]:
        wanted = keys.hashed(token), seat_id, "waiting"
        return [r for r in unexpired(roster.returns) if (r.token, r.seat, r.outcome) == wanted]

    def asked(roster: Roster) -> Roster:
        if roster.record(seat_id).role != "player":
            raise Forbidden("Only a player's seat can be asked for here.")
        if waiting(roster):
            return roster
        return replace(roster, returns=with_request(roster.returns, seat_id, token, visitor))

    await room.change_roster(asked)
    return waiting(room.roster)[0].number


async def take_back(hub: Hub, room: Room, user: str) -> bool:
    """Tie a user to the seat that the Game Master has let them back into, if there is one."""
    ticket = keys.hashed(_ticket(hub, room, user))
    if not (seat := room.seat_for(ticket)):
        return False
    member = Member(user, seat.id, room.table.version)
    await change(hub, room.id, lambda link: link.with_member(member))
    await room.change_roster(lambda roster: roster.without_device(ticket))
    log.info("Table %s: seat %s was tied to a Discord user.", room.id, seat.id)
    return True


def _ticket(hub: Hub, room: Room, user: str) -> str:
    """The token of a user's request. It never leaves the server."""
    return keys.derived(hub.config.host_key, f"discord return {room.id} {user}")


async def unlink(access: SeatAccess) -> None:
    """The seats stay at the table, and Discord's users lose them."""
    access.seat.must_be_gm("unlink the channel")
    await change(access.hub, access.room.id, Link.unlinked)


async def untie(access: SeatAccess, seat_id: str) -> None:
    """Take a seat from its Discord user. A player may do that only for their own."""
    if access.seat.id != seat_id:
        access.seat.must_be_gm("take a seat from a Discord user")

    def without(link: Link) -> Link:
        return replace(link, members=tuple(m for m in link.members if m.seat != seat_id))

    await change(access.hub, access.room.id, without)


async def set_open(access: SeatAccess, is_open: bool) -> None:
    access.seat.must_be_gm("say who may join")
    await change(access.hub, access.room.id, lambda link: replace(link, open=is_open))


async def change(hub: Hub, table_id: str, changed: Callable[[Link], Link]) -> None:
    channels = Channels(hub.store.database)

    def write() -> None:
        while True:
            link = changed(Link.of(before := channels.of_table(table_id)))
            if link == Link.of(before):
                return None
            with suppress(VersionConflict):
                text = msgspec.json.encode(link).decode()
                return channels.write_link(before, link.channel or None, text)

    await asyncio.to_thread(write)
