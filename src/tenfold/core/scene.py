"""Prepared scenes and single sheets, checked against a game."""

import dataclasses
from collections.abc import Mapping
from typing import Any, Generic

from tenfold.core import limits
from tenfold.core.commands import Load
from tenfold.core.field import Field, Record
from tenfold.core.game import AnyGame, Game
from tenfold.core.items import Item, read_items, write_items
from tenfold.core.names import fold, look_alikes, match, numbered
from tenfold.core.staging import Handout, read_passages, read_picture
from tenfold.core.state import CastEntry, Member, StateT

SCENE_KEYS = (
    "game",
    "title",
    "intro",
    "picture",
    "notes",
    "passages",
    "rules",
    "party",
    "ready_made",
    "cast",
)
GM_KEYS = ("count", "party", "hidden", "notes")
ENTRY_KEYS = ("name", "about", *GM_KEYS)
OPTIONAL_KEYS = ("portrait", "items", "returning")
"""Every entry has these too, unless the game's own sheet has a key of that name."""


@dataclasses.dataclass(frozen=True)
class Scene(Generic[StateT]):
    """A scene that has been checked, and can open a table or be loaded into one."""

    game: Game[StateT]
    title: str
    intro: str
    notes: str
    rules: Mapping[str, object]
    """Only the keys that the scene sets."""
    cast: tuple[CastEntry, ...]
    party: str
    """The side that the scene names as the party, if it names one."""
    ready_made: bool
    """Whether its party is only for a table that has none."""
    setup: Any
    """What else the game lets a scene prepare."""
    data: dict[str, Any]
    """The scene as plain data, which is what the `load` command carries."""
    renamed: Mapping[str, str | None] = dataclasses.field(default_factory=dict)
    """As it enters a table: the new name of each namesake of the party, or None if left out."""
    picture: str = ""
    passages: tuple[Handout, ...] = ()
    load: Load | None = None
    """As it enters a table: the command, with what else it asks for in the same step."""


def read_scene(root: Field, game: Game[StateT]) -> Scene[StateT]:
    """Check a whole scene against a game. Raises `SceneError`."""
    named = root.peek("game")
    if named and fold(named.name()) != fold(game.name):
        named.refuse(f"This table plays {game.title}. Open a new table for another game.")
    if root.peek("kind") and root.peek("log"):
        root.refuse("This is an exported table, and not a scene. Use `tenfold import`.")
    record = root.record((*SCENE_KEYS, *game.setup_keys))
    cast: dict[str, CastEntry] = {}
    for field in record.items("cast", limits.CHARACTERS):
        for entry in read_entries(field, game):
            if cast.setdefault(fold(entry.name), entry) is not entry:
                field.refuse(f"{entry.name} is in the cast twice. Rename one, or use count.")
        if len(cast) > limits.CHARACTERS:
            field.refuse(f"A cast can have at most {limits.CHARACTERS} characters.")
    data = root.plain()
    return Scene(
        game=game,
        title=record.name("title"),
        intro=record.text("intro"),
        notes=record.text("notes"),
        rules=record.read("rules", game.rulebook.read, {}),
        cast=tuple(cast.values()),
        party=_party_side(record, game, tuple(cast.values())),
        ready_made=record.flag("ready_made"),
        setup=game.read_setup(record, tuple(cast.values())),
        data=data if isinstance(data, dict) else {},
        picture=record.read("picture", read_picture, ""),
        passages=read_passages(record),
    )


def _party_side(record: Record, game: AnyGame, cast: tuple[CastEntry, ...]) -> str:
    if not (side := record.name("party")):
        return ""
    field = record.fields["party"]
    if not game.has_sides:
        field.refuse(f'{game.title} has no sides. Write "party: true" on each of the party.')
    sides = dict.fromkeys(filter(None, (game.side_of(entry.sheet) for entry in cast)))
    if found := match(side, sides):
        return found
    if name := match(side, (entry.group or entry.name for entry in cast)):
        field.refuse(f'This takes a side. Write "party: true" on {name} instead.')
    if fold(side) in ("true", "false", "yes", "no"):
        field.refuse('This takes a side. Name one, or write "party: true" on each of the party.')
    # Otherwise the side may be empty: its characters come from an earlier scene, or the players.
    for known in sides:
        if any(look_alikes((known, side))):
            field.refuse(f"Nobody is on the side {side}. Did you mean {known}?")
    return side


def read_entries(field: Field, game: AnyGame) -> list[CastEntry]:
    """The characters that one item of a cast stands for: one, or `count` numbered ones."""
    record = field.record(keys := (*ENTRY_KEYS, *OPTIONAL_KEYS, *game.sheet_keys))
    name = record.need("name", "Mara").name()
    count = record.number("count", 1, limits.CHARACTERS, 1)
    party = record.read("party", Field.flag, None)
    hidden, about, notes = record.flag("hidden"), record.text("about"), record.text("notes")
    names = [numbered(name, n) for n in range(1, count + 1)] if count > 1 else [name]
    group = name if count > 1 else ""
    shared = Record(field, {k: v for k, v in record.fields.items() if k not in game.sheet_keys})
    portrait = shared.read("portrait", read_picture, "")
    items: tuple[Item, ...] = shared.read("items", read_items, ())
    if (returning := shared.flag("returning")) and group:
        record.fields["returning"].refuse("Numbered extras never return. Remove this or the count.")
    is_only_a_name = returning and record.fields.keys().isdisjoint(game.sheet_keys)
    if is_only_a_name and game.ready_made:
        record = Field.of(game.ready_made[0]).record(keys)
    rest = (game.read_sheet(record), party, hidden, about, notes, group, portrait, items)
    return [CastEntry(each, *rest, returning, is_only_a_name) for each in names]


def write_entry(member: Member[Any], game: AnyGame, *, for_gm: bool) -> dict[str, Any]:
    """A character as one item of a cast, which `read_entries` takes back."""
    entry = {"name": member.name, "about": member.about, **game.write_sheet(member.sheet)}
    if member.portrait:
        entry["portrait"] = member.portrait
    if member.items:
        entry["items"] = write_items(member.items)
    if for_gm:
        entry |= {"party": member.who.party, "hidden": member.who.hidden, "notes": member.notes}
    return {key: value for key, value in entry.items() if value != ""}
