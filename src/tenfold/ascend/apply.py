"""Applying Ascend's events. They carry their numbers, so nothing is ruled here."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from tenfold.ascend import events
from tenfold.ascend.state import RECENT_TESTS, Call, Description, Result, State
from tenfold.plugin import EVERYONE, Event, limits


def _called(state: State, event: events.Called) -> State:
    call = replace(event.call, audience=event.audience)
    state = _shown(state, event, call.conflict, call.difficulty)
    return replace(state, calls=(*state.calls, call), next_call=call.id + 1)


def _shown(state: State, event: Event, conflict_id: int | None, difficulty: int) -> State:
    """Note that everyone has seen a Test at a long conflict's own Difficulty."""
    conflict = None if conflict_id is None else state.open_conflict(conflict_id)
    if conflict is None or event.audience is not EVERYONE:
        return state
    if conflict.known_difficulty == difficulty or state.difficulty_of(conflict) != difficulty:
        return state
    return _with_conflict(state, conflict.id, known_difficulty=difficulty)


def _with_conflict(state: State, id: int, **changes: object) -> State:
    conflicts = (replace(each, **changes) if each.id == id else each for each in state.conflicts)
    return replace(state, conflicts=tuple(conflicts))


def _described(state: State, event: events.Described) -> State:
    described = Description(
        event.say,
        event.skill,
        event.traits,
        event.tools,
        event.against,
        event.conflict,
        event.audience,
    )
    return state.with_changed(event.who.id, described=described)


def _rolled(state: State, event: events.Rolled) -> State:
    result = event.result
    who = result.who
    hero = state.by_id(who.id)
    unnoticed = result.secret and event.call is None
    state = _shown(state, event, result.conflict, result.pool.difficulty).with_changed(
        who.id,
        awarded=hero.awarded and not event.spent_award,
        helpers=() if event.spent_help else hero.helpers,
        votes=hero.votes if unnoticed else (),
        described=hero.described if unnoticed else None,
        rolls=hero.rolls + (not unnoticed),
    )
    if event.call is not None:
        state = _heard_from(state, event.call, who.id, (result,))
    if result.secret or who.confidants is not None:
        latest = (*state.private_results[1 - RECENT_TESTS :], result)
        return replace(state, private_results=latest, next_roll=result.number + 1)
    latest = (*state.open_results[1 - RECENT_TESTS :], result)
    return replace(state, open_results=latest, next_roll=result.number + 1)


def _heard_from(state: State, call_id: int, hero: int, results: tuple[Result, ...]) -> State:
    """A call stops waiting for a Hero. One with several Heroes stays until its verdict."""

    def updated(call: Call) -> Call:
        waiting = tuple(id for id in call.waiting if id != hero)
        return replace(call, waiting=waiting, results=call.results + results)

    calls = (updated(call) if call.id == call_id else call for call in state.calls)
    return replace(
        state, calls=tuple(c for c in calls if c.waiting or c.kind in ("group", "contest"))
    )


def _closed(state: State, call_id: int) -> State:
    return replace(state, calls=tuple(call for call in state.calls if call.id != call_id))


def _won(state: State, number: int | None, degree: str) -> State:
    def marked(results: tuple[Result, ...]) -> tuple[Result, ...]:
        return tuple(
            replace(result, passed=True, degree=degree) if result.number == number else result
            for result in results
        )

    return replace(
        state,
        open_results=marked(state.open_results),
        private_results=marked(state.private_results),
    )


def _moment_kept(state: State, event: events.MomentKept) -> State:
    sheet = state.by_id(event.who.id).sheet
    # A full sheet forgets its oldest moment, which the chronicle still tells.
    sheet = replace(sheet, moments=(*sheet.moments[1 - limits.SHEET_ENTRIES :], event.moment))
    state = state.with_changed(event.who.id, sheet=sheet, torn=())
    return _won(state, event.winning_roll, event.degree)


def _help_offered(state: State, event: events.HelpOffered) -> State:
    helpers = state.by_id(event.who.id).helpers
    return state.with_changed(event.who.id, helpers=(*helpers, event.helper))


def _help_withdrawn(state: State, event: events.HelpWithdrawn) -> State:
    helpers = tuple(h for h in state.by_id(event.who.id).helpers if h.who.id != event.helper.id)
    return state.with_changed(event.who.id, helpers=helpers)


def _voted(state: State, event: events.Voted) -> State:
    return state.with_changed(event.who.id, votes=(*state.by_id(event.who.id).votes, event.seat))


def _condition_set(state: State, event: events.ConditionSet) -> State:
    sheet = state.by_id(event.who.id).sheet
    others = tuple(condition for condition in sheet.conditions if condition != event.condition)
    conditions = (*others, event.condition) if event.on else others
    return state.with_changed(event.who.id, sheet=replace(sheet, conditions=conditions))


def _conflict_opened(state: State, event: events.ConflictOpened) -> State:
    conflict = event.conflict
    return replace(state, conflicts=(*state.conflicts, conflict), next_conflict=conflict.id + 1)


def _conflict_moved(state: State, event: events.ConflictMoved) -> State:
    return _with_conflict(
        state,
        event.before.id,
        successes=event.successes,
        failures=event.failures,
        standing=event.standing,
    )


def _conflict_revealed(state: State, event: events.ConflictRevealed) -> State:
    return _with_conflict(state, event.conflict.id, hidden=event.conflict.hidden)


def _conflict_dropped(state: State, event: events.ConflictDropped) -> State:
    return replace(state, conflicts=tuple(c for c in state.conflicts if c.id != event.conflict.id))


APPLIERS: dict[type[Event], Callable[[Any, Any], Any]] = {
    events.Called: _called,
    events.Described: _described,
    events.DescriptionDropped: lambda state, e: state.with_changed(e.who.id, described=None),
    events.Rolled: _rolled,
    events.Excused: lambda state, event: _heard_from(state, event.call, event.who.id, ()),
    events.Cancelled: lambda state, event: _closed(state, event.call),
    events.GroupJudged: lambda state, event: _closed(state, event.call),
    events.ContestJudged: lambda state, e: _won(_closed(state, e.call), e.winning_roll, e.degree),
    events.Conceded: lambda state, event: _won(_closed(state, event.call), event.winning_roll, ""),
    events.Torn: lambda state, event: state.with_changed(event.who.id, torn=event.traits),
    events.TieRenamed: lambda state, event: state.with_changed(event.who.id, torn=event.traits),
    events.TieDropped: lambda state, event: state.with_changed(event.who.id, torn=()),
    events.MomentKept: _moment_kept,
    events.HelpOffered: _help_offered,
    events.HelpWithdrawn: _help_withdrawn,
    events.Voted: _voted,
    events.Awarded: lambda state, event: state.with_changed(event.who.id, awarded=True, votes=()),
    events.ConditionSet: _condition_set,
    events.ConflictOpened: _conflict_opened,
    events.ConflictMoved: _conflict_moved,
    events.ConflictRevealed: _conflict_revealed,
    events.ConflictDropped: _conflict_dropped,
}
