"""The engine's records as NumPy's, which compiled code reads by the same names."""

from dataclasses import fields, is_dataclass
from functools import cache
from operator import attrgetter
from typing import Any, get_args, get_origin, get_type_hints

import numpy as np

_NUMBERS = {int: np.int64, float: np.float64, bool: np.bool_}


def packed(*values: Any) -> list[Any]:
    """Named tuples of numbers, records, lists of either, and more such tuples. None stays."""
    done: dict[int, Any] = {id(None): None}
    return [_packed(value, type(value), done) for value in values]


def _packed(value: Any, kind: Any, done: dict[int, Any]) -> Any:
    """What was shared stays shared."""
    if kind in _NUMBERS:
        return value
    if id(value) not in done:
        if get_origin(kind) is list:
            done[id(value)] = _array(value, *get_args(kind))
        elif is_dataclass(kind):
            done[id(value)] = _array([value], kind)[0]
        else:
            parts = zip(value, _hints(kind), strict=True)
            done[id(value)] = kind(*(_packed(part, hint, done) for part, hint in parts))
    return done[id(value)]


@cache
def _hints(kind: type) -> list[Any]:
    return list(get_type_hints(kind).values())


def _array(items: list[Any], kind: Any) -> Any:
    if kind in _NUMBERS:
        return np.array(items, _NUMBERS[kind])
    values = list(map(attrgetter(*(each.name for each in fields(kind))), items))
    shapes = tuple(len(v) if isinstance(v, list) else 0 for v in values[0]) if values else ()
    return np.array(values, _dtype(kind, shapes))


@cache
def _dtype(kind: Any, lengths: tuple[int, ...]) -> Any:
    """A list in a record has the same length in all records of its kind."""
    return np.dtype(
        [
            (each.name, _NUMBERS[get_args(each.type)[0]], (lengths[place],))
            if get_origin(each.type) is list
            else (each.name, _NUMBERS[each.type])  # type: ignore[index]
            for place, each in enumerate(fields(kind))
        ],
        align=True,
    )
