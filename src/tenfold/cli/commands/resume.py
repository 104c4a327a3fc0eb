"""`tenfold resume`."""

from typing import Annotated

from typer import Argument

from tenfold.cli.lab.options import HostTactics
from tenfold.cli.options import AsJson, Seed

_ID = "A table's id, or the start of it. Default: the table played last."


def resume(
    id: Annotated[str | None, Argument(metavar="[ID]", help=_ID)] = None,
    seed: Seed = None,
    as_json: AsJson = False,
    tactic: HostTactics = None,
) -> None:
    """Carry on with a stored table.

    Lines come from the prompt or from a script on standard input, and each one is stored. If
    several tables are stored, a script must name its own.
    """
    from tenfold.cli import stored, terminal
    from tenfold.cli.lab.hosting import add_tactics

    add_tactics(tactic)
    script = terminal.waiting_script()
    with stored.opened(id, terminal.dice_for(seed), or_latest=script is None) as (found, table):
        terminal.sit(table, found, script, as_json=as_json)
