"""Ascend: Heroes roll a pool of d10s from their Traits and Tools, at or under a Skill."""

from tenfold.ascend.commands import (
    Assist,
    Award,
    CallTest,
    Cancel,
    Choose,
    Concede,
    Describe,
    DropConflict,
    InnerConflict,
    OpenConflict,
    PoseInner,
    Priority,
    RevealConflict,
    SetCondition,
    Test,
    Unassist,
    Undescribe,
    Vote,
)
from tenfold.ascend.game import GAME
from tenfold.ascend.house import Degree, Rules
from tenfold.ascend.sheet import Moment, Rated, Sheet
from tenfold.ascend.state import Character, State
from tenfold.ascend.view import AscendView

__all__ = [
    "GAME",
    "AscendView",
    "Assist",
    "Award",
    "CallTest",
    "Cancel",
    "Character",
    "Choose",
    "Concede",
    "Degree",
    "Describe",
    "DropConflict",
    "InnerConflict",
    "Moment",
    "OpenConflict",
    "PoseInner",
    "Priority",
    "Rated",
    "RevealConflict",
    "Rules",
    "SetCondition",
    "Sheet",
    "State",
    "Test",
    "Unassist",
    "Undescribe",
    "Vote",
]
