"""A grid of any shape, cut into what a flat chart can show."""

from collections import defaultdict
from dataclasses import dataclass
from statistics import fmean

from tenfold.sim.cell_jobs import figures_of
from tenfold.sim.cells import Cell, Label, SweepFigures

MOST_MAPS = 12


@dataclass(frozen=True)
class AxisEffect:
    """One axis, with the cells at each of its values."""

    name: str
    cells: dict[Label, list[Cell]]

    @property
    def is_averaged(self) -> bool:
        return any(len(cells) > 1 for cells in self.cells.values())

    def chances(self, side: str) -> list[float]:
        return [fmean(cell.win.get(side, 0) for cell in cells) for cells in self.cells.values()]

    def bounds(self, side: str, end: int) -> list[float]:
        """Cells share their dice, so an average is taken to be no surer than its parts."""
        return [
            fmean(cell.interval.get(side, (0, 0))[end] for cell in cells)
            for cells in self.cells.values()
        ]

    def means(self, key: str) -> list[float]:
        """Of one measure."""
        at = ([figures_of(cell)[key] for cell in cells] for cells in self.cells.values())
        known = ([each for each in figures if each is not None] for figures in at)
        return [fmean(figures) if figures else float("nan") for figures in known]


@dataclass(frozen=True)
class HeatMap:
    """The first side's chance over two axes, with the others held still."""

    across: str
    up: str
    columns: tuple[Label, ...]
    rows: tuple[Label, ...]
    held: dict[str, Label]
    chances: dict[tuple[Label, Label], float]
    """By column and row."""


def _moving(sweep: SweepFigures) -> list[str]:
    return [name for name, values in sweep.axes.items() if len(values) > 1]


def effects(sweep: SweepFigures) -> list[AxisEffect]:
    found = []
    for name in _moving(sweep) if sweep.cells else ():
        at: dict[Label, list[Cell]] = {value: [] for value in sweep.axes[name]}
        for cell in sweep.cells:
            at[cell.values[name]].append(cell)
        found.append(AxisEffect(name, {value: cells for value, cells in at.items() if cells}))
    return found


def maps(sweep: SweepFigures) -> list[HeatMap]:
    """The two longest axes make each map."""
    names = sorted(_moving(sweep), key=lambda name: -len(sweep.axes[name]))
    if len(names) < 2:
        return []
    across, up, *others = names
    layers = defaultdict[tuple[Label, ...], dict[tuple[Label, Label], float]](dict)
    for cell in sweep.cells:
        layer = layers[tuple(cell.values[name] for name in others)]
        layer[cell.values[across], cell.values[up]] = cell.win.get(sweep.sides[0], 0)
    columns, rows = sweep.axes[across], sweep.axes[up]
    return [
        HeatMap(across, up, columns, rows, dict(zip(others, held, strict=True)), chances)
        for held, chances in layers.items()
    ]
