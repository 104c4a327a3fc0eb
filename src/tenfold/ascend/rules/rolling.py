"""Rolling a Test."""

from tenfold.ascend.commands import Test
from tenfold.ascend.events import AnsweredInSecret, Recounted, Rolled
from tenfold.ascend.rules import calls, conflicts
from tenfold.ascend.rules.arithmetic import USUAL_NEED, degree_of, is_success, passes
from tenfold.ascend.rules.plan import plan_test, takes_help
from tenfold.ascend.state import Pool, Result, State
from tenfold.plugin import GM_ONLY, Draft, Roll
from tenfold.plugin.text import clean_text


def roll_test(draft: Draft[State], command: Test) -> None:
    state = draft.state
    plan = plan_test(state, command, draft.seat)
    hero, pool, terms = plan.hero, plan.pool, plan.terms
    say = command.say and clean_text(command.say)
    roll = draft.roll(pool.dice, command.roll)
    audience = GM_ONLY if command.secret else hero.who.witnesses
    if say:
        draft.emit(Recounted(hero.who, say, audience=audience))
    call = plan.call
    if call is None and (rival := terms.rival):
        call = calls.open_contest(draft, hero, rival)
    successes = successes_of(roll, pool)
    stands_alone = plan.kind != "contest"
    result = Result(
        number=state.next_roll,
        kind=plan.kind,
        who=hero.who,
        pool=pool,
        against=terms.against.who if terms.against else None,
        need=terms.need,
        roll=roll,
        successes=successes,
        passed=stands_alone and passes(successes, terms.need),
        degree=degree_of(state.rules, successes, terms.need) if stands_alone else "",
        secret=command.secret,
        conflict=terms.conflict.id if terms.conflict else None,
    )
    draft.emit(
        Rolled(
            result,
            call.id if call else None,
            spent_award=hero.awarded,
            spent_help=takes_help(hero, command, call),
            audience=audience,
            rules=rules_behind(result, hero.awarded),
        )
    )
    if terms.conflict and plan.kind != "group":
        conflicts.count_toward(draft, terms.conflict, (result,))
    if call:
        if command.secret:
            draft.emit(AnsweredInSecret(hero.who, audience=hero.who.witnesses))
        calls.judge_if_complete(draft, call.id)
    elif not command.secret:
        conflicts.remark_if_missed(draft, terms, hero.who.witnesses)


def successes_of(roll: Roll, pool: Pool) -> int:
    target = pool.target
    return sum([is_success(face, target) for face in roll.faces])


def rules_behind(result: Result, awarded: bool) -> tuple[str, ...]:
    pool = result.pool
    # Everyone who sees a roll sees its rules, and some of them would tell of a closed sheet.
    is_open = result.who.party or result.who.hidden or result.secret
    is_compared = result.kind in ("contest", "inner")
    applies = (
        ("A3", is_open and pool.untrained),
        ("A4", True),
        ("A5", True),
        ("A6", is_open and (pool.target < 0 or pool.target != pool.skill.rating - pool.difficulty)),
        ("A7", True),
        ("A8", is_open and (pool.tools or not pool.traits)),
        ("A9", is_open and len(pool.traits) > 1),
        ("A10", awarded),
        ("A11", not is_compared),
        ("A12", result.passed or result.need != USUAL_NEED),
        ("A14", result.against and not is_compared),
        ("A15", result.kind == "contest"),
        ("A16", result.kind == "inner"),
        ("A18", pool.helpers or result.kind == "group"),
    )
    return tuple([number for number, holds in applies if holds])
