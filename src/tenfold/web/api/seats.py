"""Invitations, seats, and who runs which character."""

import logging

from litestar import Response, delete, get, post, put
from litestar.params import FromPath
from msgspec import Struct

from tenfold.core.refusal import Forbidden, Illegal
from tenfold.core.seat import Role, Seat
from tenfold.live import keys
from tenfold.live import practice_tables as practice
from tenfold.live.config import Limits
from tenfold.live.errors import TooMany, Unauthorized
from tenfold.live.hub import hub_of
from tenfold.live.room import Room
from tenfold.live.roster import SPECTATOR, Place, Roster
from tenfold.web.api import bodies
from tenfold.web.api.bodies import Request
from tenfold.web.api.spec import documented
from tenfold.web.api.tables import Admission, admitted
from tenfold.web.server import auth, origin

log = logging.getLogger("tenfold")


class Knock(Struct, forbid_unknown_fields=True):
    code: str
    """What follows the # in an invitation or a handover link."""
    name: str = ""
    """A new player's."""


class Invitation(Struct):
    play: str
    watch: str


class MovingSeat(Struct):
    seat: str
    name: str


class Handover(MovingSeat):
    url: str
    """Works once, within a day."""


class Assignment(Struct, forbid_unknown_fields=True):
    seat: str | None
    """Null releases the character, or with `lend`, ends its loan."""
    lend: bool = False


class SeatInfo(Struct):
    id: str
    name: str
    role: Role
    characters: list[int]
    away: bool
    """The player has had no socket open for some seconds."""


@post("/api/tables/{table_id:str}/seats", **documented(Knock, Admission, auth=None))
async def join(request: Request, table_id: FromPath[str]) -> Response[Admission]:
    """Take a seat, with the code from an invitation or a handover."""
    hub, knock = hub_of(request), await bodies.read_json(request, Knock)
    room, token = await hub.room(table_id), keys.new_token()
    await room.sync()

    def admit(roster: Roster) -> Roster:
        if keys.same(knock.code, roster.code("player", hub.config.host_key)):
            return roster.with_player(knock.name, token, hub.limits.seats)
        if keys.same(knock.code, roster.code("spectator", hub.config.host_key)):
            return roster.with_device(SPECTATOR.id, token)
        return roster.handed_over(_moving(roster, knock.code), token)

    if room.creator.is_practice and len(admit(room.roster).players) > len(room.roster.players):
        await practice.keep(hub, room)
    await room.change_roster(admit)
    seat = room.seat_for(keys.hashed(token)) or SPECTATOR
    log.info("Table %s: a device took seat %s.", table_id, seat.id)
    return await admitted(request, table_id, token, seat.id)


def _moving(roster: Roster, code: str) -> Place:
    if place := roster.moving(code):
        return place
    raise Unauthorized("This link no longer works. Ask the Game Master for a new one.")


@post(
    "/api/tables/{table_id:str}/handover",
    status_code=200,
    **documented(Knock, MovingSeat, auth=None),
)
async def read_handover(request: Request, table_id: FromPath[str]) -> MovingSeat:
    """Whose seat a handover's code moves. Asking does not use the code up."""
    knock, room = await bodies.read_json(request, Knock), await hub_of(request).room(table_id)
    await room.sync()
    place = _moving(room.roster, knock.code)
    return MovingSeat(place.id, place.name)


@get("/api/tables/{table_id:str}/seats", **documented(returns=list[SeatInfo]))
async def list_seats(request: Request, table_id: FromPath[str]) -> list[SeatInfo]:
    """Who plays at the table, with the characters that they run."""
    room, seat = await auth.seated(request, table_id)
    roster, seen = room.roster, room.table.state.seen_by(seat)

    def info(place: Place) -> SeatInfo:
        characters = [each.id for each in seen if roster.runner(each.id) == place.id]
        return SeatInfo(place.id, place.name, place.role, characters, place.away)

    return [info(place) for place in roster.places if place.role != "spectator"]


