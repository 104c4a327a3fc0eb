"""`tenfold odds GAME`. Each game's command is made from the options that the game declares."""

from typing import Any

import typer
from typer.core import TyperGroup


class _Games(TyperGroup):
    """Loads a game only when it is asked for, which keeps `tenfold --help` quick."""

    def list_commands(self, ctx: Any) -> list[str]:
        from tenfold.sim.odds_options import games_with_odds

        return list(games_with_odds())

    def get_command(self, ctx: Any, cmd_name: str) -> Any:
        from tenfold.cli.lab.odds_command import odds_command
        from tenfold.core.registry import game_called

        return odds_command(game_called(cmd_name))


app = typer.Typer(
    cls=_Games,
    no_args_is_help=True,
    options_metavar="",
    subcommand_metavar="GAME [OPTIONS]",
    help="Work out exact odds, with no table.",
)
