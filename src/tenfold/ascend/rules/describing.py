"""Sharing a description before the roll, so that the group can award that very Test (A10)."""

from tenfold.ascend.commands import Describe, Test, Undescribe
from tenfold.ascend.events import Described, DescriptionDropped
from tenfold.ascend.rules.plan import plan_test
from tenfold.ascend.rules.pools import form_pool, posed_call
from tenfold.ascend.state import Character, Description, State
from tenfold.plugin import Draft, Illegal, Invalid
from tenfold.plugin.text import clean_text

_UNDECIDED = "Anything"
"""Stands in for a Skill that is yet to be chosen, so that the rest can be checked."""


def describe(draft: Draft[State], command: Describe) -> None:
    state, seat = draft.state, draft.seat
    hero = state.own_hero(command.hero, seat)
    say, call = clean_text(command.say), state.call_for(hero.id)
    chosen = command.skill or (call.skill if call else "")
    if not (say or chosen or command.traits):
        raise Invalid(f"Write what {hero.name} does. If you tell it aloud, name the Skill.")
    skill, untrained = chosen or _UNDECIDED, command.untrained or not chosen
    traits, tools, against, conflict = command.traits, command.tools, None, None
    if posed_call(state, hero):
        pool = form_pool(state.rules, hero, skill, traits, tools, untrained=untrained)
    else:
        test = Test(
            hero.id,
            skill,
            traits,
            tools,
            against=command.against,
            conflict=command.conflict,
            untrained=untrained,
        )
        plan = plan_test(state, test, seat)
        pool, against, conflict = plan.pool, plan.terms.against, plan.terms.conflict
    described = Described(
        hero.who,
        say,
        chosen and pool.skill.name,
        tuple(trait.name for trait in pool.traits),
        tuple(tool.name for tool in pool.tools),
        against.who if against else None,
        conflict.id if conflict else None,
        audience=hero.who.witnesses,
        rules=("A9", "A10"),
    )
    if (shared := hero.described) and say in ("", shared.say) and _pool(shared) == _pool(described):
        raise Illegal(f"{hero.name}'s Test has been shared already. Roll it, or change it.")
    draft.emit(described)


def _pool(told: Described | Description) -> tuple[object, ...]:
    return told.skill, told.traits, told.tools, told.against, told.conflict


def undescribe(draft: Draft[State], command: Undescribe) -> None:
    hero = draft.state.own_hero(command.hero, draft.seat)
    if not hero.described:
        raise Illegal(f"{hero.name} has no described Test that waits to be rolled.")
    drop(draft, hero)


def drop(draft: Draft[State], hero: Character) -> None:
    if hero.described:
        draft.emit(DescriptionDropped(hero.who, audience=hero.who.witnesses))
