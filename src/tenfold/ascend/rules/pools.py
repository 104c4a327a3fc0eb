"""Forming a pool from what a player chose. Nothing here rolls."""

from tenfold.ascend.commands import InnerConflict, Priority
from tenfold.ascend.house import Rules
from tenfold.ascend.rules.arithmetic import most_traits, pool_size, target_for
from tenfold.ascend.rules.ratings import as_rolled
from tenfold.ascend.sheet import Rated, find
from tenfold.ascend.state import Call, Character, Helper, Pool, State
from tenfold.plugin import GAME_MASTER, Illegal, Seat, TooLarge, UnknownName, limits
from tenfold.plugin.text import clean_name, counted, quoted, suggest


def form_pool(
    rules: Rules,
    hero: Character,
    skill: str,
    traits: tuple[str, ...] = (),
    tools: tuple[str, ...] = (),
    *,
    difficulty: int = 0,
    helpers: tuple[Helper, ...] = (),
    untrained: bool = False,
) -> Pool:
    """A refusal quotes the sheet, so check first that the seat may read it."""
    sheet = as_rolled(rules, hero.sheet)
    known = find(sheet.skills, skill)
    if known is None and not untrained:
        advice = _advice(skill, sheet.skills, "Skills")
        raise UnknownName(
            f"{hero.name} has no Skill called {quoted(skill)}. {advice} "
            "To roll it at 0, say that it is untrained (--untrained)."
        )
    if len(traits) > (most := most_traits(rules, hero.awarded)):
        more = "A third takes" if most == 2 else "More take"
        raise Illegal(
            f"{hero.name} may use {counted(most, 'Trait')} at most, not {len(traits)}. "
            + (
                f"{more} the group's award."
                if most < most_traits(rules, True)
                else "Leave some out."
            )
        )
    if len(tools) > rules.tools_per_test:
        allowed = counted(rules.tools_per_test, "Tool")
        raise Illegal(f"A Test may use {allowed} at this table, not {len(tools)}. Leave some out.")
    rated = known or Rated(clean_name(skill, "Skill"), 0)
    used_traits, trait_dice = _chosen(hero, sheet.traits, traits, "Trait")
    used_tools, tool_dice = _chosen(hero, sheet.tools, tools, "Tool")
    dice = pool_size(trait_dice, tool_dice, len(helpers))
    if dice > limits.DICE:
        raise TooLarge(f"A pool can have at most {limits.DICE} dice, not {dice}. Leave some out.")
    target = target_for(rules, rated.rating, difficulty)
    return Pool(rated, known is None, used_traits, used_tools, helpers, difficulty, dice, target)


def plan_inner(state: State, command: InnerConflict, seat: Seat = GAME_MASTER) -> tuple[Pool, Pool]:
    """The two pools that an inner conflict would roll, or the refusal that it would meet."""
    hero = state.own_hero(command.hero, seat)
    must_not_be_torn(hero)

    def pool(side: Priority) -> Pool:
        traits = (side.trait, *side.traits)
        return form_pool(
            state.rules, hero, side.skill, traits, side.tools, untrained=side.untrained
        )

    first, second = pool(command.first), pool(command.second)
    led_by = (first.traits[0].name, second.traits[0].name)
    for posed in posed_traits(state, hero):
        if posed not in led_by and not seat.is_gm:
            raise Illegal(f"The Game Master has put {posed} in question. Let it lead one side.")
    for trait in first.traits:
        if trait in second.traits:
            raise Illegal(f"{trait.name} cannot be on both sides. Name different Traits.")
    return first, second


def must_not_be_torn(hero: Character) -> None:
    if hero.torn:
        raise Illegal(f"{hero.name} must first choose between {' and '.join(hero.torn)}.")


def posed_call(state: State, hero: Character) -> Call | None:
    """The inner conflict that the Game Master has put to this Hero, if there is one."""
    call = state.call_for(hero.id)
    return call if call and call.kind == "inner" else None


def posed_traits(state: State, hero: Character) -> tuple[str, ...]:
    """The Traits that it names. The player picks another for one that has left the sheet."""
    call = posed_call(state, hero)
    found = (find(hero.sheet.traits, name) for name in (call.traits if call else ()))
    return tuple(trait.name for trait in found if trait)


def trait_of(hero: Character, typed: str) -> Rated:
    return _entry(hero, hero.sheet.traits, typed, "Trait")


def _chosen(
    hero: Character, entries: tuple[Rated, ...], typed: tuple[str, ...], what: str
) -> tuple[tuple[Rated, ...], int]:
    """The entries that were named, and the sum of their ratings."""
    chosen: list[Rated] = []
    dice = 0
    for name in typed:
        entry = _entry(hero, entries, name, what)
        if entry in chosen:
            raise Illegal(f"{entry.name} is named twice, and a {what} counts once. Leave one out.")
        chosen.append(entry)
        dice += entry.rating
    return tuple(chosen), dice


def _entry(hero: Character, entries: tuple[Rated, ...], typed: str, what: str) -> Rated:
    entry = find(entries, typed)
    if entry is None:
        advice = _advice(typed, entries, f"{what}s")
        raise UnknownName(f"{hero.name} has no {what} called {quoted(typed)}. {advice}")
    return entry


def _advice(typed: str, entries: tuple[Rated, ...], plural: str) -> str:
    return suggest(typed, (e.name for e in entries)) if entries else f"The sheet has no {plural}."
