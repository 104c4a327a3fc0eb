"""The sheet editor of a game that has no templates: an input for each key, to suit its type."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, Literal

import msgspec
from msgspec import Struct, inspect
from msgspec.structs import replace

from tenfold.core.field import Field
from tenfold.core.game import AnyGame
from tenfold.core.refusal import Refusal
from tenfold.core.sheets import struct_info
from tenfold.core.summary import in_words, label
from tenfold.live.room import SeatContext

_Kind = Literal["flag", "number", "choice", "text", "list", "rows", "json"]


class SheetField(Struct, frozen=True):
    key: str
    """With dots, for a value inside another."""
    label: str
    value: Any
    words: str
    kind: _Kind = "text"
    least: int | None = None
    most: int | None = None
    choices: tuple[str, ...] = ()
    columns: tuple[str, ...] = ()
    """For rows whose values are mappings, the keys of those."""


def blank_sheet(game: AnyGame) -> dict[str, Any]:
    """A sheet of defaults. If some key has none, the defaults that the sheet's type gives."""
    try:
        return _written(game, game.read_sheet(Field.of({}).record(game.sheet_keys)))
    except Refusal:
        fields = struct_info(game.sheet_type).fields
        given = {f.encode_name: f.default for f in fields if f.default is not msgspec.NODEFAULT}
        return dict(msgspec.to_builtins(given))


def sheet_fields(
    context: SeatContext, character: int | None = None
) -> Callable[[dict[str, Any]], list[SheetField]]:
    """The template calls this with its `entry`."""
    return partial(_entry_fields, context)


def _entry_fields(context: SeatContext, entry: dict[str, Any]) -> list[SheetField]:
    """The inputs for an entry of a cast. One with a mistake in it is shown as it was written."""
    game, state = context.current.game, context.current.state
    own = {key: value for key, value in entry.items() if key in game.sheet_keys}
    try:
        own = _written(game, game.read_sheet(Field.of(own).record(game.sheet_keys)))
    except Refusal:
        own = blank_sheet(game) | own
    # A game may write a key in a shape of its own, which other sheets that the seat may read show.
    sheets = [own, *(_written(game, e.sheet) for e in state.cast if context.seat.knows(e.who))]
    types = {each.encode_name: each.type for each in struct_info(game.sheet_type).fields}
    return [
        field
        for key in game.sheet_keys
        for field in _fields(key, types.get(key), [sheet.get(key) for sheet in sheets])
    ]


def _written(game: AnyGame, sheet: Any) -> dict[str, Any]:
    written: dict[str, Any] = msgspec.to_builtins(game.write_sheet(sheet))
    return written


def _fields(key: str, kind: inspect.Type | None, values: list[Any]) -> Iterator[SheetField]:
    """`values` has this key's value on each sheet, starting with the one that is being edited."""
    kind, is_optional = _unwrapped(kind)
    field = SheetField(key, label(key.replace(".", ": ")), values[0], in_words(values[0]))
    samples = [each for each in values if each is not None]
    if isinstance(kind, inspect.StructType) and all(isinstance(each, dict) for each in samples):
        for each in kind.fields:
            inner = [(value or {}).get(each.encode_name) for value in values]
            yield from _fields(f"{key}.{each.encode_name}", each.type, inner)
    elif isinstance(kind, inspect.LiteralType):
        yield replace(field, kind="choice", choices=(*[""] * is_optional, *map(str, kind.values)))
    elif isinstance(kind, inspect.IntType) and all(isinstance(each, int) for each in samples):
        yield replace(field, kind="number", least=kind.ge, most=kind.le)
    elif any(isinstance(each, dict) for each in samples):
        yield _mapping(field, samples)
    elif isinstance(kind, inspect.CollectionType) or any(map(_has_parts, samples)):
        # The form splits a list at its commas.
        items = [item for each in samples if _has_parts(each) for item in each]
        is_deep = isinstance(getattr(kind, "item_type", None), inspect.StructType)
        is_deep = is_deep or any(_has_parts(item) or "," in str(item) for item in items)
        yield replace(field, kind="json" if is_deep else "list")
    elif isinstance(kind, inspect.BoolType) or any(isinstance(each, bool) for each in samples):
        yield replace(field, kind="flag")
    else:
        yield field


def _unwrapped(kind: inspect.Type | None) -> tuple[inspect.Type | None, bool]:
    """The type without its metadata and its `| None`, and whether it had that."""
    if isinstance(kind, inspect.Metadata):
        return _unwrapped(kind.type)
    if isinstance(kind, inspect.UnionType) and kind.includes_none and len(kind.types) == 2:
        return _unwrapped(next(t for t in kind.types if t != inspect.NoneType()))[0], True
    return kind, False


def _mapping(field: SheetField, samples: list[Any]) -> SheetField:
    rows = [row for each in samples if isinstance(each, dict) for row in each.values()]
    cells = (cell for row in rows for cell in (row.values() if isinstance(row, dict) else [row]))
    if any(map(_has_parts, cells)) or not isinstance(field.value, dict | None):
        return replace(field, kind="json")
    columns = dict.fromkeys(column for row in rows if isinstance(row, dict) for column in row)
    return replace(field, kind="rows", columns=tuple(columns))


def _has_parts(value: object) -> bool:
    return isinstance(value, dict | list | tuple)
