"""The tactics that follow fixed rules, on a board: `steady`, `spender`, `guard` and `sharp`."""

from tenfold.rev03.batch.board import (
    ALLOW,
    BUY,
    CALL,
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
    Exchange,
    Fighter,
)
from tenfold.rev03.batch.steps import blow_of, can_move_other, exchange_of, hexes_after, hits_of


def habit(board: Board, me: Fighter) -> Choice:
    """What the fighter's tactic does now. `cunning` has the habits of `sharp`."""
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
    """The hits a Tick that would stop with the rival, for each attack that it would take."""
    P = board.house.p
    arm = board.arms[me.attack_arm]
    swings = arm.swings[rival.left]
    if me.source >= arm.buy_price and _bought_hits(board, me) >= rival.left:
        swings = min(swings, P[0])
    return (
        rival.pace
        * (1 + P[1] * rival.hex / board.house.top)
        * (P[2] if rival.hex == board.house.top else 1.0)
        / swings
    )


def _bought_hits(board: Board, me: Fighter) -> int:
    exchange = board.exchanges[board.house.bought_result * (UNDEFENDED + 1) + UNDEFENDED]
    return hits_of(board, exchange, me, me.attack_arm)


def _sharp_call(board: Board, me: Fighter) -> Choice:
    P = board.house.p
    target, most = NONE, -1.0
    if is_pointed(board, me):
        target = me.pointed_at
    else:
        for each in board.fighters:
            if each.side != me.side and each.hex != NONE:
                found = urgency(board, me, each)
                if found > most:
                    target, most = each.place, found
    if target == NONE:
        return HOLD, NONE, NONE
    arm, left = board.arms[me.attack_arm], board.fighters[target].left
    if me.source >= arm.buy_price:
        hits = _bought_hits(board, me)
        is_better = 1 + arm.swings[max(0, left - hits)] < arm.swings[left] + P[3]
        can_spare = me.refreshed[me.source - arm.buy_price] >= arm.roll_price + P[4]
        if hits >= left or (is_better and can_spare) or me.source < arm.roll_price:
            return BUY, target, me.attack_arm
    if me.source >= arm.roll_price:
        return ROLL, target, me.attack_arm
    return HOLD, NONE, NONE


def _sharp_defence(board: Board, me: Fighter) -> Choice:
    P = board.house.p
    now, arm = board.now, board.arms[me.defence_arm]
    attack, result = now.attack, board.house.bought_result
    kind, best = ALLOW, _worth(board, me, attack, UNDEFENDED)
    if me.source >= arm.roll_price:
        rolled = 0.0
        for face in range(FACES):
            rolled += _worth(board, me, attack, face) / FACES
        if rolled - P[5] * arm.roll_price > best:
            kind, best = ROLL, rolled - P[5] * arm.roll_price
    if (
        me.source >= arm.buy_price
        and not now.attack_bought
        and _worth(board, me, attack, result) - P[5] * arm.buy_price > best
    ):
        kind = BUY
    return kind, NONE, NONE if kind == ALLOW else me.defence_arm


def _worth(board: Board, me: Fighter, attack: int, defence: int) -> float:
    """How an exchange would leave the defender, in hits."""
    P = board.house.p
    now = board.now
    rival, exchange = (
        board.fighters[now.actor],
        board.exchanges[attack * (UNDEFENDED + 1) + defence],
    )
    now.defence_arm = NONE if defence == UNDEFENDED else me.defence_arm
    struck, hits = blow_of(board, exchange)
    theirs, mine = hexes_after(board, exchange, False)
    now.defence_arm = NONE
    if struck == me.place and hits >= me.left:
        return -me.left - P[6] - P[7] * rival.pace * theirs
    if struck != me.place and hits >= rival.left:
        return rival.left + P[6] + P[7] * me.pace * mine
    tempo = P[7] * (me.pace * mine - rival.pace * theirs)
    return tempo + (-hits * P[8] if struck == me.place else hits)


def _sharp_settlement(board: Board, me: Fighter) -> Choice:
    exchange = exchange_of(board)
    if can_move_other(board, exchange):
        P = board.house.p
        if _tempo(board, me, exchange, True) + P[9] > _tempo(board, me, exchange, False):
            return MOVE_OTHER, NONE, NONE
    return SETTLE, NONE, NONE


def _tempo(board: Board, me: Fighter, exchange: Exchange, on_other: bool) -> float:
    P = board.house.p
    now, hexes = board.now, hexes_after(board, exchange, on_other)
    struck, hits = blow_of(board, exchange)
    total = 0.0
    for party, place in enumerate((now.actor, now.target)):
        each = board.fighters[place]
        if place != struck or hits < each.left:
            hex = hexes[party] - (
                P[10] if hexes[party] == 0 and (each.hex or each.waits_since) else 0
            )
            total += each.pace * hex * (1.0 if each.side == me.side else -P[11])
    return total
