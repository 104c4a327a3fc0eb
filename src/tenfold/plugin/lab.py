"""For a game's `lab` part, which defines `LAB`: an instance of its own subclass of `Lab`."""

from tenfold.sim.arguments import check_tactics
from tenfold.sim.counts import RunCounts
from tenfold.sim.game_lab import Bar, CastChart, Lab, Play, SolutionReport
from tenfold.sim.idle import Idle
from tenfold.sim.runs import NOBODY, Runs, Tally
from tenfold.sim.scenario import Engine, ExactResult, Recorder, Scenario, dice_of, seed_texts
from tenfold.sim.sheets import Pressure, Rating, Sheets
from tenfold.sim.simulation import SceneOrName, scene_of
from tenfold.sim.summary import Fate
from tenfold.sim.tactics import TacticChoice, TacticFunction, Tactics, UserTactic, assign, name_of
from tenfold.sim.variables import KeyPath, SweepVariables

__all__ = [
    "NOBODY",
    "Bar",
    "CastChart",
    "Engine",
    "ExactResult",
    "Fate",
    "Idle",
    "KeyPath",
    "Lab",
    "Play",
    "Pressure",
    "Rating",
    "Recorder",
    "RunCounts",
    "Runs",
    "Scenario",
    "SceneOrName",
    "Sheets",
    "SolutionReport",
    "SweepVariables",
    "TacticChoice",
    "TacticFunction",
    "Tactics",
    "Tally",
    "UserTactic",
    "assign",
    "check_tactics",
    "dice_of",
    "name_of",
    "scene_of",
    "seed_texts",
]
