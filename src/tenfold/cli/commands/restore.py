"""`tenfold restore`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

_FILE = "A backup, or a copy of a database file. Default: the backups that Tenfold keeps itself."
_TABLE = "Only the table with this id, or whose id starts so."


def restore(
    file: Annotated[Path | None, Argument(metavar="[FILE]", help=_FILE)] = None,
    table: Annotated[str, Option("--table", metavar="ID", help=_TABLE, show_default=False)] = "",
) -> None:
    """Bring tables back from a backup, with their ids and seats.

    A missing table is added, a damaged one repaired, and one that is behind brought forward. If a
    table has other play, it stays, and the backup's comes in beside it. People can go on playing.

    Without FILE, it repairs the damaged tables from Tenfold's own daily backups.
    """
    from tenfold.cli import restoring

    only = table.strip().lower()
    if file:
        restoring.from_file(file, only)
    else:
        restoring.from_own_backups(only)