@delete("/api/tables/{table_id:str}/seats/{seat_id:str}", **documented())
async def remove_seat(request: Request, table_id: FromPath[str], seat_id: FromPath[str]) -> None:
    """Remove a player, whose characters stay. A player may remove only their own seat."""
    room, seat = await auth.seated(request, table_id)
    if seat.id != seat_id or seat.role != "player":
        seat.must_be_gm("remove a player")
    await room.change_roster(lambda roster: roster.without(seat_id))
    log.info("Table %s: seat %s removed.", table_id, seat_id)


@post("/api/tables/{table_id:str}/seats/{seat_id:str}/handover", **documented(returns=Handover))
async def hand_over(request: Request, table_id: FromPath[str], seat_id: FromPath[str]) -> Handover:
    """Make a link that moves a seat to a new device."""
    room = await auth.as_gm(request, table_id, "hand a seat to a new device")
    code = "h" + keys.new_token()
    await room.change_roster(lambda roster: roster.with_handover(seat_id, code))
    return Handover(seat_id, room.roster.place(seat_id).name, _link(request, room, code))


@delete("/api/tables/{table_id:str}/seats/{seat_id:str}/devices", **documented())
async def shut_out(request: Request, table_id: FromPath[str], seat_id: FromPath[str]) -> None:
    """Take a seat from all its devices but the one that asks. Its handover link still works."""
    room = await auth.as_gm(request, table_id, "shut a device out")
    asking = auth.token_hash(request, table_id)
    await room.change_roster(lambda roster: roster.shut_out(seat_id, but=asking))
    log.info("Table %s: the devices of seat %s were shut out.", table_id, seat_id)


@get("/api/tables/{table_id:str}/invitation", **documented(returns=Invitation))
async def read_invitation(request: Request, table_id: FromPath[str]) -> Invitation:
    """The links that let people play or watch."""
    return invitation(request, await auth.as_gm(request, table_id, "invite people"))


@post("/api/tables/{table_id:str}/invitation", **documented(returns=Invitation))
async def renew_invitation(request: Request, table_id: FromPath[str]) -> Invitation:
    """Replace both links. Players keep their seats, and spectators need the new link."""
    room = await auth.as_gm(request, table_id, "renew the invitation")
    await room.change_roster(Roster.renewed)
    return invitation(request, room)


def invitation(request: Request, room: Room) -> Invitation:
    host_key = hub_of(request).config.host_key
    play, watch = room.roster.code("player", host_key), room.roster.code("spectator", host_key)
    return Invitation(_link(request, room, play), _link(request, room, watch))


def _link(request: Request, room: Room, code: str) -> str:
    return origin.join_link(origin.site(request), room.id, code)


@put(
    "/api/tables/{table_id:str}/characters/{character_id:int}/seat",
    status_code=204,
    **documented(Assignment),
)
async def assign(request: Request, table_id: FromPath[str], character_id: FromPath[int]) -> None:
    """Give or lend a character. A player may take a free one of the party, or release theirs."""
    room, _ = await auth.seated(request, table_id)
    wanted = await bodies.read_json(request, Assignment)

    def change(roster: Roster) -> Roster:
        seat = auth.seat_in(request, room)
        who = room.table.state.character(character_id, seat).who
        owner = roster.owners.get(who.id)
        if wanted.lend:
            seat.must_be_gm("lend a character")
            return roster.with_loan(who.id, wanted.seat)
        if seat.is_gm or (owner == seat.id and wanted.seat in (None, seat.id)):
            return roster.with_owner(who.id, wanted.seat)
        if seat.role != "player" or wanted.seat != seat.id or not who.party:
            raise Forbidden(
                "A player can take a free character of the party, or release their own."
            )
        if roster.runner(who.id):
            raise Illegal(f"{who.name} has been taken. Choose another, or create your own.")
        must_have_room_for_a_character(room, seat, hub_of(request).limits)
        return roster.with_owner(who.id, seat.id)

    await room.change_roster(change)


def must_have_room_for_a_character(room: Room, seat: Seat, limits: Limits) -> None:
    if sum(each.id in seat.characters for each in room.table.state.cast) >= limits.characters:
        raise TooMany(f"A player can have at most {limits.characters} characters.")


ROUTES = [
    join,
    list_seats,
    remove_seat,
    hand_over,
    read_handover,
    shut_out,
    read_invitation,
    renew_invitation,
    assign,
]
