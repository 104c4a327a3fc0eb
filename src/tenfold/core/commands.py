"""The commands that every game takes. Tags and field names are part of the API."""

from typing import Any, Literal

from msgspec import Struct

from tenfold.core.merge import Winner
from tenfold.core.state import OptionName, Ref


class Command(Struct, frozen=True, tag_field="type", forbid_unknown_fields=True):
    """Something that a person asks for. The rules check it; the constructor does not."""


class Load(Command, frozen=True, tag="load"):
    """Bring in a scene. The party stays, extras leave, and the others go offstage.

    If someone else in it has the name of one of the party, it is refused unless `namesakes` says
    whether to give that character a number or to leave it out.
    """

    scene: dict[str, Any]
    namesakes: Literal["rename", "skip"] | None = None
    rest: Literal["rest", "heal"] | None = None
    """The party rests first."""
    chapter: str | None = None
    """A chapter with this title, which may be empty, starts with the scene."""
    campaign: str = ""
    """Names the campaign, as `title` does."""
    source: str = ""
    """Which of the campaign's prepared scenes this is."""
    leaving: str | None = None
    """The `source` of the scene in play, as the sender saw it. If that has changed, it is stale."""


class SetTitle(Command, frozen=True, tag="title"):
    """Name the campaign. Later scenes leave the name alone."""

    text: str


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
    count: int = 1


class Remove(Command, frozen=True, tag="remove"):
    """Take a character, a numbered group or a side out of the cast, for good or `offstage`."""

    character: Ref
    offstage: bool = False


class Enter(Command, frozen=True, tag="enter"):
    """Bring an offstage character into the scene. It is hidden if it was, unless `hidden` says."""

    character: Ref
    hidden: bool | None = None
    name: str = ""
    """A new name, for when someone in the scene has its own."""


class Forget(Command, frozen=True, tag="forget"):
    """Remove an offstage character for good."""

    character: Ref


class Give(Command, frozen=True, tag="give"):
    """Pass an item to another character, or a piece of the game's own gear."""

    character: Ref
    item: str
    to: Ref
    count: int = 1


class Grant(Command, frozen=True, tag="grant"):
    """Let a character's sheet spend more points of one kind than the budget, or fewer again."""

    character: Ref
    kind: str
    points: int = 1


class Approve(Command, frozen=True, tag="approve"):
    """Accept a player's new sheet or changed numbers."""

    review: str = ""
    """Its id, or its character's name. It may be left out if there is only one."""


class Reject(Command, frozen=True, tag="reject"):
    """Turn down a player's waiting sheet, or take back a change that has taken effect."""

    review: str = ""
    """Its id, or its character's name. It may be left out if there is only one."""


class Bench(Command, frozen=True, tag="bench"):
    """Set aside a character, a numbered group or a side, or bring it back."""

    character: Ref
    benched: bool = True


class Reveal(Command, frozen=True, tag="reveal"):
    """Show the players a hidden character, numbered group or side, or hide one."""

    character: Ref
    hidden: bool = False
    then: Any = None
    """Its first action, in the same step: a command or a line."""


class SetRule(Command, frozen=True, tag="rule"):
    """Change one key of the `rules:` block. Null restores its default."""

    key: str
    value: Any = None


class SetOption(Command, frozen=True, tag="option"):
    """Turn one of the table's options on or off."""

    option: OptionName
    on: bool


class Say(Command, frozen=True, tag="say"):
    """Narrate, for everyone, or speak as a character."""

    text: str
    character: Ref | None = None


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
