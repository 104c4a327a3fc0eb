"""Any game's view as labelled words, for a page or a terminal that knows nothing of the game."""

from collections.abc import Collection, Mapping
from typing import Any

import msgspec
from msgspec import Struct

from tenfold.core.view import MemberView, PlainView, View

_OF_EVERY_VIEW = PlainView.__struct_fields__
_OF_EVERY_CHARACTER = tuple(name for name in MemberView.__struct_fields__ if name != "side")


class Fact(Struct, frozen=True):
    label: str
    value: str


class CharacterFacts(Struct, frozen=True):
    play: tuple[Fact, ...] = ()
    """What changes as the game is played."""
    sheet: tuple[Fact, ...] = ()


def table_facts(view: View) -> tuple[Fact, ...]:
    """The view's `facts`, and any fields that the game has added to it."""
    own = (name for name in view.__struct_fields__ if name not in _OF_EVERY_VIEW)
    return facts(getattr(view, "facts", {}) | {name: getattr(view, name) for name in own})


def character_facts(view: View) -> dict[int, CharacterFacts]:
    """By id, for each item of the view's `cast`."""
    return {
        each["id"]: CharacterFacts(
            facts(each.get("facts", {})) + facts(each, _OF_EVERY_CHARACTER),
            facts(each.get("sheet") or {}),
        )
        for each in msgspec.to_builtins(getattr(view, "cast", ()))
    }


def facts(fields: Mapping[str, Any], without: Collection[str] = ()) -> tuple[Fact, ...]:
    """What is None, false or empty is left out. A zero is not."""
    return tuple(
        Fact(label(key), words)
        for key, value in msgspec.to_builtins(fields).items()
        if key not in without and (words := in_words(value))
    )


def label(key: str) -> str:
    """`Pearls in hand` for `pearls_in_hand`."""
    return key[:1].upper() + key[1:].replace("_", " ")


def in_words(value: object) -> str:
    """Plain data on one line."""
    if isinstance(value, dict) and isinstance(name := value.get("name"), str):
        rest = in_words({key: item for key, item in value.items() if key != "name"})
        return f"{name} ({rest})" if rest else name
    if isinstance(value, dict):
        return ", ".join(filter(None, (_pair(str(key), item) for key, item in value.items())))
    if isinstance(value, list | tuple):
        has_parts = any(isinstance(item, dict | list | tuple) for item in value)
        return ("; " if has_parts else ", ").join(filter(None, map(in_words, value)))
    if value is None or isinstance(value, bool):
        return "yes" if value else ""
    return str(value)


def _pair(key: str, value: object) -> str:
    name, words = key.replace("_", " "), in_words(value)
    if value is True:
        return name
    return words and (f"{name} ({words})" if isinstance(value, dict) else f"{name} {words}")
