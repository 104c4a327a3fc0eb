"""Drawing as SVG for a page. The lettering is real text, in the page's own font and ink."""

import io
import re
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from math import ceil
from typing import Any

from markupsafe import Markup
from matplotlib import style
from matplotlib.axes import Axes
from matplotlib.axis import Axis
from matplotlib.figure import Figure

from tenfold.sim.cells import Label

COLOURS = ("#1f8a8a", "#d2691e", "#7b68c8", "#c2487d", "#6b8e23", "#4682d4")
MARKERS = "osD^vP"
INK = "#010203"  # stands in for currentColor, which Matplotlib does not know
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
    **dict.fromkeys(("text.color", "axes.labelcolor", "axes.edgecolor", "grid.color"), INK),
    **dict.fromkeys(("xtick.color", "ytick.color"), INK),
}
MOST_TICKS = 12
SIZE = (5.2, 3.2)
"""In inches."""


@contextmanager
def drawing() -> Iterator[None]:
    """Our own style, whatever the user's settings for Matplotlib are."""
    with style.context(["default", _STYLE]), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph|Matplotlib currently")  # the browser has the fonts
        yield


def new_axes(
    across: str,
    up: str,
    places: Sequence[float],
    labels: Sequence[Label],
    size: tuple[float, float] = SIZE,
) -> Axes:
    axes = Figure(size, layout="constrained").subplots()
    axes.set(xlabel=short(across, int(size[0] * 9.7)), ylabel=up)
    axes.grid(axis="y")
    mark(axes.xaxis, places, labels)
    margin = (max(places) - min(places)) / len(places) / 2 or 1
    axes.set_xlim(min(places) - margin, max(places) + margin)
    return axes


def mark(axis: Axis, places: Sequence[float], labels: Sequence[Label]) -> None:
    step = ceil(len(labels) / MOST_TICKS)
    texts = [short(label, 18) for label in labels[::step]]
    room = axis.axes.bbox.width / 7.4
    is_crowded = axis is axis.axes.xaxis and max(map(len, texts)) * len(texts) > room
    slant: dict[str, Any] = {"rotation": 30, "ha": "right"} if is_crowded else {}
    axis.set_ticks(places[::step], texts, **slant)


def short(label: Label, most: int) -> str:
    text = " ".join(str(label).split())
    return text if len(text) <= most else f"{text[: most // 2]}…{text[1 - most // 2 :]}"


def as_svg(axes: Axes) -> Markup:
    written = io.StringIO()
    unsigned = dict.fromkeys(("Creator", "Date", "Format", "Type"))
    figure = axes.get_figure(root=True)
    assert figure
    figure.savefig(written, format="svg", transparent=True, metadata=unsigned)
    svg = written.getvalue()
    # Matplotlib has escaped all text, so these patterns can only match its own tags.
    svg = re.sub(r'<g id="[^"]*"', "<g", svg[svg.index("<svg") :])
    return Markup(re.sub(r"<[^>]*>", lambda tag: tag[0].replace(INK, "currentColor"), svg))
