"""Giving a scene other house rules, and saying how its versions were played."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from itertools import combinations
from typing import Any, NamedTuple

from tenfold.core.arguments import must_be
from tenfold.core.document import read_document
from tenfold.core.field import Field
from tenfold.core.refusal import Invalid, Refusal, SceneError, TooLarge, UnknownName
from tenfold.core.rulebook import InForce
from tenfold.core.scene import Scene
from tenfold.core.text import listed, quoted
from tenfold.sim.scenario import Scenario
from tenfold.sim.variables import SceneVariables, Variable

MOST_RULES = 16
_SWEEP = "use: tenfold sweep SCENE --vary KEY=VALUES"


class NewRule(NamedTuple):
    variable: Variable
    value: object

    @property
    def key(self) -> str:
        return self.variable.name.removeprefix("rules.")


def read_rules(variables: SceneVariables, rules: Mapping[str, object]) -> list[NewRule]:
    """Each key is a house rule or a part of one. A value that is text is read as a scene's is."""
    must_be("rules", rules, Mapping)
    if len(rules) > MOST_RULES:
        raise TooLarge(f"At most {MOST_RULES} rules can be changed at once. Put some in the scene.")
    found = []
    for key, value in rules.items():
        must_be("Each key of rules", key, str)
        rule = NewRule(_house_rule(variables, key.strip()), _value(key, value))
        is_several = isinstance(rule.value, list) or ".." in str(rule.value)
        if is_several and not isinstance(variables.value_of(rule.variable), list | dict):
            raise Invalid(f"{rule.key} takes one value. To try several, {_SWEEP}")
        found.append(rule)
    for one, other in combinations(found, 2):
        if one.variable.overlaps(other.variable):
            raise Invalid(f"{one.key} and {other.key} set the same thing. Give only one.")
    return found


def _house_rule(variables: SceneVariables, key: str) -> Variable:
    try:
        return variables.find(f"rules.{key.lower().removeprefix('rules.')}")
    except UnknownName as unknown:
        try:
            name = variables.find(key).name
        except Refusal:
            raise unknown from None
    raise Invalid(f"{name} is not a house rule. To see what it changes, {_SWEEP}")


def _value(key: str, value: object) -> object:
    if not isinstance(value, str):
        return Field.of("none" if value is None else value, key).plain()
    is_bare_list = "," in value and not value.lstrip().startswith(("[", "{"))
    try:
        return read_document(f"[{value}]" if is_bare_list else value, key).plain()
    except SceneError:
        raise Invalid(
            f"The value of {key}, {quoted(value)}, cannot be read. Write it as a scene would, "
            "with any brackets closed."
        ) from None


def rules_of(scene: Scene[Any]) -> tuple[InForce, ...]:
    rulebook = scene.game.rulebook
    return tuple(rulebook.in_force(rulebook.amended(rulebook.defaults, scene.rules)))


def tactics_in(scenarios: Iterable[Scenario]) -> dict[str, str]:
    return _by_name(scenarios, lambda scenario: scenario.tactic_names)


def weapons_in(scenarios: Iterable[Scenario]) -> dict[str, str]:
    return _by_name(scenarios, lambda scenario: scenario.weapons)


def _by_name(
    scenarios: Iterable[Scenario], of: Callable[[Scenario], Mapping[int, str]]
) -> dict[str, str]:
    """What each character has in any of the scenarios."""
    found: dict[str, dict[str, None]] = defaultdict(dict)
    for scenario in scenarios:
        for member in scenario.state.cast:
            if value := of(scenario).get(member.id):
                found[member.name][value] = None
    return {name: listed(values, "or") for name, values in found.items()}
