"""Telling the retry of a command from another command under the same key."""

import hashlib
from functools import cache

from msgspec import Struct
from msgspec.structs import fields

from tenfold.core.commands import Command
from tenfold.table.log import Row

_MARK = "2:"


def fingerprint(sent: Command | str) -> str:
    """A hash of a line, or of what a command sets, which no new field or syntax can change."""
    # A command is not checked yet, and JSON has no form for some text that it may hold.
    return _MARK + hashlib.blake2b(ascii(_as_sent(sent)).encode(), digest_size=12).hexdigest()


def is_retry(row: Row, sent: Command | str) -> bool:
    """Format 1 hashed commands as they were then defined, so for its rows the key must do."""
    return row.request == fingerprint(sent) or not row.request.startswith(_MARK)


def _as_sent(value: object) -> object:
    if isinstance(value, Struct):
        given = [
            (name, _as_sent(item))
            for name, default in _defaults(value.__class__).items()
            if (item := getattr(value, name)) != default
        ]
        return [value.__struct_config__.tag, *sorted(given)]
    return list(map(_as_sent, value)) if isinstance(value, tuple | list) else value


@cache
def _defaults(kind: type[Struct]) -> dict[str, object]:
    return {
        field.name: field.default_factory() if callable(field.default_factory) else field.default
        for field in fields(kind)
    }
