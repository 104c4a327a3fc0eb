"""What a fighter can see when it chooses, as numbers that can be put back into words."""

from collections.abc import Callable, Iterator
from functools import partial

import numpy as np
from msgspec import Struct

from tenfold.plugin.text import counted
from tenfold.rev03.lab.solver.arrays import Indices
from tenfold.rev03.lab.solver.walk import Graph, Node
from tenfold.rev03.rules.results import CRITICAL


class Feature(Struct, frozen=True):
    values: Indices
    """One for each situation."""
    words: Callable[[int | None, int | None], str]
    """Says that it lies from one number to another. None leaves that end open."""


def features_of(
    graph: Graph, nodes: list[Node], place: Indices, left: Indices
) -> Iterator[Feature]:
    """Each situation is the node at its `place`, with the endurance `left` to both fighters."""
    me, stage = nodes[0].fighter, nodes[0].stage
    frames = [graph.frames.states[node.state_key[0]] for node in nodes]

    def spread(values: list[int]) -> Indices:
        return np.array(values)[place]

    for fighter in (1 - me, me):
        name = graph.start.cast[fighter].name
        yield Feature(left[:, fighter], partial(_endurance, name))
        if stage != "settlement":  # one such node stands for several states
            yield Feature(
                spread([node.state_key[1][fighter] for node in nodes]), partial(_will, name)
            )
    if stage == "call":
        others, top = [frame.cast[1 - me] for frame in frames], graph.start.rules.last_hex + 1
        name = others[0].name
        yield Feature(
            spread([min(each.hex or 0, top) for each in others]), partial(_hex, name, top)
        )
        waits = spread([len(each.waits_for) for each in others])
        yield Feature(waits, lambda low, _: f"{name} is {'' if low else 'not '}waiting on 0")
    if stage == "defence":
        attacks = [frame.action.attempt for frame in frames if frame.action]
        yield Feature(spread([attack.result for attack in attacks]), _attack)
        bought = spread([int(attack.bought) for attack in attacks])
        yield Feature(bought, lambda low, _: f"the attack is {'bought' if low else 'rolled'}")


def _range(low: int | None, high: int | None, less: str, more: str) -> str:
    if low is None:
        return f"{high} or {less}" if high else "0"
    if high is None:
        return f"{low} or {more}"
    return str(low) if low == high else f"{low} {'or' if high == low + 1 else 'to'} {high}"


def _endurance(name: str, low: int | None, high: int | None) -> str:
    if low is None and high is not None:
        return f"{name} is within {counted(high, 'hit')} of going out"
    return f"{name} is {_range(low, high, 'fewer', 'more')} hits from going out"


def _will(name: str, low: int | None, high: int | None) -> str:
    return f"{name}'s Source holds {_range(low, high, 'less', 'more')}"


def _hex(name: str, top: int, low: int | None, high: int | None) -> str:
    if low == top:
        return f"{name} is on top"
    if low is None and high == top - 1:
        return f"{name} is not on top"
    return f"{name} is on hex {_range(low, high, 'lower', 'higher')}"


def _attack(low: int | None, high: int | None) -> str:
    return f"the attack is {_range(low, low if low == CRITICAL else high, 'lower', 'higher')}"
