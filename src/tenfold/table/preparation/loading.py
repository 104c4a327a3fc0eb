"""Bringing a campaign's scene into play, by its id or by a name. No file of the user's is read."""

from contextlib import suppress
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import asdict

from tenfold.core.commands import Load
from tenfold.core.lines import Args
from tenfold.core.names import fold, match, pick, suggest
from tenfold.core.refusal import Illegal, Invalid, TooLarge, UnknownName
from tenfold.core.scene import Scene
from tenfold.core.scene_files import example, examples
from tenfold.core.text import listed, quoted
from tenfold.table.preparation import scenes
from tenfold.table.preparation.documents import new_id
from tenfold.table.preparation.drafts import Data, tidied
from tenfold.table.table import Table

USAGE = "load SCENE [--rest] [--heal] [--chapter TITLE] [--namesakes rename|skip]"
SUMMARY = "Bring in one of the campaign's scenes, or a bundled one. The party stays."


class LoadOptions(Struct, frozen=True, forbid_unknown_fields=True):
    """What happens in the same step as a scene is loaded."""

    rest: Literal["rest", "heal"] | None = None
    chapter: str | None = None
    """The title of a new chapter, which may be empty."""
    namesakes: Literal["rename", "skip"] | None = None
    """The answer to a `name_clash`."""
    leaving: str | None = None
    """The id of the scene in play. If another has been loaded since, this load is `stale`."""


def read_args(args: Args) -> tuple[str, LoadOptions]:
    """The scene's name and the options, from a line of `USAGE`."""
    namesakes = read_namesakes(args["namesakes"]) if "namesakes" in args else None
    rest: Literal["rest", "heal"] | None = (
        "heal" if "heal" in args else "rest" if "rest" in args else None
    )
    return args["SCENE"], LoadOptions(rest, args.get("chapter", None), namesakes)


def read_namesakes(text: str) -> Literal["rename", "skip"]:
    return "rename" if pick(text, ("rename", "skip"), "answer") == "rename" else "skip"


def by_id(table: Table[Any], id: str, options: LoadOptions) -> Load:
    """A bundled scene's id is its name."""
    if id in examples():
        return of_scene(table, example(id, table.game), options, id)
    document = scenes.stored(table, id)
    if scenes.summary_of(document).removed:
        raise Illegal("That scene has been removed. Bring it back first.")
    return _command(scenes.data_of(document), id, options)


def by_name(table: Table[Any], name: str, options: LoadOptions, what: str = "scene") -> Load:
    """The campaign's own scene comes before a bundled one, which it may be a changed copy of."""
    listing = table.log.preparation.listings("scene")
    kept = [(each.id, about) for each in listing if not (about := scenes.summary_of(each)).removed]
    numbered = dict(enumerate(kept, 1))
    for spellings in (
        lambda n, id, about: (about.title,),
        lambda n, id, about: (id, str(n), about.example, about.title.partition(":")[0]),
    ):
        found = [
            n for n, each in numbered.items() if match(name, filter(None, spellings(n, *each)))
        ]
        if len(found) > 1:
            raise Invalid(
                f"{len(found)} scenes are called {quoted(name)}. "
                f"Load one by its number: {listed(found, 'or')}."
            )
        if found:
            return by_id(table, numbered[found[0]][0], options)
    if bundled := match(name, examples()):
        return by_id(table, bundled, options)
    ours = [each for each, game in examples().items() if game == table.game.name]
    advice = suggest(name, [*(about.title for _, about in kept), *ours])
    raise UnknownName(f"There is no {what} called {quoted(name)}. {advice}")


def of_scene(table: Table[Any], scene: Scene[Any], options: LoadOptions, example: str = "") -> Load:
    """A scene from outside is kept in the campaign, once. A full campaign still plays it."""
    data, id = tidied(scene.data, table.game), ""
    with suppress(TooLarge):
        id = _kept(table, data, scene.title, example)
    return _command(scene.data, id, options)


def _kept(table: Table[Any], data: Data, title: str, example: str) -> str:
    """A file that is mended and tried again takes the place of its last try."""
    listing = table.log.preparation.listings("scene")
    namesakes = {
        each.id: about
        for each in listing
        if fold((about := scenes.summary_of(each)).title) == fold(title or scenes.UNTITLED)
        and not about.removed
    }
    for id in namesakes:
        if scenes.data_of(scenes.stored(table, id)) == data:
            return id
    is_tried = bool(title) and not example  # without a title, nothing says that it is one scene
    for id, about in namesakes.items():
        if is_tried and about.tried and id not in table.state.played:
            return scenes.save(table, id, data, tried=True).id
    seed = repr((data, listing)).encode()  # not by chance, so that a seeded script repeats
    return scenes.add(table, data, id=new_id(seed), example=example, tried=is_tried)


def _command(data: dict[str, Any], id: str, options: LoadOptions) -> Load:
    return Load(data, source=id, **asdict(options))
