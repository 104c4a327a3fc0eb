"""`tenfold simulate`."""

from typing import Annotated

from typer import Option

from tenfold.cli.lab.options import Conflict, EngineName, Tactics, WorkerCount
from tenfold.cli.options import AsJson, SceneName, Seed

_SHOW = "Print that one run as a play-by-play instead. Runs count from 1."


def simulate(
    scene: SceneName,
    runs: Annotated[int, Option("--runs", metavar="N", help="How often to play.")] = 10_000,
    seed: Seed = None,
    tactic: Tactics = None,
    conflict: Conflict = None,
    show: Annotated[int | None, Option("--show", metavar="RUN", help=_SHOW)] = None,
    engine: EngineName = None,
    workers: WorkerCount = None,
    as_json: AsJson = False,
) -> None:
    """Play a scene many times, and say who wins.

    Ctrl-C stops it and prints the result so far.
    """
    from tenfold.cli import output
    from tenfold.cli.lab.arguments import read_tactics
    from tenfold.cli.lab.progress import showing_progress
    from tenfold.cli.lab.results import print_simulation
    from tenfold.cli.telling import told
    from tenfold.sim import simulation
    from tenfold.sim.arguments import as_engine

    tactics = read_tactics(tactic)
    if show is not None:
        as_engine(engine)  # either gives this run, and the referee tells it
        seed = simulation.seed_of(seed)
        table = simulation.replay(scene, show, seed=seed, tactics=tactics, conflict=conflict)
        if as_json:
            output.print_json({"run": show, "seed": seed, "chronicle": list(table.chronicle())})
        else:
            output.console().print(f"Run {show:,}, seed {seed}", *told(table.chronicle()), sep="\n")
        return

    report = output.print_json if as_json else print_simulation
    try:
        with showing_progress("runs") as progress:
            found = simulation.simulate(
                scene,
                runs,
                seed=seed,
                tactics=tactics,
                conflict=conflict,
                engine=engine,
                workers=workers,
                progress=progress,
            )
    except simulation.Interrupted as stop:
        report(stop.partial)
        raise
    report(found)
