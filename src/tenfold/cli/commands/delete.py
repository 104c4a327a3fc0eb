"""`tenfold delete`."""

import sys
from typing import Annotated

from typer import Option, confirm

from tenfold.cli.options import TableId


def delete(id: TableId, yes: Annotated[bool, Option("--yes", help="Do not ask.")] = False) -> None:
    """Delete a stored table for good.

    At a terminal it asks first. A script must give the whole id, or --yes.
    """
    from tenfold.cli import stored
    from tenfold.cli.output import tell
    from tenfold.core.refusal import Invalid
    from tenfold.core.text import counted, printable

    with stored.existing() as store:
        info = stored.find(store, id)
        what = printable(
            f"{info.title or 'the table'} ({info.id}, {counted(info.version, 'step')})"
        )
        if not yes and sys.stdin.isatty():
            confirm(f"Delete {what} for good?", abort=True)
        elif not yes and id.strip().lower() != info.id:
            raise Invalid(f"To delete {what}, give its whole id, or add --yes.")
        store.delete(info.id)
    tell(f"Deleted {what}.")
