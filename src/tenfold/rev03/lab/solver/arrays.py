"""A duel's map as NumPy arrays, with the hits put back in.

A score is a pair of hit totals. Scores are numbered so that a hit always leads to a higher one,
and two more after them stand for the win of each fighter.
"""

from itertools import product
from typing import TypeAlias

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from tenfold.rev03.lab.solver.walk import NO_HITS, Graph

Floats: TypeAlias = NDArray[np.float64]
Indices: TypeAlias = NDArray[np.intp]
Mask: TypeAlias = NDArray[np.bool_]
Choices: TypeAlias = NDArray[np.int8]
"""For each score and node, the number of the option that is played."""

MOST_OPTIONS = 3


class Edges(Struct, frozen=True):
    """Every step of every option, as columns."""

    node: Indices
    option: Indices
    to: Indices
    blow: Indices
    """0 for no hits."""
    ticks: Indices
    chance: Floats

    def where(self, keep: Mask) -> "Edges":
        at = np.flatnonzero(keep)
        return Edges(*(getattr(self, name)[at] for name in self.__struct_fields__))


class Duel(Struct, frozen=True):
    misses: Edges
    """The steps that stay at the same score."""
    hits: Edges
    fighter: Indices
    """Who chooses at each node."""
    stage: NDArray[np.str_]
    options: Indices
    """How many each node has."""
    acts: Mask
    """For each node and option, whether it is an action."""
    scores: Indices
    """The two hit totals of each score."""
    after: Indices
    """For each score and blow, the next score."""


def pack(graph: Graph) -> Duel:
    blows, nodes = {NO_HITS: 0}, graph.nodes
    rows: list[int] = []
    chances: list[float] = []
    acts = np.zeros((len(nodes), MOST_OPTIONS), np.bool_)
    for number, node in enumerate(nodes):
        for place, option in enumerate(node.options):
            acts[number, place] = option.acts
            chances += option.steps.values()
            for to, hits, ticks in option.steps:
                rows += (number, place, to, blows.setdefault(hits, len(blows)), ticks)
    node_of, option_of, to_of, blow_of, ticks_of = np.array(rows, np.intp).reshape(-1, 5).T
    edges = Edges(node_of, option_of, to_of, blow_of, ticks_of, np.array(chances))
    scores = {score: number for number, score in enumerate(product(*graph.totals))}

    def after(first: int, second: int) -> int:
        winner = 1 if first >= graph.endurance[0] else 0
        return scores.get((first, second), len(scores) + winner)

    return Duel(
        misses=edges.where(edges.blow == 0),
        hits=edges.where(edges.blow != 0),
        fighter=np.array([node.fighter for node in nodes]),
        stage=np.array([node.stage for node in nodes]),
        options=np.array([len(node.options) for node in nodes]),
        acts=acts,
        scores=np.array(list(scores)),
        after=np.array([[after(a + x, b + y) for x, y in blows] for a, b in scores]),
    )


def sums(places: Indices, amounts: Floats, size: int) -> Floats:
    """The amounts, added up by their places."""
    return np.bincount(places, amounts, size).astype(np.float64, copy=False)
