"""The exact odds of Ascend, from the same arithmetic that referees a roll."""

from tenfold.ascend.odds.choices import forecast
from tenfold.ascend.odds.conflicts import ConflictOdds, conflict_odds
from tenfold.ascend.odds.contests import ContestOdds, contest_odds, group_odds
from tenfold.ascend.odds.options import ODDS
from tenfold.ascend.odds.pools import PoolOdds, improvements, pool_odds
from tenfold.ascend.odds.sheets import what_it_rolls

__all__ = [
    "ODDS",
    "ConflictOdds",
    "ContestOdds",
    "PoolOdds",
    "conflict_odds",
    "contest_odds",
    "forecast",
    "group_odds",
    "improvements",
    "pool_odds",
    "what_it_rolls",
]
