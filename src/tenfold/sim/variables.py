"""What a sweep can vary: where a name such as `NAME.KEY` or `rules.KEY` leads in a scene."""

from collections.abc import Iterable, Mapping
from copy import deepcopy
from itertools import product
from typing import Any, ClassVar, NamedTuple, TypeAlias

from tenfold.core.document import read_document
from tenfold.core.names import clean_name, fold, match, pick, suggest
from tenfold.core.numbers import whole
from tenfold.core.refusal import Invalid, UnknownName
from tenfold.core.rulebook import spell
from tenfold.core.scene import Scene
from tenfold.core.scene_files import parse_scene
from tenfold.core.text import quoted
from tenfold.table.table import Table

KeyPath: TypeAlias = tuple[str | int, ...]
"""Keys and list positions, from the top of a scene's data."""


class SweepVariables:
    """A sweep can vary any game's sheets, counts and house rules. A subclass adds to those."""

    example: ClassVar[str] = "NAME.KEY=1..3"
    """Shown to someone whose request is not understood."""
    rated_keys: ClassVar[tuple[str, ...]] = ()
    """Keys of a sheet that hold named ratings. `NAME.RATING` is short for `NAME.KEY.RATING`."""
    implied_key: ClassVar[str] = ""
    """The one of those that results leave out of a variable's name."""
    blocks: ClassVar[Mapping[str, tuple[str, ...]]] = {}
    """A scene's own mappings, each with its keys that may vary, as in `BLOCK.KEY`."""
    conflicts: ClassVar[Mapping[str, tuple[str, ...]]] = {}
    """A scene's lists of named conflicts, each with the keys that may vary, as in `NAME.KEY`."""
    merged_rules: ClassVar[tuple[str, ...]] = ()
    """House rules that are mappings, in which whatever a new value leaves out stays as it is."""

    def expand(self, data: dict[str, Any], rules: Any) -> None:
        """Write out the game's shorthand in a scene's data, so that its parts can be named."""

    def fit(self, data: dict[str, Any], varied: list[KeyPath]) -> None:
        """Bring a scene's data within its rules, after the values at these paths were put in."""

    def side_of(self, member: Any) -> str:
        """The side by which a sweep can name this character, if any."""
        side: str = member.side
        return side

    def as_written(self, path: KeyPath, value: object) -> object:
        """A value that was typed for a sweep, as a scene would have it."""
        return value


class Variable(NamedTuple):
    name: str
    """As the scene and the rules spell it."""
    owner: str
    """The first part of the name."""
    paths: tuple[KeyPath, ...] = ()
    """Where in the scene's data a value goes. There are none for the owner's tactic."""

    def overlaps(self, other: "Variable") -> bool:
        return self.name == other.name or any(
            all(step == theirs for step, theirs in zip(*pair, strict=False))
            for pair in product(self.paths, other.paths)
        )


