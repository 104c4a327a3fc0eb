"""Finding what a game's optional `odds` and `lab` parts define."""

import logging
from functools import cache
from typing import Any

from tenfold.core.game import AnyGame
from tenfold.core.refusal import Unavailable

log = logging.getLogger("tenfold")


def defined_by(game: AnyGame, part: str) -> Any:
    """The `ODDS` of the odds part or the `LAB` of the lab part, or None if there is none."""
    try:
        return getattr(game.part(part), part.upper(), None)
    except Exception as error:
        raise Unavailable(
            f"The {part} part of {game.title} failed to load ({type(error).__name__}: {error})."
        ) from error


@cache
def has_part(game: AnyGame, part: str) -> bool:
    """A part that fails to load is named once and skipped, so that it spoils no other game."""
    try:
        return defined_by(game, part) is not None
    except Unavailable as failure:
        log.warning("%s", failure.message)
        return False
