"""Form controls for any value, chosen by its type. `prepare/controls.html` draws them."""

from collections.abc import Mapping
from typing import Any, Literal, TypeAlias

import msgspec
from msgspec import Struct, inspect
from msgspec.structs import replace

from tenfold.core.field import Field
from tenfold.core.names import fold
from tenfold.core.refusal import Refusal
from tenfold.core.summary import label

Kind: TypeAlias = Literal[
    "flag", "number", "choice", "text", "prose", "list", "group", "table", "rows", "json"
]


class Hint(Struct, frozen=True):
    """What a type cannot say about a field of the scene editor."""

    label: str = ""
    help: str = ""
    choices: tuple[str, ...] | None = None
    """All that it may hold, besides nothing."""
    prose: bool = False
    """It takes several lines."""
    start: Any = None
    """Its value in a new item of a list."""
    labels: tuple[str, ...] = ()
    """For a list of fixed length, the name of each place."""


Hints: TypeAlias = Mapping[str, Hint]
"""By a field's keys, with dots between them and without the places of lists."""


class Control(Struct, frozen=True):
    name: str
    """Its path in the form, with dots."""
    label: str
    kind: Kind
    value: Any = None
    help: str = ""
    optional: bool = False
    blank: str = ""
    """What a blank field says, if it says anything."""
    least: int | None = None
    most: int | None = None
    choices: tuple[str, ...] = ()
    parts: tuple["Control", ...] = ()
    """A group's fields, a table's lines, or the one value that each named row has."""
    is_list: bool = False
    """Its parts are the places of a list."""

    @property
    def shape(self) -> Any:
        """Empty data for a form's fields to be read into, since their names cannot show a list."""
        if self.is_list:
            return [part.shape for part in self.parts]
        if self.kind == "group":
            shapes = {part.name.rpartition(".")[2]: part.shape for part in self.parts}
            return {key: shape for key, shape in shapes.items() if shape is not None}
        return {} if self.kind == "rows" else None


def bare(kind: inspect.Type) -> tuple[inspect.Type, bool]:
    """A type without its metadata and its `| None`, and whether it had that."""
    if isinstance(kind, inspect.Metadata):
        return bare(kind.type)
    if isinstance(kind, inspect.UnionType) and kind.includes_none:
        rest = tuple(each for each in kind.types if each != inspect.NoneType())
        return bare(rest[0] if len(rest) == 1 else inspect.UnionType(rest))[0], True
    return kind, False


def value_at(data: object, key: str) -> Any:
    """A scene's keys match whatever their case and spacing."""
    pairs = data.items() if isinstance(data, dict) else ()
    return next((value for each, value in pairs if fold(each) == fold(key)), None)


def text_at(data: object, key: str) -> str:
    return value if isinstance(value := value_at(data, key), str) else ""


def list_at(data: object, key: str) -> list[Any]:
    return value if isinstance(value := value_at(data, key), list) else []


def is_on(value: object) -> bool:
    try:
        return Field.of(value).flag()
    except Refusal:
        return False


def control(name: str, kind: inspect.Type, value: Any, hints: Hints, key: str) -> Control:
    """The control for plain data of this type. The data may be wrong, since people type it."""
    kind, optional = bare(kind)
    hint = hints.get(key, Hint())
    title = hint.label or label(key.rpartition(".")[2])
    found = Control(name, title, "json", value, hint.help, optional)
    if isinstance(kind, inspect.StructType):
        return replace(found, kind="group", parts=_fields(name, kind, value, hints, key))
    if places := _places(kind):
        return _fixed_list(found, places, hints, key)
    if isinstance(kind, inspect.CollectionType) and _is_scalar(kind.item_type):
        items = [str(each) for each in value] if isinstance(value, list | tuple) else []
        has_commas = any("," in item for item in items)
        return found if has_commas else replace(found, kind="list", value=", ".join(items))
    if isinstance(kind, inspect.DictType) and _is_scalar(kind.value_type):
        each = control(".", kind.value_type, None, {}, "value")
        rows = value if isinstance(value, dict) else {}
        return replace(found, kind="rows", value=rows, parts=(each,))
    return _scalar(found, kind, hint) if _is_scalar(kind) else found


def _fields(
    name: str, kind: inspect.StructType, value: Any, hints: Hints, key: str
) -> tuple[Control, ...]:
    parts = []
    for field in kind.fields:
        own, given = field.encode_name, value_at(value, field.encode_name)
        if given is None and field.default is not msgspec.NODEFAULT:
            given = msgspec.to_builtins(field.default)
        parts.append(control(f"{name}.{own}", field.type, given, hints, f"{key}.{own}"))
    return tuple(parts)


def _places(kind: inspect.Type) -> tuple[inspect.Type, ...]:
    """The type of each place, for a list of fixed length."""
    if isinstance(kind, inspect.TupleType):
        return kind.item_types
    if isinstance(kind, inspect.CollectionType) and kind.min_length == kind.max_length:
        return (kind.item_type,) * (kind.min_length or 0)
    return ()


def _fixed_list(
    whole: Control, places: tuple[inspect.Type, ...], hints: Hints, key: str
) -> Control:
    labels = dict(enumerate(hints.get(key, Hint()).labels))
    values = dict(enumerate(whole.value if isinstance(whole.value, list | tuple) else ()))
    parts = tuple(
        replace(
            control(f"{whole.name}.{place}", kind, values.get(place), hints, key),
            label=labels.get(place, str(place + 1)),
            help="",
        )
        for place, kind in enumerate(places)
    )
    is_table = all(part.kind == "group" for part in parts)
    return replace(whole, kind="table" if is_table else "group", parts=parts, is_list=True)


def _is_scalar(kind: inspect.Type) -> bool:
    kind = bare(kind)[0]
    if isinstance(kind, inspect.UnionType):
        return all(map(_is_scalar, kind.types))
    return isinstance(
        kind, inspect.BoolType | inspect.IntType | inspect.StrType | inspect.LiteralType
    )


def _scalar(found: Control, kind: inspect.Type, hint: Hint) -> Control:
    if isinstance(kind, inspect.BoolType):
        return replace(found, kind="flag", value=is_on(found.value))
    found = replace(found, value="" if found.value is None else str(found.value))
    if hint.choices is not None:
        return replace(found, kind="choice", choices=hint.choices, optional=True)
    if isinstance(kind, inspect.LiteralType):
        return replace(found, kind="choice", choices=tuple(map(str, kind.values)))
    if isinstance(kind, inspect.IntType):
        return replace(found, kind="number", least=kind.ge, most=kind.le)
    return replace(found, kind="prose" if hint.prose else "text")
