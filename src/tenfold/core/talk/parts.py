"""Talk, as `BaseGame` installs it."""

from collections.abc import Callable
from typing import Any

from tenfold.core.commands import Command, Note, Say
from tenfold.core.events import Event, Narrated, Noted
from tenfold.core.game import Draft
from tenfold.core.passage import Passage
from tenfold.core.refusal import Illegal
from tenfold.core.seat import Seat
from tenfold.core.state import StateT
from tenfold.core.talk import chat, commands, events, free_rolls, tellers, voices, words
from tenfold.core.talk.notation import VERBS

__all__ = ["APPLIERS", "DECIDERS", "TELLERS", "VERBS"]


def _needs_a_log(draft: Draft[Any], command: Command) -> None:
    raise Illegal("Only a table can change what was said, since a state has no chronicle.")


def _reworded(state: StateT, event: events.Reworded) -> StateT:
    return words.state_after(state, event) if event.in_play else state


DECIDERS: dict[type[Command], Callable[[Any, Any], None]] = {
    Say: voices.say,
    Note: voices.note,
    commands.Chat: chat.chat,
    commands.Me: voices.me,
    commands.Ooc: voices.ooc,
    commands.ShowHandout: voices.handout,
    commands.RollDice: free_rolls.roll_dice,
    commands.Correct: _needs_a_log,
    commands.Unsay: _needs_a_log,
}

APPLIERS: dict[type[Event], Callable[[Any, Any], Any]] = {events.Reworded: _reworded}

TELLERS: dict[type[Event], Callable[[Any, Seat], Passage | None]] = {
    Narrated: tellers.narrated,
    Noted: tellers.noted,
    events.Spoke: tellers.spoke,
    events.Shown: tellers.shown,
    events.DiceRolled: tellers.dice_rolled,
}
