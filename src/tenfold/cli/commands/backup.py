"""`tenfold backup`."""

from pathlib import Path
from typing import Annotated

from typer import Argument

from tenfold.cli.options import Force


def backup(
    file: Annotated[Path, Argument(metavar="FILE", help="Where to write.")], force: Force = False
) -> None:
    """Save every stored table, with its seats, to one private file.

    People can go on playing meanwhile. --force replaces only an earlier backup. If a table is
    damaged, the healthy ones are saved, no backup is replaced, and the exit status is 1.
    """
    from tenfold.cli.output import tell
    from tenfold.core.refusal import Invalid
    from tenfold.core.registry import installed_games
    from tenfold.core.text import counted
    from tenfold.store import Store, backup
    from tenfold.table.log import Damaged, Log
    from tenfold.table.table import Table

    def check(game: str, log: Log) -> None:
        if game in installed_games():
            Table(installed_games()[game], log)

    if file == Path("-"):
        raise Invalid("A backup cannot go to standard output. Give the name of a file.")
    if not force and file.is_file() and file.stat().st_size:
        raise Invalid(f"{file} already exists. Choose another name, or replace it with --force.")
    with Store.open(create=False) as store:
        report = backup.backup(store.database, file, check)
    if report.path:
        tell(f"Saved {counted(report.saved, 'table')} to {report.path}.")
    if report.damaged:
        left_out = (
            f"Left out {counted(len(report.damaged), 'damaged table')}, and replaced no backup."
        )
        raise Damaged("\n".join([left_out, *(each.message for each in report.damaged)]))
    if not report.path:
        raise Invalid("No table is stored, so no backup was written. Check TENFOLD_DB.")
