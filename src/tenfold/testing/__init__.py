"""A conformance suite for any game. It needs no test framework, and runs under any."""

from collections.abc import Iterable
from typing import Any

from tenfold.core.arguments import must_be
from tenfold.core.game import AnyGame, Game
from tenfold.core.scene import Scene
from tenfold.testing.definition import check_definition, scenes_of, with_secrets
from tenfold.testing.errors import ConformanceError
from tenfold.testing.moves import Moves
from tenfold.testing.run import Run
from tenfold.testing.screens import check_screens

__all__ = ["ConformanceError", "check_game"]

_MOVES_AT_A_TABLE = 100
"""Then play starts again: by now chance has often ended the game, or revealed its secrets."""


def check_game(
    game: AnyGame, scenes: Iterable[Scene[Any]] | None = None, *, moves: int = 400, seed: int = 0
) -> None:
    """Play a game at random, and raise a `ConformanceError` at the first promise that it breaks.

    Each of `scenes` is played for `moves` moves. By default they are the game's own.
    The same seed gives the same moves.
    """
    must_be("game", game, Game)
    must_be("moves", moves, int)
    played = scenes_of(game) if scenes is None else list(scenes)
    if not played:
        raise ValueError("scenes must hold at least one scene, or be left out.")
    for scene in played:
        must_be("each of scenes", scene, Scene)
        if scene.game.name != game.name:
            raise ValueError(f"{scene.title or 'That'} is a scene for {scene.game.title}.")
    check_definition(game, played)
    for scene in played:
        made_up = Moves(with_secrets(game, scene))
        for done in range(0, moves, _MOVES_AT_A_TABLE):
            Run(made_up, f"{seed} {done}").play(min(moves - done, _MOVES_AT_A_TABLE), check_screens)
