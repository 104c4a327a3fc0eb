"""The charts of a sweep."""

from collections.abc import Sequence
from math import nan

from markupsafe import Markup
from matplotlib.colors import LinearSegmentedColormap
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from tenfold.sim.measures import Measure
from tenfold.sim.report.drawing import (
    INK,
    MARKERS,
    MOST_TICKS,
    SIZE,
    as_svg,
    drawing,
    mark,
    new_axes,
    short,
)
from tenfold.sim.report.slices import AxisEffect, HeatMap

_SHADES = LinearSegmentedColormap.from_list("chance", ["#e08a4a", "#f6f1e7", "#3fa3a3"])


def draw_chances(effect: AxisEffect, colours: dict[str, str]) -> Markup:
    """Each side's chance along one axis."""
    places, line, size = _layout(effect)
    with drawing():
        axes = new_axes(effect.name, "Chance to win", places, list(effect.cells))
        for (side, colour), marker in zip(colours.items(), MARKERS, strict=False):
            low, high = effect.bounds(side, 0), effect.bounds(side, 1)
            if line:
                axes.fill_between(places, low, high, color=colour, alpha=0.2, linewidth=0)
            else:
                axes.vlines(places, low, high, color=colour)
            axes.plot(places, effect.chances(side), marker + line, color=colour, ms=size)
        axes.set_ylim(-0.03, 1.03)
        axes.set_yticks([0, 0.25, 0.5, 0.75, 1])
        axes.yaxis.set_major_formatter(PercentFormatter(1))
        return as_svg(axes)


def draw_measure(effect: AxisEffect, measure: Measure, size: tuple[float, float] = SIZE) -> Markup:
    places, line, marker_size = _layout(effect)
    means = effect.means(measure.key)
    with drawing():
        axes = new_axes(effect.name, measure.label, places, list(effect.cells), size)
        axes.plot(places, means, "o" + line, color=INK, ms=marker_size, clip_on=False)
        axes.set_ylim(0, 1.12 * max((mean for mean in means if mean > 0), default=1))
        if measure.kind == "share":
            axes.yaxis.set_major_formatter(PercentFormatter(1))
        return as_svg(axes)


def _layout(effect: AxisEffect) -> tuple[Sequence[float], str, int]:
    """Where each value stands, the line between them, and the size of a marker."""
    labels = list(effect.cells)
    numbers = [label for label in labels if isinstance(label, int)]
    size = 6 if len(labels) <= 30 else 2
    if numbers == labels and numbers in (sorted(numbers), sorted(numbers, reverse=True)):
        return numbers, "-", size
    return range(len(labels)), "", size  # between names there is nothing to join


def draw_map(grid: HeatMap) -> Markup:
    chances = [[grid.chances.get((x, y), nan) for x in grid.columns] for y in grid.rows]
    with drawing():
        height = min(5.5, 1.1 + 0.45 * len(grid.rows))
        axes = Figure((5.2, height), layout="constrained").subplots()
        gap = 1.5 if len(grid.columns) <= 30 else 0
        axes.pcolormesh(chances, cmap=_SHADES, vmin=0, vmax=1, edgecolors="#fff6", linewidth=gap)
        axes.set(xlabel=short(grid.across, 50), ylabel=short(grid.up, int(height * 11)))
        for axis, labels in ((axes.xaxis, grid.columns), (axes.yaxis, grid.rows)):
            mark(axis, [place + 0.5 for place in range(len(labels))], labels)
        axes.spines["bottom"].set_visible(False)
        axes.tick_params(length=0)
        if len(grid.columns) <= MOST_TICKS:
            for (x, y), chance in grid.chances.items():
                middle = grid.columns.index(x) + 0.5, grid.rows.index(y) + 0.5
                axes.text(*middle, f"{chance * 100:.0f}", ha="center", va="center", color="#1c1917")
        return as_svg(axes)
