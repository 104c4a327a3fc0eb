"""`tenfold compare`."""

from typing import Annotated

from typer import Option

from tenfold.cli.lab.options import Conflict, EngineName, Rules, Tactics, WorkerCount
from tenfold.cli.options import AsJson, Force, SceneName, Seed

_OUT = "Write NAME.csv and NAME.html. Default: compare, or with --json no files."
_RUNS = "How often to play each version."
_SIMULATE = "Play it, even in a game that can work it out exactly."


def compare(
    scene: SceneName,
    rule: Rules = None,
    out: Annotated[str | None, Option("--out", metavar="NAME", help=_OUT)] = None,
    runs: Annotated[int, Option("--runs", metavar="N", help=_RUNS)] = 10_000,
    seed: Seed = None,
    tactic: Tactics = None,
    conflict: Conflict = None,
    simulate: Annotated[bool, Option("--simulate", help=_SIMULATE)] = False,
    engine: EngineName = None,
    workers: WorkerCount = None,
    force: Force = False,
    as_json: AsJson = False,
) -> None:
    """Say what a house rule changes, by playing both versions on the same dice.

    Ctrl-C stops it and keeps the result so far.
    """
    from tenfold.cli import output
    from tenfold.cli.lab.arguments import read_rules, read_tactics
    from tenfold.cli.lab.comparison import print_comparison
    from tenfold.cli.lab.files import ReportFiles
    from tenfold.cli.lab.progress import showing_progress
    from tenfold.sim import comparing
    from tenfold.sim.comparison_files import Comparison
    from tenfold.sim.simulation import Interrupted

    files = ReportFiles(out, "compare", as_json=as_json, force=force)

    def report(found: Comparison) -> None:
        if found.runs or found.method == "exact":  # an empty one must not replace an earlier one
            files.write(found)
        (output.print_json if as_json else print_comparison)(found)

    try:
        with showing_progress("runs") as progress:
            found = comparing.compare(
                scene,
                read_rules(rule),
                runs,
                seed=seed,
                tactics=read_tactics(tactic),
                conflict=conflict,
                exact=not simulate,
                engine=engine,
                workers=workers,
                progress=progress,
            )
    except Interrupted as stop:
        report(stop.partial)
        raise
    report(found)
