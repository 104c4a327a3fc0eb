"""Playing a scene many times."""

import os
import secrets
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, TypeAlias

from tenfold import ascend
from tenfold.ascend.lab.conflict import LongConflict
from tenfold.core.commands import Command
from tenfold.core.refusal import Invalid, TooLarge
from tenfold.core.registry import load_scene
from tenfold.core.scene import Scene
from tenfold.core.state import AnyCampaign
from tenfold.rev03 import State as Rev03State
from tenfold.rev03.lab.fight import Fight
from tenfold.sim.casting import Tactics
from tenfold.sim.findings import Simulation, findings
from tenfold.sim.tally import Tally
from tenfold.sim.trial import Trial, dice_of
from tenfold.sim.workers import Shared, start_workers
from tenfold.table.table import Table

SceneOrName: TypeAlias = Scene[Any] | str | os.PathLike[str]

USUAL_RUNS = 10_000
MOST_RUNS = 10_000_000
MOST_WORK = 50_000_000
"""In duels' worth: some hours of one core."""
_BATCH_WORK = 250


class Interrupted(KeyboardInterrupt):
    """Ctrl-C stopped the lab. `partial` is the `Simulation` or `Sweep` of what was done."""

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
    workers: int | None = None,
    progress: Callable[[int, int], object] | None = None,
) -> Simulation:
    """Play a Rev03 fight or an Ascend long conflict `runs` times, from a scene or a live table.

    `tactics` gives characters or sides a built-in tactic by name, or a function of your own.
    A seed gives the same result on any number of `workers`; by default every core works.
    `progress` is called with the runs played and planned. Ctrl-C raises `Interrupted`.
    """
    state = scene.state if isinstance(scene, Table) else Table.start(scene_of(scene)).state
    trial = trial_of(state, tactics, conflict)
    check_runs(runs, trial.weight)
    seed = seed_of(seed)
    tally = Tally()
    early: dict[int, Tally] = {}  # counted in order, so a partial result is that of fewer runs
    try:
        with start_workers(workers, runs * trial.weight) as team:
            play = Shared(trial.prepared().batch)
            jobs = ((b.start, partial(play, seed, b)) for b in batches(runs, trial.weight))
            for start, batch in team.run(jobs):
                early[start] = batch
                while tally.runs + 1 in early:
                    tally += early.pop(tally.runs + 1)
                if progress:
                    progress(tally.runs, runs)
    except KeyboardInterrupt:
        raise Interrupted(findings(trial, tally, seed, runs)) from None
    return findings(trial, tally, seed, runs)


def replay(
    scene: SceneOrName,
    run: int,
    *,
    seed: int,
    tactics: Tactics | None = None,
    conflict: str | None = None,
) -> Table[Any]:
    """A table at which one run of a simulation has been played. Runs count from 1."""
    if not 1 <= run <= MOST_RUNS:
        raise Invalid(f"Runs are numbered from 1 to {MOST_RUNS:,}, and there is no {run:,}.")
    table = Table.start(scene_of(scene), dice_of(seed, run))
    trial = trial_of(table.state, tactics, conflict).prepared()
    commands: list[Command] = [*trial.opening]
    trial.batch(seed, range(run, run + 1), commands.append)
    for command in commands:
        table.commit(command)
    return table


def scene_of(scene: SceneOrName) -> Scene[Any]:
    return scene if isinstance(scene, Scene) else load_scene(scene)


def seed_of(seed: int | None) -> int:
    """A new seed is short enough to type again."""
    return secrets.randbelow(1_000_000) if seed is None else seed


def trial_of(
    state: AnyCampaign, tactics: Tactics | None = None, conflict: str | int | None = None
) -> Trial:
    if isinstance(state, ascend.State):
        return LongConflict(state, tactics or {}, conflict)
    if conflict is not None:
        raise Invalid("Long conflicts belong to Ascend. A Rev03 scene is played as one fight.")
    assert isinstance(state, Rev03State)
    return Fight(state, tactics or {})


def check_runs(runs: int, weight: float) -> None:
    """Refuse too many runs, where one run of everything weighs as much as `weight` duels."""
    if not isinstance(runs, int) or runs < 1:
        raise Invalid(f"The runs must be a whole number from 1 up, not {runs!r}.")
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


def batches(runs: int, weight: float, first: int = 8) -> Iterator[range]:
    """Run numbers in batches. The early ones are small, so that slow runs still show progress."""
    most = max(1, int(_BATCH_WORK / weight))
    start, size = 1, min(first, most)
    while start <= runs:
        yield range(start, min(start + size, runs + 1))
        start, size = start + size, min(most, size + size // 2 + 1)
