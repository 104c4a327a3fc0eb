"""The bundled scenes, as a page lists them."""

from functools import cache
from itertools import pairwise

from msgspec import Struct

from tenfold.core.registry import stored_game
from tenfold.core.scene_files import adventure_of, adventures, readable_examples
from tenfold.table.prepared_text import to_plain


class Example(Struct, frozen=True):
    name: str
    title: str
    follows: str | None
    """The title of the adventure's scene before this one."""


@cache
def examples_of(game: str) -> tuple[Example, ...]:
    found = stored_game(game)
    scenes = readable_examples(found)
    adventure = [name for name in adventure_of(found) if name in scenes]
    before = {name: scenes[last].title for last, name in pairwise(adventure)}
    return tuple(Example(name, scene.title, before.get(name)) for name, scene in scenes.items())


class Adventure(Struct, frozen=True):
    name: str
    title: str
    intro: str
    scenes: int


@cache
def adventures_of(game: str) -> tuple[Adventure, ...]:
    found = stored_game(game)
    scenes, listed = readable_examples(found), []
    for name, parts in adventures(found).items():
        if scenes.keys() >= set(parts):
            first = scenes[parts[0]]
            title = first.title if len(parts) == 1 else ""
            title = title or name.replace("-", " ").title()
            listed.append(Adventure(name, title, to_plain(first.intro), len(parts)))
    return tuple(listed)
