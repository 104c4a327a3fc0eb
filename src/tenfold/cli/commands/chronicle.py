"""`tenfold chronicle`."""

from typing import Annotated

from typer import Option

from tenfold.cli.options import Force, OutputFile, TableId

_HTML = "Write HTML, as for a FILE that ends in .html."
_SECRETS = "Leave out what the players may not read, or keep it."


def chronicle(
    id: TableId,
    file: OutputFile = None,
    html: Annotated[bool, Option("--html", help=_HTML)] = False,
    players: Annotated[bool, Option("--players/--secrets", help=_SECRETS)] = True,
    force: Force = False,
) -> None:
    """Write a table's story, in Markdown or HTML."""
    from tenfold.cli import stored
    from tenfold.cli.telling import reader, write_story

    with stored.opened(id) as (_, table):
        write_story(table, reader(players=players), file, html=html, force=force)
