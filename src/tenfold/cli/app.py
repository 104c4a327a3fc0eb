"""The list of commands.

`tenfold --help` imports every command's file. So each imports only Typer and `cli.options` at its
top, and the rules, Rich, the store or the lab inside its function.
"""

from typing import Annotated

import typer

from tenfold.cli.commands import (
    backup,
    builds,
    check,
    chronicle,
    compare,
    delete,
    estimate,
    examples,
    export,
    games,
    import_,
    new,
    odds,
    play,
    restore,
    resume,
    rules,
    serve,
    simulate,
    solve,
    stats,
    sweep,
    tables,
)

app = typer.Typer(
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={
        "help_option_names": ["-h", "--help"],
        "max_content_width": 100,
        "token_normalize_func": str.lower,  # a game's name may be typed with a capital
    },
)


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"tenfold {version('tenfold')}")
        raise typer.Exit


@app.callback()
def tenfold(
    version: Annotated[
        bool,
        typer.Option("--version", help="Show the version.", callback=_show_version, is_eager=True),
    ] = False,
) -> None:
    """A referee, live table and odds lab for tabletop role-playing games.

    To try it, pick a scene from `tenfold examples`, and then: tenfold play NAME
    """


# The help lists them in this order.
app.command()(serve.serve)
app.command()(play.play)
app.command()(resume.resume)
app.command()(tables.tables)
app.command()(chronicle.chronicle)
app.command()(export.export)
app.command("import")(import_.import_)
app.command()(delete.delete)
app.command()(backup.backup)
app.command()(restore.restore)
app.command()(games.games)
app.command()(examples.examples)
app.command()(new.new)
app.command()(check.check)
app.command()(rules.rules)
app.add_typer(odds.app, name="odds")
app.command()(estimate.estimate)
app.command()(solve.solve)
app.command()(simulate.simulate)
app.command()(sweep.sweep)
app.command()(compare.compare)
app.command()(builds.builds)
app.command()(stats.stats)
