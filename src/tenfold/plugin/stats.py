"""For a game's `stats` part, which defines `STATS`: an instance of a subclass of `StatsReader`."""

from tenfold.sim.stats.figures import CountTable
from tenfold.sim.stats.ledger import Ledger
from tenfold.sim.stats.reader import StatsReader

__all__ = ["CountTable", "Ledger", "StatsReader"]
