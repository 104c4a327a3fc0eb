"""`tenfold examples`."""

from typing import Annotated

from typer import Argument

_NAME = "Print this example's file, to read or to copy."


def examples(name: Annotated[str | None, Argument(metavar="[NAME]", help=_NAME)] = None) -> None:
    """List the bundled scenes, or print one."""
    from tenfold.cli.output import columns, console, plain, write_output
    from tenfold.core.registry import installed_games
    from tenfold.core.scene_files import example_file, readable_examples

    if name is not None:
        write_output(None, example_file(name))
        return
    rows = (
        (plain(each, "cyan"), game.name, scene.intro.partition(". ")[0].rstrip(".") + ".")
        for game in installed_games().values()
        for each, scene in readable_examples(game).items()
    )
    listing = columns(("Name", "Game", "How it opens"), rows)
    listing.columns[0].no_wrap = True
    console().print(listing, "", "Play one with: tenfold play NAME", sep="\n")
