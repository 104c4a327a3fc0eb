"""The batch engine in the lab: a fight's runs, played on a board in place of the referee.

A small job runs the engine as plain Python, which starts at once. A large one has it compiled.
"""

import sys
from array import array
from collections.abc import Collection, Mapping, Sequence
from functools import cached_property
from importlib.util import find_spec
from typing import Any

from tenfold.plugin.lab import Runs, dice_of
from tenfold.rev03 import State
from tenfold.rev03.batch.board import CUNNING, FACES, TACTIC_NAMES
from tenfold.rev03.batch.foresight import Mind, new_mind
from tenfold.rev03.batch.runs import OUT_OF_DICE, Arena, Entrant, Side, play_runs
from tenfold.rev03.batch.setup import Layout

_MOST_FACES = 4_000_000
"""That are rolled ahead at one time."""


def has_compiler() -> bool:
    """Numba is not installed on an Intel Mac, for which it has no build."""
    return find_spec("numba") is not None


def is_compiled() -> bool:
    """Whether this process has paid for the compiler already."""
    return f"{__name__}.compiled" in sys.modules


class BatchEngine:
    def __init__(
        self, state: State, tactics: Mapping[int, str], threats: Collection[int], *, compiles: bool
    ) -> None:
        self._layout = Layout(state, {id: TACTIC_NAMES.index(name) for id, name in tactics.items()})
        self._threats = threats
        self._compiles = compiles
        fighters, arms = self._layout.board.fighters, self._layout.board.arms
        swings = sum(min(arms[each.attack_arm].swings[each.left], each.left) for each in fighters)
        self._usual_faces = 16 * (1 + int(swings) // 8)

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "_packed"}

    def fill(self, runs: Runs, seed: int) -> None:
        """Play the runs, whose columns are still empty."""
        played = self._columns(seed, runs.numbers, len(runs.columns), self._usual_faces)
        for column, numbers in zip(runs.columns, played, strict=True):
            column.extend(numbers)

    def _columns(
        self, seed: int, numbers: Sequence[int], width: int, faces: int
    ) -> "list[array[int]]":
        """A run that needs more than so many faces is played again with more of the same dice."""
        columns = [array("i") for _ in range(width)]
        play = self._compiled if self._compiles else self._interpreted
        size = max(1, _MOST_FACES // faces)
        for start in range(0, len(numbers), size):
            played = play(seed, numbers[start : start + size], width, faces)
            for column, part in zip(columns, played, strict=True):
                column.extend(part)
        if OUT_OF_DICE in columns[0]:
            short = [run for run, winner in enumerate(columns[0]) if winner == OUT_OF_DICE]
            again = self._columns(seed, tuple(numbers[run] for run in short), width, 4 * faces)
            for column, part in zip(columns, again, strict=True):
                for run, value in zip(short, part, strict=True):
                    column[run] = value
        return columns

    def _interpreted(
        self, seed: int, numbers: Sequence[int], width: int, faces: int
    ) -> "list[array[int]]":
        columns = [array("i", [0]) * len(numbers) for _ in range(width)]
        rolls = (dice_of(seed, run).roll for run in numbers)
        dice = [[roll(FACES) for _ in range(faces)] for roll in rolls]
        play_runs(self._arena(), self._mind(), dice, columns)
        return columns

    def _compiled(
        self, seed: int, numbers: Sequence[int], width: int, faces: int
    ) -> "list[array[int]]":
        from tenfold.rev03.lab.engine import compiled

        arena, mind = self._packed
        return compiled.play(arena, mind, seed, numbers, width, faces)

    @cached_property
    def _packed(self) -> Any:
        from tenfold.rev03.lab.engine.packing import packed

        return packed(self._arena(), self._mind())

    def _mind(self) -> Mind | None:
        is_needed = any(each.tactic == CUNNING for each in self._layout.board.fighters)
        return new_mind(self._layout.copy()) if is_needed else None

    def _arena(self) -> Arena:
        layout = self._layout
        sides = [Side() for _ in layout.sides]
        entrants = [Entrant(each.id in self._threats) for each in layout.cast]
        is_unhurt = not any(each.wounds or each.passing_hits for each in layout.state.cast)
        return Arena(layout.board, layout.copy(), sides, entrants, int(is_unhurt))
