"""`tenfold builds`."""

from typing import Annotated

from typer import Option

from tenfold.cli.lab.options import Conflict, EngineName, Rules, Tactics, WorkerCount
from tenfold.cli.options import AsJson, Force, SceneName, Seed

_FOR = "Whose sheet to change: a character, or a group."
_POINTS = "The most that its ratings may add up to. Default: what they do now."
_AGAINST = "Who gets as many points to beat it with. Default: the first opponent."
_OUT = "Write NAME.csv and NAME.html. Default: builds, or with --json no files."
_RUNS = "How often to play each of the leaders on fresh dice."


def builds(
    scene: SceneName,
    name: Annotated[str, Option("--for", metavar="NAME", help=_FOR)],
    points: Annotated[int | None, Option("--points", metavar="N", help=_POINTS)] = None,
    against: Annotated[str | None, Option("--against", metavar="NAME", help=_AGAINST)] = None,
    rule: Rules = None,
    out: Annotated[str | None, Option("--out", metavar="NAME", help=_OUT)] = None,
    runs: Annotated[int, Option("--runs", metavar="N", help=_RUNS)] = 10_000,
    seed: Seed = None,
    tactic: Tactics = None,
    conflict: Conflict = None,
    engine: EngineName = None,
    workers: WorkerCount = None,
    force: Force = False,
    as_json: AsJson = False,
) -> None:
    """Find the best sheet for some points, what beats it, and which ratings do nothing.

    Ctrl-C stops it and keeps the result so far.
    """
    from tenfold.cli import output
    from tenfold.cli.lab.arguments import read_rules, read_tactics
    from tenfold.cli.lab.builds import print_builds
    from tenfold.cli.lab.files import ReportFiles
    from tenfold.cli.lab.progress import showing_progress
    from tenfold.sim.builds import search
    from tenfold.sim.builds.files import Builds
    from tenfold.sim.simulation import Interrupted

    files = ReportFiles(out, "builds", as_json=as_json, force=force)

    def report(found: Builds) -> None:
        if found.builds:  # an empty search must not replace an earlier one
            files.write(found)
        (output.print_json if as_json else print_builds)(found)

    try:
        with showing_progress("trials") as progress:
            found = search.builds(
                scene,
                name,
                points,
                runs,
                against=against,
                rules=read_rules(rule),
                seed=seed,
                tactics=read_tactics(tactic),
                conflict=conflict,
                engine=engine,
                workers=workers,
                progress=progress,
            )
    except Interrupted as stop:
        report(stop.partial)
        raise
    report(found)
