"""A control for each house rule, at the table and in the scene editor."""

from typing import Any

import msgspec
from msgspec import inspect
from msgspec.structs import replace

from tenfold.core.document import read_document
from tenfold.core.field import Field, Plain
from tenfold.core.refusal import Refusal
from tenfold.core.rulebook import Rulebook, Setting
from tenfold.core.sheets import struct_info
from tenfold.web.render.controls import Control, Hint, control


def rule_control(rulebook: Rulebook[Any], key: str, value: object, name: str) -> Control:
    """The control for a value that is in force. Its fields give what the setting reads."""
    setting, data = rulebook.settings[key], msgspec.to_builtins(value)
    if setting.written_as:
        return written_control(rulebook, key, _spelled(setting, value), name)
    found = written_control(rulebook, key, data, name)
    if _gives(setting, data, value):
        return found
    return replace(found, kind="json", value=_spelled(setting, value), parts=(), is_list=False)


def written_control(rulebook: Rulebook[Any], key: str, data: Any, name: str) -> Control:
    """The control for a value as someone wrote it, which may be wrong."""
    setting = rulebook.settings[key]
    rules_type: type = type(rulebook.defaults)
    types = {each.name: each.type for each in struct_info(rules_type).fields}
    kind = inspect.type_info(setting.written_as) if setting.written_as else types[key]
    found = control(name, kind, data, {key: Hint(labels=setting.labels)}, key)
    # A scene that left the key out would leave the table's value in force.
    return replace(found, blank="none") if found.optional else found


def _spelled(setting: Setting, value: object) -> Plain:
    document = read_document(f"value: {setting.spell(value)}", setting.key)
    return document.record(["value"]).fields["value"].plain()


def _gives(setting: Setting, data: object, value: object) -> bool:
    try:
        return setting.read(Field.of(data)) == value
    except Refusal:
        return False
