"""`cunning` on a board: it plays each choice out on imagined dice, and takes the best."""

from dataclasses import dataclass
from functools import cache
from random import Random
from typing import NamedTuple

from tenfold.rev03.batch.board import (
    ALLOW,
    BUY,
    CALL,
    DEFENCE,
    FACES,
    HOLD,
    MOVE_OTHER,
    NONE,
    ROLL,
    SETTLE,
    SETTLEMENT,
    Board,
    Choice,
    Fighter,
)
from tenfold.rev03.batch.habits import habit, is_pointed, urgency
from tenfold.rev03.batch.steps import (
    advance,
    awaited,
    can_move_other,
    dice_needed,
    exchange_of,
    last_side,
    make,
    restore,
)

_MOST_TARGETS = 3
_MOST_OPTIONS = 12
_IMAGINED_DICE = 1_009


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


class Mind(NamedTuple):
    """Room to think in, since compiled code allocates nothing."""

    trial: Board
    options: list[Option]
    rolled: list[int]
    """How many dice each fighter has rolled in the trial."""
    faces: list[int]
    """Imagined dice: in each ten, every face once. They owe nothing to the real ones."""


def new_mind(trial: Board) -> Mind:
    options = [Option() for _ in range(_MOST_OPTIONS)]
    return Mind(trial, options, [0] * len(trial.fighters), _imagined_faces())


@cache
def _imagined_faces() -> list[int]:
    random = Random(0).random
    dice = (sorted(range(FACES), key=lambda _: random()) for _ in range(_IMAGINED_DICE))
    return [face for die in dice for face in die]


def look_ahead(board: Board, me: Fighter, mind: Mind) -> int:
    """The place of the best of the mind's options, the first of which is the fighter's habit.

    Every open option is tried on the same dice. The worse half are dropped after each round.
    """
    P = board.house.p
    options = mind.options
    count = still_open = _list_options(board, me, options)
    rounds = 0
    while 1 << rounds < count:
        rounds += 1
    work = trial = 0
    for round in range(1, rounds + 1):
        while work < P[12] * round // rounds:
            for option in options:
                if option.is_open:
                    for each in range(trial, trial + FACES):
                        work += _try(board, me, mind, option, each)
            trial += FACES
        for _ in range(still_open // 2):
            options[_worst(options, P[13])].is_open = False
            still_open -= 1
    return _worst(options, P[13])


def _worst(options: list[Option], trust: float) -> int:
    worst, least = NONE, 0.0
    for place in range(len(options)):
        option = options[place]
        total = option.total + (trust * option.trials**0.5 if place == 0 else 0.0)
        if option.is_open and (worst == NONE or total <= least):
            worst, least = place, total
    return worst


def _list_options(board: Board, me: Fighter, options: list[Option]) -> int:
    for option in options:
        option.is_open, option.trials, option.total = False, 0, 0.0
    usual = habit(board, me)
    count = _offer(options, 0, usual)
    if board.now.stage == SETTLEMENT:
        if can_move_other(board, exchange_of(board)):
            count = _offer(options, count, (SETTLE + MOVE_OTHER - usual[0], NONE, NONE))
    elif board.now.stage == DEFENCE:
        count = _offer(options, count, (ALLOW, NONE, NONE))
        count = _offer_paid(board, me, options, count, NONE, me.defence_arm)
    elif usual[0] != HOLD:
        if _may_hold(board, me):
            count = _offer(options, count, (HOLD, NONE, NONE))
        for arm in range(me.attack_arm, me.attack_arm + me.spare_arms + 1):
            count = _offer_paid(board, me, options, count, usual[1], arm)
        for _ in range(0 if is_pointed(board, me) else _MOST_TARGETS - 1):
            target = _next_target(board, me, options, count)
            if target != NONE:
                count = _offer_paid(board, me, options, count, target, me.attack_arm)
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


def choice_of(option: Option) -> Choice:
    return option.kind, option.target, option.arm


def _may_hold(board: Board, me: Fighter) -> bool:
    """Only while waiting can change something, so that two who are cunning never stall."""
    for each in board.fighters:
        if each.side != me.side and NONE < each.hex < board.house.top:
            return True
    return me.refreshed[me.source] > me.source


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


def _try(start: Board, me: Fighter, mind: Mind, option: Option, trial: int) -> int:
    """Make the choice and play on by everyone's habits for a while. Gives the work that it took."""
    P = start.house.p
    board, now = mind.trial, mind.trial.now
    restore(board, start)
    for each in board.fighters:
        mind.rolled[each.place] = 0
    horizon = now.tick + P[14] * board.house.top
    mover, choice, steps = board.fighters[me.place], choice_of(option), 2
    while True:
        needed = dice_needed(board, choice[0])
        face = _imagine(mind, trial, mover.place) if needed else 0
        standing = now.standing
        make(board, mover, choice, face, _imagine(mind, trial, mover.place) if needed > 1 else 0)
        steps += 1
        if now.standing != standing and last_side(board) != NONE:
            break
        place = awaited(board)
        if place == NONE:
            advance(board)
            place = awaited(board)
            steps += 1
        if now.stage == CALL and (now.tick > horizon or steps > P[15]):
            break
        mover = board.fighters[place]
        choice = habit(board, mover)
    option.trials += 1
    option.total += _prospects(board, me.side)
    return steps * (len(board.fighters) + 12)


def _imagine(mind: Mind, trial: int, place: int) -> int:
    """A fighter's next face. It is the same whichever option is being tried."""
    mind.rolled[place] += 1
    key = (trial // FACES * 211 + place) * 223 + mind.rolled[place]
    die = key * key % 1_000_003 % _IMAGINED_DICE
    return mind.faces[die * FACES + trial % FACES]


def _prospects(board: Board, side: int) -> float:
    """From 0 to 1, by the hits that the side could deal before it fell, against the others'."""
    P = board.house.p
    pace = left = alone = ready = their_pace = their_left = their_alone = their_ready = 0.0
    for each in board.fighters:
        if each.hex != NONE:
            lasts, rate = each.left + P[16], each.pace + 0.01
            stored = P[17] * rate * each.hex + P[18] * each.source
            if each.side == side:
                pace, left, alone, ready = (
                    pace + rate,
                    left + lasts,
                    alone + rate * lasts,
                    ready + stored,
                )
            else:
                their_pace, their_left = their_pace + rate, their_left + lasts
                their_alone, their_ready = their_alone + rate * lasts, their_ready + stored
    if not (left and their_left):
        return 1.0 if left else 0.0
    ours = (pace * left + alone) * (1 + ready / their_left)
    theirs = (their_pace * their_left + their_alone) * (1 + their_ready / left)
    ours, theirs = ours ** P[19], theirs ** P[19]
    return ours / (ours + theirs)
