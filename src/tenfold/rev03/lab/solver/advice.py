"""Best play in plain words: how often it makes each move, and what most marks those moments.

Every share is weighted by how often a situation arises in the solved duel.
"""

from itertools import pairwise

import numpy as np
from msgspec import Struct

from tenfold.plugin.odds import percent
from tenfold.rev03.lab.solver.arrays import Choices, Duel, Floats, Mask
from tenfold.rev03.lab.solver.features import Feature, features_of
from tenfold.rev03.lab.solver.fighters import Move
from tenfold.rev03.lab.solver.flow import PlaySummary
from tenfold.rev03.lab.solver.walk import Graph, Node, Stage

_TOO_RARE = 0.02
"""A move that is made, or passed up, less often than this is not explained."""
_TELLING = 0.06
"""The part of a move's variance that a condition must explain to be worth its words."""
_MOST_CASES = _MOST_CONDITIONS = 2


class _Topic(Struct, frozen=True):
    stage: Stage
    moves: tuple[Move, ...]
    does: str
    chances: str
    no_chance: str = ""
    """What to say if the choice never comes up."""


_TOPICS = (
    _Topic("call", ("buy",), "buys", "the calls at which a 6 is affordable", "never gets to buy"),
    _Topic("call", ("hold",), "Holds", "the calls that leave a choice", "Holds only if forced"),
    _Topic(
        "defence",
        ("roll", "buy"),
        "defends",
        "the attacks that can be answered",
        "never gets to defend",
    ),
    _Topic("defence", ("buy",), "buys a defence", "the attacks at which that is affordable"),
    _Topic(
        "settlement", ("move other",), "moves the other's token", "the settlements that allow it"
    ),
)


def describe(
    graph: Graph, duel: Duel, choices: Choices, summary: PlaySummary, fighter: int
) -> tuple[str, ...]:
    habits = [_habit(graph, duel, choices, summary, fighter, topic) for topic in _TOPICS]
    return tuple(f"{graph.start.cast[fighter].name} {habit}." for habit in habits if habit)


def _habit(
    graph: Graph, duel: Duel, choices: Choices, summary: PlaySummary, fighter: int, topic: _Topic
) -> str:
    numbers = [n for n, node in enumerate(graph.nodes) if _is_about(node, topic, fighter)]
    score, place = np.nonzero(summary.visits[:, numbers])
    if not len(score):
        return topic.no_chance
    nodes, at = [graph.nodes[number] for number in numbers], np.array(numbers)[place]
    is_the_move = [[option.move in topic.moves for option in node.options] for node in nodes]
    made = np.array([(*row, False)[:3] for row in is_the_move])[place, choices[score, at]]
    if not made.any():
        return f"never {topic.does}"
    weights = summary.visits[score, at]
    share = _share(made, weights, np.ones_like(made))
    said = f"{topic.does} in {share} of {topic.chances}"
    if not _TOO_RARE < np.average(made, weights=weights) < 1 - _TOO_RARE:
        return said
    left = np.array(graph.endurance) - duel.scores[score]
    cases = _cases(made, weights, list(features_of(graph, nodes, place, left)))
    return f"{said}: {'; '.join(cases)}" if cases else f"{said}, by no simple rule"


def _is_about(node: Node, topic: _Topic, fighter: int) -> bool:
    if node.stage != topic.stage or node.fighter != fighter or len(node.options) < 2:
        return False
    return any(option.move in topic.moves for option in node.options)


def _share(made: Mask, weights: Floats, among: Mask) -> str:
    taken, passed_up = weights[among & made].sum(), weights[among & ~made].sum()
    return percent(taken / (taken + passed_up))


def _cases(made: Mask, weights: Floats, features: list[Feature]) -> list[str]:
    """A short list of conditions, each tried where those before it fail."""
    share = float(np.average(made, weights=weights))
    enough = _TELLING * share * (1 - share) * float(weights.sum())
    rest, cases = np.ones_like(made), list[str]()
    while len(cases) < _MOST_CASES:
        inside, bounds = rest, dict[int, tuple[int | None, int | None]]()
        for _ in range(_MOST_CONDITIONS):
            if (cut := _best_cut(made, weights * inside, features, enough)) is None:
                break
            number, bound, is_floor = cut
            (low, high), values = bounds.get(number, (None, None)), features[number].values
            bounds[number] = (bound, high) if is_floor else (low, bound)
            inside = inside & (values >= bound if is_floor else values <= bound)
        if not bounds:
            break
        when = " and ".join(features[number].words(*ends) for number, ends in bounds.items())
        cases.append(f"{'else ' if cases else ''}{_share(made, weights, inside)} when {when}")
        rest = rest & ~inside
    return cases and [*cases, f"otherwise {_share(made, weights, rest)}"]


def _best_cut(
    made: Mask, weights: Floats, features: list[Feature], enough: float
) -> tuple[int, int, bool] | None:
    """Which feature best marks the move, its bound, and whether the move lies above that."""
    best, found = enough, None
    for number, feature in enumerate(features):
        met = np.bincount(feature.values, weights)
        seen, taken = np.cumsum(met), np.cumsum(np.bincount(feature.values, weights * made))
        for low, high in pairwise(np.flatnonzero(met).tolist()):
            below, above = seen[low], seen[-1] - seen[low]
            if above <= 0:  # lost in rounding
                continue
            gap = (taken[-1] - taken[low]) / above - taken[low] / below
            if (explained := gap * gap * below * above / seen[-1]) > best:
                best, found = explained, (number, high, True) if gap > 0 else (number, low, False)
    return found
