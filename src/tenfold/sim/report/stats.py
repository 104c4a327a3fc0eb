"""The report of what happened at a table."""

from markupsafe import Markup

from tenfold.core.registry import stored_game
from tenfold.sim.report import render
from tenfold.sim.report.charts import draw_bars
from tenfold.sim.report.drawing import COLOURS
from tenfold.sim.stats.figures import Spread, StatsFigures
from tenfold.sim.stats.sections import facts, parts, rows_of

_MOST_CHARTS = 12
"""Each takes a while to draw, and free rolls can be of any number of dice."""


def stats_report(found: StatsFigures) -> str:
    charts = [_draw(spread) for spread in found.dice[:_MOST_CHARTS]]
    return render(
        "stats.html",
        stored_game(found.game),
        found.title or "A table",
        "report on play",
        found=found,
        facts=facts(found),
        dice=[rows_of(spread) for spread in found.dice],
        charts=charts,
        colours=dict(zip(("Seen", "Expected"), COLOURS, strict=False)),
        sections=parts(found),
    )


def _draw(spread: Spread) -> Markup:
    seen, expected = [o.seen for o in spread.outcomes], [o.expected for o in spread.outcomes]
    return draw_bars([each.label for each in spread.outcomes], (seen, expected), "", "Rolls")
