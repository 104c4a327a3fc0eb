"""The bundled scenes, as a page lists them."""

from functools import cache
from itertools import pairwise

from msgspec import Struct

from tenfold.core.registry import stored_game
from tenfold.core.scene_files import adventure_of, readable_examples


class Example(Struct, frozen=True):
    name: str
    title: str
    intro: str
    in_adventure: bool
    follows: str | None
    """The title of the adventure's scene before this one."""


@cache
def examples_of(game: str) -> tuple[Example, ...]:
    found = stored_game(game)
    scenes = readable_examples(found)
    adventure = [name for name in adventure_of(found) if name in scenes]
    before = {name: scenes[last].title for last, name in pairwise(adventure)}
    return tuple(
        Example(name, scene.title, scene.intro, name in adventure, before.get(name))
        for name, scene in scenes.items()
    )
