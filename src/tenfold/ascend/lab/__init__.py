"""Ascend in the lab: long conflicts, played out or solved."""

from collections.abc import Mapping
from typing import ClassVar

from tenfold.ascend import Character, State
from tenfold.ascend.lab.conflict import HEROES, LongConflict, open_conflicts
from tenfold.plugin import Illegal
from tenfold.plugin.lab import Bar, CastChart, Fate, Lab, SweepVariables, Tactics


class _Variables(SweepVariables):
    example = "Wren.Stealth=1..5"
    rated_keys = ("skills", "traits", "tools")
    conflicts: ClassVar[Mapping[str, tuple[str, ...]]] = {
        "conflicts": ("goal", "limit", "difficulty", "against", "skills")
    }

    def side_of(self, member: Character) -> str:
        return HEROES if member.sheet.kind == "hero" else ""


class AscendLab(Lab[State]):
    variables = _Variables()
    cast_columns: ClassVar[Mapping[str, str]] = {
        "name": "Hero",
        "tactic": "Tactic",
        "actions": "Tests",
    }
    caveat = "Long conflicts (A17) and the dice that Tools give (A8) are house rules."

    def scenario(self, state: State, tactics: Tactics, conflict: str | None) -> LongConflict:
        return LongConflict(state, tactics, conflict)

    def for_estimate(self, state: State, *, is_next_scene: bool) -> State:
        if not open_conflicts(state):
            raise Illegal(
                f"{'That scene has no' if is_next_scene else 'There is no open'} long conflict, "
                "so there is nothing to play out. For a single Test, see the odds page."
            )
        return state

    def charts(self, party: tuple[Fate, ...], others: tuple[Fate, ...]) -> tuple[CastChart, ...]:
        total = sum(hero.actions for hero in party) or 1
        bars = tuple(Bar(hero.name, hero.actions / total, f"{hero.actions:.1f}") for hero in party)
        return (CastChart("Tests that each Hero makes, on average", bars),)


LAB = AscendLab()
