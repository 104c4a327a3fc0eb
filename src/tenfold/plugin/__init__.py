"""The kit for writing a game. Start from `BaseGame`.

This module has all that the rules need, with `shared` and `text`. A game's optional parts use
`odds`, `lab`, `terminal` and `web`, which load only when they are imported.
"""

from tenfold.core import limits
from tenfold.core.base_game import BaseGame
from tenfold.core.budget import budget_setting
from tenfold.core.commands import Command
from tenfold.core.dice import Dice, Faces, Roll, SetDice, read_faces
from tenfold.core.events import Event
from tenfold.core.field import Field, Record
from tenfold.core.game import Draft, Game
from tenfold.core.items import Item
from tenfold.core.lines import Args, Verb
from tenfold.core.moves import Awaited, Move, Offer, SlowChoice
from tenfold.core.passage import Die, Passage, Voice, voice_of
from tenfold.core.refusal import (
    Forbidden,
    Illegal,
    Invalid,
    PartyUnknown,
    Refusal,
    TooLarge,
    UnknownName,
)
from tenfold.core.rulebook import Rulebook, Setting, rule, spell
from tenfold.core.scene import Scene, read_scene
from tenfold.core.seat import EVERYONE, GAME_MASTER, GM_ONLY, UNSEEN, Audience, Role, Seat, Who
from tenfold.core.sheets import Help
from tenfold.core.state import Budget, Campaign, CastEntry, Member, NoHouseRules, Options, Ref
from tenfold.core.view import Facts, MemberView, PlainView, View

__all__ = [
    "EVERYONE",
    "GAME_MASTER",
    "GM_ONLY",
    "UNSEEN",
    "Args",
    "Audience",
    "Awaited",
    "BaseGame",
    "Budget",
    "Campaign",
    "CastEntry",
    "Command",
    "Dice",
    "Die",
    "Draft",
    "Event",
    "Faces",
    "Facts",
    "Field",
    "Forbidden",
    "Game",
    "Help",
    "Illegal",
    "Invalid",
    "Item",
    "Member",
    "MemberView",
    "Move",
    "NoHouseRules",
    "Offer",
    "Options",
    "PartyUnknown",
    "Passage",
    "PlainView",
    "Record",
    "Ref",
    "Refusal",
    "Role",
    "Roll",
    "Rulebook",
    "Scene",
    "Seat",
    "SetDice",
    "Setting",
    "SlowChoice",
    "TooLarge",
    "UnknownName",
    "Verb",
    "View",
    "Voice",
    "Who",
    "budget_setting",
    "limits",
    "read_faces",
    "read_scene",
    "rule",
    "spell",
    "voice_of",
]
