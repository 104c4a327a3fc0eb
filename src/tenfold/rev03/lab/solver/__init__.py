"""Solving a Rev03 duel exactly.

`walk` maps the states of track and Will through the real rules, leaving hits out. `policy` finds
best play for each pair of hit totals, `flow` follows the chances from the start to the end, and
`advice` puts the policy into words.
"""

from collections.abc import Mapping

from msgspec import Struct

from tenfold.plugin.lab import SceneOrName, TacticChoice, Tactics, check_tactics, scene_of
from tenfold.rev03 import State, Tactic
from tenfold.rev03.lab.solver.fighters import duellists, line_up
from tenfold.rev03.lab.solver.walk import Graph
from tenfold.rev03.lab.weapons import weapons_of


class Solution(Struct, frozen=True):
    """How a duel comes out."""

    win: dict[str, float]
    """Each side's chance."""
    unfinished: float
    """The chance that nobody ever wins."""
    ticks: float | None
    """The expected length. None if the duel may never end."""
    actions: float | None
    tactics: dict[str, str]
    """By each fighter's name."""
    weapons: dict[str, str]
    """What each armed fighter was taken to fight with."""
    advice: dict[str, tuple[str, ...]]
    """For each fighter who plays `best`, what it does, in sentences."""
    states: int
    """Of track and Will."""


def solve(scene: SceneOrName, tactics: Tactics | None = None) -> Solution:
    """The exact outcome of a Rev03 scene with two fighters on different sides.

    `tactics` replaces those on the sheets, by a fighter's name or side. Raises `Invalid` for a
    scene that is no duel, and `TooLarge` for a duel that can only be simulated.
    """
    check_tactics(tactics)
    return solve_from(*line_up(scene_of(scene), tactics or {}))[0]


def solve_from(state: State, tactics: Mapping[int, TacticChoice]) -> tuple[Solution, Tactic]:
    """Solve the rest of a running challenge that has two tokens on the track.

    `tactics` is by id. The tactic that comes back plays either fighter as the solution does, in
    any state that `take_turn` reaches from this one.
    """
    start, chosen = duellists(state, tactics)
    graph = Graph(start, chosen)

    from tenfold.rev03.lab.solver import advice, arrays, flow, policy  # only these need NumPy

    duel = arrays.pack(graph)
    players = [fighter for fighter, tactic in enumerate(chosen) if tactic == "best"]
    choices = policy.best_play(duel, players)
    summary = flow.follow(duel, choices)
    cast = start.cast
    armed = weapons_of(start, {each.id: name for each, name in zip(cast, chosen, strict=True)})
    solution = Solution(
        win={each.side: chance for each, chance in zip(cast, summary.wins, strict=True)},
        unfinished=summary.unfinished,
        ticks=None if summary.unfinished else summary.ticks,
        actions=None if summary.unfinished else summary.actions,
        tactics={each.name: tactic for each, tactic in zip(cast, chosen, strict=True)},
        weapons={start.by_id(id).name: name for id, name in armed.items()},
        advice={cast[n].name: advice.describe(graph, duel, choices, summary, n) for n in players},
        states=len(graph.nodes),
    )
    return solution, policy.SolvedPlay(graph, duel, choices)
