"""Ascend in the lab: long conflicts, played out or solved."""

from collections.abc import Mapping
from typing import Any, ClassVar

from tenfold.ascend import Character, State
from tenfold.ascend.house import RATED
from tenfold.ascend.lab.conflict import HEROES, OPPOSITION, LongConflict, open_conflicts
from tenfold.ascend.lab.idle import why_idle
from tenfold.ascend.lab.sheets import HeroSheets
from tenfold.ascend.rules.arithmetic import brief_traits, most_traits
from tenfold.plugin import Illegal
from tenfold.plugin.lab import (
    Bar,
    CastChart,
    Fate,
    Idle,
    KeyPath,
    Lab,
    Play,
    Pressure,
    Scenario,
    Sheets,
    SweepVariables,
    Tactics,
)
from tenfold.plugin.odds import percent
from tenfold.plugin.text import whole

_TRAITS = ("one Trait", *(f"{count} Traits" for count in ("two", "three", "four", "five", "six")))


class _Variables(SweepVariables):
    example = "Wren.Stealth=1..5"
    rated_keys = RATED
    conflicts: ClassVar[Mapping[str, tuple[str, ...]]] = {
        "conflicts": ("goal", "limit", "difficulty", "against", "skills")
    }

    def fit(self, data: dict[str, Any], varied: list[KeyPath]) -> None:
        """Under a lowered highest rating, a sheet rolls as it would at a table."""
        for part, key in (("skills", "highest_skill"), ("traits", "highest_trait")):
            if ("rules", key) not in varied or (most := whole(str(data["rules"][key]))) is None:
                continue
            sheets = (entry.get(part) for entry in data["cast"])
            for ratings in (each for each in sheets if isinstance(each, dict)):
                for name, rating in ratings.items():
                    if (whole(str(rating)) or 0) > most:
                        ratings[name] = most

    def side_of(self, member: Character) -> str:
        return HEROES if member.sheet.kind == "hero" else ""


class AscendLab(Lab[State]):
    variables = _Variables()
    cast_columns: ClassVar[Mapping[str, str]] = {
        "name": "Hero",
        "tactic": "Tactic",
        "actions": "Tests",
    }
    measures: ClassVar[Mapping[str, str]] = {
        "margin": "Margin of victory",
        "comebacks": "Comebacks",
    }
    measures_note = (
        "The margin is the Successes, or the failed Tests, that the losers still had to go. In a "
        "comeback, the winners were once behind by half of the way."
    )
    points_note = "Points buy the ratings of the Skills, Traits and Tools that the Hero has."
    caveat = "Long conflicts (A17) and the dice that Tools give (A8) are house rules."

    def scenario(self, state: State, tactics: Tactics, conflict: str | None) -> LongConflict:
        return LongConflict(state, tactics, conflict)

    def why_idle(self, idle: Idle) -> str:
        return why_idle(idle)

    def sheets(self, scenario: Scenario, member: Character, entry: Mapping[str, Any]) -> Sheets:
        return HeroSheets(scenario, member)

    def pressure(self, scenario: Scenario) -> Pressure:
        """Past the highest Skill, a higher Difficulty changes nothing more."""
        state = scenario.state
        (conflict,) = state.conflicts
        now = state.difficulty_of(conflict)
        values = range(now, max(now, state.rules.highest_skill + 1) + 1)
        return Pressure("Difficulty", f"{conflict.name}.difficulty", values, OPPOSITION)

    def for_estimate(self, state: State, *, is_next_scene: bool) -> State:
        if not open_conflicts(state):
            raise Illegal(
                f"{'That scene has no' if is_next_scene else 'There is no open'} long conflict, "
                "so there is nothing to play out. For a single Test, see the odds page."
            )
        return state

    def plays(self, state: State) -> tuple[Play, ...]:
        few, many = brief_traits(state.rules), most_traits(state.rules, awarded=False)
        vested = Play(f"with {_TRAITS[many - 1]}", "vested")
        return (Play(f"with {_TRAITS[few - 1]}", "brief"), vested) if few < many else (vested,)

    def charts(self, party: tuple[Fate, ...], others: tuple[Fate, ...]) -> tuple[CastChart, ...]:
        total = sum(hero.actions for hero in party) or 1
        bars = tuple(Bar(hero.name, hero.actions / total, f"{hero.actions:.1f}") for hero in party)
        # Nobody goes out in Ascend. The nearest thing is to be the one on whom it is lost.
        falls = tuple(Bar(hero.name, hero.out, percent(hero.out)) for hero in party)
        return (
            CastChart("Tests that each Hero makes, on average", bars),
            CastChart("Whose failed Test loses it", falls, "ours"),
        )


LAB = AscendLab()
