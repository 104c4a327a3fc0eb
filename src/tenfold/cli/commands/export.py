"""`tenfold export`."""

from typing import Annotated

from typer import Option

from tenfold.cli.options import Force, OutputFile, TableId

_CAMPAIGN = "Write what was prepared and none of the play, for another Game Master to start from."


def export(
    id: TableId,
    file: OutputFile = None,
    force: Force = False,
    campaign: Annotated[bool, Option("--campaign", help=_CAMPAIGN)] = False,
) -> None:
    """Write a whole table to one file, secrets included. Only you can read it."""
    from tenfold.cli import stored
    from tenfold.cli.output import write_output
    from tenfold.core.refusal import Invalid
    from tenfold.table.archive import export_table
    from tenfold.table.preparation import campaign_file

    if campaign and file and file.suffix.lower() == ".json":
        raise Invalid("A campaign is written as YAML. End the name in .yaml.")
    with stored.opened(id) as (_, table):
        data = campaign_file.written(table) if campaign else export_table(table)
        write_output(file, data, force=force, private=True)
