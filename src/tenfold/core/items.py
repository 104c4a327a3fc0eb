"""What a character carries. An item changes no number."""

from typing import Any

from msgspec import Struct

from tenfold.core import limits
from tenfold.core.field import Field
from tenfold.core.names import fold
from tenfold.core.numbers import whole


class Item(Struct, frozen=True, gc=False):
    """Something that a character carries."""

    name: str
    count: int = 1
    note: str = ""

    def __str__(self) -> str:
        more = "; ".join(filter(None, (f"{self.count:,}" * (self.count > 1), self.note)))
        return f"{self.name} ({more})" if more else self.name


def read_items(field: Field) -> tuple[Item, ...]:
    """By name, or as a list. An item with a count of 0 is gone."""
    if isinstance(field.value, list):
        items = [_listed(each) for each in field.items()]
    else:
        items = [_named(name, each) for name, each in field.named("name")]
    if len({fold(item.name) for item in items}) < len(items):
        field.refuse("An item is listed twice. List it once, with a count.")
    return tuple(item for item in items if item.count)


def _listed(field: Field) -> Item:
    if isinstance(field.value, str):
        return Item(field.name())
    record = field.record(Item.__struct_fields__)
    count = record.number("count", 0, limits.ITEM_COUNT, 1)
    return Item(record.need("name", "Rope").name(), count, record.text("note"))


def _named(name: str, field: Field) -> Item:
    if isinstance(field.value, str):
        if whole(field.value) is None:
            return Item(name, 1, field.text())
        return Item(name, field.number(0, limits.ITEM_COUNT))
    record = field.record(("count", "note"))
    return Item(name, record.number("count", 0, limits.ITEM_COUNT, 1), record.text("note"))


def write_items(items: tuple[Item, ...]) -> dict[str, Any]:
    """By name, so that two people's edits merge item by item."""
    return {
        item.name: {"count": item.count} | ({"note": item.note} if item.note else {})
        for item in items
    }
