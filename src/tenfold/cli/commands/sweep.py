"""`tenfold sweep`."""

from typing import Annotated

from typer import Option

from tenfold.cli.lab.options import Conflict, EngineName, Tactics, WorkerCount
from tenfold.cli.options import AsJson, Force, SceneName, Seed

_VARY = (
    "What to vary, as in NAME.KEY=1..6, SIDE.tactic=ONE,OTHER or rules.KEY=2,4,8. "
    "Repeat it for a grid."
)
_OUT = "Write NAME.csv and NAME.html. Default: sweep, or with --json no files."
_RUNS = "How often to play each cell that cannot be solved."
_SCHEDULER = "Work on the Dask cluster with this scheduler."


def sweep(
    scene: SceneName,
    vary: Annotated[list[str], Option("--vary", metavar="WHAT=VALUES", help=_VARY)],
    out: Annotated[str | None, Option("--out", metavar="NAME", help=_OUT)] = None,
    runs: Annotated[int, Option("--runs", metavar="N", help=_RUNS)] = 2_000,
    seed: Seed = None,
    tactic: Tactics = None,
    conflict: Conflict = None,
    simulate: Annotated[bool, Option("--simulate", help="Simulate every cell.")] = False,
    engine: EngineName = None,
    workers: WorkerCount = None,
    scheduler: Annotated[
        str | None, Option("--scheduler", metavar="ADDRESS", help=_SCHEDULER)
    ] = None,
    force: Force = False,
    as_json: AsJson = False,
) -> None:
    """Vary sheet values or house rules over a grid, and write a balance report.

    Ctrl-C stops it and keeps the finished cells.
    """
    import logging

    from tenfold.cli import output
    from tenfold.cli.lab.arguments import pairs, read_tactics
    from tenfold.cli.lab.files import ReportFiles
    from tenfold.cli.lab.progress import showing_progress
    from tenfold.cli.lab.results import print_sweep
    from tenfold.sim import sweeping
    from tenfold.sim.simulation import Interrupted
    from tenfold.sim.sweep_files import Sweep

    if scheduler:
        logging.disable(logging.ERROR)  # Dask logs a traceback for what we say in a sentence
    files = ReportFiles(out, "sweep", as_json=as_json, force=force)

    def report(swept: Sweep) -> None:
        if swept.cells or swept.too_large:  # an empty sweep must not replace an earlier one
            files.write(swept)
        (output.print_json if as_json else print_sweep)(swept)

    try:
        with showing_progress("cells") as progress:
            swept = sweeping.sweep(
                scene,
                pairs(vary, "--vary", "NAME.KEY=1..3"),
                runs,
                seed=seed,
                tactics=read_tactics(tactic),
                conflict=conflict,
                exact=not simulate,
                engine=engine,
                workers=workers,
                scheduler=scheduler,
                progress=progress,
            )
    except (Interrupted, sweeping.CutShort) as stop:
        if stop.partial.cells or isinstance(stop, Interrupted):
            report(stop.partial)
        raise
    report(swept)
