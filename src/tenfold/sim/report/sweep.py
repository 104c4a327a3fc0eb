"""The report of a sweep."""

from markupsafe import Markup

from tenfold.core.registry import stored_game
from tenfold.sim.cells import SweepFigures
from tenfold.sim.game_lab import lab_of
from tenfold.sim.measures import Measure
from tenfold.sim.report import render
from tenfold.sim.report.drawing import COLOURS
from tenfold.sim.report.slices import MOST_MAPS, AxisEffect, effects, maps
from tenfold.sim.report.sweep_charts import draw_chances, draw_map, draw_measure

_MOST_SMALL_CHARTS = 6


def sweep_report(sweep: SweepFigures) -> str:
    game = stored_game(sweep.game)
    colours = dict(zip(sweep.sides, COLOURS, strict=False))
    side, even, grids = sweep.sides[0], 1 / len(sweep.sides), maps(sweep)
    length = Measure("length", f"Mean length in {sweep.unit}s", "mean")
    return render(
        "sweep.html",
        game,
        sweep.conflict or sweep.title or "A sweep",
        "balance report",
        sweep=sweep,
        lab=lab_of(game),
        side=side,
        colours=colours,
        simulated=[cell for cell in sweep.cells if cell.method == "simulated"],
        ranked=sorted(sweep.cells, key=lambda cell: cell.win.get(side, 0)),
        closest=min(sweep.cells, key=lambda cell: abs(cell.win.get(side, 0) - even), default=None),
        any_unfinished=any(cell.unfinished > 1e-9 for cell in sweep.cells),
        effects=[
            (each, draw_chances(each, colours), draw_measure(each, length), _small(sweep, each))
            for each in effects(sweep)
        ],
        maps=[(each, draw_map(each)) for each in grids[:MOST_MAPS]],
        maps_left_out=len(grids[MOST_MAPS:]),
        varied_rules={name.split(".")[1] for name in sweep.axes if name.startswith("rules.")},
    )


def _small(sweep: SweepFigures, effect: AxisEffect) -> dict[str, Markup]:
    shown = sweep.worth_showing[:_MOST_SMALL_CHARTS]
    return {each.label: draw_measure(effect, each, (3.6, 2.3)) for each in shown}
