"""Tests that wait for someone, and pools that are compared."""

from collections.abc import Callable
from typing import Any

from tenfold.ascend import events
from tenfold.ascend.chronicle.rolls import named, opposed_by, successes, tell_roll
from tenfold.plugin import Event, Passage, Seat, Who
from tenfold.plugin.text import listed


def _names(whos: tuple[Who, ...], seat: Seat) -> str:
    return listed(who.name for who in whos if seat.sees(who))


def _called(event: events.Called, seat: Seat) -> Passage:
    call, heroes = event.call, event.heroes
    if call.kind == "inner":
        return Passage("ruling", _posed(heroes[0], call.traits, seat), call.say)
    terms = f" of {call.skill}" if call.skill and any(map(seat.knows, heroes)) else ""
    terms += opposed_by(event.against, call.difficulty, seat)
    terms += f", needing {successes(call.need)}" if call.need > 1 else ""
    terms += f", toward {event.conflict}" if event.conflict else ""
    if call.kind == "contest":
        text = f"{seat.calls(heroes[0])} faces {named(heroes[1], seat)} in a Test{terms}."
    else:
        test = "a group Test" if call.kind == "group" else "a Test"
        text = f"The Game Master calls on {_names(heroes, seat)} for {test}{terms}."
    return Passage("ruling", text, call.say)


def _posed(hero: Who, traits: tuple[str, ...], seat: Seat) -> str:
    text = f"The Game Master puts an inner conflict to {hero.name}"
    if not (traits and seat.knows(hero)):
        return f"{text}."
    first, second, *_ = (*traits, "another Trait")
    return f"{text}: {first}, or {second}?"


def _answered_in_secret(event: events.AnsweredInSecret, seat: Seat) -> Passage:
    return Passage("ruling", f"The Game Master rolls {event.who.name}'s Test in secret.")


def _excused(event: events.Excused, seat: Seat) -> Passage:
    return Passage("detail", f"The group Test goes on without {event.who.name}.")


def _cancelled(event: events.Cancelled, seat: Seat) -> Passage:
    return Passage("ruling", f"The Test for {_names(event.heroes, seat)} is called off.")


def _group_judged(event: events.GroupJudged, seat: Seat) -> Passage:
    verdict = "passes" if event.passed else "fails"
    sides = (("Passed", _names(event.passers, seat)), ("Failed", _names(event.failers, seat)))
    text = f"The group {verdict}." + "".join(f" {how}: {who}." for how, who in sides if who)
    members = event.passers + event.failers
    share = "at least" if event.passed else "less than"
    working = f"{len(event.passers)} of {len(members)} passed, which is {share} half"
    return Passage("outcome", text, working=(working,) if all(map(seat.sees, members)) else ())


def _margin(counts: tuple[int, ...], degree: str) -> tuple[str]:
    high, low = counts
    return (f"Margin: {high} − {low} = {high - low}: {degree or 'a tie'}",)


def _contest_judged(event: events.ContestJudged, seat: Seat) -> Passage:
    first, second = seat.calls(event.heroes[0]), named(event.heroes[1], seat)
    high, low = event.successes
    if event.winning_roll is None:
        text = f"{first} and {second} reach a stalemate, with {successes(high)} each."
    else:
        text = f"{first} prevails over {second}, {high} to {low}: {event.degree} win."
    return Passage("outcome", text, working=_margin(event.successes, event.degree))


def _conceded(event: events.Conceded, seat: Seat) -> Passage:
    return Passage("outcome", f"{seat.calls(event.who)} concedes to {named(event.to, seat)}.")


def _torn(event: events.Torn, seat: Seat) -> Passage:
    between = f" between {listed(event.traits)}" if seat.knows(event.who) else ""
    text = f"{event.who.name} is torn{between}, and must choose."
    return Passage("outcome", text, working=_margin((event.successes, event.successes), ""))


def _tie_dropped(event: events.TieDropped, seat: Seat) -> Passage:
    return Passage("ruling", f"{event.who.name}'s inner conflict is left unresolved.")


def _moment_kept(event: events.MomentKept, seat: Seat) -> Passage:
    name, kept, lost = event.who.name, event.moment.fundamental, event.moment.sacrificed
    if not event.successes:
        text = f"{name} chooses: {kept} is fundamental, and {lost} is sacrificed."
        return Passage("outcome", text, event.say)
    high, low = event.successes
    text = (
        f"For {name}, {kept} proves fundamental and {lost} is sacrificed, {high} to {low}: "
        f"{event.degree} win."
    )
    return Passage("outcome", text, working=_margin(event.successes, event.degree))


TELLERS: dict[type[Event], Callable[[Any, Seat], Passage | None]] = {
    events.Called: _called,
    events.Rolled: tell_roll,
    events.AnsweredInSecret: _answered_in_secret,
    events.Excused: _excused,
    events.Cancelled: _cancelled,
    events.GroupJudged: _group_judged,
    events.ContestJudged: _contest_judged,
    events.Conceded: _conceded,
    events.Torn: _torn,
    events.TieDropped: _tie_dropped,
    events.MomentKept: _moment_kept,
}
