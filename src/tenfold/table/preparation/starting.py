"""Opening a table in memory with its preparation: empty, from an adventure, or from a file."""

from typing import Any

from tenfold.core.commands import Load
from tenfold.core.dice import Dice
from tenfold.core.game import AnyGame
from tenfold.core.names import match, pick
from tenfold.core.scene import Scene, read_scene
from tenfold.core.scene_files import adventures, example, examples, game_of, is_file, load_scene
from tenfold.table.log import MemoryLog
from tenfold.table.preparation import campaign_file, loading, scenes
from tenfold.table.preparation.campaign_file import CampaignFile
from tenfold.table.preparation.documents import Document, new_id
from tenfold.table.preparation.loading import LoadOptions
from tenfold.table.table import Table

UNTITLED = "A new campaign"
_BEFORE_THE_FIRST_SCENE = "The party gathers"


def from_scene(scene: Scene[Any], dice: Dice | None = None, example: str = "") -> Table[Any]:
    """The scene is loaded, and kept as the campaign's first unless it is empty."""
    table = Table(scene.game, MemoryLog(), dice)
    is_empty = {key.lower() for key in scene.data} <= {"game", "title"}
    table.commit(
        Load(scene.data) if is_empty else loading.of_scene(table, scene, LoadOptions(), example)
    )
    return table


def from_adventure(game: AnyGame, title: str, adventure: str, *, play: bool = False) -> Table[Any]:
    """With a copy of each of its scenes, or without an adventure, with none."""
    stories = adventures(game)
    names = stories[adventure := pick(adventure, stories, "adventure")] if adventure else []
    copies = [
        scenes.document_for(example(name, game).data, game, new_id(b"%d" % place), place, name)
        for place, name in enumerate(names, 1)
    ]
    title = title.strip() or adventure.replace("-", " ").title()
    return _opened(game, title, copies, play=play)


def from_file(
    data: bytes, source: str, dice: Dice | None = None, *, play: bool = False
) -> Table[Any]:
    """A lone scene is always loaded. A campaign's first scene is loaded only to `play`."""
    root = campaign_file.root_of(data, source)
    if not campaign_file.is_campaign(root):
        return from_scene(read_scene(root, game_of(root)), dice)
    return from_campaign(campaign_file.read(root), dice, play=play)


def from_campaign(
    found: CampaignFile, dice: Dice | None = None, *, play: bool = False
) -> Table[Any]:
    if play and found.scenes:
        read_scene(found.scenes[0], found.game)  # here a mistake still has the file's line
    return _opened(found.game, found.title, found.documents, dice, play=play)


def from_source(name: str, dice: Dice | None = None) -> Table[Any]:
    """For a terminal: a file of the user's, or else a bundled scene, ready to play."""
    if is_file(name):
        return from_file(campaign_file.bytes_at(name), name, dice, play=True)
    return from_scene(load_scene(name), dice, match(name, examples()) or "")


def _opened(
    game: AnyGame, title: str, documents: list[Document], dice: Dice | None = None, *, play: bool
) -> Table[Any]:
    log, name = MemoryLog(), title or UNTITLED
    log.preparation.fill(documents)
    table = Table(game, log, dice)
    first = next(iter(log.preparation.documents("scene")), None) if play else None
    if first:
        table.commit(Load(scenes.data_of(first), campaign=name, source=first.id))
    else:
        table.commit(Load({"game": game.name, "title": _BEFORE_THE_FIRST_SCENE}, campaign=name))
    return table
