"""Scene files: a user's own, and those that come with the installed games."""

import logging
import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any, overload

import yaml

from tenfold.core import limits, sheets
from tenfold.core.arguments import must_be
from tenfold.core.document import read_document
from tenfold.core.field import Field
from tenfold.core.game import AnyGame, Game
from tenfold.core.names import fold, match, pick, suggest
from tenfold.core.refusal import Invalid, Refusal, UnknownName
from tenfold.core.registry import find_game, game_called, installed_games, why_skipped
from tenfold.core.scene import Scene, read_scene
from tenfold.core.state import StateT

log = logging.getLogger("tenfold")


def examples() -> dict[str, str]:
    """The name of each bundled scene, with the name of its game. Its adventure comes first."""
    return {name: game.name for name, (game, _) in _bundled().items()}


def adventure_of(game: AnyGame) -> list[str]:
    """The scenes of a game's starter adventure, in order. They are those that end in a digit."""
    return [name for name, of in examples().items() if of == game.name and name[-1].isdigit()]


def adventures(game: AnyGame) -> dict[str, list[str]]:
    """A game's bundled scenes, by the story that they tell. A lone scene is a story of its own."""
    found: dict[str, list[str]] = {}
    for name in (name for name, of in examples().items() if of == game.name):
        found.setdefault(name.rstrip("0123456789").rstrip("-") or name, []).append(name)
    return found


def _bundled() -> dict[str, tuple[AnyGame, Path]]:
    """A name that an earlier game has taken gets its own game's name in front."""
    found: dict[str, tuple[AnyGame, Path]] = {}
    for game in installed_games().values():
        taken = set(map(fold, found))
        files = (game.files / "scenes").glob("*.yaml")
        for file in sorted(files, key=lambda file: (not file.stem[-1].isdigit(), file.stem)):
            name = f"{game.name}-{file.stem}" if fold(file.stem) in taken else file.stem
            found[name] = game, file
    return found


def example(name: str, game: AnyGame | None = None) -> Scene[Any]:
    """A bundled scene. Unlike `load_scene`, this never opens a path."""
    name = pick(name, examples(), "example")
    return parse_scene(example_file(name), game, name)


def readable_examples(game: AnyGame) -> dict[str, Scene[Any]]:
    """A game's bundled scenes, by name. One that cannot be read is named and skipped."""
    scenes = {}
    for name in (name for name, of in examples().items() if of == game.name):
        try:
            scenes[name] = example(name, game)
        except Refusal as refusal:
            log.warning("A scene of %s was skipped. %s", game.title, refusal.message)
    return scenes


def example_file(name: str) -> bytes:
    known = _bundled()
    return known[pick(name, known, "example")][1].read_bytes()


def starter(game: AnyGame) -> str:
    """A scene to start from: the game's own `starter.yaml`, or one made from its sheet."""
    if (file := game.files / "starter.yaml").is_file():
        return file.read_text(encoding="utf-8")
    hero = {"name": "Hero", "party": True, **sheets.sample_of(game.sheet_type)}
    scene = {"game": game.name, "title": "A new scene", "cast": [hero]}
    return yaml.safe_dump(scene, sort_keys=False, allow_unicode=True)


def is_file(name: str) -> bool:
    """A pipe counts. Unlike pathlib's, these never raise for a name that no file could have."""
    return os.path.exists(name) and not os.path.isdir(name)  # noqa: PTH110, PTH112


def read_file(path: str | os.PathLike[str], most: int) -> bytes:
    """Reads one byte past the limit, which is enough for a reader to refuse the file."""
    try:
        with Path(path).open("rb") as file:
            return file.read(most + 1)
    except (OSError, ValueError) as error:
        raise Invalid(f"{path} cannot be read: {getattr(error, 'strerror', error)}.") from None


@overload
def load_scene(source: str | os.PathLike[str], game: Game[StateT]) -> Scene[StateT]: ...
@overload
def load_scene(source: str | os.PathLike[str], game: None = None) -> Scene[Any]: ...
def load_scene(source: str | os.PathLike[str], game: AnyGame | None = None) -> Scene[Any]:
    """Read a YAML or JSON file, or a bundled example by its name.

    Passing `game` checks that the scene is for it, and gives the table's state its type.
    """
    must_be("source", source, str, os.PathLike)
    name = os.fspath(source)
    if not is_file(name):
        if match(name, examples()):
            return example(name, game)
        raise UnknownName(f"There is no file or example called {name}. {suggest(name, examples())}")
    return parse_scene(read_file(name, limits.SCENE_BYTES), game, name)


@overload
def parse_scene(
    data: bytes | str | Mapping[str, Any], game: Game[StateT], source: str = ...
) -> Scene[StateT]: ...
@overload
def parse_scene(
    data: bytes | str | Mapping[str, Any], game: None = None, source: str = ...
) -> Scene[Any]: ...
def parse_scene(
    data: bytes | str | Mapping[str, Any], game: AnyGame | None = None, source: str = "scene"
) -> Scene[Any]:
    """Read a scene from plain data or from text, which is JSON if `source` ends in `.json`."""
    must_be("data", data, str, bytes, Mapping)
    must_be("game", game, Game, None)
    must_be("source", source, str)
    root = read_document(data, source) if isinstance(data, bytes | str) else Field.of(data, source)
    if root.peek("scenes"):
        root.refuse("This is a whole campaign, and not one scene. Start a new table from it.")
    return read_scene(root, game or game_of(root))


def game_of(root: Field) -> AnyGame:
    field = root.peek("game")
    if field is None:
        choices = " or ".join(f'"game: {name}"' for name in installed_games())
        root.refuse(f'"game" is missing. Start the scene with {choices}.')
    if isinstance(field.value, str) and (game := find_game(field.value)):
        return game
    if isinstance(field.value, str) and (why := why_skipped(field.value)):
        field.refuse(why)
    return game_called(field.choice(installed_games()))
