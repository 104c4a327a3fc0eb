"""The scene in play, as the Game Master's screen and the stage need it."""

import re

from msgspec import Struct

from tenfold.core.field import Field, Record
from tenfold.core.names import fold

_PICTURE_ID = re.compile(r"[A-Za-z0-9_-]{0,64}")


class Handout(Struct, frozen=True):
    """A passage to read out, or something to hand over. It is secret until it is shown."""

    title: str
    text: str = ""
    picture: str = ""


class Staging(Struct, frozen=True, cache_hash=True):
    """The current scene. Its `notes`, `passages` and `source` are the Game Master's alone."""

    title: str = ""
    intro: str = ""
    picture: str = ""
    source: str = ""
    """Which of the campaign's prepared scenes it was loaded from, if any."""
    notes: str = ""
    passages: tuple[Handout, ...] = ()
    is_opening: bool = False
    """True only within the step that loads it, while a note is the scene's own."""


def read_picture(field: Field) -> str:
    """A picture's id. The rules never look at the picture itself."""
    if not _PICTURE_ID.fullmatch(id := field.text()):
        field.refuse("This is not a picture's id. Upload the picture in the browser.")
    return id


def read_passages(record: Record) -> tuple[Handout, ...]:
    found: dict[str, Handout] = {}
    for field in record.items("passages"):
        each = field.record(Handout.__struct_fields__)
        title = each.need("title", "The letter").name()
        passage = Handout(title, each.text("text"), each.read("picture", read_picture, ""))
        if found.setdefault(fold(title), passage) is not passage:
            each.fields["title"].refuse(f"There are two passages called {title}. Rename one.")
    return tuple(found.values())
