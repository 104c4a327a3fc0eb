"""What a button says about itself. It says all that is needed, so that it outlives a restart."""

import hashlib
from base64 import urlsafe_b64encode
from collections.abc import Iterable, Sequence
from typing import Any, Literal, Self, TypeAlias, cast, get_args

import discord
from msgspec import Struct
from msgspec.structs import astuple

from tenfold.discord.text import clipped

Verb: TypeAlias = Literal[
    "open",
    "call",
    "reply",
    "join",
    "back",
    "menu",
    "list",
    "set",
    "more",
    "pick",
    "do",
    "ask",
    "told",
]
MARK_LETTERS = 5
MOST_PICKS = 11
"""So many marks fill the 100 characters of an id, with its other parts."""
LABEL_LETTERS = 80
ROW_BUTTONS = 5
Row: TypeAlias = Sequence[discord.ui.Item[Any]]


def mark(value: object) -> str:
    """A short name for a value, which is the same in every process."""
    digest = hashlib.blake2b(ascii(value).encode(), digest_size=6).digest()
    return urlsafe_b64encode(digest).decode()[:MARK_LETTERS]


class Tap(Struct, frozen=True):
    """It gives no rights: the seat is that of whoever taps, and so are the menus."""

    verb: Verb
    table: str
    menu: str = ""
    target: str = ""
    """An action, a select or a seat."""
    picks: str = ""
    """The marks of the options that are chosen."""

    @property
    def id(self) -> str:
        return ":".join(("tf", *astuple(self)))

    @classmethod
    def read(cls, id: str) -> Self | None:
        match id.split(":"):
            case ["tf", verb, table, menu, target, picks] if verb in get_args(Verb):
                return cls(cast(Verb, verb), table, menu, target, picks)
        return None

    def button(self, label: str, *, primary: bool = False) -> discord.ui.Button[Any]:
        style = discord.ButtonStyle.primary if primary else discord.ButtonStyle.secondary
        return discord.ui.Button(
            label=clipped(label, LABEL_LETTERS), custom_id=self.id, style=style
        )


def rows_of(buttons: Row) -> list[Row]:
    return [buttons[at : at + ROW_BUTTONS] for at in range(0, len(buttons), ROW_BUTTONS)]


def view_of(rows: Iterable[Row]) -> discord.ui.View:
    view = discord.ui.View(timeout=None)
    for number, row in enumerate(rows):
        for item in row:
            item.row = number
            view.add_item(item)
    view.stop()  # or discord.py would keep every one that was ever sent
    return view
