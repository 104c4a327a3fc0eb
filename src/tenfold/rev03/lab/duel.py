"""Playing when the computer runs every fighter. The solver and the simulator share it."""

from tenfold.plugin import Command, Dice
from tenfold.rev03 import GAME, Advance, Settle, State
from tenfold.rev03.rules.turns import with_holders_asked_again

ADVANCE = Advance()


def take_turn(state: State, command: Command, dice: Dice) -> State:
    """Play a command by the rules. After a settled action, whoever had Held calls again.

    A holder may act or Hold again at a table too (R10), so the events replay there as they are.
    """
    after = GAME.draft(state, command, dice).state
    return with_holders_asked_again(after) if type(command) is Settle else after
