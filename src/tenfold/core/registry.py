"""The installed games, and their scenes."""

import os
from collections.abc import Mapping
from functools import cache
from importlib.metadata import entry_points
from pathlib import Path
from typing import Any, overload

from tenfold.core import limits
from tenfold.core.document import read_document
from tenfold.core.field import Field
from tenfold.core.game import AnyGame, Game
from tenfold.core.names import match, pick, suggest
from tenfold.core.refusal import Invalid, UnknownName
from tenfold.core.scene import Scene, game_named, read_scene
from tenfold.core.state import StateT


@cache
def installed_games() -> dict[str, AnyGame]:
    """Every game that a package has registered, by name."""
    points = sorted(entry_points(group="tenfold.games"), key=lambda point: point.name)
    return {game.name: game for game in (point.load() for point in points)}


def game_called(name: str) -> AnyGame:
    return installed_games()[pick(name, installed_games(), "game")]


def examples() -> dict[str, str]:
    """The name of each bundled scene, with the name of its game. Its adventure comes first."""
    return {
        name: game
        for game in installed_games()
        for name in sorted(_scene_names(game), key=lambda name: (not _is_numbered(name), name))
    }


def adventure_of(game: AnyGame) -> list[str]:
    """The scenes of a game's starter adventure, in order."""
    return sorted(filter(_is_numbered, _scene_names(game.name)))


def _scene_names(game: str) -> list[str]:
    files = (file.name for file in (installed_games()[game].files / "scenes").iterdir())
    return [name.removesuffix(".yaml") for name in files if name.endswith(".yaml")]


def _is_numbered(name: str) -> bool:
    return name[-1].isdigit()


def example(name: str, game: AnyGame | None = None) -> Scene[Any]:
    """A bundled scene. Unlike `load_scene`, this never opens a path."""
    name = pick(name, examples(), "example")
    return parse_scene(example_file(name), game, name)


def example_file(name: str) -> bytes:
    known = examples()
    name = pick(name, known, "example")
    return (installed_games()[known[name]].files / "scenes" / f"{name}.yaml").read_bytes()


def starter(game: AnyGame) -> str:
    """A commented scene to start from."""
    return (game.files / "starter.yaml").read_text(encoding="utf-8")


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
    name = os.fspath(source)
    # Unlike pathlib's, these two never raise for a name that no file could have.
    if not os.path.exists(name) or os.path.isdir(name):  # noqa: PTH110, PTH112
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
    root = read_document(data, source) if isinstance(data, bytes | str) else Field.of(data, source)
    return read_scene(root, game or installed_games()[game_named(root, tuple(installed_games()))])
