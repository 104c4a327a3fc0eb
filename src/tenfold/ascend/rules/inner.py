"""Two priorities within one Hero."""

from tenfold.ascend import events
from tenfold.ascend.commands import Choose, InnerConflict, PoseInner
from tenfold.ascend.rules.arithmetic import USUAL_NEED, compare
from tenfold.ascend.rules.calls import call_off, drop_tie
from tenfold.ascend.rules.plan import must_be_free
from tenfold.ascend.rules.pools import must_not_be_torn, plan_inner, posed_call, trait_of
from tenfold.ascend.rules.rolling import rules_behind, successes_of
from tenfold.ascend.sheet import Moment, Rated, name_now
from tenfold.ascend.state import Call, Character, Pool, Result, State
from tenfold.plugin import Draft, Illegal, Roll
from tenfold.plugin.text import clean_text, pick

_PRIORITIES = 2


def pose(draft: Draft[State], command: PoseInner) -> None:
    draft.seat.must_be_gm("put an inner conflict to a player")
    state = draft.state
    hero = state.hero(command.hero)
    must_be_free(state, hero)
    must_not_be_torn(hero)
    if len(hero.sheet.traits) < _PRIORITIES:
        raise Illegal(f"An inner conflict takes two Traits. Give {hero.name} another.")
    traits = tuple(trait_of(hero, name).name for name in command.traits[: _PRIORITIES + 1])
    if len(traits) > _PRIORITIES or len(set(traits)) < len(traits):
        raise Illegal("An inner conflict is between two different Traits. Name those two.")
    call = Call(state.next_call, "inner", (hero.id,), say=clean_text(command.say), traits=traits)
    who = hero.who
    draft.emit(events.Called(call, (who,), audience=who.witnesses, rules=("A13", "A16")))


def inner_conflict(draft: Draft[State], command: InnerConflict) -> None:
    pools = plan_inner(draft.state, command, draft.seat)
    hero, say = draft.state.hero(command.hero, draft.seat), clean_text(command.say)
    sides = list(zip(pools, (command.first.roll, command.second.roll), strict=True))
    # Real dice are read first, since they can still be refused.
    real = [None if typed is None else draft.roll(pool.dice, typed) for pool, typed in sides]
    rolls = [roll or draft.roll(pool.dice) for pool, roll in zip(pools, real, strict=True)]
    if say:
        draft.emit(events.Recounted(hero.who, say, audience=hero.who.witnesses))
    first = _record(draft, hero, pools[0], rolls[0])
    second = _record(draft, draft.state.by_id(hero.id), pools[1], rolls[1])
    winner, degree = compare(draft.state.rules, first.successes, second.successes)
    best, other = (second, first) if winner else (first, second)
    traits = (best.pool.traits[0].name, other.pool.traits[0].name)
    who = hero.who
    if winner is None:
        draft.emit(events.Torn(who, traits, best.successes, audience=who.witnesses, rules=("A16",)))
        return
    draft.emit(
        events.MomentKept(
            who,
            Moment(*traits),
            best.number,
            (best.successes, other.successes),
            degree,
            audience=who.confidants,
            rules=("A15", "A16"),
        )
    )


def choose(draft: Draft[State], command: Choose) -> None:
    hero = draft.state.own_hero(command.hero, draft.seat)
    if not hero.torn:
        raise Illegal(f"{hero.name} has no tied inner conflict, so there is nothing to choose.")
    kept = pick(command.trait, hero.torn, "Trait in this inner conflict")
    moment = Moment(kept, next(trait for trait in hero.torn if trait != kept))
    who, say = hero.who, clean_text(command.say)
    draft.emit(events.MomentKept(who, moment, say=say, audience=who.confidants, rules=("A16",)))


def follow_edit(draft: Draft[State], hero: Character, before: tuple[Rated, ...]) -> None:
    """A tie follows a Trait that is renamed, and ends with one that is removed."""
    if len(hero.sheet.traits) < _PRIORITIES and (call := posed_call(draft.state, hero)):
        call_off(draft, call)
    if not hero.torn:
        return
    first, second = (name_now(trait, before, hero.sheet.traits) for trait in hero.torn)
    if first is None or second is None:
        drop_tie(draft, hero)
    elif (first, second) != hero.torn:
        draft.emit(events.TieRenamed(hero.who, (first, second), audience=hero.who.confidants))


def _record(draft: Draft[State], hero: Character, pool: Pool, roll: Roll) -> Result:
    result = Result(
        number=draft.state.next_roll,
        kind="inner",
        who=hero.who,
        pool=pool,
        against=None,
        need=USUAL_NEED,
        roll=roll,
        successes=successes_of(roll, pool),
        passed=False,
        degree="",
    )
    rules, audience = rules_behind(result, hero.awarded), hero.who.witnesses
    call = posed_call(draft.state, hero)
    draft.emit(
        events.Rolled(
            result, call.id if call else None, hero.awarded, audience=audience, rules=rules
        )
    )
    return result
