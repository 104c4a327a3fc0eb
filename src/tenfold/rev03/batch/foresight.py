"""`cunning` on a board: it plays each choice out on imagined dice, and takes the best."""

from functools import cache
from math import sqrt
from random import Random
from typing import NamedTuple

from tenfold.rev03.batch.board import CALL, DEFENCE, FACES, HOLD, NONE, ROLL, SHARP, Board, Fighter
from tenfold.rev03.batch.habits import WORTH_OF_WILL, habit
from tenfold.rev03.batch.options import MOST_OPTIONS, Option, choice_of, is_attack_due, list_options
from tenfold.rev03.batch.steps import advance, awaited, dice_needed, last_side, make, restore

WORK = 250_000
"""For one choice. It is counted and not timed, so that a choice never depends on the machine."""
_WORK_OF_A_STEP = 12
"""And one more for each fighter."""
_STEPS_IN_A_SHARP_DEFENCE = 7
_MOST_STEPS = 60
"""In one trial, which otherwise lasts for as long as one and a half climbs of the track."""
_TRUST_IN_HABIT = 0.25
"""Another option has to lead the habit by more than the luck of its trials."""
_IMAGINED_DICE = 1_009


class Mind(NamedTuple):
    """Room to think in, since compiled code allocates nothing."""

    trial: Board
    options: list[Option]
    rolled: list[int]
    """How many dice each fighter has rolled in the trial."""
    faces: list[int]
    """Imagined dice: in each ten, every face once. They owe nothing to the real ones."""


def new_mind(trial: Board) -> Mind:
    options = [Option() for _ in range(MOST_OPTIONS)]
    return Mind(trial, options, [0] * len(trial.fighters), _imagined_faces())


@cache
def _imagined_faces() -> list[int]:
    random = Random(0).random
    dice = (sorted(range(FACES), key=lambda _: random()) for _ in range(_IMAGINED_DICE))
    return [face for die in dice for face in die]


def look_ahead(board: Board, me: Fighter, mind: Mind) -> Option:
    """The best of the mind's options.

    Every open option is tried on the same dice, and the worse half close after each round.
    """
    options = mind.options
    still_open = list_options(board, me, options)
    rounds = 0
    while 1 << rounds < still_open:
        rounds += 1
    work = trials = 0
    for round in range(1, rounds + 1):
        while work < WORK * round // rounds:
            for option in options:
                if option.is_open:
                    for trial in range(trials, trials + FACES):
                        work += _try(board, me, mind, option, trial)
            trials += FACES
        for _ in range(still_open // 2):
            _worst(options).is_open = False
            still_open -= 1
    return _worst(options)  # which is also the only one


def _worst(options: list[Option]) -> Option:
    worst, least = NONE, 0.0
    for place, option in enumerate(options):
        total = option.total + (0.0 if place else _TRUST_IN_HABIT * sqrt(option.trials))
        if option.is_open and (worst == NONE or total <= least):
            worst, least = place, total
    return options[worst]


def _try(start: Board, me: Fighter, mind: Mind, option: Option, trial: int) -> int:
    """Make the choice and play on by everyone's habits for a while. Gives the work that it took."""
    board, now = mind.trial, mind.trial.now
    restore(board, start)
    for each in board.fighters:
        mind.rolled[each.place] = 0
    horizon = now.tick + 3 * board.house.top // 2
    mover, choice, steps = board.fighters[me.place], choice_of(option), 2
    is_waiting = option.kind == HOLD  # for whoever is about to act
    while True:
        needed, standing = dice_needed(board, choice[0]), now.standing
        face = _imagine(mind, trial, mover.place) if needed else 0
        make(board, mover, choice, face, _imagine(mind, trial, mover.place) if needed > 1 else 0)
        steps += 1
        if now.standing != standing and last_side(board) != NONE:
            break
        place = awaited(board)
        if place == NONE:
            advance(board)
            place, steps = awaited(board), steps + 1
        if now.stage == CALL and (now.tick > horizon or steps > _MOST_STEPS):
            break
        mover, is_waiting = board.fighters[place], is_waiting and now.stage == CALL
        if now.stage == DEFENCE and mover.tactic >= SHARP:
            steps += _STEPS_IN_A_SHARP_DEFENCE
        choice = habit(board, mover)
        is_idle = is_waiting and place == me.place and choice[0] == ROLL
        if is_idle and is_attack_due(board, mover):
            choice = HOLD, NONE, NONE
    option.trials += 1
    option.total += _prospects(board, me.side)
    return steps * (_WORK_OF_A_STEP + len(board.fighters))


def _imagine(mind: Mind, trial: int, place: int) -> int:
    """A fighter's next face. It is the same whichever option is being tried."""
    mind.rolled[place] += 1
    key = (trial // FACES * 211 + place) * 223 + mind.rolled[place]
    die = key * key % 1_000_003 % _IMAGINED_DICE
    return mind.faces[die * FACES + trial % FACES]


def _prospects(board: Board, side: int) -> float:
    """From 0 to 1: the harm that the side can do before it falls, against the others'."""
    harm, lasts, ready = _strength(board, side, True)
    their_harm, they_last, they_are_ready = _strength(board, side, False)
    if not (lasts and they_last):
        return 1.0 if lasts else 0.0
    ours, theirs = harm * (1 + ready / they_last), their_harm * (1 + they_are_ready / lasts)
    return ours * ours / (ours * ours + theirs * theirs)


def _strength(board: Board, side: int, is_ours: bool) -> tuple[float, float, float]:
    """Its harm if it falls one by one, the hits that would fell it, and those it has in store."""
    pace = lasts = alone = ready = 0.0
    for each in board.fighters:
        if each.hex != NONE and (each.side == side) == is_ours:
            # Part of a last blow is wasted, and even the harmless are worth keeping.
            own_lasts, own_pace = each.left + 2, each.pace + 0.01
            pace, lasts, alone = pace + own_pace, lasts + own_lasts, alone + own_pace * own_lasts
            ready += own_pace * each.hex + WORTH_OF_WILL * each.source
    return pace * lasts + alone, lasts, ready
