"""The view of a game that builds none of its own."""

from typing import Any, TypeAlias

from msgspec import Struct

from tenfold.core.game import View
from tenfold.core.items import Item

Facts: TypeAlias = dict[str, int | str | bool | tuple[int | str, ...]]
"""Values to show, each under its label, such as `{"Coins": 3}`."""


class MemberView(Struct, frozen=True, kw_only=True):
    """One character, as far as a seat may know it."""

    id: int
    name: str
    side: str
    party: bool
    hidden: bool
    benched: bool
    yours: bool
    """This seat may act for the character."""
    about: str
    """Part of the sheet, and empty where that is closed."""
    notes: str
    """Empty for all but the Game Master."""
    sheet: dict[str, Any] | None
    """As a scene writes it. None if it is closed to this seat."""
    facts: Facts
    portrait: str = ""
    """A picture's id."""
    items: tuple[Item, ...] = ()
    """Part of the sheet, and empty where that is closed."""


class PlainView(View, frozen=True, kw_only=True):
    """The cast that a seat can see, and the facts that the game chooses to show it."""

    rules: Any
    cast: tuple[MemberView, ...]
    facts: Facts
