"""The commands, events and deciders that every game has, for a game that adds to them."""

from tenfold.core.campaign.apply import APPLIERS, unchanged, with_added
from tenfold.core.campaign.cast import add, bench, duplicate, one_by_one, remove, reveal
from tenfold.core.campaign.chronicle import TELLERS, changed
from tenfold.core.campaign.editing import edit
from tenfold.core.campaign.notation import campaign_verbs, given
from tenfold.core.campaign.party import offers, set_party
from tenfold.core.campaign.rules import DECIDERS, load, open_scene, read_loaded, rest, set_rule
from tenfold.core.commands import (
    Add,
    Bench,
    Command,
    Duplicate,
    Edit,
    Load,
    Party,
    Remove,
    Rest,
    Reveal,
    SetRule,
)
from tenfold.core.events import Added, Change, Edited, Narrated, PlainEvent, RulesSet, SceneOpened

__all__ = [
    "APPLIERS",
    "DECIDERS",
    "TELLERS",
    "Add",
    "Added",
    "Bench",
    "Change",
    "Command",
    "Duplicate",
    "Edit",
    "Edited",
    "Load",
    "Narrated",
    "Party",
    "PlainEvent",
    "Remove",
    "Rest",
    "Reveal",
    "RulesSet",
    "SceneOpened",
    "SetRule",
    "add",
    "bench",
    "campaign_verbs",
    "changed",
    "duplicate",
    "edit",
    "given",
    "load",
    "offers",
    "one_by_one",
    "open_scene",
    "read_loaded",
    "remove",
    "rest",
    "reveal",
    "set_party",
    "set_rule",
    "unchanged",
    "with_added",
]
