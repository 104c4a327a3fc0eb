"""Characters that the Game Master keeps, to add to any scene."""

from typing import Any

import msgspec
from msgspec import Struct

from tenfold.core.field import Field
from tenfold.core.game import AnyGame
from tenfold.core.names import fold, unnumbered
from tenfold.core.scene import read_entries, write_entry
from tenfold.core.state import Ref
from tenfold.table.preparation import limits
from tenfold.table.preparation.documents import Document, must_have_room, new_id, now
from tenfold.table.preparation.drafts import as_text
from tenfold.table.table import Table

_OF_ONE_SCENE = ("count", "party", "returning")


class Template(Struct, frozen=True):
    """A character to copy. Its `sheet` is one entry of a cast, as `add` takes it."""

    id: str
    name: str
    sheet: dict[str, Any]


def template_in(document: Document) -> Template:
    sheet = msgspec.json.decode(document.text, type=dict[str, Any])
    return Template(document.id, sheet["name"], sheet)


def listed(table: Table[Any]) -> list[Template]:
    found = map(template_in, table.log.preparation.documents("template"))
    return sorted(found, key=lambda each: fold(each.name))


def document_for(field: Field, game: AnyGame) -> Document:
    """Its id follows from its name, so a campaign has one template of each name."""
    entry = read_entries(field, game)[0]
    name = entry.group or entry.name
    written = as_text(field.plain()).items()
    sheet = {"name": name} | {k: v for k, v in written if fold(k) not in ("name", *_OF_ONE_SCENE)}
    read_entries(Field.of(sheet), game)  # a returning character may have had no sheet
    text = msgspec.json.encode(sheet).decode()
    return Document("template", new_id(fold(name).encode()), text=text, time=now())


def keep(table: Table[Any], sheet: dict[str, Any]) -> Template:
    """It replaces a template of the same name."""
    preparation, new = table.log.preparation, document_for(Field.of(as_text(sheet)), table.game)
    others = [each for each in preparation.listings("template") if each.id != new.id]
    must_have_room(others, new.size, limits.TEMPLATES, limits.TEXT_BYTES, "templates", "A campaign")
    while True:
        old = preparation.get("template", new.id)
        if preparation.put(old.revised(text=new.text) if old else new):
            return template_in(new)


def keep_character(table: Table[Any], character: Ref) -> Template:
    """Bandit 3 is kept as Bandit."""
    member = table.state.character(character)
    sheet = write_entry(member, table.game, for_gm=True)
    return keep(table, sheet | {"name": unnumbered(member.name), "hidden": None})


def remove(table: Table[Any], id: str) -> None:
    table.log.preparation.remove(id, "template")
