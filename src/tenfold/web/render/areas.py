"""Finding a game's part of the table page."""

from functools import cache
from typing import Any

from tenfold.core.game import AnyGame
from tenfold.web.render import plain
from tenfold.web.render.area import PlayArea
from tenfold.web.render.assets import assets_in


@cache
def area_of(game: AnyGame) -> PlayArea[Any]:
    """The game's own, or else the plain one, which is drawn from its views and offers."""
    area: PlayArea[Any] = getattr(game.part("web"), "AREA", plain.AREA)
    return area


def assets_of(game: AnyGame, suffix: str) -> list[str]:
    """The styles or the scripts that a game's table loads."""
    folders = (*area_of(game).assets, game.name)
    return [name for folder in folders for name in assets_in(folder, suffix)]
