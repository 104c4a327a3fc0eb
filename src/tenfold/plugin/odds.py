"""For a game's `odds` part. If that defines `ODDS`, an `OddsCalculator`, it gets an odds page."""

from tenfold.core.arguments import must_be
from tenfold.core.odds import Forecast, enumerate_rolls, percent
from tenfold.sim.arguments import as_int
from tenfold.sim.odds import Column, Figure, OddsReport, OddsTable, Shading
from tenfold.sim.odds_options import OddsCalculator, OddsOption, OddsTopic

__all__ = [
    "Column",
    "Figure",
    "Forecast",
    "OddsCalculator",
    "OddsOption",
    "OddsReport",
    "OddsTable",
    "OddsTopic",
    "Shading",
    "as_int",
    "enumerate_rolls",
    "must_be",
    "percent",
]
