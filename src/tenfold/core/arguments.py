"""A `TypeError` that names the argument, for callers who have no type checker."""

from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

import msgspec
from msgspec import Struct

from tenfold.core.text import listed

_ALSO: dict[Any, Any] = {float: (int, float), tuple: (tuple, list), None: NoneType}
"""What will do in place of a type."""


def must_be(name: str, value: object, *kinds: Any) -> None:
    """Raise `TypeError` unless the argument called `name` has one of these types."""
    for kind in kinds:
        if _is_a(value, kind):
            return
    wanted = listed((_spelled(kind) for kind in kinds), "or")
    raise TypeError(f"{name} must be {wanted}, not {type_of(value)}.")


def type_of(value: object) -> str:
    """What an argument turned out to be, in words."""
    return f"the class {value.__name__}" if isinstance(value, type) else _spelled(type(value))


def check_fields(struct: Struct) -> None:
    """Check each field by its annotation, since a struct's constructor checks nothing.

    Only types are checked. Whether a value is allowed is for the rules to say.
    """
    for name, kind in _annotations(type(struct)):
        _check(f"{type(struct).__name__}.{name}", getattr(struct, name), kind)


@cache
def _annotations(struct_type: type[Struct]) -> list[tuple[str, Any]]:
    return [(field.name, field.type) for field in msgspec.structs.fields(struct_type)]


def _check(name: str, value: Any, annotation: Any) -> None:
    options = _options(annotation)
    must_be(name, value, *options)
    inside = next(get_args(each) for kind, each in options.items() if _is_a(value, kind))
    if isinstance(value, Struct):
        check_fields(value)
    elif isinstance(value, dict) and inside:
        for key, item in value.items():
            _check(f"{name}[{key!r}]", item, inside[1])
    elif isinstance(value, tuple | list | set | frozenset) and inside:
        for place, item in enumerate(value):
            kind = inside[0] if inside[-1] is ... else inside[min(place, len(inside) - 1)]
            _check(f"{name}[{place}]", item, kind)


def _options(annotation: Any) -> dict[type, Any]:
    """Each class that an annotation allows, with the part of the annotation that allows it."""
    origin, parts = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        return _options(parts[0])
    if origin in (Union, UnionType):
        return {kind: each for part in parts for kind, each in _options(part).items()}
    if origin is Literal:
        return {type(value): type(value) for value in parts}
    kind = origin or annotation
    return {kind if isinstance(kind, type) and kind is not Any else object: annotation}


def _is_a(value: object, kind: Any) -> bool:
    if isinstance(value, bool) and kind in (int, float):
        return False
    return isinstance(value, _ALSO.get(kind, kind))


def _spelled(kind: Any) -> str:
    return "None" if kind in (None, NoneType) else str(kind.__name__)
