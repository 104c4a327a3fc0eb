"""What the computer does at a table: handed characters, standing Holds and answers, and Ticks."""

from functools import partial

from tenfold.plugin import Command, Move, SlowChoice
from tenfold.rev03.commands import Advance, Allow, Hold, Settle
from tenfold.rev03.rules.turns import answers_by_itself, awaited
from tenfold.rev03.state import Character, State
from tenfold.rev03.tactics import TACTICS, steady
from tenfold.rev03.tactics.sight import as_known_to


def is_due(state: State) -> bool:
    """Whether the computer has a move to make. No tactic is asked, since one may be slow."""
    return _due(state) is not None


def next_move(state: State) -> Command | Move | None:
    due = _due(state)
    if not isinstance(due, Character):
        return due
    name = (due.pilot or due.standing).tactic
    if tactic := TACTICS.get(name):
        return tactic(state, due)
    # A stored table may name a tactic that its new host does not have.
    return Move(steady(state, due), f"This host has no {name}, so steady chose.")


def slow_choice(state: State) -> SlowChoice | None:
    """`cunning` looks ahead, and a host's own tactic may do anything."""
    if not isinstance(due := _due(state), Character):
        return None
    name = (due.pilot or due.standing).tactic
    if name != "cunning" and name not in TACTICS.added:
        return None
    known = as_known_to(state, due)
    reason = f"The tactic {name} gave no answer in time, so steady chose."
    instead = Move(steady(known, known.by_id(due.id)), reason)
    return SlowChoice(partial(TACTICS[name], state, due), instead)


def _due(state: State) -> Command | Character | None:
    """A move that takes no choosing, or the character whose tactic has to choose one."""
    phase, characters = awaited(state)
    if phase == "tick":
        return Advance() if state.auto_ticks and _time_matters(state) else None
    for character in characters if state.action else ():
        if answers_by_itself(state, phase, character):
            if phase == "settlement":
                return Settle()
            return character if character.standing.answer == "defend" else Allow(character.id)
    if phase == "settlement" and not state.auto_settles:
        return None
    if phase == "call":
        for character in characters:
            if character.keeps_holding and not character.pilot:
                return Hold(character.id, keep=True)
        characters = characters[:1]  # the computer keeps to the order of those on top (R11)
    return next((each for each in characters if each.pilot), None)


def _time_matters(state: State) -> bool:
    """Whether another Tick could change anything, so that Ticks never spin for ever."""
    return not state.is_decided and any(
        not character.on_top
        or character.effects
        or character.will.source < character.sheet.will
        or not _would_hold_again(state, character)
        for character in state.on_track()
    )


def _would_hold_again(state: State, character: Character) -> bool:
    if character.pilot:
        return isinstance(steady(state, character), Hold)
    return character.keeps_holding
