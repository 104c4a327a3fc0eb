"""The result of a sweep."""

from typing import Literal, TypeAlias

from msgspec import Struct

from tenfold.core.rulebook import InForce
from tenfold.core.text import counted, listed
from tenfold.sim.measures import Figures, Measure
from tenfold.sim.scenario import Engine

Label: TypeAlias = int | str
"""A value on an axis, as it is shown."""


class Cell(Struct, frozen=True):
    """One point of the grid."""

    values: dict[str, Label]
    method: Literal["exact", "simulated"]
    runs: int | None
    """None in an exact cell, whose intervals have no width."""
    win: dict[str, float]
    interval: dict[str, tuple[float, float]]
    unfinished: float
    length: float | None
    """The mean of the runs that finish, if any does."""
    engine: Engine | None = None
    """What played the cell's runs, if any were played."""
    measures: Figures = {}
    """The spread of length, and the game's own measures."""
    sampled: tuple[str, ...] = ()
    """Those of an exact cell's measures that its solution lacks, and runs have given."""


class SweepFigures(Struct, frozen=True):
    """All that a sweep found. The field names are those of `tenfold sweep --json`."""

    game: str
    title: str
    conflict: str | None
    seed: int
    unit: str
    """What a length is counted in."""
    axes: dict[str, tuple[Label, ...]]
    sides: tuple[str, ...]
    tactics: dict[str, str]
    """By character."""
    weapons: dict[str, str]
    """What each armed character was taken to fight with."""
    rules: tuple[InForce, ...]
    """As the scene has them, before any axis changes one."""
    measures: tuple[Measure, ...]
    """Those that each cell has."""
    runs: int
    """For each cell that was played."""
    planned: int
    cells: tuple[Cell, ...]
    """In the order of the grid. After Ctrl-C, those that were finished."""
    too_large: tuple[dict[str, Label], ...]
    """The values of cells left out: a tactic needs them solved, and they are too large."""
    remarks: tuple[str, ...]
    """As in a `Simulation`, for the cell with the most sides, and why an axis changed nothing."""

    @property
    def worth_showing(self) -> list[Measure]:
        """Without the measures of what never happened."""
        return [m for m in self.measures if any(cell.measures[m.key] for cell in self.cells)]

    @property
    def sampling(self) -> str:
        """A sentence on the measures of exact cells that are not exact themselves."""
        keys = {key for cell in self.cells for key in cell.sampled}
        if not (labels := [each.label for each in self.worth_showing if each.key in keys]):
            return ""
        return f"In exact cells, these come from {counted(self.runs, 'run')}: {listed(labels)}."

    @property
    def stopped(self) -> bool:
        """Whether Ctrl-C or a failure cut it short."""
        return len(self.cells) + len(self.too_large) < self.planned
