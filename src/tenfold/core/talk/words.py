"""Where events and states keep people's words, so that they can be corrected in any game.

A game keeps them in text fields named `say` or `stakes`: on an event or one struct below it, or
anywhere in a state.
An event that repeats somebody else's words has their seat's id in a field named `author`.
"""

from functools import cache
from types import NoneType, UnionType
from typing import Any, TypeVar, get_args

import msgspec
from msgspec import Struct
from msgspec.structs import astuple, replace

from tenfold.core.events import Event, Narrated, Noted, SceneOpened
from tenfold.core.state import StateT
from tenfold.core.talk.events import DiceRolled, Reworded, Shown, Spoke

T = TypeVar("T")

_NAMES = ("say", "stakes")
_FIELDS: dict[type[Event], str] = {
    Narrated: "text",
    Noted: "text",
    Shown: "text",
    SceneOpened: "intro",
}


def words_in(event: Event) -> str | None:
    """None for an event that has no place for any."""
    if (path := _path(type(event))) is None:
        return None
    field, below = path
    value = getattr(event, field)
    words: str = (getattr(value, below) if value else "") if below else value
    return words


@cache
def _path(kind: type[Event]) -> tuple[str, str] | None:
    """The field that leads to an event's words, and their field in the struct there, if any."""
    if name := _FIELDS.get(kind) or _own_field(kind):
        return name, ""
    for field in msgspec.structs.fields(kind):
        options = get_args(field.type) if isinstance(field.type, UnionType) else (field.type,)
        below, *others = {_own_field(each) for each in options if each is not NoneType}
        if below and not others:
            return field.name, below
    return None


def _own_field(kind: Any) -> str:
    fields = msgspec.structs.fields(kind) if hasattr(kind, "__struct_fields__") else ()
    texts = {each.name for each in fields if each.name == "say" or each.type is str}
    return next((name for name in _NAMES if name in texts), "")


def is_talk(event: Event) -> bool:
    """Whether it is one of the shared events, whose words no later event repeats."""
    return type(event) in _FIELDS or isinstance(event, Spoke | DiceRolled)


def with_words(event: Event, words: str) -> Event:
    """The event as it reads once its words are replaced, or withdrawn by an empty text."""
    if isinstance(event, Shown) and not words:
        return replace(event, title="", text="", picture="")
    if field := _FIELDS.get(type(event)):
        return replace(event, **{field: words})
    return reworded(event, words_in(event) or "", words)


def holds(state: Struct, words: str) -> bool:
    text, whole = msgspec.json.encode(words), msgspec.json.encode(state)
    return any(f'"{name}":'.encode() + text in whole for name in _NAMES)


def state_after(state: StateT, change: Reworded) -> StateT:
    """A state that held the old words, with the new ones."""
    if change.scene is None:
        return reworded(state, change.before, change.after)
    if change.scene != state.scenes:
        return state
    scene = state.scene
    keys = [key for key in ("intro", "notes") if getattr(scene, key) == change.before]
    return replace(state, scene=replace(scene, **dict.fromkeys(keys, change.after)))


def reworded(value: T, before: str, after: str) -> T:
    """A state or an event, with `after` in each field of words that had `before`."""
    result: Any = value
    if isinstance(value, tuple):
        parts = tuple([reworded(part, before, after) for part in value])
        result = value if parts == value else parts
    elif isinstance(value, Struct):
        for name, part in zip(value.__struct_fields__, astuple(value), strict=True):
            new = after if name in _NAMES and part == before else reworded(part, before, after)
            if new is not part:
                result = replace(result, **{name: new})
    changed: T = result
    return changed
