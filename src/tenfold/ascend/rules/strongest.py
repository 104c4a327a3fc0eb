"""A Hero's strongest pool, for previews and for the lab's tactics."""

from tenfold.ascend.commands import Test
from tenfold.ascend.rules.arithmetic import most_traits
from tenfold.ascend.sheet import Rated, find, highest
from tenfold.ascend.state import Character, State


def suited(hero: Character, wanted: tuple[str, ...]) -> tuple[Rated, ...]:
    """Those of the wanted Skills that the Hero has. If none is named, every Skill suits."""
    skills = hero.sheet.skills
    return tuple(skill for name in wanted if (skill := find(skills, name))) if wanted else skills


def strongest_test(
    state: State, hero: Character, wanted: tuple[str, ...] = (), traits: int | None = None
) -> Test:
    """A Test with the highest Skill that suits, and the highest Traits and Tools.

    A call's Skill goes before the `wanted` ones. `traits` is by default as many as A9 allows.
    """
    call = state.call_for(hero.id)
    wanted = (call.skill,) if call and call.skill else wanted
    skills = highest(suited(hero, wanted), 1)
    return Test(
        hero.id,
        (*skills, *wanted, "Anything")[0],
        highest(
            hero.sheet.traits, most_traits(state.rules, hero.awarded) if traits is None else traits
        ),
        highest(hero.sheet.tools, state.rules.tools_per_test),
        untrained=not skills,
    )
