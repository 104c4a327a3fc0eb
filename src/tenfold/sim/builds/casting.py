"""Putting other ratings on the sheets of a scene."""

from dataclasses import dataclass
from typing import Any

from tenfold.core.names import clean_name, fold, match, pick
from tenfold.core.refusal import Invalid
from tenfold.core.scene import Scene
from tenfold.sim.game_lab import lab_of
from tenfold.sim.scenario import Scenario
from tenfold.sim.sheets import Sheets, Values
from tenfold.sim.simulation import scenario_of
from tenfold.sim.tactics import Tactics
from tenfold.sim.variables import SceneVariables, Variable
from tenfold.table.table import Table

Settings = list[tuple[Variable, object]]


@dataclass(frozen=True)
class Role:
    """One entry of the cast: a character, or a group that shares a sheet."""

    name: str
    place: int
    side: str
    member: Any
    sheets: Sheets
    unwritten: dict[str, Any]
    """The sheet that it was given, if the scene has only its name."""

    def settings(self, values: Values) -> Settings:
        keys = self.unwritten | self.sheets.written(values)
        return [
            (Variable(key, self.name, (("cast", self.place, key),)), value)
            for key, value in keys.items()
        ]


class Casting:
    def __init__(self, scene: Scene[Any], tactics: Tactics | None, conflict: str | None) -> None:
        self.scene, self.lab = scene, lab_of(scene.game)
        self.variables = SceneVariables(scene, self.lab.variables)
        self._tactics, self._conflict = tactics, conflict
        self.scenario = self.scenario_with([])
        """As the scene stands."""
        self.roles = self._roles()

    def scenario_with(self, settings: Settings) -> Scenario:
        table = Table.start(self.variables.scene_with(settings))
        return scenario_of(table, self._tactics, self._conflict)

    def _roles(self) -> dict[str, Role]:
        """Of those who take part."""
        game, scenario = self.scene.game, self.scenario
        entries = {fold(each.name): fold(each.group or each.name) for each in self.scene.cast}
        members = {entries[fold(m.name)]: m for m in map(scenario.state.by_id, scenario.sides)}
        roles = {}
        for place, entry in enumerate(self.variables.data["cast"]):
            if member := members.get(fold(entry["name"])):
                name, side = clean_name(entry["name"]), scenario.sides[member.id]
                is_bare = entry.keys().isdisjoint(game.sheet_keys)
                unwritten = game.write_sheet(member.sheet) if is_bare else {}
                sheets = self.lab.sheets(scenario, member, entry)
                roles[name] = Role(name, place, side, member, sheets, unwritten)
        return roles

    def role(self, typed: str) -> Role:
        if not match(typed, self.roles):
            for entry in (each for each in self.scene.cast if fold(each.name) == fold(typed)):
                if entry.group:
                    raise Invalid(f"{entry.name} shares a sheet. Name the group: {entry.group}.")
                raise Invalid(
                    f"{entry.name} takes no turns in this {self.scenario.noun}. "
                    "Name someone who does."
                )
        role = self.roles[pick(typed, self.roles, "character in play")]
        if not role.sheets.ratings:
            raise Invalid(f"{role.name} has no ratings to spend points on. Write some first.")
        return role

    def rival_of(self, role: Role, typed: str | None) -> Role | None:
        """By default, the first opponent in the cast."""
        if typed is None:
            rivals = (r for r in self.roles.values() if r.side != role.side and r.sheets.ratings)
            return next(rivals, None)
        if (rival := self.role(typed)).side == role.side:
            raise Invalid(f"{rival.name} is on the side of {role.name}. Name an opponent.")
        return rival
