"""Getting back in: someone with an invitation asks for their old seat, and the Game Master says."""

import logging

from msgspec import Struct
from msgspec.structs import replace

from tenfold.core.refusal import Illegal, NotFound
from tenfold.core.seat import Role
from tenfold.live import keys
from tenfold.live.access import SeatAccess
from tenfold.live.errors import Unauthorized
from tenfold.live.hub import Hub
from tenfold.live.return_requests import Outcome, ReturnRequest, unexpired, with_request
from tenfold.live.room import Room
from tenfold.live.roster import Roster

log = logging.getLogger("tenfold")

_RUN_OUT = "That request has run out. It can be made again from the invitation."


class SeatName(Struct):
    """Someone whom a returning visitor may say that they are."""

    seat: str
    name: str
    role: Role


class Ticket(Struct):
    """The asker's side of a request. Its `token` speaks for the seat once it is admitted."""

    token: str
    number: int
    seat: str
    name: str
    outcome: Outcome


class Asker(Struct, frozen=True):
    """The Game Master's side of a request. Only the asker's own screen has the same `number`."""

    id: str
    number: int
    seat: str
    name: str
    role: Role
    away: bool
    """False if the seat's player seems to be connected already."""
    rivals: int
    """How many others ask for the same seat."""


async def names(hub: Hub, table_id: str, code: str) -> list[SeatName]:
    room = await _synced(hub, table_id)
    _must_be_invited(hub, room.roster, code)
    records = (each for each in room.roster.records if each.role != "spectator")
    return [SeatName(each.id, each.name, each.role) for each in records]


async def ask(hub: Hub, table_id: str, code: str, seat_id: str, visitor: str) -> Ticket:
    room, token = await _synced(hub, table_id), keys.new_token()

    def change(roster: Roster) -> Roster:
        _must_be_invited(hub, roster, code)
        if roster.record(seat_id).role == "spectator":
            raise Illegal("To watch, ask the Game Master for the link that watches.")
        return replace(roster, returns=with_request(roster.returns, seat_id, token, visitor))

    change(room.roster)  # so that refused requests never queue up before the table's moves
    await room.change_roster(change)
    return _ticket(room.roster, token)


async def ticket(hub: Hub, table_id: str, token: str) -> Ticket:
    return _ticket((await _synced(hub, table_id)).roster, token)


async def withdraw(hub: Hub, table_id: str, token: str) -> None:
    room = await _synced(hub, table_id)

    def change(roster: Roster) -> Roster:
        request = _held_with(roster, token)
        return _ended(roster, request, "withdrawn") if request.outcome == "waiting" else roster

    if _held_with(room.roster, token).outcome == "waiting":
        await room.change_roster(change)


def askers(roster: Roster) -> list[Asker]:
    """Those who wait for an answer, oldest first. For the Game Master only."""
    if not roster.returns:
        return []
    waiting = [each for each in unexpired(roster.returns) if each.outcome == "waiting"]
    wanted = [each.seat for each in waiting]

    def asker(request: ReturnRequest) -> Asker:
        seat, rivals = roster.record(request.seat), wanted.count(request.seat) - 1
        return Asker(request.id, request.number, seat.id, seat.name, seat.role, seat.away, rivals)

    return [asker(each) for each in waiting]


async def answer(access: SeatAccess, request_id: str, *, admit: bool) -> None:
    """The seat's other devices keep it, so a wrong answer never locks its owner out."""
    outcome: Outcome = "admitted" if admit else "refused"

    def change(roster: Roster) -> Roster:
        access.seat.must_be_gm("let someone back in")
        roster = replace(roster, returns=unexpired(roster.returns))
        request = next((each for each in roster.returns if each.id == request_id), None)
        if request is None or request.outcome == outcome:
            return roster  # stored all the same, which takes an old cue off the page
        if request.outcome != "waiting":
            raise Illegal(f"That request has been {request.outcome} already.")
        if admit:
            roster = roster.with_hashed_device(request.seat, request.token)
            for rival in roster.returns:
                if rival.seat == request.seat and rival.outcome == "waiting":
                    roster = _ended(roster, rival, "refused")
        return _ended(roster, request, outcome)

    access.seat.must_be_gm("let someone back in")
    await access.room.change_roster(change)
    request = next((each for each in access.room.roster.returns if each.id == request_id), None)
    if request is None:
        raise NotFound(_RUN_OUT)
    log.info("Table %s: a request for seat %s was %s.", access.room.id, request.seat, outcome)


async def _synced(hub: Hub, table_id: str) -> Room:
    room = await hub.room(table_id)
    await room.sync()
    return room


def _must_be_invited(hub: Hub, roster: Roster, code: str) -> None:
    # A code that only watches may be on a TV or a stream, for anyone to scan.
    if not keys.same(code, roster.code("player", hub.config.host_key)):
        raise Unauthorized("This link no longer works. Ask the Game Master for a new one.")


def _held_with(roster: Roster, token: str) -> ReturnRequest:
    hashed = keys.hashed(token)
    for request in unexpired(roster.returns):
        if request.token == hashed:
            return request
    raise Unauthorized(_RUN_OUT)


def _ticket(roster: Roster, token: str) -> Ticket:
    request = _held_with(roster, token)
    seat, outcome = roster.record(request.seat), request.outcome
    if outcome == "admitted" and request.token not in seat.tokens:  # shut out since
        outcome = "refused"
    return Ticket(token, request.number, seat.id, seat.name, outcome)


def _ended(roster: Roster, request: ReturnRequest, outcome: Outcome) -> Roster:
    ended = replace(request, outcome=outcome)
    requests = tuple(ended if each.id == request.id else each for each in roster.returns)
    return replace(roster, returns=requests)
