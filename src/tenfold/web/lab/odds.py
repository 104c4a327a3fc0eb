"""Moving to `sim.odds_query`."""

from tenfold.sim.odds_query import address, rules_query

__all__ = ["address", "rules_query"]
