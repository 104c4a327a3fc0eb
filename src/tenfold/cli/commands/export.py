"""`tenfold export`."""

from tenfold.cli.options import Force, OutputFile, TableId


def export(id: TableId, file: OutputFile = None, force: Force = False) -> None:
    """Write a whole table to one file, secrets included. Only you can read it."""
    from tenfold.cli import stored
    from tenfold.cli.output import write_output
    from tenfold.table.archive import export_table

    with stored.opened(id) as (_, table):
        write_output(file, export_table(table), force=force, private=True)
