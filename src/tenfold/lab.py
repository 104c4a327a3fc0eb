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
from tenfold.sim.builds.files import Builds
from tenfold.sim.builds.result import Build
from tenfold.sim.builds.search import builds
from tenfold.sim.cells import Cell
from tenfold.sim.comparing import compare
from tenfold.sim.comparison import Difference
from tenfold.sim.comparison_files import Comparison
from tenfold.sim.estimate_figures import Estimate
from tenfold.sim.estimates import estimate
from tenfold.sim.questions import Agenda, open_questions
from tenfold.sim.simulation import Interrupted, replay, simulate
from tenfold.sim.stats.counting import stats
from tenfold.sim.stats.results import Stats
from tenfold.sim.summary import Fate, Length, Simulation
from tenfold.sim.sweep_files import Sweep
from tenfold.sim.sweeping import sweep
from tenfold.sim.tactics import TacticError

__all__ = [
    "ActionOdds",
    "Agenda",
    "Build",
    "Builds",
    "Cell",
    "Comparison",
    "ConflictOdds",
    "ContestOdds",
    "Difference",
    "Estimate",
    "Fate",
    "Interrupted",
    "Length",
    "PoolOdds",
    "Simulation",
    "Solution",
    "Stats",
    "Sweep",
    "TacticError",
    "action_odds",
    "builds",
    "compare",
    "conflict_odds",
    "contest_odds",
    "estimate",
    "group_odds",
    "improvements",
    "open_questions",
    "pool_odds",
    "replay",
    "simulate",
    "solve",
    "stats",
    "sweep",
]
