"""A scene as it is being written: plain data that may have mistakes, and that two may edit."""

from collections import Counter
from collections.abc import Collection, Mapping
from difflib import SequenceMatcher
from itertools import product
from typing import Any, TypeAlias

from tenfold.core import limits
from tenfold.core.game import AnyGame
from tenfold.core.merge import MergeConflict, Winner, merged
from tenfold.core.names import fold
from tenfold.core.refusal import EditConflict, Invalid, TooLarge
from tenfold.core.rulebook import spell
from tenfold.core.scene import ENTRY_KEYS, OPTIONAL_KEYS, SCENE_KEYS
from tenfold.core.text import printable, quoted

Data: TypeAlias = dict[str, Any]

_DEPTH = limits.NESTING - 2
"""A campaign's file holds a scene two levels down."""
_NAMING_KEYS = ("name", "title")
_RENAMED = 1
"""The likeness at which a new row is taken for one that has gone."""
_MOST_PAIRS = 400


def tidied(scene: object, game: AnyGame) -> Data:
    """The one form in which a draft is kept: every value is text, and keys are spelt as ours."""
    data = _respelt(as_text(scene), (*SCENE_KEYS, *game.setup_keys))
    if not isinstance(data, dict):
        raise Invalid('A scene is "key: value" pairs, such as "title: The Toll Bridge".')
    if isinstance(cast := data.get("cast"), list):
        data["cast"] = [
            _respelt(each, (*ENTRY_KEYS, *OPTIONAL_KEYS, *game.sheet_keys)) for each in cast
        ]
    return {"game": game.name} | data


def as_text(value: object, depth: int = 0) -> Any:
    if not isinstance(value, dict | list | tuple):
        return str(value).lower() if isinstance(value, bool) else printable(str(value))
    if depth >= _DEPTH:
        raise TooLarge(f"This is nested more than {_DEPTH} deep. Flatten it.")
    if not isinstance(value, dict):
        return [as_text(item, depth + 1) for item in value if item is not None]
    given = {key: item for key, item in value.items() if item is not None}
    keys = _distinct([printable(str(key)) for key in given])
    return {key: as_text(item, depth + 1) for key, item in zip(keys, given.values(), strict=True)}


def _distinct(names: list[str]) -> list[str]:
    """A name that is repeated gets a number, so that neither row is lost."""
    repeats: Counter[str] = Counter()
    found = []
    for name in names:
        spelt = name
        while repeats[fold(spelt)]:
            repeats[fold(name)] += 1
            spelt = f"{name[: limits.NAME_LETTERS]} ({repeats[fold(name)]})"
        repeats[fold(spelt)] += 1
        found.append(spelt)
    return found


def _respelt(data: Any, keys: Collection[str]) -> Any:
    if not isinstance(data, dict):
        return data
    ours = {fold(key): key for key in keys}
    return {ours.get(fold(key), key): value for key, value in data.items()}


def merged_scene(base: Data, yours: Data, theirs: Data, choices: Mapping[str, Winner]) -> Data:
    """Both sets of changes to `base`. Raises `EditConflict` as a sheet's edit does."""
    if theirs in (base, yours):
        return yours
    versions = [dict(each) for each in (base, yours, theirs)]
    lists = [key for key in base | yours | theirs if _holds_rows(key, versions)]
    for key in lists:
        names = _names(opened := base.get(key, []))
        for version in versions:
            version[key] = _by_name(version.get(key, []), opened, names)
    scene, conflicts = merged(versions[0], versions[1], versions[2], choices)
    if conflicts:
        raise _refusal(conflicts)
    for key in lists:
        scene[key] = list(scene[key].values())
    return scene


def _holds_rows(key: str, versions: list[Data]) -> bool:
    values = [each.get(key, []) for each in versions]
    return all(isinstance(v, list) and all(isinstance(row, dict) for row in v) for v in values)


def _names(rows: list[Data]) -> list[str]:
    names = (next((row[key] for key in _NAMING_KEYS if key in row), "") for row in rows)
    return _distinct([str(name) if fold(str(name)) else "(unnamed)" for name in names])


def _by_name(rows: list[Data], opened: list[Data], opened_names: list[str]) -> Data:
    """A row that was renamed goes by the name that it was opened under."""
    names = _names(rows)
    before, after = set(map(fold, opened_names)), set(map(fold, names))
    gone = {n: row for n, row in zip(opened_names, opened, strict=True) if fold(n) not in after}
    new = {place for place, name in enumerate(names) if fold(name) not in before}
    pairs = product(gone, new) if len(gone) * len(new) <= _MOST_PAIRS else ()
    scored = [(_likeness(old, gone[old], names[n], rows[n]), old, n) for old, n in pairs]
    for likeness, old, place in sorted(scored, reverse=True):
        if likeness >= _RENAMED and old in gone and place in new:
            names[place] = old
            del gone[old]
            new.remove(place)
    return dict(zip(names, rows, strict=True))


def _likeness(old_name: str, old: Data, name: str, new: Data) -> float:
    """From 0 to 2: how alike two rows' names are, and how much else they share."""
    keys = old.keys() - _NAMING_KEYS
    shared = sum(old[key] == new.get(key) for key in keys) / len(keys) if keys else 1
    return shared + SequenceMatcher(None, fold(old_name), fold(name)).quick_ratio()


def _refusal(conflicts: list[MergeConflict]) -> EditConflict:
    rows = [
        {
            "id": each.id,
            "path": each.path,
            "what": "'s ".join(each.path[1:] or each.path),
            "yours": "" if each.yours is None else spell(each.yours),
            "theirs": "" if each.theirs is None else spell(each.theirs),
        }
        for each in conflicts
    ]
    places = ", ".join(quoted(str(row["what"])) for row in rows[:5])
    return EditConflict(
        f"This scene was changed on another device too, at {places}. Choose which to keep.",
        {"conflicts": rows},
    )
