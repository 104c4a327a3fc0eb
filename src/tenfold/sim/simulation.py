"""Playing a scene many times."""

import os
import secrets
from collections.abc import Callable, Iterator
from typing import Any, TypeAlias

from tenfold.core.arguments import must_be
from tenfold.core.commands import Command
from tenfold.core.refusal import Invalid, TooLarge
from tenfold.core.scene import Scene
from tenfold.core.scene_files import load_scene
from tenfold.sim.arguments import as_engine, as_int, check_tactics
from tenfold.sim.counts import RunCounts
from tenfold.sim.game_lab import lab_of
from tenfold.sim.playing import play_together
from tenfold.sim.runs import Runs
from tenfold.sim.scenario import Scenario, dice_of
from tenfold.sim.summary import Simulation, summarise
from tenfold.sim.tactics import Tactics
from tenfold.sim.workers import start_workers
from tenfold.table.table import Table

SceneOrName: TypeAlias = Scene[Any] | str | os.PathLike[str]

USUAL_RUNS = 10_000
MOST_RUNS = 10_000_000
MOST_WORK = 50_000_000
"""In duels' worth: some hours of one core on the referee."""


class Interrupted(KeyboardInterrupt):
    """Ctrl-C stopped the lab. `partial` is the call's usual result, of what was done."""

    def __init__(self, partial: Any) -> None:
        super().__init__("What was done so far is in this exception's `partial`.")
        self.partial = partial


def simulate(
    scene: SceneOrName | Table[Any],
    runs: int = USUAL_RUNS,
    *,
    seed: int | None = None,
    tactics: Tactics | None = None,
    conflict: str | None = None,
    engine: str | None = None,
    workers: int | None = None,
    progress: Callable[[int, int], object] | None = None,
) -> Simulation:
    """Play a scene `runs` times, or play on from where a table stands.

    `tactics` gives characters or sides a built-in tactic by name, or a function of your own.
    A seed gives the same result on either `engine`, "referee" or "batch", and on any number of
    `workers`. By default the faster engine plays if it can, and every core works.
    `progress` is called with the runs played and planned. Ctrl-C raises `Interrupted`.
    """
    must_be("scene", scene, Scene, Table, str, os.PathLike)
    must_be("progress", progress, Callable, None)
    runs = as_int("runs", runs)
    table = scene if isinstance(scene, Table) else Table.start(scene_of(scene))
    scenario = scenario_of(table, tactics, conflict)
    scenario = scenario.on_engine(as_engine(engine), runs * scenario.weight)
    check_runs(runs, scenario.weight)
    seed = seed_of(seed)
    counts = RunCounts()
    try:
        with start_workers(workers, runs * scenario.cost) as pool:
            numbers = range(1, runs + 1)
            for batch in play_together(pool, [scenario.prepared()], seed, numbers, _counted):
                counts += batch
                if progress:
                    progress(counts.runs, runs)
    except KeyboardInterrupt:
        raise Interrupted(summarise(scenario, counts, seed, runs)) from None
    return summarise(scenario, counts, seed, runs)


def _counted(runs: Iterator[Runs]) -> RunCounts:
    return RunCounts.of(next(runs))


def replay(
    scene: SceneOrName,
    run: int,
    *,
    seed: int,
    tactics: Tactics | None = None,
    conflict: str | None = None,
) -> Table[Any]:
    """A table at which one run of a simulation has been played. Runs count from 1."""
    run, seed = as_int("run", run), as_int("seed", seed)
    if not 1 <= run <= MOST_RUNS:
        raise Invalid(f"Runs are numbered from 1 to {MOST_RUNS:,}, and there is no {run:,}.")
    table = Table.start(scene_of(scene), dice_of(seed, run))
    scenario = scenario_of(table, tactics, conflict).prepared()
    commands: list[Command] = [*scenario.opening]
    scenario.runs(seed, range(run, run + 1), commands.append)
    for command in commands:
        table.commit(command)
    return table


def scene_of(scene: SceneOrName) -> Scene[Any]:
    """A scene as it is, or the one in this file or with this example's name."""
    must_be("scene", scene, Scene, str, os.PathLike)
    return scene if isinstance(scene, Scene) else load_scene(scene)


def seed_of(seed: int | None) -> int:
    """A new seed is short enough to type again."""
    return secrets.randbelow(1_000_000) if seed is None else as_int("seed", seed)


def scenario_of(table: Table[Any], tactics: Tactics | None, conflict: str | None) -> Scenario:
    check_tactics(tactics)
    must_be("conflict", conflict, str, None)
    return lab_of(table.game).scenario(table.state, tactics or {}, conflict)


def check_runs(runs: int, weight: float) -> None:
    """Refuse too many runs, where one run of everything weighs as much as `weight` duels."""
    if runs < 1:
        raise Invalid(f"The runs must be a whole number from 1 up, not {runs}.")
    if runs > MOST_RUNS:
        raise TooLarge(
            f"The limit is {MOST_RUNS:,} runs, which tell a chance to within 0.03 points. "
            "Ask for fewer, or have a duel solved exactly: tenfold solve"
        )
    if runs * weight > MOST_WORK:
        fitting = int(MOST_WORK / weight)
        raise TooLarge(
            f"This is as much work as {runs * weight:,.0f} plain duels, and the limit is "
            f"{MOST_WORK:,}. Ask for at most {fitting:,} runs, or for a smaller cast or grid."
        )
