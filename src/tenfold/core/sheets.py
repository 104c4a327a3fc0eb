"""A sheet's help, and reading a sheet by its type for a game that has no reader of its own."""

from functools import cache
from typing import Annotated, Any

import msgspec
from msgspec import Struct, inspect

from tenfold.core.field import Field, Record

_UNBOUNDED = 999_999
"""The limit of a number whose type gives none."""


class Help(Struct, frozen=True):
    """What a part of a sheet is for, for someone who has not read the manual."""

    sentence: str
    examples: tuple[str, ...] = ()


def keys_of(sheet_type: type) -> tuple[str, ...]:
    return tuple(field.encode_name for field in msgspec.structs.fields(sheet_type))


def read_struct(record: Record, kind: inspect.StructType) -> Any:
    """A key that is left out takes its default. One that has no default is required."""
    values = {}
    for each in kind.fields:
        if each.required or each.encode_name in record.fields:
            field = record.need(each.encode_name, _sample(each.type))
            values[each.name] = _read(field, each.type)
    return kind.cls(**values)


def _read(field: Field, kind: inspect.Type) -> Any:
    match kind:
        case inspect.Metadata():
            return _read(field, kind.type)
        case inspect.BoolType():
            return field.flag()
        case inspect.IntType():
            return field.number(*_bounds(kind))
        case inspect.StrType():
            return _checked_text(field, kind)
        case inspect.LiteralType():
            spelled = {str(value): value for value in kind.values}
            return spelled[field.choice(spelled)]
        case inspect.VarTupleType():
            return _items(field, kind)
        case inspect.StructType():
            return read_struct(field.record(keys_of(kind.cls)), kind)
        case inspect.UnionType(types=(inner, inspect.NoneType()) | (inspect.NoneType(), inner)):
            return None if field.is_nothing else _read(field, inner)
    raise TypeError(f'Tenfold cannot read "{field.key}" by its type. Give the game a read_sheet.')


def _bounds(kind: inspect.IntType) -> tuple[int, int]:
    low = kind.ge if kind.gt is None else kind.gt + 1
    high = kind.le if kind.lt is None else kind.lt - 1
    return -_UNBOUNDED if low is None else low, _UNBOUNDED if high is None else high


def _checked_text(field: Field, kind: inspect.StrType) -> str:
    limits = msgspec.Meta(
        min_length=kind.min_length, max_length=kind.max_length, pattern=kind.pattern
    )
    return str(_checked(field, field.text(), str, limits))


def _items(field: Field, kind: inspect.VarTupleType) -> Any:
    items = tuple(_read(item, kind.item_type) for item in field.items())
    limits = msgspec.Meta(min_length=kind.min_length, max_length=kind.max_length)
    return _checked(field, items, tuple, limits)


def _checked(field: Field, value: object, kind: type, limits: msgspec.Meta) -> object:
    """A value past its type's limits could be stored, and then never read back."""
    try:
        return msgspec.convert(value, Annotated[kind, limits])
    except msgspec.ValidationError as error:
        field.refuse(f"{error}.")


def _sample(kind: inspect.Type) -> str:
    match kind:
        case inspect.Metadata():
            return _sample(kind.type)
        case inspect.IntType():
            low, high = _bounds(kind)
            return str(min(max(1, low), high))
        case inspect.BoolType():
            return "true"
        case inspect.LiteralType():
            return str(kind.values[0])
    return "..."


def sample_of(sheet_type: type) -> dict[str, Any]:
    """Plain data to start a sheet from: its defaults, and a guess at each key that has none."""
    return {
        each.encode_name: _sample(each.type)
        if each.required
        else msgspec.to_builtins(each.default_factory() if _has_factory(each) else each.default)
        for each in struct_info(sheet_type).fields
    }


def _has_factory(field: inspect.Field) -> bool:
    return field.default_factory is not msgspec.NODEFAULT


def line_options(sheet_type: type) -> dict[str, str]:
    """The options of `add` and `edit` for a sheet's single values, each with its label."""
    options = {}
    for each in struct_info(sheet_type).fields:
        kind = each.type.type if isinstance(each.type, inspect.Metadata) else each.type
        if label := _LABELS.get(type(kind)):
            options[each.encode_name.replace("_", "-")] = label
    return options


_LABELS: dict[type, str] = {
    inspect.IntType: "N",
    inspect.BoolType: "yes|no",
    inspect.StrType: "TEXT",
    inspect.LiteralType: "WORD",
}


@cache
def struct_info(struct_type: type) -> inspect.StructType:
    info = inspect.type_info(struct_type)
    assert isinstance(info, inspect.StructType)
    return info
