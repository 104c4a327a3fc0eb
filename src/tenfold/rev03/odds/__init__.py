"""The exact odds of Rev03, found by putting each face in turn through the rules."""

from tenfold.rev03.odds.actions import ActionOdds, action_odds
from tenfold.rev03.odds.choices import forecast
from tenfold.rev03.odds.options import ODDS
from tenfold.rev03.odds.sheets import preview

__all__ = ["ODDS", "ActionOdds", "action_odds", "forecast", "preview"]