class SceneVariables:
    """The variables of one scene."""

    def __init__(self, scene: Scene[Any], variables: SweepVariables) -> None:
        self._scene = scene
        self._variables = variables
        self._keys = {
            "cast": ("count", *scene.game.sheet_keys),
            "rules": tuple(scene.game.rulebook.settings),
            **variables.blocks,
            **variables.conflicts,
        }
        self.data = self._expanded()
        """The scene's data, with its shorthand and the default rules written out."""
        self._owners = self._find_owners()

    def _expanded(self) -> dict[str, Any]:
        scene, rulebook = self._scene, self._scene.game.rulebook
        data = _respelt(scene.data, ("rules", "cast", *scene.game.setup_keys))
        rules = rulebook.amended(rulebook.defaults, scene.rules)
        data["rules"] = {
            each.key: read_document(each.value, each.key).plain()
            for each in rulebook.in_force(rules)
        }
        for key in ("cast", *self._variables.conflicts):
            entries = found if isinstance(found := data.get(key), list) else []
            data[key] = [_respelt(entry, ("name", *self._keys[key])) for entry in entries]
        for key, keys in self._variables.blocks.items():
            data[key] = _respelt(data.get(key), keys)
        self._variables.expand(data, rules)
        return data

    def _find_owners(self) -> dict[str, list[KeyPath]]:
        """Where each name leads. Of two that are alike, the later one counts."""
        owners: dict[str, list[KeyPath]] = {}
        # The table knows the side of one whose sheet names none.
        cast = zip(self._scene.cast, Table.start(self._scene).state.cast, strict=True)
        sides = {
            fold(entry.group or entry.name): self._variables.side_of(member)
            for entry, member in cast
        }
        for index, written in enumerate(self.data["cast"]):
            if side := sides[fold(written["name"])]:
                owners.setdefault(match(side, owners) or side, []).append(("cast", index))
        for key in (*self._variables.conflicts, "cast"):
            for index, entry in enumerate(self.data[key]):
                owners[clean_name(entry["name"])] = [(key, index)]
        return owners | {key: [(key,)] for key in (*self._variables.blocks, "rules")}

    def find(self, typed: str) -> Variable:
        words = typed[:1000].split(".")
        # A name may have a full stop of its own, so the longest that fits is taken.
        for cut in range(len(words) - 1, 0, -1):
            if owner := match(".".join(words[:cut]), reversed(self._owners)):
                return self._variable_of(owner, words[cut:])
        if match(words[0], self._keys["rules"]):
            return self._variable_of("rules", words)
        if len(words) == 1:
            raise Invalid(
                f"{quoted(typed)} does not say whose value to vary. Write NAME.KEY or rules.KEY, "
                f"as in {self._variables.example}."
            )
        hint = suggest(words[0], self._owners)
        raise UnknownName(f"The scene has nothing called {quoted(words[0])} to vary. {hint}")

    def _variable_of(self, owner: str, words: list[str]) -> Variable:
        if owner != "rules" and fold(".".join(words)) == "tactic":
            return Variable(f"{owner}.tactic", owner)
        paths = [(top, self._within(top, words)) for top in self._owners[owner]]
        shown = paths[0][1]
        if len(shown) == 2 and shown[0] == self._variables.implied_key:
            shown = shown[1:]
        name = ".".join((owner, *map(str, shown)))
        return Variable(name, owner, tuple((*top, *path) for top, path in paths))

    def _within(self, top: KeyPath, words: list[str]) -> KeyPath:
        data, keys = _at(self.data, top), self._keys[str(top[0])]
        rated = {
            name: key
            for key in self._variables.rated_keys
            if top[0] == "cast" and isinstance(data.get(key), dict)
            for name in data[key]
        }
        if not match(words[0], keys) and (name := match(".".join(words), rated)):
            return rated[name], name
        of = f" of {clean_name(data['name'])}" if "name" in data else ""
        key = pick(words[0], (*keys, *rated), f"value{of}" if of else "house rule or key")
        path: KeyPath = (rated[key], key) if key not in keys else (key,)
        for step in path:
            data = data.get(step)
        return (*path, *_deeper(data, words[1:], key))

    def conflict_at(self, path: KeyPath) -> str | None:
        """The name of the conflict that a path leads into, if it leads into one."""
        return _at(self.data, path[:2])["name"] if path[0] in self._variables.conflicts else None

    def value_of(self, variable: Variable) -> Any:
        """What the scene has there, which for a house rule is never missing."""
        return _at(self.data, variable.paths[0])

    def scene_with(self, values: Iterable[tuple[Variable, object]]) -> Scene[Any]:
        data, varied = deepcopy(self.data), []
        for variable, value in values:
            self._check_list(variable, value)
            for path in variable.paths:
                new = self._variables.as_written(path, value)
                if path[0] == "rules" and path[1] in self._variables.merged_rules:
                    new = _merged(_at(data, path), new)
                _at(data, path[:-1])[path[-1]] = new
                varied.append(path)
        self._variables.fit(data, varied)
        return parse_scene(data, self._scene.game, "")

    def _check_list(self, variable: Variable, value: object) -> None:
        """A scene's advice on writing a list is of no use on a command line."""
        now = self.value_of(variable) if variable.owner == "rules" else None
        if isinstance(now, list) and whole(str(value)) is not None:
            raise Invalid(
                f"{variable.name} is a list. Write all of it in brackets, as in {spell(now)}, "
                f"or name one item, counting from 0, as in {variable.name}.1."
            )


def _at(data: Any, path: KeyPath) -> Any:
    for step in path:
        data = data[step]
    return data


def _merged(old: object, new: object) -> object:
    if not (isinstance(old, dict) and isinstance(new, dict)):
        return new
    new = _respelt(new, tuple(old))
    return old | {key: _merged(old.get(key), value) for key, value in new.items()}


def _respelt(mapping: object, keys: tuple[str, ...]) -> dict[str, Any]:
    """A copy, with those keys in their usual spelling."""
    pairs = mapping.items() if isinstance(mapping, dict) else ()
    return {match(key, keys) or key: value for key, value in pairs}


def _deeper(data: object, words: list[str], within: str) -> KeyPath:
    if not words:
        return ()
    if isinstance(data, list):
        index = int(pick(words[0], map(str, range(len(data))), f"item of {within}"))
        return (index, *_deeper(data[index], words[1:], within))
    if not isinstance(data, dict):
        raise Invalid(f"The scene has no {quoted(words[0])} within {within}. Write it there first.")
    if key := match(".".join(words), data):
        return (key,)
    key = pick(words[0], data, f"item of {within}")
    return (key, *_deeper(data[key], words[1:], key))
