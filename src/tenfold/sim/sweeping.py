"""Working through a grid: exactly where that can be done, and by simulation elsewhere."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any

from tenfold.core.refusal import Refusal, TooLarge, Unavailable
from tenfold.core.text import listed
from tenfold.sim.casting import TacticError, Tactics
from tenfold.sim.cells import Cell, Sweep
from tenfold.sim.exact import solve_exactly, solving_weight
from tenfold.sim.findings import findings
from tenfold.sim.grid import Grid, Label
from tenfold.sim.simulation import (
    MOST_WORK,
    Interrupted,
    SceneOrName,
    batches,
    check_runs,
    scene_of,
    seed_of,
    trial_of,
)
from tenfold.sim.tally import Tally
from tenfold.sim.trial import Trial
from tenfold.sim.workers import Workers, start_workers
from tenfold.table.table import Table

USUAL_RUNS = 2_000


class CutShort(Refusal):
    """A sweep failed on the way. `partial` is the sweep of the cells that were finished."""

    def __init__(self, message: str, partial: Sweep) -> None:
        super().__init__(message)
        self.partial = partial


class WorkersFailed(CutShort, Unavailable):
    pass


class TacticFailed(CutShort, TacticError):
    pass


@dataclass(frozen=True)
class _Plan:
    values: dict[str, Label]
    trial: Trial


def sweep(
    scene: SceneOrName,
    vary: Mapping[str, Iterable[object] | str],
    runs: int = USUAL_RUNS,
    *,
    seed: int | None = None,
    tactics: Tactics | None = None,
    conflict: str | None = None,
    exact: bool = True,
    workers: int | None = None,
    scheduler: str | None = None,
    progress: Callable[[int, int], object] | None = None,
) -> Sweep:
    """Work out a scene for every combination of the values in `vary`.

    Its keys are names such as "Mara.poise" or "rules.buy_costs.1". A cell is exact if it can be
    and `exact` allows it, and otherwise is what `simulate` gives for the same `runs` and `seed`.
    `scheduler` is the address of a Dask scheduler, to use in place of this machine's cores.
    `progress` is called with the cells finished and planned. Ctrl-C raises `Interrupted`.
    """
    grid = Grid(scene_of(scene), vary)
    plans = _plans(grid, runs, tactics or {}, conflict or grid.conflict)
    solving = sum(solving_weight(p.trial) for p in plans if exact or p.trial.needs_solver)
    if solving > MOST_WORK:
        raise TooLarge(
            f"Solving these cells is as much work as {solving:,.0f} plain duels, and the limit "
            f"is {MOST_WORK:,}. Use a smaller grid, or another tactic than best."
        )
    seed = seed_of(seed)
    cells: dict[int, Cell | None] = {}
    work = sum((exact and solving_weight(p.trial)) or runs * p.trial.weight for p in plans)
    try:
        with start_workers(workers, work, scheduler) as team:
            for place, cell in _work_out(team, plans, runs, seed, exact):
                cells[place] = cell
                if progress:
                    progress(len(cells), len(plans))
    except KeyboardInterrupt:
        raise Interrupted(_gathered(grid, plans, cells, seed)) from None
    except (Unavailable, TacticError) as failure:
        kind = TacticFailed if isinstance(failure, TacticError) else WorkersFailed
        raise kind(failure.message, _gathered(grid, plans, cells, seed)) from failure
    return _gathered(grid, plans, cells, seed)


def _plans(grid: Grid, runs: int, tactics: Tactics, conflict: str | None) -> list[_Plan]:
    """Check every cell, so that a sweep cannot fail on its last one."""
    check_runs(runs, 0)

    def plan(point: tuple[Any, ...]) -> _Plan:
        values, varied = grid.labels(point), grid.tactics_at(point)
        fixed = {name: tactic for name, tactic in tactics.items() if name not in varied}
        try:
            state = Table.start(grid.scene_at(point)).state
            return _Plan(values, trial_of(state, fixed | varied, conflict))
        except Refusal as refusal:
            where = listed(f"{name}={value}" for name, value in values.items())
            raise type(refusal)(f"With {where}: {refusal}") from None

    # Two corners go first: they show most values out of range, and most jobs that are too large.
    corners = [plan(tuple(axis.values[end] for axis in grid.axes)) for end in (0, -1)]
    check_runs(runs, grid.size * min(corner.trial.weight for corner in corners))
    plans = list(map(plan, grid.points()))
    check_runs(runs, sum(each.trial.weight for each in plans))
    return plans


def _work_out(
    team: Workers, plans: list[_Plan], runs: int, seed: int, exact: bool
) -> Iterator[tuple[int, Cell | None]]:
    """Each cell by its place. None is one that has `best` in a duel too large to solve."""
    left = dict(enumerate(plans))
    whole = [
        (place, partial(_solved, plan) if exact else partial(_played_at_best, plan, runs, seed))
        for place, plan in left.items()
        if (solving_weight(plan.trial) if exact else plan.trial.needs_solver)
    ]
    for place, cell in team.run(whole):
        if cell or plans[place].trial.needs_solver:
            del left[place]
            yield place, cell
    tallies = defaultdict[int, Tally](Tally)
    parts = (
        (place, partial(plan.trial.batch, seed, batch))
        for place, plan in left.items()
        for batch in batches(runs, plan.trial.weight, first=runs)
    )
    for place, tally in team.run(parts):
        tallies[place] += tally
        if tallies[place].runs == runs:
            yield place, _simulated(plans[place], tallies.pop(place), seed)


def _solved(plan: _Plan) -> Cell | None:
    try:
        win, unfinished, length = solve_exactly(plan.trial)
    except TooLarge:
        return None
    intervals = {side: (chance, chance) for side, chance in win.items()}
    return Cell(plan.values, "exact", None, win, intervals, unfinished, length)


def _played_at_best(plan: _Plan, runs: int, seed: int) -> Cell | None:
    """In one piece, since each piece would have to solve the duel again."""
    try:
        trial = plan.trial.prepared()
    except TooLarge:
        return None
    return _simulated(plan, trial.batch(seed, range(1, runs + 1)), seed)


def _simulated(plan: _Plan, tally: Tally, seed: int) -> Cell:
    found = findings(plan.trial, tally, seed, tally.runs)
    length = found.length.mean if found.length else None
    return Cell(
        plan.values, "simulated", found.runs, found.win, found.interval, found.unfinished, length
    )


def _gathered(grid: Grid, plans: list[_Plan], cells: dict[int, Cell | None], seed: int) -> Sweep:
    scene, first = grid.scene, plans[0].trial
    rulebook = scene.game.rulebook
    tactics: dict[str, dict[str, None]] = defaultdict(dict)
    for plan in plans:
        for member in plan.trial.state.cast:
            if tactic := plan.trial.tactic_names.get(member.id):
                tactics[member.name][tactic] = None
    return Sweep(
        game=scene.game.name,
        title=scene.title,
        conflict=first.conflict_name,
        seed=seed,
        unit=first.unit,
        axes={axis.name: axis.labels for axis in grid.axes},
        sides=tuple(dict.fromkeys(side for plan in plans for side in plan.trial.outcomes)),
        tactics={name: listed(used, "or") for name, used in tactics.items()},
        rules=tuple(rulebook.in_force(rulebook.amended(rulebook.defaults, scene.rules))),
        planned=len(plans),
        cells=tuple(cell for place in sorted(cells) if (cell := cells[place])),
        too_large=tuple(plans[place].values for place in sorted(cells) if not cells[place]),
        remarks=max((p.trial for p in plans), key=lambda t: (len(t.outcomes), t.remarks)).remarks,
    )
