"""The commands, events and deciders that every game has.

`BaseGame` installs them. Import one only to add to it: list a decider of your own for a shared
command, and call the shared decider from it.
"""

from tenfold.core.campaign.cast import add, bench, duplicate, one_by_one, remove, reveal
from tenfold.core.campaign.chronicle import changed
from tenfold.core.campaign.editing import edit
from tenfold.core.campaign.giving import give
from tenfold.core.campaign.notation import given
from tenfold.core.campaign.offstage import enter
from tenfold.core.campaign.party import set_party
from tenfold.core.campaign.rules import load, open_scene, read_loaded, rest, set_rule
from tenfold.core.commands import (
    Add,
    Bench,
    Duplicate,
    Edit,
    Enter,
    Give,
    Load,
    Party,
    Remove,
    Rest,
    Reveal,
    SetRule,
)
from tenfold.core.events import Added, Change, Narrated, SceneOpened
from tenfold.core.talk.people import side_colours

__all__ = [
    "Add",
    "Added",
    "Bench",
    "Change",
    "Duplicate",
    "Edit",
    "Enter",
    "Give",
    "Load",
    "Narrated",
    "Party",
    "Remove",
    "Rest",
    "Reveal",
    "SceneOpened",
    "SetRule",
    "add",
    "bench",
    "changed",
    "duplicate",
    "edit",
    "enter",
    "give",
    "given",
    "load",
    "one_by_one",
    "open_scene",
    "read_loaded",
    "remove",
    "rest",
    "reveal",
    "set_party",
    "set_rule",
    "side_colours",
]
