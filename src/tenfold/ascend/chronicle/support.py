"""Help, awards and conditions."""

from collections.abc import Callable
from typing import Any

from tenfold.ascend import events
from tenfold.ascend.chronicle.rolls import named
from tenfold.plugin import Event, Passage, Seat


def _help_offered(event: events.HelpOffered, seat: Seat) -> Passage:
    helper = event.helper
    trait = f", drawing on {helper.trait}" if seat.knows(helper.who) else ""
    text = f"{seat.calls(helper.who)} steps in to help {named(event.who, seat)}{trait}."
    return Passage("outcome", text, event.say)


def _help_withdrawn(event: events.HelpWithdrawn, seat: Seat) -> Passage:
    text = f"{seat.calls(event.helper)} is no longer helping {named(event.who, seat)}."
    return Passage("detail", text)


def _voted(event: events.Voted, seat: Seat) -> Passage:
    tally = f"{event.votes} of {event.needed} needed"
    return Passage("detail", f"{event.voter} votes to award {event.who.name} ({tally}).")


def _awarded(event: events.Awarded, seat: Seat) -> Passage:
    giver = "The group" if event.by_vote else "The Game Master"
    return Passage("outcome", f"{giver} awards {event.who.name} a third Trait for the next Test.")


def _condition_set(event: events.ConditionSet, seat: Seat) -> Passage:
    change = "gains" if event.on else "is rid of"
    return Passage("ruling", f"{event.who.name} {change} a condition: {event.condition}.")


TELLERS: dict[type[Event], Callable[[Any, Seat], Passage | None]] = {
    events.HelpOffered: _help_offered,
    events.HelpWithdrawn: _help_withdrawn,
    events.Voted: _voted,
    events.Awarded: _awarded,
    events.ConditionSet: _condition_set,
}
