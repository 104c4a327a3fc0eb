"""For a game's `lab` part, which defines `LAB`: an instance of its own subclass of `Lab`."""

from tenfold.sim.arguments import check_tactics
from tenfold.sim.counts import RunCounts
from tenfold.sim.game_lab import Bar, CastChart, Lab, SolutionReport
from tenfold.sim.scenario import ExactResult, Recorder, Scenario
from tenfold.sim.simulation import SceneOrName, scene_of
from tenfold.sim.summary import Fate
from tenfold.sim.tactics import TacticChoice, TacticFunction, Tactics, UserTactic, assign, name_of
from tenfold.sim.variables import KeyPath, SweepVariables

__all__ = [
    "Bar",
    "CastChart",
    "ExactResult",
    "Fate",
    "KeyPath",
    "Lab",
    "Recorder",
    "RunCounts",
    "Scenario",
    "SceneOrName",
    "SolutionReport",
    "SweepVariables",
    "TacticChoice",
    "TacticFunction",
    "Tactics",
    "UserTactic",
    "assign",
    "check_tactics",
    "name_of",
    "scene_of",
]
