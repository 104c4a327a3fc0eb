"""The parts of the scene editor that come from a game's types: its own keys and house rules."""

from collections.abc import Iterable
from typing import Any, get_type_hints

from msgspec import Struct, inspect

from tenfold.core.field import Field
from tenfold.core.game import AnyGame
from tenfold.core.names import fold, free_names
from tenfold.core.refusal import Refusal
from tenfold.core.rulebook import InForce
from tenfold.core.state import CastEntry
from tenfold.core.summary import label
from tenfold.web.render.areas import area_of
from tenfold.web.render.controls import (
    Control,
    Hint,
    Hints,
    bare,
    control,
    list_at,
    text_at,
    value_at,
)
from tenfold.web.render.house import rule_control, written_control


class Section(Struct, frozen=True):
    """One of a game's own keys. It has one control, or is a list with a control for each item."""

    key: str
    label: str
    help: str
    control: Control | None = None
    items: tuple[tuple[str, Control], ...] = ()
    new_item: dict[str, Any] | None = None


class SceneRule(Struct, frozen=True):
    setting: InForce
    control: Control
    is_set: bool
    """If the scene does not set it, the control shows what the table has."""


def free_name(wanted: str, taken: Iterable[str]) -> str:
    taken = list(taken)
    return next(free_names(wanted, 1, taken)) if fold(wanted) in map(fold, taken) else wanted


def own_sections(game: AnyGame, scene: object, cast: tuple[CastEntry, ...]) -> list[Section]:
    hints = area_of(game).scene_hints(cast)
    return [_section(key, kind, scene, hints) for key, kind in _setup_types(game).items()]


def _setup_types(game: AnyGame) -> dict[str, inspect.Type]:
    """`read_setup` returns a struct with a field for each key, or the value of the only one."""
    keys = game.setup_keys
    if not keys:
        return {}
    kind = bare(inspect.type_info(get_type_hints(game.read_setup).get("return", Any)))[0]
    fields = {each.encode_name: each.type for each in getattr(kind, "fields", ())}
    if len(keys) == 1 and tuple(fields) != keys:
        return {keys[0]: kind}
    return {key: fields.get(key, inspect.AnyType()) for key in keys}


def _section(key: str, kind: inspect.Type, scene: object, hints: Hints) -> Section:
    hint, item = hints.get(key, Hint()), getattr(bare(kind)[0], "item_type", None)
    title = hint.label or label(key)
    if not isinstance(item, inspect.StructType):
        found = control(f"sheet.{key}", kind, value_at(scene, key), hints, key)
        return Section(key, title, hint.help, found)
    written = list_at(scene, key)
    names = [text_at(each, "name") for each in written]
    starts = {f.encode_name: hints.get(f"{key}.{f.encode_name}", Hint()).start for f in item.fields}
    if starts.get("name"):
        starts["name"] = free_name(starts["name"], names)
    items = tuple(
        (name or f"Number {place}", control("sheet", item, each, hints, key))
        for place, (name, each) in enumerate(zip(names, written, strict=True), 1)
    )
    return Section(key, title, hint.help, items=items, new_item=starts)


def scene_rules(game: AnyGame, scene: object, in_force: Any) -> list[SceneRule]:
    rulebook, rules = game.rulebook, []
    for setting in rulebook.in_force(in_force):
        key, name = setting.key, f"sheet.{setting.key}"
        written, value = value_at(value_at(scene, "rules"), key), getattr(in_force, key)
        try:
            value = value if written is None else rulebook.settings[key].read(Field.of(written))
            found = rule_control(rulebook, key, value, name)
        except Refusal:
            found = written_control(rulebook, key, written, name)
        rules.append(SceneRule(setting, found, written is not None))
    return rules
