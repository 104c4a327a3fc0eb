"""Charts that any report can use. A series takes the next of `COLOURS`."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from markupsafe import Markup
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

from tenfold.sim.cells import Label
from tenfold.sim.report.drawing import COLOURS, INK, SIZE, as_svg, drawing, new_axes, short

LABEL_LETTERS = 32


class Span(NamedTuple):
    """A figure with its interval."""

    label: str
    value: float
    low: float
    high: float
    stands_out: bool = True


def draw_bars(
    labels: Sequence[Label],
    series: Sequence[Sequence[float]],
    across: str,
    up: str,
    *,
    shares: bool = False,
) -> Markup:
    """A bar of each series at each label."""
    width, places = 0.8 / len(series), range(len(labels))
    with drawing():
        axes = new_axes(across, up, places, labels)
        for number, (values, colour) in enumerate(zip(series, COLOURS, strict=False)):
            shifted = [place - 0.4 + (number + 0.5) * width for place in places]
            axes.bar(shifted, values, width, color=colour)
        axes.set_xlim(-0.6, len(labels) - 0.4)
        if shares:
            axes.yaxis.set_major_formatter(PercentFormatter(1))
        return as_svg(axes)


def draw_distributions(series: Sequence[Mapping[int, float]], across: str) -> Markup:
    """The chance of each whole number, for each series."""
    seen = [number for chances in series for number in chances]
    numbers = range(min(seen), max(seen) + 1)
    edges = [number - 0.5 for number in (*numbers, numbers.stop)]
    with drawing():
        axes = Figure(SIZE, layout="constrained").subplots()
        for chances, colour, line in zip(series, COLOURS, ("-", "--", ":"), strict=False):
            heights = [chances.get(number, 0) for number in numbers]
            axes.stairs(heights, edges, fill=True, color=colour, alpha=0.2)
            axes.stairs(heights, edges, color=colour, linestyle=line, linewidth=1.5)
        axes.set(xlabel=across, ylabel="Share of runs")
        axes.grid(axis="y")
        axes.xaxis.set_major_locator(MaxNLocator(integer=True))
        axes.yaxis.set_major_formatter(PercentFormatter(1))
        return as_svg(axes)


def draw_spans(spans: Sequence[Span], across: str, *, line: float = 0) -> Markup:
    """A row for each figure in per cent, against an upright `line`."""
    with drawing():
        axes = Figure((5.2, 0.9 + 0.32 * len(spans)), layout="constrained").subplots()
        axes.axvline(line, color=INK, linewidth=0.8)
        for row, span in enumerate(spans):
            colour = COLOURS[0] if span.stands_out else "#8a847c"
            axes.hlines(row, span.low, span.high, color=colour, linewidth=2)
            axes.plot(span.value, row, "o", color=colour, mfc=colour if span.stands_out else "none")
        axes.set_yticks(range(len(spans)), [short(span.label, LABEL_LETTERS) for span in spans])
        axes.set(xlabel=short(across, 40), ylim=(len(spans) - 0.5, -0.5))
        axes.grid(axis="x")
        axes.xaxis.set_major_locator(MaxNLocator(5, steps=[1, 2, 5, 10]))
        axes.xaxis.set_major_formatter(PercentFormatter(1))
        return as_svg(axes)
