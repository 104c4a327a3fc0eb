"""Telling Ascend's events, each to the seats that may hear it."""

from collections.abc import Callable
from typing import Any

from tenfold.ascend import events
from tenfold.ascend.chronicle.rolls import named, opposed_by, successes, tell_roll
from tenfold.ascend.state import Conflict
from tenfold.plugin import Event, Passage, Seat, Who
from tenfold.plugin.shared import TELLERS as COMMON_TELLERS
from tenfold.plugin.text import counted, listed


def _names(whos: tuple[Who, ...], seat: Seat) -> str:
    return listed(who.name for who in whos if seat.sees(who))


def _called(event: events.Called, seat: Seat) -> Passage:
    call, heroes = event.call, event.heroes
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


def _conflict_opened(event: events.ConflictOpened, seat: Seat) -> Passage:
    conflict = event.conflict
    news = "is prepared, hidden" if conflict.hidden else "begins"
    text = f"A long conflict {news}: {conflict.name}. {_ends(conflict)}"
    return Passage("detail" if conflict.hidden else "outcome", text, conflict.about)


def _conflict_revealed(event: events.ConflictRevealed, seat: Seat) -> Passage:
    conflict = event.conflict
    if conflict.hidden:
        return Passage("ruling", f"{conflict.name} is hidden.")
    text = f"A long conflict is revealed: {conflict.name}. {_ends(conflict)}"
    return Passage("outcome", text, conflict.about)


def _ends(conflict: Conflict) -> str:
    limit = counted(conflict.limit, "failed Test")
    return f"It is won at {successes(conflict.goal)} and lost at {limit}."


def _conflict_missed(event: events.ConflictMissed, seat: Seat) -> Passage:
    advice = "To count one, set Toward or add --conflict."
    return Passage("detail", f"This Test does not count toward {event.name}. {advice}")


def _conflict_moved(event: events.ConflictMoved, seat: Seat) -> Passage:
    before = event.before
    news = "stands" if event.standing == "open" else f"is {event.standing},"
    text = (
        f"{before.name} {news} at {event.successes} of {successes(before.goal)} and "
        f"{event.failures} of {counted(before.limit, 'failure')}."
    )
    gained, failed = event.successes - before.successes, event.failures - before.failures
    working = (
        f"Successes: {before.successes} + {gained} = {event.successes}; the goal is {before.goal}",
        f"Failures: {before.failures} + {failed} = {event.failures}; the limit is {before.limit}",
    )
    return Passage("outcome", text, working=working)


def _conflict_dropped(event: events.ConflictDropped, seat: Seat) -> Passage | None:
    if event.conflict.standing != "open":
        return None
    return Passage("ruling", f"{event.conflict.name} is left undecided.")


TELLERS: dict[type[Event], Callable[[Any, Seat], Passage | None]] = {
    **COMMON_TELLERS,
    events.Called: _called,
    events.Rolled: tell_roll,
    events.AnsweredInSecret: _answered_in_secret,
    events.Excused: _excused,
    events.Cancelled: _cancelled,
    events.GroupJudged: _group_judged,
    events.ContestJudged: _contest_judged,
    events.Conceded: _conceded,
    events.Torn: _torn,
    events.TieRenamed: lambda event, seat: None,
    events.TieDropped: _tie_dropped,
    events.MomentKept: _moment_kept,
    events.HelpOffered: _help_offered,
    events.HelpWithdrawn: _help_withdrawn,
    events.Voted: _voted,
    events.Awarded: _awarded,
    events.ConditionSet: _condition_set,
    events.ConflictOpened: _conflict_opened,
    events.ConflictMoved: _conflict_moved,
    events.ConflictMissed: _conflict_missed,
    events.ConflictRevealed: _conflict_revealed,
    events.ConflictDropped: _conflict_dropped,
}
