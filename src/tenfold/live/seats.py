"""Invitations, joining, and who runs which character."""

import logging

from msgspec import Struct

from tenfold.core.refusal import Forbidden, Illegal
from tenfold.core.seat import GAME_MASTER, Role
from tenfold.live import channels, keys, practice_tables
from tenfold.live.access import SeatAccess
from tenfold.live.errors import TooMany, Unauthorized
from tenfold.live.hub import Hub
from tenfold.live.roster import SPECTATOR, Invited, Roster, SeatGrant, SeatRecord

log = logging.getLogger("tenfold")


class SeatInfo(Struct):
    """Someone who plays at a table."""

    id: str
    name: str
    role: Role
    characters: list[int]
    away: bool
    """The player has had no socket open for some seconds."""


async def join(hub: Hub, table_id: str, code: str, name: str = "") -> SeatGrant:
    """Take a seat with the code of an invitation or a handover. Only a new player needs a name."""
    room, token = await hub.room(table_id), keys.new_token()
    await room.sync()

    def admit(roster: Roster) -> Roster:
        if keys.same(code, roster.code("player", hub.config.host_key)):
            return roster.with_player(name, token, hub.limits.seats)
        if keys.same(code, roster.code("spectator", hub.config.host_key)):
            return roster.with_device(SPECTATOR.id, token)
        return roster.handed_over(_moving(roster, code), token)

    if room.creator.is_practice and len(admit(room.roster).players) > len(room.roster.players):
        await practice_tables.keep(hub, room)
    await room.change_roster(admit)
    seat = room.seat_for(keys.hashed(token)) or SPECTATOR
    log.info("Table %s: a device took seat %s.", table_id, seat.id)
    return SeatGrant(table_id, token, seat.id)


async def join_as_gm(hub: Hub, table_id: str) -> SeatGrant:
    """A new token for the Game Master's seat. The caller must have checked that the host asks."""
    room, token = await hub.room(table_id), keys.new_token()
    await room.change_roster(lambda roster: roster.with_device(GAME_MASTER.id, token))
    return SeatGrant(table_id, token, GAME_MASTER.id)


async def seat_moved_by(hub: Hub, table_id: str, code: str) -> SeatRecord:
    """Whose seat a handover's code moves. Asking does not use the code up."""
    room = await hub.room(table_id)
    await room.sync()
    return _moving(room.roster, code)


def _moving(roster: Roster, code: str) -> SeatRecord:
    if record := roster.moving(code):
        return record
    raise Unauthorized("This link no longer works. Ask the Game Master for a new one.")


def list_seats(access: SeatAccess) -> list[SeatInfo]:
    roster, seen = access.room.roster, access.room.table.state.seen_by(access.seat)

    def info(record: SeatRecord) -> SeatInfo:
        characters = [each.id for each in seen if roster.runner(each.id) == record.id]
        return SeatInfo(record.id, record.name, record.role, characters, record.away)

    return [info(record) for record in roster.records if record.role != "spectator"]


def _is_own(access: SeatAccess, seat_id: str) -> bool:
    """Whether a player asks about their own seat."""
    return access.seat.id == seat_id and access.seat.role == "player"


async def remove(access: SeatAccess, seat_id: str) -> None:
    """Remove a player, whose characters stay. A player may remove only their own seat."""
    if not _is_own(access, seat_id):
        access.seat.must_be_gm("remove a player")
    await access.room.change_roster(lambda roster: roster.without(seat_id))
    log.info("Table %s: seat %s removed.", access.room.id, seat_id)


async def hand_over(access: SeatAccess, seat_id: str, *, keep: bool = False) -> str:
    """A code that moves a seat to a new device, once. With `keep`, the old ones stay in."""
    code = "h" + keys.new_token()

    def change(roster: Roster) -> Roster:
        is_own = _is_own(access, seat_id)
        if not is_own:
            access.seat.must_be_gm("hand someone else's seat to a new device")
        return roster.with_handover(seat_id, code, keeps=keep, is_own=is_own)

    await access.room.change_roster(change)
    return code


async def shut_out(access: SeatAccess, seat_id: str) -> None:
    """Take a seat from all its devices but the one that asks."""
    access.seat.must_be_gm("shut a device out")
    await channels.untie(access, seat_id)  # first, or a new link could be made from there
    await access.room.change_roster(lambda roster: roster.shut_out(seat_id, but=access.token_hash))
    log.info("Table %s: the devices of seat %s were shut out.", access.room.id, seat_id)


def invitation_code(access: SeatAccess, role: Invited) -> str:
    access.seat.must_be_gm("invite people")
    return access.room.roster.code(role, access.hub.config.host_key)


async def renew_invitation(access: SeatAccess) -> None:
    """Replace both codes. Players keep their seats, and spectators need the new one."""
    access.seat.must_be_gm("renew the invitation")
    await access.room.change_roster(Roster.renewed)


async def assign(access: SeatAccess, character: int, to: str | None, *, lend: bool = False) -> None:
    """Give or lend a character to a seat, or with None release it or end its loan."""

    def change(roster: Roster) -> Roster:
        seat = access.seat
        who = access.room.table.state.character(character, seat).who
        if lend:
            seat.must_be_gm("lend a character")
            return roster.with_loan(who.id, to)
        if seat.is_gm or (roster.owners.get(who.id) == seat.id and to in (None, seat.id)):
            return roster.with_owner(who.id, to)
        if seat.role != "player" or to != seat.id or not who.party:
            raise Forbidden(
                "A player can take a free character of the party, or release their own."
            )
        if roster.runner(who.id):
            raise Illegal(f"{who.name} has been taken. Choose another, or create your own.")
        must_have_room_for_a_character(access)
        return roster.with_owner(who.id, seat.id)

    await access.room.change_roster(change)


def must_have_room_for_a_character(access: SeatAccess) -> None:
    held, most = access.seat.characters, access.hub.limits.characters
    if sum(each.id in held for each in access.room.table.state.cast) >= most:
        raise TooMany(f"A player can have at most {most} characters.")
