"""Why a house rule or a value on a sheet made no difference to a long conflict."""

from tenfold.ascend.rules.arithmetic import brief_traits, most_traits
from tenfold.ascend.rules.strongest import suited
from tenfold.plugin.lab import Idle
from tenfold.plugin.text import counted, listed, match

_ALWAYS = {
    "degrees": "A long conflict counts Successes, whatever their degree is called.",
    "budget": "A budget limits what players may write on a sheet. See: tenfold builds",
}
_WITH_BUILT_IN_TACTICS = {
    "helpers": "Nobody helps, under a built-in tactic.",
    "traits": "A Test uses only a Hero's highest Traits.",
    "tools": "A Test uses only a Hero's highest Tools.",
    "lowest_target": "No Target in this conflict is changed by the floor.",
}


def why_idle(idle: Idle) -> str:
    key = str(idle.path[0])
    if key in _ALWAYS or any(each.scenario.has_own_tactics for each in idle.versions):
        return _ALWAYS.get(key, "")
    if not (heroes := list(idle.members())):
        return ""
    if key in ("highest_skill", "highest_trait"):
        return _under_the_cap(idle, key)
    if key == "skills":
        wanted = heroes[0][0].state.conflicts[0].skills
        if wanted and idle.path[1:] and not match(str(idle.path[1]), wanted):
            return f"This conflict is Tested only with {listed(wanted, 'or')}."
        return "A Hero Tests only with its highest Skill that suits."
    if key == "tools_per_test":
        tools = max(len(hero.sheet.tools) for _, hero in heroes)
        return f"No Hero has more than {counted(tools, 'Tool')}." if tools else "Nobody has a Tool."
    if key in ("traits_per_test", "tactic"):
        return _traits_used(idle)
    return _WITH_BUILT_IN_TACTICS.get(key, "")


def _under_the_cap(idle: Idle, key: str) -> str:
    what = "Skill" if key == "highest_skill" else "Trait"
    ratings = (
        entry.rating
        for scenario, hero in idle.members()
        for entry in (
            suited(hero, scenario.state.conflicts[0].skills)
            if what == "Skill"
            else hero.sheet.traits
        )
    )
    return (
        f"No {what} in use is over {max(ratings, default=0)}, and a higher limit raises nobody's. "
        "To see what new sheets could do with it: tenfold builds"
    )


def _traits_used(idle: Idle) -> str:
    heroes = list(idle.members())
    allowed = {
        (
            hero.id,
            brief_traits(scenario.state.rules)
            if scenario.tactic_names[hero.id] == "brief"
            else most_traits(scenario.state.rules, awarded=False),
        )
        for scenario, hero in heroes
    }
    if len(allowed) == len(dict(allowed)):
        return "The tactic brief uses the first number and vested the second. No award is given."
    most = max(len(hero.sheet.traits) for _, hero in heroes)
    if most <= min(count for _, count in allowed):
        return f"No Hero has more than {counted(most, 'Trait')}."
    return ""
