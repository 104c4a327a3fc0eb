"""`tenfold estimate`."""

from typing import Annotated

from typer import Argument, Option

from tenfold.cli.lab.options import Conflict, EngineName, Tactics, WorkerCount
from tenfold.cli.options import AsJson, Seed

_SCENE = "A YAML or JSON file, or the name of a bundled example."
_TABLE = "Play on from where this stored table stands, or send its party into SCENE."
_PARTY = "Take this side or character for the party."
_RUNS = "How often to play it in each way."


def estimate(
    scene: Annotated[str | None, Argument(metavar="[SCENE]", help=_SCENE)] = None,
    table: Annotated[str | None, Option("--table", metavar="ID", help=_TABLE)] = None,
    party: Annotated[str | None, Option("--party", metavar="NAME", help=_PARTY)] = None,
    runs: Annotated[int, Option("--runs", metavar="N", help=_RUNS)] = 10_000,
    seed: Seed = None,
    tactic: Tactics = None,
    conflict: Conflict = None,
    engine: EngineName = None,
    workers: WorkerCount = None,
    as_json: AsJson = False,
) -> None:
    """Say how hard a scene is, from plain to sharp play.

    Ctrl-C stops it and prints the result so far.
    """
    from tenfold.cli.lab.arguments import read_tactics
    from tenfold.cli.lab.estimate import print_estimate
    from tenfold.cli.lab.progress import showing_progress
    from tenfold.cli.output import print_json
    from tenfold.core.refusal import Invalid, PartyUnknown
    from tenfold.sim import estimates
    from tenfold.sim.simulation import Interrupted

    played = None
    if table is not None:
        from tenfold.cli.stored import opened

        with opened(table) as (_, played):
            pass
    if (asked := played if scene is None else scene) is None:
        raise Invalid("Name a scene, or a stored table with --table ID. See: tenfold examples")
    report = print_json if as_json else print_estimate
    try:
        with showing_progress("runs") as progress:
            found = estimates.estimate(
                asked,
                runs,
                table=None if scene is None else played,
                party=party,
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
    except PartyUnknown as refusal:
        raise PartyUnknown(f"{refusal.message} Or name it here, with --party NAME.") from None
    report(found)
