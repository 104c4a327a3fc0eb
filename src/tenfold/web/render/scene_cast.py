"""A prepared scene's cast, as the editor shows it. Any entry may be half typed."""

from contextlib import suppress
from typing import Any

import msgspec
from jinja2 import TemplateError
from markupsafe import Markup
from msgspec import Struct

from tenfold.core.campaign.party import is_on_side
from tenfold.core.field import Field
from tenfold.core.game import AnyGame
from tenfold.core.items import write_items
from tenfold.core.names import fold
from tenfold.core.numbers import whole
from tenfold.core.refusal import Refusal
from tenfold.core.scene import read_entries
from tenfold.core.state import CastEntry
from tenfold.live.room import SeatContext
from tenfold.web.render.areas import area_of
from tenfold.web.render.controls import is_on, text_at, value_at
from tenfold.web.render.drawing import render


class Listed(Struct, frozen=True):
    """One item of a cast."""

    name: str
    count: str
    side: str
    portrait: str
    party: bool | None
    """As it is written, which may leave it to the side."""
    is_of_party: bool
    hidden: bool
    returning: bool
    entries: tuple[CastEntry, ...]
    """Whom it stands for, once its mistakes are left out."""
    mistaken: dict[str, Any]
    """The keys that were left out, as they are written."""


def listed(written: object, game: AnyGame, party_side: str) -> Listed:
    entries, mistaken = _readable_part(written if isinstance(written, dict) else {}, game)
    party = is_on(said) if (said := value_at(written, "party")) else None
    has_its_side = bool(entries) and is_on_side(game, entries[0], party_side)
    return Listed(
        name=text_at(written, "name"),
        count=text_at(written, "count"),
        side=game.side_of(entries[0].sheet) if entries else "",
        portrait=entries[0].portrait if entries else "",
        party=party,
        is_of_party=has_its_side if party is None else party,
        hidden=is_on(value_at(written, "hidden")),
        returning=is_on(value_at(written, "returning")),
        entries=entries,
        mistaken=mistaken,
    )


def _readable_part(
    written: dict[str, Any], game: AnyGame
) -> tuple[tuple[CastEntry, ...], dict[str, Any]]:
    rest = {key: value for key, value in written.items() if fold(key) != "name"}
    name = {"name": text_at(written, "name").strip() or "?"}
    mistaken: dict[str, Any] = {}
    while True:
        try:
            return tuple(read_entries(Field.of(rest | name), game)), mistaken
        except Refusal as refusal:
            key = next(iter(refusal.details.get("path", ())), None)
            if key not in rest:
                return (), written
            mistaken[key] = rest.pop(key)


def sheet_fields(context: SeatContext, each: Listed) -> Markup:
    """The game's own sheet editor and the items, with the mistakes in them if they can show."""
    game, right = context.current.game, {}
    if each.entries:
        right = msgspec.to_builtins(game.write_sheet(each.entries[0].sheet))
        right.setdefault("items", write_items(each.entries[0].items))
    area = area_of(game)
    inputs = {
        "fields": area.sheet_template,
        "seat": context.seat,
        "sheet_help": {},
        "has_items": "items" not in game.sheet_keys,
        "card": None,
        "editable": True,
        "preparing": True,
        **area.sheet_inputs(context, None),
    }
    # A template cannot draw a value of the wrong shape, such as a list in place of a mapping.
    with suppress(TemplateError, TypeError, AttributeError):
        return Markup(render("prepare/sheet.html", entry=right | _typed(each.mistaken), **inputs))
    return Markup(render("prepare/sheet.html", entry=right, **inputs))


def _typed(value: Any) -> Any:
    """A prepared scene keeps every scalar as text, and a sheet's template expects numbers."""
    if isinstance(value, dict):
        return {key: _typed(item) for key, item in value.items()}
    if not isinstance(value, str):
        return value
    number = whole(value)
    return {"true": True, "false": False}.get(value, value) if number is None else number
