"""Working through a grid: exactly where that can be done, and by simulation elsewhere."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from tenfold.core.arguments import must_be
from tenfold.core.refusal import Refusal, TooLarge, Unavailable
from tenfold.core.text import listed
from tenfold.sim.arguments import as_engine, as_int, check_tactics
from tenfold.sim.cell_jobs import CellJob, figures_of, work_out
from tenfold.sim.cells import Cell
from tenfold.sim.game_lab import lab_of
from tenfold.sim.grid import Grid
from tenfold.sim.idle import Version, idle_axes
from tenfold.sim.measures import measures_of
from tenfold.sim.scenario import Engine
from tenfold.sim.setups import rules_of, tactics_in, weapons_in
from tenfold.sim.simulation import (
    MOST_WORK,
    Interrupted,
    SceneOrName,
    check_runs,
    scenario_of,
    scene_of,
    seed_of,
)
from tenfold.sim.sweep_files import Sweep
from tenfold.sim.tactics import TacticError, Tactics
from tenfold.sim.workers import start_workers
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
    work = sum(job.work(exact=exact) for job in jobs)
    try:
        with start_workers(workers, work, scheduler) as pool:
            for index, cell in work_out(pool, jobs, seed, exact=exact):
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
) -> list[CellJob]:
    """Check every cell, so that a sweep cannot fail on its last one."""
    check_runs(runs, 0)

    def job(point: tuple[Any, ...]) -> CellJob:
        values, varied = grid.labels(point), grid.tactics_at(point)
        fixed = {name: tactic for name, tactic in tactics.items() if name not in varied}
        try:
            table = Table.start(grid.scene_at(point))
            scenario = scenario_of(table, fixed | varied, conflict)
            scenario = scenario.on_engine(engine, grid.size * runs * scenario.weight)
            measures = measures_of(scenario, lab_of(table.game).measures)
            return CellJob(values, scenario, measures, runs)
        except Refusal as refusal:
            where = listed(f"{name}={value}" for name, value in values.items())
            raise type(refusal)(f"With {where}: {refusal}") from None

    # Two corners go first: they show most values out of range, and most jobs that are too large.
    corners = [job(tuple(axis.values[end] for axis in grid.axes)) for end in (0, -1)]
    check_runs(runs, grid.size * min(corner.scenario.weight for corner in corners))
    jobs = list(map(job, grid.points()))
    check_runs(runs, sum(each.scenario.weight for each in jobs))
    return jobs


def _result(grid: Grid, jobs: list[CellJob], cells: dict[int, Cell | None], seed: int) -> Sweep:
    scene, first = grid.scene, jobs[0]
    scenarios = [job.scenario for job in jobs]
    done = {index: cell for index in sorted(cells) if (cell := cells[index])}
    versions = [Version(scenarios[n], figures_of(cell), cell.values) for n, cell in done.items()]
    idle = idle_axes([axis.variable for axis in grid.axes], versions, lab_of(scene.game).why_idle)
    return Sweep(
        game=scene.game.name,
        title=scene.title,
        conflict=first.scenario.conflict_name,
        seed=seed,
        unit=first.scenario.unit,
        axes={axis.name: axis.labels for axis in grid.axes},
        sides=tuple(dict.fromkeys(side for each in scenarios for side in each.outcomes)),
        tactics=tactics_in(scenarios),
        weapons=weapons_in(scenarios),
        rules=rules_of(scene),
        measures=first.further_measures,
        runs=first.runs,
        planned=len(jobs),
        cells=tuple(done.values()),
        too_large=tuple(jobs[index].values for index in sorted(cells) if not cells[index]),
        remarks=(*max(scenarios, key=lambda t: (len(t.outcomes), t.remarks)).remarks, *idle),
    )
