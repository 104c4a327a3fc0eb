"""The rules of a fight, on a board."""

from tenfold.rev03.batch.board import (
    ALLOW,
    BUY,
    CALL,
    DEFENCE,
    HOLD,
    MOVE_OTHER,
    NONE,
    REACH,
    ROLL,
    SETTLE,
    SETTLEMENT,
    UNDEFENDED,
    Board,
    Choice,
    Exchange,
    Fighter,
)


def awaited(board: Board) -> int:
    """Who calls, defends or settles next (R11). `NONE` means that it is time for Ticks."""
    now = board.now
    if now.stage == DEFENCE:
        return now.target
    if now.stage == SETTLEMENT:
        return now.target if exchange_of(board).defender_controls else now.actor
    first, poise, top = NONE, 0, board.house.top
    for each in board.fighters:
        if each.hex == top and each.poise > poise and each.held_at != now.moment:
            first, poise = each.place, each.poise
    return first


def advance(board: Board) -> None:
    """Tick once, and on until someone is on top (R8, R9)."""
    now, top = board.now, board.house.top
    highest = 0
    for each in board.fighters:
        if each.hex > highest:
            highest = each.hex
    ticks, anyone_arrived = top - highest if highest < top else 1, False
    for each in board.fighters:
        if each.hex != NONE and not each.waits_since:
            if each.hex != top:
                each.hex += ticks
                anyone_arrived |= each.hex == top
            if each.hex == top:
                each.source = each.refreshed[each.source]
    for lapse in board.lapses:
        if now.tick < lapse.tick <= now.tick + ticks:
            board.fighters[lapse.bearer].deals -= lapse.deals
            board.fighters[lapse.bearer].resets -= lapse.resets
    now.tick += ticks
    now.moment += 1
    if now.anyone_waits and anyone_arrived:
        _update_waits(board)


def _update_waits(board: Board) -> None:
    """A token waits on 0 until every other has been on the top or on 0 since it landed (R12)."""
    now, top = board.now, board.house.top
    longest_ago = now.moment
    for each in board.fighters:
        if each.hex <= 0 or each.hex == top:
            each.done_at = now.moment
        elif each.done_at < longest_ago:
            longest_ago = each.done_at
    now.anyone_waits = False
    for each in board.fighters:
        if each.hex == 0 and each.waits_since > longest_ago:
            now.anyone_waits = True
        else:
            each.waits_since = 0


def dice_needed(board: Board, kind: int) -> int:
    if kind == BUY and board.now.stage == DEFENCE and board.now.attack_bought:
        return 2
    return 1 if kind == ROLL else 0


def make(board: Board, me: Fighter, choice: Choice, face: int, second_face: int) -> None:
    """Carry out a choice. It uses as many of the faces as `dice_needed` says."""
    now, (kind, target, arm) = board.now, choice
    if kind == HOLD:
        me.held_at = now.moment
    elif kind == ALLOW:
        now.stage = SETTLEMENT
    elif kind == SETTLE or kind == MOVE_OTHER:  # noqa: SIM109
        _settle(board, kind == MOVE_OTHER)
    else:
        me.source -= board.arms[arm].buy_price if kind == BUY else board.arms[arm].roll_price
        result = board.house.bought_result if kind == BUY else face
        if now.stage == CALL:
            now.actor, now.target, now.attack_arm, now.defence_arm = me.place, target, arm, NONE
            now.attack, now.attack_bought, now.defence = result, kind == BUY, UNDEFENDED
            rival, house = board.fighters[target], board.house
            is_asked = rival.hex == house.top and rival.source >= house.cheapest_defence
            now.stage = DEFENCE if is_asked else SETTLEMENT
        else:
            now.stage, now.defence_arm, now.defence = SETTLEMENT, arm, result
            if kind == BUY and now.attack_bought:  # both roll (R28)
                now.attack, now.defence = face, second_face


def exchange_at(board: Board, attack: int, defence: int) -> Exchange:
    return board.exchanges[attack * (UNDEFENDED + 1) + defence]


def exchange_of(board: Board) -> Exchange:
    """That of the action under way."""
    return board.exchanges[board.now.attack * (UNDEFENDED + 1) + board.now.defence]


def hits_of(board: Board, exchange: Exchange, dealer: Fighter, arm: int) -> int:
    """The row, then the bank and effects, then the cap (R37)."""
    hits = exchange.hits + dealer.banked_hits if exchange.succeeded else exchange.hits
    if hits and dealer.deals:
        hits = max(0, hits + dealer.deals)
    most = board.arms[arm].most_hits
    return hits if hits < most else most


