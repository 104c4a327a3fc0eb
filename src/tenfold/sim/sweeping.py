"""Working through a grid: exactly where that can be done, and by simulation elsewhere."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any

from tenfold.core.arguments import must_be
from tenfold.core.refusal import Refusal, TooLarge, Unavailable
from tenfold.core.text import listed
from tenfold.sim.arguments import as_engine, as_int, check_tactics
from tenfold.sim.cells import Cell, Label
from tenfold.sim.counts import RunCounts
from tenfold.sim.grid import Grid
from tenfold.sim.playing import batches
from tenfold.sim.scenario import Engine, Scenario
from tenfold.sim.simulation import (
    MOST_WORK,
    Interrupted,
    SceneOrName,
    check_runs,
    scenario_of,
    scene_of,
    seed_of,
)
from tenfold.sim.summary import summarise
from tenfold.sim.sweep_files import Sweep
from tenfold.sim.tactics import TacticError, Tactics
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
class _CellJob:
    values: dict[str, Label]
    scenario: Scenario


def sweep(
    scene: SceneOrName,
    vary: Mapping[str, Iterable[object] | str],
    runs: int = USUAL_RUNS,
    *,
    seed: int | None = None,
    tactics: Tactics | None = None,
    conflict: str | None = None,
    exact: bool = True,
    engine: str | None = None,
    workers: int | None = None,
    scheduler: str | None = None,
    progress: Callable[[int, int], object] | None = None,
) -> Sweep:
    """Work out a scene for every combination of the values in `vary`.

    Its keys are names such as "NAME.KEY" or "rules.KEY". A cell is exact if it can be
    and `exact` allows it, and otherwise is what `simulate` gives for the same `runs` and `seed`.
    `scheduler` is the address of a Dask scheduler, to use in place of this machine's cores.
    `progress` is called with the cells finished and planned. Ctrl-C raises `Interrupted`.
    """
    must_be("vary", vary, Mapping)
    must_be("exact", exact, bool)
    must_be("progress", progress, Callable, None)
    check_tactics(tactics)
    runs = as_int("runs", runs)
    grid = Grid(scene_of(scene), vary)
    jobs = _checked_jobs(grid, runs, tactics or {}, conflict or grid.conflict, as_engine(engine))
    solving = sum(p.scenario.solving_weight for p in jobs if exact or p.scenario.needs_solver)
    if solving > MOST_WORK:
        raise TooLarge(
            f"Solving these cells is as much work as {solving:,.0f} plain duels, and the limit "
            f"is {MOST_WORK:,}. Use a smaller grid, or other tactics."
        )
    seed = seed_of(seed)
    cells: dict[int, Cell | None] = {}
    work = sum((exact and p.scenario.solving_weight) or runs * p.scenario.cost for p in jobs)
    try:
        with start_workers(workers, work, scheduler) as pool:
            for index, cell in _work_out(pool, jobs, runs, seed, exact):
                cells[index] = cell
                if progress:
                    progress(len(cells), len(jobs))
    except KeyboardInterrupt:
        raise Interrupted(_result(grid, jobs, cells, seed)) from None
    except (Unavailable, TacticError) as failure:
        kind = TacticFailed if isinstance(failure, TacticError) else WorkersFailed
        raise kind(failure.message, _result(grid, jobs, cells, seed)) from failure
    return _result(grid, jobs, cells, seed)


def _checked_jobs(
    grid: Grid, runs: int, tactics: Tactics, conflict: str | None, engine: Engine | None
) -> list[_CellJob]:
    """Check every cell, so that a sweep cannot fail on its last one."""
    check_runs(runs, 0)

    def job(point: tuple[Any, ...]) -> _CellJob:
        values, varied = grid.labels(point), grid.tactics_at(point)
        fixed = {name: tactic for name, tactic in tactics.items() if name not in varied}
        try:
            table = Table.start(grid.scene_at(point))
            scenario = scenario_of(table, fixed | varied, conflict)
            return _CellJob(values, scenario.on_engine(engine, grid.size * runs * scenario.weight))
        except Refusal as refusal:
            where = listed(f"{name}={value}" for name, value in values.items())
            raise type(refusal)(f"With {where}: {refusal}") from None

    # Two corners go first: they show most values out of range, and most jobs that are too large.
    corners = [job(tuple(axis.values[end] for axis in grid.axes)) for end in (0, -1)]
    check_runs(runs, grid.size * min(corner.scenario.weight for corner in corners))
    jobs = list(map(job, grid.points()))
    check_runs(runs, sum(each.scenario.weight for each in jobs))
    return jobs


def _work_out(
    pool: Workers, jobs: list[_CellJob], runs: int, seed: int, exact: bool
) -> Iterator[tuple[int, Cell | None]]:
    """Each cell by its index. None is one whose tactic needs a solution that is too large."""
    left = dict(enumerate(jobs))
    whole = [
        (index, partial(_solved, job) if exact else partial(_played_from_solution, job, runs, seed))
        for index, job in left.items()
        if (job.scenario.solving_weight if exact else job.scenario.needs_solver)
    ]
    for index, cell in pool.run(whole):
        if cell or jobs[index].scenario.needs_solver:
            del left[index]
            yield index, cell
    counts_by_cell = defaultdict[int, RunCounts](RunCounts)
    parts = (
        (index, partial(job.scenario.batch, seed, batch))
        for index, job in left.items()
        for batch in batches(range(1, runs + 1), [job.scenario])
    )
    for index, counts in pool.run(parts):
        counts_by_cell[index] += counts
        if counts_by_cell[index].runs == runs:
            yield index, _simulated(jobs[index], counts_by_cell.pop(index), seed)


def _solved(job: _CellJob) -> Cell | None:
    try:
        win, unfinished, length, *_ = job.scenario.solve()
    except TooLarge:
        return None
    intervals = {side: (chance, chance) for side, chance in win.items()}
    return Cell(job.values, "exact", None, win, intervals, unfinished, length)


def _played_from_solution(job: _CellJob, runs: int, seed: int) -> Cell | None:
    """In one piece, since each piece would have to solve it again."""
    try:
        scenario = job.scenario.prepared()
    except TooLarge:
        return None
    return _simulated(job, scenario.batch(seed, range(1, runs + 1)), seed)


def _simulated(job: _CellJob, counts: RunCounts, seed: int) -> Cell:
    found = summarise(job.scenario, counts, seed, counts.runs)
    length = found.length.mean if found.length else None
    return Cell(
        job.values,
        "simulated",
        found.runs,
        found.win,
        found.interval,
        found.unfinished,
        length,
        found.engine,
    )


def _by_name(jobs: list[_CellJob], of: Callable[[Scenario], Mapping[int, str]]) -> dict[str, str]:
    """What each character has in any of the cells."""
    found: dict[str, dict[str, None]] = defaultdict(dict)
    for job in jobs:
        for member in job.scenario.state.cast:
            if value := of(job.scenario).get(member.id):
                found[member.name][value] = None
    return {name: listed(values, "or") for name, values in found.items()}


def _result(grid: Grid, jobs: list[_CellJob], cells: dict[int, Cell | None], seed: int) -> Sweep:
    scene, first = grid.scene, jobs[0].scenario
    rulebook = scene.game.rulebook
    return Sweep(
        game=scene.game.name,
        title=scene.title,
        conflict=first.conflict_name,
        seed=seed,
        unit=first.unit,
        axes={axis.name: axis.labels for axis in grid.axes},
        sides=tuple(dict.fromkeys(side for job in jobs for side in job.scenario.outcomes)),
        tactics=_by_name(jobs, lambda scenario: scenario.tactic_names),
        weapons=_by_name(jobs, lambda scenario: scenario.weapons),
        rules=tuple(rulebook.in_force(rulebook.amended(rulebook.defaults, scene.rules))),
        planned=len(jobs),
        cells=tuple(cell for index in sorted(cells) if (cell := cells[index])),
        too_large=tuple(jobs[index].values for index in sorted(cells) if not cells[index]),
        remarks=max((p.scenario for p in jobs), key=lambda t: (len(t.outcomes), t.remarks)).remarks,
    )
