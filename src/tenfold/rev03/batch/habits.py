"""The tactics that follow fixed rules, on a board: `steady`, `spender`, `guard` and `sharp`."""

from tenfold.rev03.batch.board import (
    ALLOW,
    BUY,
    CALL,
    CUNNING,
    DEFENCE,
    FACES,
    GUARD,
    HOLD,
    MOVE_OTHER,
    NONE,
    ROLL,
    SETTLE,
    SHARP,
    SPENDER,
    UNDEFENDED,
    Board,
    Choice,
    Fighter,
)
from tenfold.rev03.batch.steps import (
    blow_of,
    can_move_other,
    exchange_at,
    exchange_of,
    hexes_after,
    hits_of,
)

WORTH_OF_WILL = 0.1
_WORTH_OF_STANDING = 4
"""Both in hits: of one Will, and of not being out."""
_LONGEST_RUN = 3
"""Of bought blows. A longer one gains little, and gives up the luck that an underdog needs."""


def habit(board: Board, me: Fighter) -> Choice:
    """What the fighter's tactic does now. For `cunning` it is only where its thinking starts."""
    stage = board.now.stage
    if me.tactic >= SHARP:
        if stage == CALL:
            return _sharp_call(board, me)
        return _sharp_defence(board, me) if stage == DEFENCE else _sharp_settlement(board, me)
    if stage == CALL:
        return _plain_call(board, me)
    if stage != DEFENCE:
        return SETTLE, NONE, NONE
    if me.tactic == GUARD and me.source >= board.arms[me.defence_arm].roll_price:
        return ROLL, NONE, me.defence_arm
    return ALLOW, NONE, NONE


def is_pointed(board: Board, me: Fighter) -> bool:
    """Whether the prime has named its target, and that is still on the track."""
    return me.pointed_at != NONE and board.fighters[me.pointed_at].hex != NONE


def _plain_call(board: Board, me: Fighter) -> Choice:
    target, least = NONE, 0
    for each in board.fighters:
        if each.side != me.side and each.hex != NONE and (target == NONE or each.left < least):
            target, least = each.place, each.left
    if is_pointed(board, me):
        target = me.pointed_at
    arm = board.arms[me.attack_arm]
    if target != NONE and me.tactic == SPENDER and me.source >= arm.buy_price:
        return BUY, target, me.attack_arm
    if target != NONE and me.source >= arm.roll_price:
        return ROLL, target, me.attack_arm
    return HOLD, NONE, NONE


def urgency(board: Board, me: Fighter, rival: Fighter) -> float:
    """The harm that would end with the rival, for each attack that it takes to put them out."""
    harm = rival.pace * (2 * board.house.top + rival.hex)  # half as much again when about to act
    if board.sides > 2:  # the weaker enemy is of use against the stronger
        harm *= _endurance_of(board, rival.side)
    if _can_finish(board, me, rival):
        return harm
    return harm / board.arms[me.attack_arm].swings[rival.left]


def _endurance_of(board: Board, side: int) -> int:
    left = 0
    for each in board.fighters:
        if each.side == side and each.hex != NONE:
            left += each.left
    return left


def _can_finish(board: Board, me: Fighter, rival: Fighter) -> bool:
    can_buy = me.source >= board.arms[me.attack_arm].buy_price
    return can_buy and bought_hits(board, me, me.attack_arm) >= rival.left


def bought_hits(board: Board, me: Fighter, arm: int) -> int:
    return hits_of(board, exchange_at(board, board.house.bought_result, UNDEFENDED), me, arm)


def _sharp_call(board: Board, me: Fighter) -> Choice:
    target = sharp_target(board, me)
    if target == NONE:
        return HOLD, NONE, NONE
    arm, left = board.arms[me.attack_arm], board.fighters[target].left
    can_roll = me.source >= arm.roll_price
    if me.tactic == CUNNING and _lies_in_wait(board, me, board.fighters[target]):
        return HOLD, NONE, NONE
    if me.source >= arm.buy_price and (not can_roll or _is_worth_buying(board, me, left)):
        return BUY, target, me.attack_arm
    return (ROLL, target, me.attack_arm) if can_roll else (HOLD, NONE, NONE)


