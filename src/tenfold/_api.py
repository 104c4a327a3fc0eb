"""The names that `tenfold` exports. Each has to keep working in every later release."""

from tenfold.core.commands import (
    Add,
    Bench,
    Chapter,
    Command,
    Duplicate,
    Edit,
    Load,
    Note,
    Party,
    Redo,
    Remove,
    Rest,
    Reveal,
    Say,
    SetOption,
    SetRule,
    Undo,
)
from tenfold.core.dice import Dice, SeededDice, SetDice, SystemDice
from tenfold.core.game import Offer
from tenfold.core.refusal import (
    EditConflict,
    Forbidden,
    GameMissing,
    Illegal,
    Invalid,
    NameClash,
    NewerFormat,
    PartyUnknown,
    Refusal,
    SceneError,
    Stale,
    TooLarge,
    UnknownName,
)
from tenfold.core.scene import Scene
from tenfold.core.scene_files import examples, load_scene, parse_scene
from tenfold.core.seat import GAME_MASTER, Seat
from tenfold.table.archive import export_table, import_table
from tenfold.table.chronicle import Entry
from tenfold.table.story import html as chronicle_html
from tenfold.table.story import markdown as chronicle_markdown
from tenfold.table.table import Table

__all__ = [
    "GAME_MASTER",
    "Add",
    "Bench",
    "Chapter",
    "Command",
    "Dice",
    "Duplicate",
    "Edit",
    "EditConflict",
    "Entry",
    "Forbidden",
    "GameMissing",
    "Illegal",
    "Invalid",
    "Load",
    "NameClash",
    "NewerFormat",
    "Note",
    "Offer",
    "Party",
    "PartyUnknown",
    "Redo",
    "Refusal",
    "Remove",
    "Rest",
    "Reveal",
    "Say",
    "Scene",
    "SceneError",
    "Seat",
    "SeededDice",
    "SetDice",
    "SetOption",
    "SetRule",
    "Stale",
    "SystemDice",
    "Table",
    "TooLarge",
    "Undo",
    "UnknownName",
    "chronicle_html",
    "chronicle_markdown",
    "examples",
    "export_table",
    "import_table",
    "load_scene",
    "parse_scene",
]
