"""Charts as SVG for a page. Their lettering is real text, in the page's own font and ink."""

import io
import re
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from math import ceil, nan
from typing import Any

from markupsafe import Markup
from matplotlib import style
from matplotlib.axes import Axes
from matplotlib.axis import Axis
from matplotlib.colors import LinearSegmentedColormap
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from tenfold.sim.cells import Label
from tenfold.sim.report.slices import AxisEffect, HeatMap

COLOURS = ("#1f8a8a", "#d2691e", "#7b68c8", "#c2487d", "#6b8e23", "#4682d4")
_MARKERS = "osD^vP"
_INK = "#010203"  # stands in for currentColor, which Matplotlib does not know
_SHADES = LinearSegmentedColormap.from_list("chance", ["#e08a4a", "#f6f1e7", "#3fa3a3"])
_STYLE: dict[str, Any] = {
    "text.parse_math": False,  # a $ in a name is only a $
    "svg.fonttype": "none",
    "svg.hashsalt": "tenfold",
    "font.size": 10,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.spines.left": False,
    "ytick.major.size": 0,
    "grid.alpha": 0.15,
    "axes.axisbelow": True,
    **dict.fromkeys(("text.color", "axes.labelcolor", "axes.edgecolor", "grid.color"), _INK),
    **dict.fromkeys(("xtick.color", "ytick.color"), _INK),
}
_MOST_TICKS = 12


def draw_effect(effect: AxisEffect, colours: dict[str, str], unit: str) -> tuple[Markup, Markup]:
    """Each side's chance along one axis, and the length."""
    labels = list(effect.cells)
    numbers = [label for label in labels if isinstance(label, int)]
    is_scale = numbers == labels and numbers in (sorted(numbers), sorted(numbers, reverse=True))
    places: Sequence[float] = numbers if is_scale else range(len(labels))
    line = "-" if is_scale else ""  # between names there is nothing to join
    size = 6 if len(labels) <= 30 else 0
    with _drawing():
        chances = _axes(effect.name, "Chance to win", places, labels)
        for (side, colour), marker in zip(colours.items(), _MARKERS, strict=False):
            low, high = effect.bounds(side, 0), effect.bounds(side, 1)
            if is_scale:
                chances.fill_between(places, low, high, color=colour, alpha=0.2, linewidth=0)
            else:
                chances.vlines(places, low, high, color=colour)
            chances.plot(places, effect.chances(side), marker + line, color=colour, ms=size or 2)
        chances.set_ylim(-0.03, 1.03)
        chances.set_yticks([0, 0.25, 0.5, 0.75, 1])
        chances.yaxis.set_major_formatter(PercentFormatter(1))
        lengths = _axes(effect.name, f"Mean length in {unit}s", places, labels)
        lengths.plot(places, effect.lengths(), "o" + line, color=_INK, ms=size or 2)
        lengths.set_ylim(0, 1.12 * max([1, *(n for n in effect.lengths() if n > 0)]))
        return _svg(chances), _svg(lengths)


def draw_map(grid: HeatMap) -> Markup:
    chances = [[grid.chances.get((x, y), nan) for x in grid.columns] for y in grid.rows]
    with _drawing():
        height = min(5.5, 1.1 + 0.45 * len(grid.rows))
        axes = Figure((5.2, height), layout="constrained").subplots()
        gap = 1.5 if len(grid.columns) <= 30 else 0
        axes.pcolormesh(chances, cmap=_SHADES, vmin=0, vmax=1, edgecolors="#fff6", linewidth=gap)
        axes.set(xlabel=_short(grid.across, 50), ylabel=_short(grid.up, int(height * 11)))
        for axis, labels in ((axes.xaxis, grid.columns), (axes.yaxis, grid.rows)):
            _mark(axis, [place + 0.5 for place in range(len(labels))], labels)
        axes.spines["bottom"].set_visible(False)
        axes.tick_params(length=0)
        if len(grid.columns) <= _MOST_TICKS:
            for (x, y), chance in grid.chances.items():
                middle = grid.columns.index(x) + 0.5, grid.rows.index(y) + 0.5
                axes.text(*middle, f"{chance * 100:.0f}", ha="center", va="center", color="#1c1917")
        return _svg(axes)


@contextmanager
def _drawing() -> Iterator[None]:
    """Our own style, whatever the user's settings for Matplotlib are."""
    with style.context(["default", _STYLE]), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph|Matplotlib currently")  # the browser has the fonts
        yield


def _axes(across: str, up: str, places: Sequence[float], labels: Sequence[Label]) -> Axes:
    axes = Figure((5.2, 3.2), layout="constrained").subplots()
    axes.set(xlabel=_short(across, 50), ylabel=up)
    axes.grid(axis="y")
    _mark(axes.xaxis, places, labels)
    margin = (max(places) - min(places)) / len(places) / 2 or 1
    axes.set_xlim(min(places) - margin, max(places) + margin)
    return axes


def _mark(axis: Axis, places: Sequence[float], labels: Sequence[Label]) -> None:
    step = ceil(len(labels) / _MOST_TICKS)
    texts = [_short(label, 18) for label in labels[::step]]
    is_crowded = axis is axis.axes.xaxis and max(map(len, texts)) * len(texts) > 54
    slant: dict[str, Any] = {"rotation": 30, "ha": "right"} if is_crowded else {}
    axis.set_ticks(places[::step], texts, **slant)


def _short(label: Label, most: int) -> str:
    text = " ".join(str(label).split())
    return text if len(text) <= most else f"{text[: most // 2]}…{text[1 - most // 2 :]}"


def _svg(axes: Axes) -> Markup:
    written = io.StringIO()
    unsigned = dict.fromkeys(("Creator", "Date", "Format", "Type"))
    figure = axes.get_figure(root=True)
    assert figure
    figure.savefig(written, format="svg", transparent=True, metadata=unsigned)
    svg = written.getvalue()
    # Matplotlib has escaped all text, so these patterns can only match its own tags.
    svg = re.sub(r'<g id="[^"]*"', "<g", svg[svg.index("<svg") :])
    return Markup(re.sub(r"<[^>]*>", lambda tag: tag[0].replace(_INK, "currentColor"), svg))
