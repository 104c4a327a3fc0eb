"""`tenfold stats`."""

from typing import Annotated

from typer import Argument, Option

from tenfold.cli.options import AsJson, Force

_TABLE = "A stored table's id or the start of it, or a file that tenfold export wrote."
_BREAK = "A longer pause is a break, in which nobody is awaited. Raise it for play by post."
_OUT = "Also write NAME.csv, and NAME.html with charts."


def stats(
    table: Annotated[str, Argument(metavar="TABLE", help=_TABLE)],
    break_minutes: Annotated[int, Option("--break", metavar="MINUTES", help=_BREAK)] = 30,
    out: Annotated[str | None, Option("--out", metavar="NAME", help=_OUT)] = None,
    force: Force = False,
    as_json: AsJson = False,
) -> None:
    """Say what happened in real play: dice, turns, waits, and what was never used."""
    from tenfold.cli.lab.files import ReportFiles
    from tenfold.cli.lab.progress import showing_progress
    from tenfold.cli.lab.stats import print_stats, table_or_export
    from tenfold.cli.output import print_json
    from tenfold.sim.simulation import Interrupted
    from tenfold.sim.stats import counting
    from tenfold.sim.stats.results import Stats

    files = ReportFiles(out, "stats", as_json=as_json, force=force) if out is not None else None

    def report(found: Stats) -> None:
        (print_json if as_json else print_stats)(found)
        if files:
            files.write(found)

    try:
        with table_or_export(table) as (played, names), showing_progress("steps") as shown:
            found = counting.stats(played, break_minutes=break_minutes, names=names, progress=shown)
    except Interrupted as stop:
        report(stop.partial)
        raise
    report(found)
