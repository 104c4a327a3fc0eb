"""`tenfold rules`."""

from typing import Annotated

from typer import Option

from tenfold.cli.options import GameName

_SCENE = "Show this scene's house rules in place of the usual ones."


def rules(
    game: GameName,
    scene: Annotated[str | None, Option("--scene", metavar="SCENE", help=_SCENE)] = None,
) -> None:
    """Print the rules in force, each with its origin."""
    from tenfold.cli.output import console
    from tenfold.cli.rulebook import all_rules, house_rules
    from tenfold.core.registry import game_called

    chosen = game_called(game)
    console().print(*all_rules(chosen, house_rules(scene, chosen)), sep="\n")
