"""A sweep as one HTML file, with its charts and its styles inside."""

from functools import partial

from jinja2 import Environment, PackageLoader, StrictUndefined

from tenfold.core.odds import percent
from tenfold.core.registry import stored_game
from tenfold.core.rulebook import ORIGINS
from tenfold.core.text import counted, listed
from tenfold.sim.cells import SweepFigures
from tenfold.sim.game_lab import lab_of
from tenfold.sim.report.charts import COLOURS, draw_effect, draw_map
from tenfold.sim.report.slices import MOST_MAPS, effects, maps

_TEMPLATES = Environment(
    loader=PackageLoader(__name__, "."),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_TEMPLATES.filters |= {"percent": partial(percent, places=1), "counted": counted, "listed": listed}


def render(sweep: SweepFigures) -> str:
    game = stored_game(sweep.game)
    colours = dict(zip(sweep.sides, COLOURS, strict=False))
    side, even, grids = sweep.sides[0], 1 / len(sweep.sides), maps(sweep)
    return _TEMPLATES.get_template("report.html").render(
        sweep=sweep,
        game=game,
        lab=lab_of(game),
        side=side,
        colours=colours,
        simulated=[cell for cell in sweep.cells if cell.method == "simulated"],
        ranked=sorted(sweep.cells, key=lambda cell: cell.win.get(side, 0)),
        closest=min(sweep.cells, key=lambda cell: abs(cell.win.get(side, 0) - even), default=None),
        any_unfinished=any(cell.unfinished > 1e-9 for cell in sweep.cells),
        effects=[(each, *draw_effect(each, colours, sweep.unit)) for each in effects(sweep)],
        maps=[(each, draw_map(each)) for each in grids[:MOST_MAPS]],
        maps_left_out=len(grids[MOST_MAPS:]),
        varied_rules={name.split(".")[1] for name in sweep.axes if name.startswith("rules.")},
        origins=ORIGINS,
    )
