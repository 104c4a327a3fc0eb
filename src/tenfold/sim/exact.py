"""The exact result of a scene, where there is one to be had."""

from typing import NamedTuple

from tenfold.ascend import State, Test
from tenfold.ascend.lab.conflict import HEROES, OPPOSITION, LongConflict
from tenfold.ascend.odds import conflict_odds, pool_odds
from tenfold.ascend.rules.plan import plan_test
from tenfold.rev03.lab.solver import solve_from
from tenfold.sim.trial import Trial


class Exact(NamedTuple):
    win: dict[str, float]
    unfinished: float
    length: float | None


def solving_weight(trial: Trial) -> float:
    """The work of `solve_exactly` in duels' worth, or 0 for a trial that it cannot take."""
    if trial.has_own_tactics:
        return 0
    if isinstance(trial, LongConflict):
        return 10 * trial.weight
    if len(trial.sides) > 2:
        return 0
    return (5_000 if trial.needs_solver else 200) * trial.weight


def solve_exactly(trial: Trial) -> Exact:
    """Takes the trial of a fresh scene. Raises `TooLarge` for one that can only be simulated."""
    if isinstance(trial, LongConflict):
        return _long_conflict(trial)
    solution = solve_from(trial.state, trial.tactic_names)[0]
    return Exact(solution.win, solution.unfinished, solution.ticks)


def _long_conflict(trial: LongConflict) -> Exact:
    """A built-in tactic makes the same Test every time, so the pools just go round."""
    state: State = trial.state
    (conflict,) = state.conflicts
    tests = (trial.tactics[id](state, state.by_id(id)) for id in trial.turns)
    pools = (plan_test(state, test).pool for test in tests if isinstance(test, Test))
    odds = conflict_odds(
        [pool_odds(p.dice, p.skill.rating, p.difficulty, rules=state.rules) for p in pools],
        conflict.goal,
        conflict.limit,
    )
    return Exact({HEROES: float(odds.wins), OPPOSITION: float(odds.loses)}, 0.0, float(odds.tests))
