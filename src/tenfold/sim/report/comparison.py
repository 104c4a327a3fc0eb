"""The report of a comparison."""

from markupsafe import Markup

from tenfold.core.registry import stored_game
from tenfold.sim.comparison import ComparisonFigures, Difference
from tenfold.sim.game_lab import lab_of
from tenfold.sim.report import render
from tenfold.sim.report.charts import Span, draw_distributions, draw_spans
from tenfold.sim.report.drawing import COLOURS

_MOST_SPANS = 24
_NEGLIGIBLE = 1e-4
"""Exact odds have long tails, which would squeeze the chart."""


def comparison_report(found: ComparisonFigures) -> str:
    game, shown = stored_game(found.game), found.worth_showing
    shares = [(each, 1.0) for each in shown if each.measure.kind == "share"]
    counts = [(each, each.before) for each in shown if each.measure.kind != "share" and each.before]
    lengths = [{n: p for n, p in each.items() if p >= _NEGLIGIBLE} for each in found.lengths]
    return render(
        "comparison.html",
        game,
        found.conflict or found.title or "A comparison",
        "comparison",
        found=found,
        lab=lab_of(game),
        shares=_changes(shares, "Change, in percentage points"),
        counts=_changes(counts, "Change, as a share of the old figure"),
        lengths=draw_distributions(lengths, f"Length in {found.unit}s") if any(lengths) else None,
        versions=dict(zip(("Before", "After"), COLOURS, strict=False)),
        varied={change.key.partition(".")[0] for change in found.changes},
    )


def _changes(scaled: list[tuple[Difference, float]], across: str) -> Markup | None:
    spans = [
        Span(d.measure.label, d.change / by, d.interval[0] / by, d.interval[1] / by, d.clear)
        for d, by in scaled[:_MOST_SPANS]
        if d.interval and d.change is not None
    ]
    return draw_spans(spans, across) if spans else None
