"""The choices that `cunning` weighs."""

from dataclasses import dataclass

from tenfold.rev03.batch.board import (
    ALLOW,
    BUY,
    CALL,
    DEFENCE,
    HOLD,
    MOVE_OTHER,
    NONE,
    ROLL,
    SETTLE,
    Board,
    Choice,
    Fighter,
)
from tenfold.rev03.batch.habits import habit, is_pointed, sharp_target, urgency
from tenfold.rev03.batch.steps import can_move_other

MOST_WEAPONS = 3
_MOST_TARGETS = 3
MOST_OPTIONS = 2 * (MOST_WEAPONS + _MOST_TARGETS - 1) + 1
"""A roll and a buy with each weapon, the same against each further target, and a Hold."""


@dataclass(slots=True)
class Option:
    kind: int = HOLD
    target: int = NONE
    arm: int = NONE
    is_open: bool = False
    """Whether it is still being tried."""
    trials: int = 0
    total: float = 0.0
    """Of the prospects in which its trials ended."""


def choice_of(option: Option) -> Choice:
    return option.kind, option.target, option.arm


def list_options(board: Board, me: Fighter, options: list[Option]) -> int:
    """Open the first so many options, starting with the fighter's habit. Gives their number."""
    for option in options:
        option.is_open, option.trials, option.total = False, 0, 0.0
    count = _offer(options, 0, habit(board, me))
    if board.now.stage == CALL:
        return _list_calls(board, me, options, count)
    if board.now.stage == DEFENCE:
        count = _offer(options, count, (ALLOW, NONE, NONE))
        return _offer_paid(board, me, options, count, NONE, me.defence_arm)
    if can_move_other(board):
        count = _offer(options, count, (SETTLE, NONE, NONE))
        count = _offer(options, count, (MOVE_OTHER, NONE, NONE))
    return count


def _list_calls(board: Board, me: Fighter, options: list[Option], count: int) -> int:
    target = sharp_target(board, me)
    if target == NONE:
        return count
    for arm in range(me.attack_arm, me.attack_arm + me.spare_arms + 1):
        count = _offer_paid(board, me, options, count, target, arm)
    if not is_pointed(board, me):
        for _ in range(_MOST_TARGETS - 1):
            target = _next_target(board, me, options, count)
            if target != NONE:
                count = _offer_paid(board, me, options, count, target, me.attack_arm)
    if _may_hold(board, me):
        count = _offer(options, count, (HOLD, NONE, NONE))
    return count


def _offer_paid(
    board: Board, me: Fighter, options: list[Option], count: int, target: int, arm: int
) -> int:
    if me.source >= board.arms[arm].roll_price:
        count = _offer(options, count, (ROLL, target, arm))
    if me.source >= board.arms[arm].buy_price:
        count = _offer(options, count, (BUY, target, arm))
    return count


def _offer(options: list[Option], count: int, choice: Choice) -> int:
    """Add a choice unless it is the first again. Gives the new count."""
    if count and choice == choice_of(options[0]):
        return count
    option = options[count]
    option.kind, option.target, option.arm = choice
    option.is_open = True
    return count + 1


def _next_target(board: Board, me: Fighter, options: list[Option], count: int) -> int:
    """The most urgent opponent that is unlike every target so far."""
    target, most = NONE, -1.0
    for each in board.fighters:
        is_new = each.side != me.side and each.hex != NONE
        for place in range(count):
            if is_new and options[place].target != NONE:
                known = board.fighters[options[place].target]
                is_new = (known.hex, known.left, known.pace) != (each.hex, each.left, each.pace)
        if is_new and urgency(board, me, each) > most:
            target, most = each.place, urgency(board, me, each)
    return target


def _may_hold(board: Board, me: Fighter) -> bool:
    """Only while waiting can change something, so that two who are cunning never stall."""
    for each in board.fighters:
        if each.side != me.side and NONE < each.hex < board.house.top:
            return True
    return me.refreshed[me.source] > me.source or is_attack_due(board, me)


def is_attack_due(board: Board, me: Fighter) -> bool:
    """Whether an opponent who can pay for a roll has yet to call in this Tick."""
    for each in board.fighters:
        is_due = each.hex == board.house.top and each.held_at != board.now.moment
        if (
            is_due
            and each.side != me.side
            and each.source >= board.arms[each.attack_arm].roll_price
        ):
            return True
    return False
