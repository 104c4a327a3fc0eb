"""Tests that wait for someone: those the Game Master calls, group Tests and Hero against Hero."""

from collections.abc import Iterable

from tenfold.ascend import events
from tenfold.ascend.commands import CallTest, Cancel, Concede
from tenfold.ascend.rules import conflicts
from tenfold.ascend.rules.arithmetic import compare, group_passes
from tenfold.ascend.rules.plan import must_be_free, terms_of
from tenfold.ascend.sheet import find
from tenfold.ascend.state import Call, Character, State, TestKind
from tenfold.plugin import EVERYONE, Audience, Draft, Illegal, UnknownName, Who
from tenfold.plugin.text import clean_name, clean_text, quoted, suggest

_RULES: dict[TestKind, tuple[str, ...]] = {
    "single": ("A4", "A13"),
    "group": ("A4", "A18"),
    "contest": ("A13", "A15"),
}


def call_test(draft: Draft[State], command: CallTest) -> None:
    draft.seat.must_be_gm("call for a Test")
    heroes = _called_heroes(draft.state, command)
    terms = terms_of(draft.state, heroes[0], command, draft.seat)
    kind: TestKind = "group" if command.group else "single"
    if rival := terms.rival:
        if len(heroes) > 1 or command.group:
            raise Illegal(f"{rival.name} is a Hero, and faces one other Hero at a time. Name one.")
        kind, heroes = "contest", [*heroes, rival]
    must_be_free(draft.state, *heroes)
    skill, say = _called_skill(heroes, command), clean_text(command.say)
    against = terms.against.who if terms.against and not rival else None
    for party in [[hero] for hero in heroes] if kind == "single" else [heroes]:
        call = Call(
            id=draft.state.next_call,
            kind=kind,
            waiting=tuple(hero.id for hero in party),
            skill=skill,
            against=against.id if against else None,
            difficulty=terms.difficulty,
            need=terms.need,
            conflict=terms.conflict.id if terms.conflict else None,
            say=say,
        )
        whos = tuple(hero.who for hero in party)
        toward = terms.conflict.name if terms.conflict and not terms.conflict.hidden else ""
        draft.emit(
            events.Called(call, whos, against, toward, audience=_around(whos), rules=_RULES[kind])
        )
    conflicts.remark_if_missed(draft, terms, _around(hero.who for hero in heroes))


def open_contest(draft: Draft[State], hero: Character, rival: Character) -> Call:
    call, whos = Call(draft.state.next_call, "contest", (hero.id, rival.id)), (hero.who, rival.who)
    draft.emit(events.Called(call, whos, audience=_around(whos), rules=_RULES["contest"]))
    return call


def judge_if_complete(draft: Draft[State], call_id: int) -> None:
    """Give the verdict of a group Test or of Hero against Hero, once nobody is awaited."""
    call = next((call for call in draft.state.calls if call.id == call_id), None)
    if call and not call.waiting:
        (_judge_group if call.kind == "group" else _judge_contest)(draft, call)


def cancel(draft: Draft[State], command: Cancel) -> None:
    draft.seat.must_be_gm("cancel a Test")
    if command.hero is None:
        (_drop_ties if command.tie else cancel_all)(draft)
    else:
        hero = draft.state.character(command.hero)
        joined = (call for call in draft.state.calls if hero.id in call.heroes)
        call = draft.state.call_for(hero.id) or next(joined, None)
        if call and not command.tie:
            call_off(draft, call)
        else:
            drop_tie(draft, hero)
    if not draft.events:
        raise Illegal("No Test or choice is waiting there, so there is nothing to cancel.")


def cancel_all(draft: Draft[State]) -> None:
    for call in draft.state.calls:
        call_off(draft, call)
    _drop_ties(draft)


def _drop_ties(draft: Draft[State]) -> None:
    for hero in draft.state.cast:
        drop_tie(draft, hero)


