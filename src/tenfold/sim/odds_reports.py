"""The tables of odds that the terminal and the odds page both show."""

from tenfold.ascend.odds.report import ascend_report
from tenfold.rev03.odds.report import rev03_report
from tenfold.sim.odds import Column, OddsReport, OddsTable

__all__ = ["Column", "OddsReport", "OddsTable", "ascend_report", "rev03_report"]
