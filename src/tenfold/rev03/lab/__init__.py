"""Rev03 in the lab: fights played out, and duels solved."""

from collections.abc import Mapping
from typing import Any, ClassVar

from msgspec.structs import replace

from tenfold.plugin import Invalid, Scene
from tenfold.plugin.lab import (
    Bar,
    CastChart,
    Fate,
    Idle,
    Lab,
    Play,
    Scenario,
    Sheets,
    SolutionReport,
    TacticFunction,
    Tactics,
)
from tenfold.plugin.odds import percent
from tenfold.rev03 import Character, State
from tenfold.rev03.lab.fight import BEST, Fight
from tenfold.rev03.lab.idle import why_idle
from tenfold.rev03.lab.sheets import InfluenceSheets
from tenfold.rev03.lab.solver import solve
from tenfold.rev03.lab.variables import Rev03Variables
from tenfold.rev03.rules.sides import PARTY
from tenfold.rev03.tactics import BUILT_IN, TACTICS


class Rev03Lab(Lab[State]):
    variables = Rev03Variables()
    cast_columns: ClassVar[Mapping[str, str]] = {
        **Lab.cast_columns,
        "weapon": "Weapon",
        "out": "Out",
        "starved": "Starved",
    }
    cast_note = "Starved: on top at least once without the Will to attack."
    measures: ClassVar[Mapping[str, str]] = {
        "actions": "Actions",
        "margin": "Margin of victory",
        "comebacks": "Comebacks",
        "first_mover": "First mover wins",
        "starved": "Will starvation",
        "starved_ticks": "Starved Ticks",
        "bought": "Buys",
        "defended": "Defences",
        "held": "Holds",
    }
    measures_note = (
        "The margin is the endurance that the winners have left. In a comeback, the winners "
        "were once behind by a quarter, in the share of endurance left. Will starvation is "
        "the share of runs in which someone was on top without the Will to attack."
    )
    points_note = "Points buy Influences. Life, Will, endurance and weapons stay as they are."
    caveat = (
        "Endurance, Will totals and the result table are house numbers. The table was tuned to "
        "the designer's report that rolling often beats buying (R23), so agreeing with it proves "
        "nothing."
    )
    too_large_hint = "For the tactic best, lower Will or endurance."

    def scenario(self, state: State, tactics: Tactics, conflict: str | None) -> Fight:
        if conflict is not None:
            raise Invalid("A Rev03 scene is played as one fight. Leave out the conflict.")
        return Fight(state, tactics)

    def solve(self, scene: Scene[State], tactics: Tactics) -> SolutionReport:
        found = solve(scene, tactics)
        fighters = zip(found.tactics.items(), found.win.values(), strict=True)
        outcomes = [(name, tactic, chance) for (name, tactic), chance in fighters]
        if found.unfinished:
            outcomes.append(("Unfinished", "", found.unfinished))
        length = "The duel may never end, so it has no expected length."
        if found.ticks is not None:
            length = f"It lasts {found.ticks:.2f} Ticks and {found.actions:.2f} actions on average."
        armed = [f"{name} fights with {weapon}." for name, weapon in found.weapons.items()]
        return SolutionReport(
            found,
            tuple(outcomes),
            length,
            {f"Best play for {name}": sentences for name, sentences in found.advice.items()},
            " ".join([*armed, "Hits, endurance and the price of buying are house numbers."]),
        )

    def why_idle(self, idle: Idle) -> str:
        return why_idle(idle)

    def sheets(self, scenario: Scenario, member: Character, entry: Mapping[str, Any]) -> Sheets:
        return InfluenceSheets(scenario, member, entry)

    def add_table_tactic(self, name: str, function: TacticFunction) -> None:
        TACTICS.add(name, function)

    def plays(self, state: State) -> tuple[Play, ...]:
        return Play("with plain play", "steady"), Play("with sharp play", "sharp")

    def between_scenes(self, state: State) -> State:
        return replace(state, action=None)

    def for_estimate(self, state: State, *, is_next_scene: bool) -> State:
        """Those of the party with no side stand together."""
        sides = [each.side for each in state.party if each.sheet.side or each.default_side]
        ours = sides[0] if sides else PARTY
        cast = []
        for each in state.cast:
            # In a format 1 table, a party member may have no side at all.
            side = each.sheet.side or each.default_side or (ours if each.who.party else "")
            cast.append(replace(each, sheet=replace(each.sheet, side=side)))
        return replace(state, cast=tuple(cast))

    def with_stand_ins(self, state: State) -> tuple[State, Mapping[int, tuple[str, str]]]:
        replaced = {}
        for each in state.cast:
            tactic = (each.pilot or each.sheet).tactic
            if (quick := _quick(tactic)) != tactic:
                replaced[each.id] = tactic, quick
                pilot = each.pilot and replace(each.pilot, tactic=quick)
                sheet = replace(each.sheet, tactic=quick)
                state = state.with_changed(each.id, sheet=sheet, pilot=pilot)
        return state, replaced

    def charts(self, party: tuple[Fate, ...], others: tuple[Fate, ...]) -> tuple[CastChart, ...]:
        return (
            CastChart("Chance of going out: the party", _going_out(party), "ours"),
            CastChart("Chance of going out: the others", _going_out(others), "theirs"),
        )


def _quick(tactic: str) -> str:
    """What stands in for a tactic in an estimate, which has no time to think and runs no host's."""
    if tactic in ("cunning", BEST):
        return "sharp"
    return tactic if tactic in BUILT_IN else "steady"


def _going_out(fates: tuple[Fate, ...]) -> tuple[Bar, ...]:
    return tuple(Bar(each.name, each.out, percent(each.out), each.tactic) for each in fates)


LAB = Rev03Lab()
