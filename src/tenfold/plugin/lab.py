"""For a game's `lab` part."""

from tenfold.core.registry import load_scene
from tenfold.sim.casting import Choice, Function, Tactics, UserTactic, assign, name_of
from tenfold.sim.tally import Tally
from tenfold.sim.trial import Record, Trial

__all__ = [
    "Choice",
    "Function",
    "Record",
    "Tactics",
    "Tally",
    "Trial",
    "UserTactic",
    "assign",
    "load_scene",
    "name_of",
]
