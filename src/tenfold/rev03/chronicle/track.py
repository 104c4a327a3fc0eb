"""Telling what happens on the track, and what the prime rules."""

from collections.abc import Callable
from typing import Any

from tenfold.plugin import Event, Passage, Seat
from tenfold.plugin.shared import changed
from tenfold.plugin.text import counted, listed
from tenfold.rev03 import events
from tenfold.rev03.rules.status import side_left

_LEAVING = {"out": "is out", "yields": "yields and leaves", "withdrawn": "leaves the challenge"}


def _begun(event: events.Begun, seat: Seat) -> Passage:
    text = "A challenge begins" + (", and its hits will not last." if event.passing else ".")
    return Passage("outcome", f"{text} At stake:" if event.stakes else text, event.stakes)


def _entered(event: events.Entered, seat: Seat) -> Passage:
    surprise = f" − {event.surprise} for surprise" if event.surprise else ""
    poise = f"Poise {event.poise}" if seat.knows(event.who) else "Poise"
    verb = "joins" if event.late else "starts"
    return Passage(
        "outcome" if event.late else "detail",
        f"{event.who.name} {verb} on hex {event.hex}{', surprised' if event.surprise else ''}.",
        working=(f"{poise}{surprise} gives hex {event.hex}.",),
    )


def _ended(event: events.Ended, seat: Seat) -> Passage:
    fading = ", and its hits fade" if event.passing else ""
    return Passage("outcome", f"The challenge ends. All Will returns to the Source{fading}.")


def _ticked(event: events.Ticked, seat: Seat) -> Passage:
    names = [who.name for who in event.arrived if seat.sees(who)]
    arrivals = f" {listed(names)} {'is' if len(names) == 1 else 'are'} Ready." if names else ""
    working = ("Every token moves up one hex, unless it is on top or waits on 0.",)
    return Passage("tick", f"Tick {event.tick}.{arrivals}", working=working)


def _refreshed(event: events.Refreshed, seat: Seat) -> Passage:
    before, will = event.before, event.will
    back, spent = will.source - before.source, before.exerted + before.expended
    return Passage(
        "detail",
        f"{event.who.name} reclaims {back} Will, and has {will.source} in the Source.",
        working=(
            f"{before.exerted} exerted + {before.expended} expended = {spent} expended.",
            f"Life {event.life} returns {back} of it: {before.source} + {back} = {will.source} "
            f"in the Source, and {will.expended} still expended.",
        ),
    )


def _waiting(event: events.Waiting, seat: Seat) -> Passage | None:
    name = event.who.name
    if event.landed and event.waits_for:
        return Passage("outcome", f"{name} lands on 0, and waits for the others to reach the top.")
    if event.landed:
        return Passage("detail", f"{name} lands on 0, with nobody to wait for.")
    return None if event.waits_for else Passage("detail", f"{name} has finished waiting.")


def _effect_placed(event: events.EffectPlaced, seat: Seat) -> Passage:
    effect = event.effect
    changes = [
        f"{number:+} to {what}"
        for number, what in ((effect.deals, "hits dealt"), (effect.resets, "resets"))
        if number
    ]
    does = f" ({', '.join(changes)})" if changes else ""
    lasting = counted(effect.ticks, "Tick")
    return Passage("outcome", f"{effect.name} takes hold of {event.who.name} for {lasting}{does}.")


def _effect_ended(event: events.EffectEnded, seat: Seat) -> Passage:
    how = "wears off" if event.wore_off else "is lifted from"
    return Passage("outcome", f"{event.name} {how} {event.who.name}.")


def _adjusted(event: events.Adjusted, seat: Seat) -> Passage | None:
    changes = event.changes + (event.will_changes if seat.knows(event.who) else ())
    if not (changes or seat.is_gm):
        return None
    return Passage("ruling", f"{event.who.name} is adjusted: {changed(changes) or 'no change'}.")


def _difficulty_set(event: events.DifficultySet, seat: Seat) -> Passage:
    has = f"difficulty {event.difficulty}" if event.difficulty else "no difficulty"
    return Passage("ruling", f"{event.who.name}'s next uncontested action has {has}.")


def _called(event: events.Called, seat: Seat) -> Passage:
    when = "" if event.waits else " for their next action"
    terms = f", at difficulty {event.difficulty}" if event.difficulty else ""
    return Passage("outcome", f"The prime calls on {event.who.name}{when}{terms}.", event.say)


def _call_ended(event: events.CallEnded, seat: Seat) -> Passage:
    if event.reason == "declined":
        return Passage("outcome", f"{event.who.name} declines.")
    return Passage("ruling", f"{event.who.name} is no longer called on.")


def _auto_settle(event: events.AutoSettleSet, seat: Seat) -> Passage:
    who = "computer" if event.on else "prime"
    return Passage("ruling", f"The {who} now settles for the computer's characters.")


def _handed(event: events.Handed, seat: Seat) -> Passage:
    if event.pilot is None:
        return Passage("ruling", f"The prime takes {event.who.name} back.")
    against = f", against {event.target.name}" if event.target else ""
    return Passage("ruling", f"The computer runs {event.who.name}: {event.pilot.tactic}{against}.")


def _standing_set(event: events.StandingSet, seat: Seat) -> Passage:
    standing = event.standing
    answers = {
        "ask": "is asked about each attack",
        "allow": "allows every attack",
        "defend": f"defends as {standing.tactic} would",
    }
    settles = "settles as the table suggests" if standing.settles else "is asked to settle"
    return Passage("ruling", f"{event.who.name} now {answers[standing.answer]}, and {settles}.")


def _auto_ticks(event: events.AutoTicksSet, seat: Seat) -> Passage:
    return Passage("ruling", f"Ticks {'now' if event.on else 'no longer'} run by themselves.")


TELLERS: dict[type[Event], Callable[[Any, Seat], Passage | None]] = {
    events.ChallengePrepared: lambda event, _: None,
    events.Sided: lambda event, _: None,
    events.Restored: lambda event, _: None,
    events.Begun: _begun,
    events.Entered: _entered,
    events.Left: lambda event, _: Passage("outcome", f"{event.who.name} {_LEAVING[event.reason]}."),
    events.Recovered: lambda event, _: Passage("outcome", f"{event.who.name} is no longer out."),
    events.OneSideLeft: lambda event, _: Passage("outcome", side_left(event.side)),
    events.Ended: _ended,
    events.Ticked: _ticked,
    events.Refreshed: _refreshed,
    events.Waiting: _waiting,
    events.Held: lambda event, _: Passage("detail", f"{event.who.name} Holds."),
    events.Readied: lambda event, _: Passage("detail", f"{event.who.name} stops Holding."),
    events.EffectPlaced: _effect_placed,
    events.EffectEnded: _effect_ended,
    events.Adjusted: _adjusted,
    events.DifficultySet: _difficulty_set,
    events.Called: _called,
    events.CallEnded: _call_ended,
    events.AutoSettleSet: _auto_settle,
    events.StandingSet: _standing_set,
    events.Handed: _handed,
    events.AutoTicksSet: _auto_ticks,
}
