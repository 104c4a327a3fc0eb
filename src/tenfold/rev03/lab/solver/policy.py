"""Best play, by iterating each fighter's chance of winning, from the last scores to the first."""

from collections.abc import Sequence
from typing import get_args

import numpy as np

from tenfold.plugin import Command
from tenfold.rev03 import Character, State
from tenfold.rev03.lab.solver.arrays import (
    MOST_OPTIONS,
    Choices,
    Duel,
    Edges,
    Floats,
    Indices,
    sums,
)
from tenfold.rev03.lab.solver.fighters import moves
from tenfold.rev03.lab.solver.size import MOST_ROUNDS, too_slow
from tenfold.rev03.lab.solver.walk import Graph, Stage
from tenfold.rev03.rules.outcome import outcome_of

_SETTLED = 1e-12
_TIE = 1e-10
_PATIENCE = 1 - 1e-9
"""A later win counts for a hair less, or one who cannot lose might put off winning for ever."""


def best_play(duel: Duel, players: Sequence[int]) -> Choices:
    """What is played everywhere, where `players` are the fighters who have a choice."""
    scores, nodes = len(duel.scores), len(duel.fighter)
    choices = np.zeros((scores, nodes), np.int8)
    if not players:
        return choices
    values = np.zeros((len(players), scores + 2, nodes))
    for place, fighter in enumerate(players):
        values[place, scores + fighter] = 1
    # A settlement leads to a call, so in this order one round takes in a whole action.
    stages = [_Stage(duel, stage, players) for stage in get_args(Stage) if stage in duel.stage]
    for score in reversed(range(scores)):
        now = values[:, score]
        for stage in stages:
            stage.look_ahead(values, duel.after[score])
        for _ in range(MOST_ROUNDS):
            before = now.copy()
            for stage in stages:
                stage.improve(now)
            if np.abs(now - before).max() < _SETTLED:
                break
        else:
            raise too_slow()
        for stage in stages:
            choices[score, stage.nodes] = stage.choose(stage.worth(now), _TIE)
    return choices


class SolvedPlay:
    """The solution as a tactic."""

    def __init__(self, graph: Graph, duel: Duel, choices: Choices) -> None:
        self._graph = graph
        self._choices = dict(zip(map(tuple, duel.scores.tolist()), choices, strict=True))

    def __call__(self, state: State, me: Character) -> Command:
        graph, start = self._graph, self._graph.start
        fighter = int(me.id != start.cast[0].id)
        open_to = list(moves(graph.tactics[fighter], state, me).values())
        if len(open_to) == 1:
            return open_to[0]
        hits = [state.hits_on(state.by_id(each.id)) - start.hits_on(each) for each in start.cast]
        if state.action and not state.action.asked:
            for blow in outcome_of(state, state.action).blows:
                hits[blow.on != start.cast[0].id] += blow.tally.hits
        choices = self._choices.get(tuple(hits))
        if choices is None:  # the last blow, after which no token matters
            return open_to[0]
        return open_to[int(choices[graph.node_at[graph.frames.state_key(state)]])]


class _Stage:
    """The nodes of one stage. Their options lie in slots: all first options, then all second…"""

    def __init__(self, duel: Duel, stage: Stage, players: Sequence[int]) -> None:
        is_mine = duel.stage == stage
        self.nodes = np.flatnonzero(is_mine)
        self.size = size = len(self.nodes)
        self.misses, self.hits = (
            each.where(is_mine[each.node]) for each in (duel.misses, duel.hits)
        )
        self.miss_slots, self.hit_slots = self._slots(self.misses), self._slots(self.hits)
        self.miss_chances = self.misses.chance * _PATIENCE
        self.places = np.arange(size)
        self.seconds = duel.fighter[self.nodes] != players[0]
        missing = np.arange(MOST_OPTIONS)[:, None] >= duel.options[self.nodes]
        self.barred = np.where(missing, -1.0, 0.0).ravel()
        self.ahead: list[Floats] = []

    def _slots(self, edges: Edges) -> Indices:
        return edges.option * self.size + np.searchsorted(self.nodes, edges.node)

    def look_ahead(self, values: Floats, after: Indices) -> None:
        """Add up what the steps with hits are worth. They lead to scores that are solved."""
        hits, slots = self.hits, len(self.barred)
        self.ahead = [
            sums(self.hit_slots, each[after[hits.blow], hits.to] * hits.chance, slots) + self.barred
            for each in values
        ]

    def worth(self, now: Floats) -> list[Floats]:
        """Each player's chance of winning after each option."""
        return [
            ahead + sums(self.miss_slots, each.take(self.misses.to) * self.miss_chances, len(ahead))
            for each, ahead in zip(now, self.ahead, strict=True)
        ]

    def choose(self, worth: list[Floats], margin: float) -> Indices:
        """A later option has to be better by the margin."""
        options = [each.reshape(MOST_OPTIONS, -1) for each in worth]
        first, second, third = np.where(self.seconds, options[-1], options[0])
        return np.where(third > np.maximum(first, second) + margin, 2, second > first + margin)

    def improve(self, now: Floats) -> None:
        worth = self.worth(now)
        played = self.choose(worth, _SETTLED / 100) * self.size + self.places
        for values, each in zip(now, worth, strict=True):
            values[self.nodes] = each.take(played)
