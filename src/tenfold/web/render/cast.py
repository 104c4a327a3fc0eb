"""The characters and their players, as the shared parts of a page show them to one seat."""

from typing import Any

from msgspec import Struct

from tenfold.core.campaign import party
from tenfold.core.state import Member
from tenfold.live.room import SeatContext


class Card(Struct, frozen=True, kw_only=True):
    id: int
    name: str
    party: bool
    hidden: bool
    benched: bool
    known: bool
    """This seat may read the sheet."""
    yours: bool
    """This seat may act for it."""
    about: str
    owner: str
    """A seat's id, or empty. So is `borrower`."""
    borrower: str
    player: str
    """The name of whoever runs it now, unless that is only the Game Master."""
    free: bool
    """A player may take it."""


def card_of(context: SeatContext, member: Member[Any]) -> Card:
    who, seat, roster = member.who, context.seat, context.roster
    known = seat.knows(who)
    runner = roster.runner(who.id) if known else None
    return Card(
        id=who.id,
        name=who.name,
        party=who.party,
        hidden=who.hidden,
        benched=member.benched,
        known=known,
        yours=seat.runs(who),
        about=member.about if known else "",
        owner=roster.owners.get(who.id, "") if known else "",
        borrower=roster.loans.get(who.id, "") if known else "",
        player=roster.record(runner).name if runner else "",
        free=who.party and runner is None,
    )


def cards(context: SeatContext) -> list[Card]:
    return [card_of(context, member) for member in context.current.state.seen_by(context.seat)]


def party_question(context: SeatContext) -> dict[str, Any] | None:
    """The inputs of `table/party.html`, while this seat is asked who the party is."""
    state = context.current.state
    if not (answers := party.offers(state, context.seat)):
        return None
    others = [(each.id, each.name) for each in state.cast if not each.who.party]
    return {"question": party.QUESTION, "answers": answers, "others": others}


def players_without_a_character(context: SeatContext) -> list[str]:
    roster, cast = context.roster, context.current.state.cast
    ids = {each.who.id for each in cast}
    held = {seat for id, seat in (*roster.owners.items(), *roster.loans.items()) if id in ids}
    return [each.name for each in roster.players if each.id not in held and not each.away]


def players_who_dropped(context: SeatContext) -> list[str]:
    """Those who run a character in play, and have no device at the table."""
    roster, cast = context.roster, context.current.state.cast
    return [
        player.name
        for player in roster.players
        if player.away and any(roster.runner(c.id) == player.id for c in cast if not c.benched)
    ]
