"""The commands that every game takes. Tags and field names are part of the API."""

from typing import Any, Literal

from msgspec import Struct

from tenfold.core.merge import Winner
from tenfold.core.state import Ref


class Command(Struct, frozen=True, tag_field="type", forbid_unknown_fields=True):
    """Something that a person asks for. The rules check it; the constructor does not."""


class Load(Command, frozen=True, tag="load"):
    """Bring in a scene. The party stays, and the last scene's other characters go.

    If someone else in it has the name of one of the party, it is refused unless `namesakes` says
    whether to give that character a number or to leave it out.
    """

    scene: dict[str, Any]
    namesakes: Literal["rename", "skip"] | None = None


class Party(Command, frozen=True, tag="party"):
    """Say who the party is, by characters, sides or numbered groups."""

    characters: tuple[Ref, ...]


class Add(Command, frozen=True, tag="add"):
    """Add a character, written as one entry of a scene's cast."""

    sheet: dict[str, Any]


class Edit(Command, frozen=True, tag="edit"):
    """Change a sheet. Mappings are merged key by key unless `whole`; null removes a key.

    With `base`, the sheet as it was opened, only what differs from that is changed. A value that
    someone else has changed too is refused as a conflict, until `choices` settles it by its id.
    """

    character: Ref
    sheet: dict[str, Any]
    whole: bool = False
    base: dict[str, Any] | None = None
    choices: dict[str, Winner] = {}


class Duplicate(Command, frozen=True, tag="duplicate"):
    """Add a fresh copy of a character, by default under the next free number."""

    character: Ref
    name: str = ""


class Remove(Command, frozen=True, tag="remove"):
    """Take a character, a numbered group or a side out of the cast."""

    character: Ref


class Bench(Command, frozen=True, tag="bench"):
    """Set aside a character, a numbered group or a side, or bring it back."""

    character: Ref
    benched: bool = True


class Reveal(Command, frozen=True, tag="reveal"):
    """Show the players a hidden character, numbered group or side, or hide one."""

    character: Ref
    hidden: bool = False


class SetRule(Command, frozen=True, tag="rule"):
    """Change one key of the `rules:` block. Null restores its default."""

    key: str
    value: Any = None


class SetOption(Command, frozen=True, tag="option"):
    """Turn one of the table's options on or off."""

    option: Literal["player_dice", "show_odds"]
    on: bool


class Say(Command, frozen=True, tag="say"):
    """Narrate, for everyone."""

    text: str


class Note(Command, frozen=True, tag="note"):
    """A private note, for the Game Master and whoever now plays the characters in `to`."""

    text: str
    to: tuple[Ref, ...] = ()


class Chapter(Command, frozen=True, tag="chapter"):
    """Start a new chapter of the chronicle."""

    title: str = ""


class Rest(Command, frozen=True, tag="rest"):
    """Call a rest. With `heal`, everyone recovers too."""

    heal: bool = False


class Undo(Command, frozen=True, tag="undo"):
    """Take back a person's last command, and whatever the computer did after it."""


class Redo(Command, frozen=True, tag="redo"):
    """Bring back what the last undo took back."""