def blow_of(board: Board, exchange: Exchange, defence_arm: int) -> tuple[int, int]:
    """Who takes the action's hits, and how many."""
    now = board.now
    if exchange.hits_attacker:
        return now.actor, hits_of(board, exchange, board.fighters[now.target], defence_arm)
    return now.target, hits_of(board, exchange, board.fighters[now.actor], now.attack_arm)


def hexes_after(
    board: Board, exchange: Exchange, defence_arm: int, on_other: bool
) -> tuple[int, int]:
    """Where the action leaves the actor's token and the target's (R24, R33)."""
    now = board.now
    actor, target = board.fighters[now.actor], board.fighters[now.target]
    for_actor = -exchange.movement if exchange.moves_defender else exchange.movement
    if not exchange.firm:
        for_actor += actor.banked_movement
    if exchange.moves_both:
        mine, theirs = for_actor, for_actor
    elif exchange.moves_defender != on_other:
        mine, theirs = 0, -for_actor
    else:
        mine, theirs = for_actor, 0
    guard = defence_arm if board.house.defender_resets else NONE
    return (
        _landing(board, actor, now.attack_arm, mine, exchange.firm),
        _landing(board, target, guard, theirs, exchange.firm),
    )


def _landing(board: Board, me: Fighter, arm: int, movement: int, firm: bool) -> int:
    """With no arm, the token moves from where it is."""
    if arm == NONE and not movement:
        return me.hex
    landing = board.landings[me.hex if arm == NONE else board.arms[arm].landing]
    if firm and movement:
        return landing.firm_in_favour if movement > 0 else landing.firm_against
    if arm != NONE:
        movement += me.resets
    if not -REACH <= movement <= REACH:
        movement = REACH if movement > 0 else -REACH
    return landing.after[REACH + movement]


def can_move_other(board: Board) -> bool:
    """Whether the controller has a choice of token that needs no consent."""
    now, exchange = board.now, exchange_of(board)
    has_movement = exchange.movement or board.fighters[now.actor].banked_movement
    if not (exchange.may_move_other and has_movement):
        return False
    other = 0 if exchange.moves_defender else 1
    moved = hexes_after(board, exchange, now.defence_arm, True)[other]
    return moved != hexes_after(board, exchange, now.defence_arm, False)[other]


def _settle(board: Board, on_other: bool) -> None:
    now, exchange = board.now, exchange_of(board)
    actor, target = board.fighters[now.actor], board.fighters[now.target]
    struck, hits = blow_of(board, exchange, now.defence_arm)
    actor_hex, target_hex = hexes_after(board, exchange, now.defence_arm, on_other)
    now.stage = CALL
    now.moment += 1
    actor.banked_hits = actor.banked_movement = 0
    _put(board, actor, actor_hex)
    _put(board, target, target_hex)
    victim = board.fighters[struck]
    victim.left -= hits
    if victim.left <= 0:
        victim.hex, victim.left = NONE, 0
        now.standing -= 1
    if now.anyone_waits:
        _update_waits(board)


def _put(board: Board, me: Fighter, hex: int) -> None:
    if hex == 0 and me.hex != 0:
        me.waits_since = board.now.moment
        board.now.anyone_waits = True
    me.hex = hex


def last_side(board: Board) -> int:
    """The side of all who are on the track, or `NONE` if they are not of one side."""
    side = NONE
    for each in board.fighters:
        if each.hex != NONE:
            if side != NONE and side != each.side:
                return NONE
            side = each.side
    return side


def restore(board: Board, saved: Board) -> None:
    """Put everything that play changes back as it is on another copy of the board."""
    for me in board.fighters:
        was = saved.fighters[me.place]
        me.hex, me.left, me.source = was.hex, was.left, was.source
        me.held_at, me.waits_since, me.done_at = was.held_at, was.waits_since, was.done_at
        me.banked_hits, me.banked_movement = was.banked_hits, was.banked_movement
        me.deals, me.resets = was.deals, was.resets
    now, then = board.now, saved.now
    now.tick, now.moment, now.standing = then.tick, then.moment, then.standing
    now.anyone_waits, now.stage = then.anyone_waits, then.stage
    now.actor, now.target, now.attack_bought = then.actor, then.target, then.attack_bought
    now.attack_arm, now.defence_arm = then.attack_arm, then.defence_arm
    now.attack, now.defence = then.attack, then.defence