def _is_worth_buying(board: Board, me: Fighter, left: int) -> bool:
    """Whether buying puts the target out in fewer attacks than rolling does on average."""
    arm, hits = board.arms[me.attack_arm], bought_hits(board, me, me.attack_arm)
    if hits < left and exchange_at(board, board.house.bought_result, UNDEFENDED).movement < 0:
        return False  # a house rule has made each of them slower
    source, blows = me.source, 0
    while source >= arm.buy_price and blows + 1 <= min(arm.swings[left], _LONGEST_RUN):
        source, blows = me.refreshed[source - arm.buy_price], blows + 1
        if blows * hits >= left:
            return True
    can_roll_next = me.refreshed[me.source - arm.buy_price] >= arm.roll_price
    return can_roll_next and 1 + arm.swings[max(0, left - hits)] < arm.swings[left]


def _lies_in_wait(board: Board, me: Fighter, rival: Fighter) -> bool:
    """One against one, it pays to let a rival who is about to act go first, and be Ready."""
    now = board.now
    if now.standing > 2 or rival.hex < board.house.top - 1 or rival.held_at == now.moment:
        return False
    return (
        rival.left > bought_hits(board, me, me.attack_arm)
        and rival.source >= board.arms[rival.attack_arm].roll_price
        and me.source >= board.arms[me.defence_arm].roll_price
    )


def sharp_target(board: Board, me: Fighter) -> int:
    if is_pointed(board, me):
        return me.pointed_at
    target, most = NONE, -1.0
    for each in board.fighters:
        if each.side != me.side and each.hex != NONE:
            found = urgency(board, me, each)
            if found > most:
                target, most = each.place, found
    return target


def _sharp_defence(board: Board, me: Fighter) -> Choice:
    """Whichever of allowing, rolling and buying leaves it best off on average."""
    arm = board.arms[me.defence_arm]
    kind, best = ALLOW, _worth(board, me, UNDEFENDED)
    if me.source >= arm.roll_price:
        rolled = -WORTH_OF_WILL * arm.roll_price
        for face in range(FACES):
            rolled += _worth(board, me, face) / FACES
        if rolled > best:
            kind, best = ROLL, rolled
    if me.source >= arm.buy_price and not board.now.attack_bought:
        bought = _worth(board, me, board.house.bought_result) - WORTH_OF_WILL * arm.buy_price
        if bought > best:
            kind = BUY
    return kind, NONE, NONE if kind == ALLOW else me.defence_arm


def _worth(board: Board, me: Fighter, defence: int) -> float:
    """How the attack would leave the defender, in hits. A hex is worth its fighter's pace."""
    rival = board.fighters[board.now.actor]
    exchange = exchange_at(board, board.now.attack, defence)
    arm = NONE if defence == UNDEFENDED else me.defence_arm
    struck, hits = blow_of(board, exchange, arm)
    their_hex, my_hex = hexes_after(board, exchange, arm, False)
    if their_hex == 0 and my_hex:  # a token on 0 also waits for the other to reach the top
        their_hex = my_hex - board.house.top
    elif my_hex == 0 and their_hex:
        my_hex = their_hex - board.house.top
    if struck == me.place and hits >= me.left:
        return -me.left - _WORTH_OF_STANDING - rival.pace * their_hex
    if struck != me.place and hits >= rival.left:
        return rival.left + _WORTH_OF_STANDING + me.pace * my_hex
    worth = me.pace * my_hex - rival.pace * their_hex + (-hits if struck == me.place else hits)
    if my_hex == board.house.top:  # it strikes back at once
        would_come_again = hits if board.now.attack_bought else 0
        worth += (_WORTH_OF_STANDING + would_come_again) * _chance_to_finish(board, me, rival)
    return worth


def _chance_to_finish(board: Board, me: Fighter, rival: Fighter) -> float:
    arm = board.arms[me.attack_arm]
    if _can_finish(board, me, rival):
        return 1.0
    can_roll = me.source >= arm.roll_price
    return arm.useful[rival.left] - arm.useful[rival.left - 1] if can_roll else 0.0


def _sharp_settlement(board: Board, me: Fighter) -> Choice:
    if can_move_other(board) and _lead(board, me, True) >= _lead(board, me, False):
        return MOVE_OTHER, NONE, NONE
    return SETTLE, NONE, NONE


def _lead(board: Board, me: Fighter, on_other: bool) -> float:
    """How far ahead its side would be on the track, of the two in the action, in hits."""
    now, exchange = board.now, exchange_of(board)
    struck, hits = blow_of(board, exchange, now.defence_arm)
    actor_hex, target_hex = hexes_after(board, exchange, now.defence_arm, on_other)
    lead = 0.0
    for place, hex in ((now.actor, actor_hex), (now.target, target_hex)):
        each = board.fighters[place]
        if place != struck or hits < each.left:
            lead += each.pace * (hex if each.side == me.side else -hex)
    return lead
