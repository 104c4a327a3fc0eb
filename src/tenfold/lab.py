"""The lab: what a scene is likely to do, worked out with the rules that referee it.

Importing it is cheap. NumPy, Matplotlib and Dask load only in the work that needs them.
"""

from tenfold.ascend.odds import (
    ConflictOdds,
    ContestOdds,
    PoolOdds,
    conflict_odds,
    contest_odds,
    group_odds,
    improvements,
    pool_odds,
)
from tenfold.rev03.lab.solver import Solution, solve
from tenfold.rev03.odds import ActionOdds, action_odds
from tenfold.sim.cells import Cell
from tenfold.sim.simulation import Interrupted, replay, simulate
from tenfold.sim.summary import Fate, Length, Simulation
from tenfold.sim.sweep_files import Sweep
from tenfold.sim.sweeping import sweep
from tenfold.sim.tactics import TacticError

__all__ = [
    "ActionOdds",
    "Cell",
    "ConflictOdds",
    "ContestOdds",
    "Fate",
    "Interrupted",
    "Length",
    "PoolOdds",
    "Simulation",
    "Solution",
    "Sweep",
    "TacticError",
    "action_odds",
    "conflict_odds",
    "contest_odds",
    "group_odds",
    "improvements",
    "pool_odds",
    "replay",
    "simulate",
    "solve",
    "sweep",
]
