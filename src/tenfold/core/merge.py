"""Merging two people's changes to one piece of plain data, by field and by named row."""

import hashlib
from collections.abc import Mapping
from typing import Any, Literal, TypeAlias

import msgspec
from msgspec import Struct

from tenfold.core.names import fold

Winner: TypeAlias = Literal["yours", "theirs"]
"""Whose value settles a conflict."""


class MergeConflict(Struct, frozen=True):
    """One value that both changed. None is a value that was removed or left to its default."""

    path: tuple[str, ...]
    yours: Any
    theirs: Any

    @property
    def id(self) -> str:
        """Covers their value, so that a choice lapses if they change it again."""
        return hashlib.blake2b(
            msgspec.json.encode((self.path, self.theirs)), digest_size=6
        ).hexdigest()


def patched(old: dict[str, Any], patch: dict[str, Any]) -> dict[str, Any]:
    """`old` with some keys replaced, at any depth. None removes a key."""
    result, spellings = dict(old), {fold(key): key for key in old}
    for typed, value in patch.items():
        key = spellings.get(fold(str(typed)), typed)
        if value is None:
            result.pop(key, None)
        elif isinstance(value, dict):
            inner = result.get(key)
            result[key] = patched(inner if isinstance(inner, dict) else {}, value)
        else:
            result[key] = value
    return result


def merged(
    base: dict[str, Any],
    yours: dict[str, Any],
    theirs: dict[str, Any],
    choices: Mapping[str, Winner],
) -> tuple[dict[str, Any], list[MergeConflict]]:
    """Both sets of changes to `base`, and the conflicts that `choices` leaves open, by id."""
    conflicts: list[MergeConflict] = []

    def merge(path: tuple[str, ...], old: Any, ours: Any, other: Any) -> Any:
        kinds = {type(each) for each in (old, ours, other) if each is not None}
        # An empty section is left out of a sheet. A row that is left out was removed.
        is_present = len(path) <= 1 or None not in (ours, other)
        if kinds == {dict} and is_present:
            return merge_rows(path, old or {}, ours or {}, other or {})
        if ours in (old, other):
            return other
        if other == old:
            return ours
        if kinds == {list} and is_present:
            return _merged_items(old or [], ours or [], other or [])
        conflict = MergeConflict(path, ours, other)
        if conflict.id not in choices:
            conflicts.append(conflict)
        return ours if choices.get(conflict.id) == "yours" else other

    def merge_rows(path: tuple[str, ...], *versions: dict[str, Any]) -> dict[str, Any]:
        old, ours, other = spellings = [{fold(key): key for key in each} for each in versions]
        rows = {}
        for row in _merged_order(list(old), list(ours), list(other)):
            is_respelt = row in ours and ours[row] != old.get(row)
            name = ours[row] if is_respelt or row not in other else other[row]
            values = (v.get(s.get(row, "")) for v, s in zip(versions, spellings, strict=True))
            if (value := merge((*path, name), *values)) is not None:
                rows[name] = value
        return rows

    return merge_rows((), base, yours, theirs), conflicts


def _merged_items(base: list[Any], yours: list[Any], theirs: list[Any]) -> list[Any]:
    kept = [item for item in theirs if item in yours or item not in base]
    return kept + [item for item in yours if item not in base and item not in theirs]


def _merged_order(base: list[str], yours: list[str], theirs: list[str]) -> list[str]:
    """Order can matter, as for a first weapon. A new row stays after the one that it followed."""
    you_reordered = [row for row in yours if row in base] != [row for row in base if row in yours]
    order, others = (list(yours), theirs) if you_reordered else (list(theirs), yours)
    place = 0
    for row in others:
        if row in order:
            place = order.index(row)
        else:
            order.insert(place, row)
        place += 1
    return order
