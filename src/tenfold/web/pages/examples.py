"""The bundled scenes, as a page lists them."""

from functools import cache
from itertools import pairwise

from msgspec import Struct

from tenfold.core.registry import installed_games
from tenfold.core.scene_files import adventure_of, example, examples


class Example(Struct, frozen=True):
    name: str
    title: str
    intro: str
    in_adventure: bool
    follows: str | None
    """The title of the adventure's scene before this one."""


@cache
def examples_of(game: str) -> tuple[Example, ...]:
    scenes = {name: example(name) for name, its_game in examples().items() if its_game == game}
    adventure = adventure_of(installed_games()[game])
    before = {name: scenes[last].title for last, name in pairwise(adventure)}
    return tuple(
        Example(name, scene.title, scene.intro, name in adventure, before.get(name))
        for name, scene in scenes.items()
    )
