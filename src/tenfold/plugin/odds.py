"""For a game's `odds` part."""

from tenfold.core.odds import Forecast, enumerate_rolls, percent
from tenfold.sim.odds import Cell, Column, OddsReport, OddsTable

__all__ = ["Cell", "Column", "Forecast", "OddsReport", "OddsTable", "enumerate_rolls", "percent"]
