"""The order of play when the computer runs every fighter. The solver and the simulator share it.

while not state.is_decided:
    me = next_call(state)
    state = take_turn(state, tactic(state, me) if me else ADVANCE, dice).state
"""

from msgspec.structs import replace

from tenfold.plugin import Command, Dice, Draft
from tenfold.rev03 import GAME, Advance, Character, Settle, State
from tenfold.rev03.rules.status import awaited

ADVANCE = Advance()


def next_call(state: State) -> Character | None:
    """Who calls, defends or settles next, in the order of R11. None: it is time to Advance."""
    characters = awaited(state)[1]
    return characters[0] if characters else None


def take_turn(state: State, command: Command, dice: Dice) -> Draft[State]:
    """Play a command by the rules. After a settled action, whoever had Held calls again.

    A holder may act or Hold again at a table too (R10), so the events replay there as they are.
    """
    draft = GAME.draft(state, command, dice)
    if type(command) is Settle:
        after = draft.state
        for character in after.cast:
            if character.held:
                cast = tuple([replace(each, held=False) for each in after.cast])
                draft.state = replace(after, cast=cast)
                break
    return draft