def concede(draft: Draft[State], command: Concede) -> None:
    hero = draft.state.own_hero(command.hero, draft.seat)
    call = draft.state.call_for(hero.id)
    if call is None or (rival_id := call.rival_of(hero.id)) is None:
        raise Illegal(f"No other Hero is waiting for {hero.name} to roll against them.")
    rival = draft.state.by_id(rival_id).who
    rolled = call.results[0].number if call.results else None
    audience = _around((hero.who, rival))
    draft.emit(events.Conceded(call.id, hero.who, rival, rolled, audience=audience, rules=("A15",)))


def release(draft: Draft[State], hero: Character) -> None:
    """Stop waiting for a Hero who is leaving play. A roll already made for a group stands."""
    for call in draft.state.calls:
        if call.kind == "group" and hero.id in call.waiting and len(call.heroes) > 1:
            audience = hero.who.witnesses
            draft.emit(events.Excused(call.id, hero.who, audience=audience, rules=("A18",)))
            judge_if_complete(draft, call.id)
        elif hero.id in (call.heroes if call.kind == "contest" else call.waiting):
            call_off(draft, call)
    drop_tie(draft, hero)


def _called_heroes(state: State, command: CallTest) -> list[Character]:
    named = {hero.id: hero for hero in map(state.hero, state.rejoined(command.heroes))}
    heroes = [*named.values()] or [m for m in state.cast if m.can_test and m.who.party]
    if not heroes:
        raise Illegal("The party has no Hero in play. Name who is to roll.")
    return heroes


def _called_skill(heroes: list[Character], command: CallTest) -> str:
    if not command.skill:
        return ""
    for hero in heroes:
        if known := find(hero.sheet.skills, command.skill):
            return known.name
    if not command.untrained:
        advice = suggest(command.skill, (s.name for hero in heroes for s in hero.sheet.skills))
        raise UnknownName(
            f"Nobody called has a Skill called {quoted(command.skill)}. {advice} "
            "To have it rolled at 0, say that it is untrained (--untrained)."
        )
    return clean_name(command.skill, "Skill")


def _judge_group(draft: Draft[State], call: Call) -> None:
    now = draft.state.as_now
    passers = tuple(now(result.who) for result in call.results if result.passed)
    failers = tuple(now(result.who) for result in call.results if not result.passed)
    passed, audience = group_passes(len(passers), len(call.results)), _around(passers + failers)
    draft.emit(
        events.GroupJudged(call.id, passers, failers, passed, audience=audience, rules=("A18",))
    )
    for conflict in draft.state.conflicts:
        results = [result for result in call.results if result.conflict == conflict.id]
        if results and conflict.standing == "open":
            conflicts.count_toward(draft, conflict, results)


def _judge_contest(draft: Draft[State], call: Call) -> None:
    winner, degree = compare(draft.state.rules, *(result.successes for result in call.results))
    best, other = call.results[::-1] if winner else call.results
    whos = (draft.state.as_now(best.who), draft.state.as_now(other.who))
    draft.emit(
        events.ContestJudged(
            call.id,
            whos,
            (best.successes, other.successes),
            None if winner is None else best.number,
            degree,
            audience=_around(whos),
            rules=("A15",),
        )
    )


def call_off(draft: Draft[State], call: Call) -> None:
    heroes = call.heroes
    whos = tuple(member.who for member in draft.state.cast if member.id in heroes)
    draft.emit(events.Cancelled(call.id, whos, audience=_around(whos)))


def drop_tie(draft: Draft[State], hero: Character) -> None:
    if hero.torn:
        draft.emit(events.TieDropped(hero.who, audience=hero.who.witnesses, rules=("A16",)))


def _around(whos: Iterable[Who]) -> Audience:
    """Whoever can see at least one of these characters."""
    ids = []
    for who in whos:
        if not who.hidden:
            return EVERYONE
        ids.append(who.id)
    return tuple(ids)
