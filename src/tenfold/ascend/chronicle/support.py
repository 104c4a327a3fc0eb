"""Descriptions, help, awards and conditions."""

from collections.abc import Callable
from typing import Any

from tenfold.ascend import events
from tenfold.ascend.chronicle.rolls import named, opposed_by
from tenfold.plugin import Event, Passage, Seat, voice_of
from tenfold.plugin.text import listed

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")


def _described(event: events.Described, seat: Seat) -> Passage:
    is_open = seat.knows(event.who)
    text = f"{event.who.name} describes a Test"
    text += f" of {event.skill}" if event.skill and is_open else ""
    text += opposed_by(event.against, 0, seat)
    text += f", drawing on {listed(event.traits)}" if event.traits and is_open else ""
    text += f", using {listed(event.tools)}" if event.tools and is_open else ""
    return _telling(event, text, seat)


def _recounted(event: events.Recounted, seat: Seat) -> Passage:
    return _telling(event, f"{event.who.name} describes a Test", seat)


def _telling(event: events.Described | events.Recounted, text: str, seat: Seat) -> Passage:
    text += ":" if event.say else "."
    return Passage("description", text, event.say, voice=voice_of(event.who, seat))


def _description_dropped(event: events.DescriptionDropped, seat: Seat) -> Passage:
    return Passage("detail", f"The Test that {event.who.name} described is not rolled.")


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


def prize(traits: int) -> str:
    """What the award gives, at a table where it allows that many Traits."""
    return f"a {_ORDINALS[traits - 1]} Trait"


def _awarded(event: events.Awarded, seat: Seat) -> Passage:
    giver = "The group" if event.by_vote else "The Game Master"
    test = "this Test" if event.described else "the next Test"
    return Passage("outcome", f"{giver} awards {event.who.name} {prize(event.traits)} for {test}.")


def _condition_set(event: events.ConditionSet, seat: Seat) -> Passage:
    change = "gains" if event.on else "is rid of"
    return Passage("ruling", f"{event.who.name} {change} a condition: {event.condition}.")


TELLERS: dict[type[Event], Callable[[Any, Seat], Passage | None]] = {
    events.Described: _described,
    events.Recounted: _recounted,
    events.DescriptionDropped: _description_dropped,
    events.HelpOffered: _help_offered,
    events.HelpWithdrawn: _help_withdrawn,
    events.Voted: _voted,
    events.Awarded: _awarded,
    events.ConditionSet: _condition_set,
}
