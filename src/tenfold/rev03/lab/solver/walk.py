"""Mapping a duel: every state of track and Will that it can reach, and the ways between them."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Literal, TypeAlias

from msgspec import Struct

from tenfold.rev03 import Act, State
from tenfold.rev03.lab.duel import ADVANCE
from tenfold.rev03.lab.solver.fighters import Move, moves
from tenfold.rev03.lab.solver.frames import Frames, Pair, StateKey
from tenfold.rev03.lab.solver.size import check_size, fewest_states, hit_totals

Stage: TypeAlias = Literal["settlement", "defence", "call"]
Transition: TypeAlias = tuple[int, Pair, int]
"""The next node, the hits that each fighter takes on the way, and the Ticks that pass."""

NO_HITS = (0, 0)


class Option(Struct, frozen=True):
    move: Move
    steps: dict[Transition, float]
    acts: bool = False


class Node(Struct, frozen=True):
    """A call, or a defence or settlement in which a fighter has a choice."""

    stage: Stage
    fighter: int
    state_key: StateKey
    options: list[Option]


class Graph:
    def __init__(self, start: State, tactics: Sequence[str]) -> None:
        self.start = start
        self.tactics = tactics
        self.frames = Frames(start)
        self.nodes: list[Node] = []
        """The first one stands for the start."""
        self.node_at: dict[StateKey, int] = {}
        self.endurance = [each.sheet.endurance - start.hits_on(each) for each in start.cast]
        """What each fighter has left at the start."""
        self.totals = [[0], [0]]
        """For each fighter, the hits that it can take from the start and still be standing."""
        self._fewest = fewest_states(start, tactics)
        self._blows: set[Pair] = set()
        self._arrivals: dict[StateKey, tuple[int, int]] = {}
        self._defences: dict[StateKey, dict[Transition, float]] = {}
        self._settlements: dict[int, tuple[Pair, dict[Move, int]]] = {}
        self._token_choices: dict[object, int] = {}

        frame, sources = state_key = self.frames.state_key(start)
        self.nodes.append(origin := Node("call", 0, state_key, []))
        origin.options.append(Option("as told", self._onward({frame: 1.0}, sources)))
        for node in self.nodes:  # it grows on the way
            if not node.options:
                node.options.extend(self._options(node.state_key, node.fighter))
        self._check_size()

    def _check_size(self) -> None:
        check_size(max(self._fewest, len(self.nodes)), len(self.totals[0]) * len(self.totals[1]))

    def _add(self, node: Node) -> int:
        self._check_size()
        self.node_at[node.state_key] = len(self.nodes)
        self.nodes.append(node)
        return len(self.nodes) - 1

    def _options(self, state_key: StateKey, fighter: int) -> list[Option]:
        state = self.frames.state(state_key)
        return [
            Option(
                move,
                self._onward(*self.frames.roll_outcomes(state_key, state, command)),
                type(command) is Act,
            )
            for move, command in moves(self.tactics[fighter], state, state.cast[fighter]).items()
        ]

    def _onward(self, frames: dict[int, float], sources: Pair) -> dict[Transition, float]:
        """Where some frames lead, as far as the next node."""
        steps = defaultdict[Transition, float](float)
        for frame, chance in frames.items():
            action, fighter = self.frames.states[frame].action, self.frames.awaited[frame]
            if action is None or fighter is None:
                node, ticks = self._arrive((frame, sources))
                steps[node, NO_HITS, ticks] += chance
            elif frame in self._settlements or not action.asked:
                steps[self._settle((frame, sources), fighter)] += chance
            else:
                for step, further in self._defend((frame, sources), fighter).items():
                    steps[step] += chance * further
        return steps

    def _arrive(self, state_key: StateKey) -> tuple[int, int]:
        """The next call from a state with no action pending, and the Ticks until it."""
        if (found := self._arrivals.get(state_key)) is None:
            fighter = self.frames.awaited[state_key[0]]
            if fighter is None:
                later, _, ticks = self.frames.play(self.frames.state(state_key), ADVANCE)
                found = self._arrive(later)[0], ticks
            else:
                found = self._add(Node("call", fighter, state_key, [])), 0
            self._arrivals[state_key] = found
        return found

    def _defend(self, state_key: StateKey, fighter: int) -> dict[Transition, float]:
        if state_key not in self._defences:
            options = self._options(state_key, fighter)
            if len(options) == 1:
                self._defences[state_key] = options[0].steps
            else:
                node = self._add(Node("defence", fighter, state_key, options))
                self._defences[state_key] = {(node, NO_HITS, 0): 1.0}
        return self._defences[state_key]

    def _settle(self, state_key: StateKey, fighter: int) -> Transition:
        hits, frames = self._settlements.get(state_key[0]) or self._learn_settlement(
            state_key, fighter
        )
        ends = [self._arrive((frame, state_key[1])) for frame in frames.values()]
        if len(ends) == 1:
            return ends[0][0], hits, ends[0][1]
        # The hits land before the token is chosen, so many settlements come down to one choice.
        if (key := (fighter, *ends)) not in self._token_choices:
            options = [
                Option(move, {(node, NO_HITS, ticks): 1.0})
                for move, (node, ticks) in zip(frames, ends, strict=True)
            ]
            self._token_choices[key] = self._add(Node("settlement", fighter, state_key, options))
        node = self.node_at[state_key] = self._token_choices[key]
        return node, hits, 0

    def _learn_settlement(self, state_key: StateKey, fighter: int) -> tuple[Pair, dict[Move, int]]:
        state, hits, frames = self.frames.state(state_key), NO_HITS, {}
        for move, command in moves(self.tactics[fighter], state, state.cast[fighter]).items():
            (frames[move], _), hits, _ = self.frames.play(state, command)
        if hits not in self._blows:
            self._blows.add(hits)
            self.totals = [
                hit_totals({blow[each] for blow in self._blows}, endurance)
                for each, endurance in enumerate(self.endurance)
            ]
        self._settlements[state_key[0]] = hits, frames
        return hits, frames
