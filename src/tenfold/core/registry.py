"""The installed games. A package adds one under the entry point `tenfold.games`."""

import os
import re
from collections.abc import Mapping
from functools import cache
from importlib.metadata import EntryPoint, entry_points
from pathlib import Path
from typing import Any, overload

from msgspec import Struct

from tenfold.core import limits
from tenfold.core.document import read_document
from tenfold.core.field import Field
from tenfold.core.game import AnyGame, Game
from tenfold.core.names import fold, match, pick, suggest
from tenfold.core.refusal import GameMissing, Invalid, UnknownName
from tenfold.core.scene import Scene, game_named, read_scene
from tenfold.core.state import StateT
from tenfold.core.text import listed, printable, quoted

ENTRY_POINT = "tenfold.games"
_OWN_PACKAGE = "tenfold"
_NAME = re.compile(r"[a-z][a-z0-9_-]{0,31}")  # it goes into addresses and file names


class Plugin(Struct, frozen=True):
    """One package's entry point, and what came of loading it."""

    name: str
    package: str
    version: str
    game: AnyGame | None
    """None if it was skipped."""
    problem: str = ""
    """Why it was skipped, in sentences that name the package."""


def plugins() -> list[Plugin]:
    """Every registered game, loaded or skipped. Tenfold's own come first."""
    return [plugin for name in _entry_points() for plugin in _plugins_called(name)]


def installed_games() -> dict[str, AnyGame]:
    """Every game that loads, by name."""
    return {plugin.name: plugin.game for plugin in plugins() if plugin.game}


def find_game(name: str) -> AnyGame | None:
    """The game with this name, if it is installed and loads. No other game is imported."""
    return next((plugin.game for plugin in _matching(name) if plugin.game), None)


def why_skipped(name: str) -> str:
    """What went wrong with the plug-ins that have this name. Empty if nothing did."""
    return " ".join(plugin.problem for plugin in _matching(name) if plugin.problem)


def game_called(name: str) -> AnyGame:
    """The game that someone has named. A misspelt name is refused with a suggestion."""
    if game := find_game(name):
        return game
    if why := why_skipped(name):
        raise GameMissing(why)
    games = installed_games()
    return games[pick(name, games, "game")]


def stored_game(name: str) -> AnyGame:
    """The game of a stored table or an export. Raises `GameMissing`."""
    if game := find_game(name):
        return game
    advice = why_skipped(name) or "Install the package that provides it, and start Tenfold again."
    raise GameMissing(f"This table's game, {quoted(name)}, is not installed. {advice}")


def _matching(name: str) -> tuple[Plugin, ...]:
    return _plugins_called(folded) if (folded := fold(name)) in _entry_points() else ()


@cache
def _entry_points() -> dict[str, list[EntryPoint]]:
    """By folded name, since a scene cannot tell `my-game` from `my_game`."""
    points = entry_points(group=ENTRY_POINT)
    if not points:
        # Entry points are written at install, so an old editable install has none.
        raise GameMissing('No game is registered. Install Tenfold again, as with "pip install .".')
    by_name: dict[str, list[EntryPoint]] = {}
    for point in sorted(points, key=lambda p: (_package(p) != _OWN_PACKAGE, p.name, _package(p))):
        by_name.setdefault(fold(point.name), []).append(point)
    return by_name


@cache
def _plugins_called(name: str) -> tuple[Plugin, ...]:
    """Stored tables know a game by its name alone, so a clash is never settled by chance."""
    points = _entry_points()[name]
    first, *rest = points
    if _package(first) == _OWN_PACKAGE or not rest:
        taken = "Tenfold's own game has that name. Rename the plug-in's game."
        return (_load(first), *(_skipped(point, taken) for point in rest))
    rivals = listed(map(_package, points))
    clash = f"The packages {rivals} each have a game with that name. Keep only one of them."
    return tuple(_skipped(point, clash) for point in points)


def _load(point: EntryPoint) -> Plugin:
    if not _NAME.fullmatch(point.name):
        return _skipped(point, "A game's name is up to 32 small letters, digits, - and _.")
    try:
        game = point.load()
    except (Exception, SystemExit) as error:
        return _skipped(point, f"It failed to load ({type(error).__name__}: {error}).")
    if not isinstance(game, Game):
        return _skipped(point, f"{point.value} is not an instance of tenfold.plugin.BaseGame.")
    if game.name != point.name:
        return _skipped(point, f"The game calls itself {quoted(game.name)}. Use one name for both.")
    return Plugin(point.name, _package(point), _version(point), game)


def _skipped(point: EntryPoint, reason: str) -> Plugin:
    package = _package(point)
    problem = f"The game {quoted(point.name)} from the package {package} was skipped. {reason}"
    return Plugin(point.name, package, _version(point), None, printable(problem))


def _package(point: EntryPoint) -> str:
    return point.dist.name if point.dist else point.module


def _version(point: EntryPoint) -> str:
    return point.dist.version if point.dist else ""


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
    files = (file.name for file in (installed_games()[game].files / "scenes").glob("*"))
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
