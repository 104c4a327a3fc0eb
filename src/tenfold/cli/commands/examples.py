"""`tenfold examples`."""

from typing import Annotated

from typer import Argument

_NAME = "Print this example's file, to read or to copy."


def examples(name: Annotated[str | None, Argument(metavar="[NAME]", help=_NAME)] = None) -> None:
    """List the bundled scenes, or print one."""
    from tenfold.cli.output import columns, console, plain, write_output
    from tenfold.core import registry

    if name is not None:
        write_output(None, registry.example_file(name))
        return
    rows = (
        (
            plain(each, "cyan"),
            game,
            registry.example(each).intro.partition(". ")[0].rstrip(".") + ".",
        )
        for each, game in registry.examples().items()
    )
    listing = columns(("Name", "Game", "How it opens"), rows)
    listing.columns[0].no_wrap = True
    console().print(listing, "", "Play one with: tenfold play NAME", sep="\n")
