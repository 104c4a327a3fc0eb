"""The installed games. A package adds one under the entry point `tenfold.games`."""

import re
from functools import cache
from importlib.metadata import EntryPoint, entry_points

from msgspec import Struct

from tenfold.core.game import AnyGame, Game
from tenfold.core.names import fold, pick
from tenfold.core.refusal import GameMissing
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
