"""An offer's choices in words, for a screen that knows nothing of the game."""

from collections.abc import Mapping
from typing import Any

import msgspec
from msgspec import inspect

from tenfold.core.moves import Offer
from tenfold.core.sheets import struct_info
from tenfold.core.summary import in_words


def choices_in_words(offer: Offer, field: str, names: Mapping[int, str]) -> list[tuple[Any, str]]:
    """Each value that a field may take, the command's own among them. `names` are the cast's."""
    given, values = getattr(offer.command, field), offer.choices[field]
    known = names if _names_a_character(type(offer.command), field) else {}

    def words(value: Any) -> str:
        if isinstance(value, tuple):
            return ", ".join(map(words, value)) or "none"
        if isinstance(value, bool):
            return "yes" if value else "no"
        name = known.get(value) if isinstance(value, int) else None
        return name or in_words(msgspec.to_builtins(value)) or "none"

    return [(value, words(value)) for value in (values if given in values else (given, *values))]


def _names_a_character(command: type, field: str) -> bool:
    """Whether a field is a `Ref`, or some of them: a number or a text."""
    kind = next(each.type for each in struct_info(command).fields if each.name == field)
    kind = getattr(kind, "item_type", kind)
    return {inspect.IntType, inspect.StrType} <= set(map(type, getattr(kind, "types", ())))
