"""What the computer does at a table: handed characters, standing Holds, and Ticks."""

from tenfold.plugin import Command
from tenfold.rev03.commands import Advance, Hold
from tenfold.rev03.rules.turns import awaited
from tenfold.rev03.state import Character, State
from tenfold.rev03.tactics import TACTICS


def next_move(state: State) -> Command | None:
    phase, characters = awaited(state)
    if phase == "tick":
        return Advance() if state.auto_ticks and _time_matters(state) else None
    if phase == "call":
        for character in characters:
            if character.keeps_holding and not character.pilot:
                return Hold(character.id, keep=True)
        characters = characters[:1]  # the computer keeps to the order of those on top (R11)
    return next((move for each in characters if (move := _piloted(state, each))), None)


def _piloted(state: State, character: Character) -> Command | None:
    return TACTICS[character.pilot.tactic](state, character) if character.pilot else None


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
        return isinstance(_piloted(state, character), Hold)
    return character.keeps_holding
