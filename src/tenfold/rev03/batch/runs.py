"""Whole fights on a board, tallied as the lab tallies the referee's."""

from collections.abc import MutableSequence, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from tenfold.rev03.batch.board import (
    BUY,
    CALL,
    CUNNING,
    HOLD,
    NONE,
    ROLL,
    SETTLEMENT,
    Board,
    Fighter,
)
from tenfold.rev03.batch.foresight import Mind, look_ahead
from tenfold.rev03.batch.habits import habit
from tenfold.rev03.batch.options import choice_of
from tenfold.rev03.batch.steps import advance, awaited, dice_needed, last_side, make, restore

IDLE_TICKS = 50
"""A run is unfinished after so many Ticks without an action. The most Will refreshes in 30."""
FRUITLESS_ACTIONS = 150
"""Or after so many actions for each fighter, with nobody hurt worse than before."""

Columns: TypeAlias = Sequence[MutableSequence[int]]
"""Those of the lab's `Runs`, in its order and filled with zeros."""
WINNER, LENGTH, MARGIN, COMEBACK, OPENER, _OF_A_RUN = range(6)
_ROLLS, _BOUGHT, _DEFENDED, _HELD, _STARVED_TICKS, _OUT, _OF_A_FIGHTER = range(7)
OUT_OF_DICE = -2
"""In place of the winner of a run that has to be played again, with more of its dice."""


@dataclass(slots=True)
class Side:
    start: int = 0
    left: int = 0
    """Its endurance on the track."""
    trailed: bool = False


@dataclass(slots=True)
class Entrant:
    is_threat: bool
    """Whether a hit can come of its attacks."""
    starved_at: int = NONE


class Arena(NamedTuple):
    start: Board
    board: Board
    sides: list[Side]
    entrants: list[Entrant]
    fruitless: int
    """What the count of fruitless actions starts at."""


def play_runs(
    arena: Arena, mind: Mind | None, dice: Sequence[Sequence[int]], columns: Columns
) -> None:
    """One run for each row of faces. A mind is needed only if someone is `cunning`."""
    for run in range(len(dice)):
        _begin(arena)
        columns[OPENER][run] = NONE
        if _play(arena, mind, dice[run], columns, run):
            _close(arena, columns, run)
        else:
            columns[WINNER][run] = OUT_OF_DICE


def _begin(arena: Arena) -> None:
    restore(arena.board, arena.start)
    _count_endurance(arena)
    for side in arena.sides:
        side.start, side.trailed = side.left, False
    for entrant in arena.entrants:
        entrant.starved_at = NONE


def _play(
    arena: Arena, mind: Mind | None, faces: Sequence[int], columns: Columns, run: int
) -> bool:
    """Says whether the faces lasted."""
    board, now = arena.board, arena.board.now
    used = last_action = 0
    fruitless, is_over = arena.fruitless, _is_over(arena)
    while now.stage != CALL or not is_over:
        place = awaited(board)
        if place == NONE:
            advance(board)
            is_over = now.tick - last_action > IDLE_TICKS
            continue
        if used + 2 > len(faces):
            return False
        me, stage, standing = board.fighters[place], now.stage, now.standing
        # With no mind, the compiler leaves out all of looking ahead.
        if mind is not None and me.tactic == CUNNING:
            choice = choice_of(look_ahead(board, me, mind))
        else:
            choice = habit(board, me)
        if stage != SETTLEMENT:
            _tally(arena, me, choice[0], columns, run)
        needed, before = dice_needed(board, choice[0]), _at_stake(board)
        make(board, me, choice, int(faces[used]), int(faces[used + 1]))
        used += needed
        if stage != SETTLEMENT:
            continue
        last_action, fruitless = now.tick, fruitless + 1
        if _at_stake(board) < before:
            fruitless = 0
            _note_who_trails(arena)
        if now.standing != standing:
            is_over = _is_over(arena)
        is_over = is_over or fruitless > FRUITLESS_ACTIONS * now.standing
    return True


def _at_stake(board: Board) -> int:
    """The endurance left to the two in the latest action."""
    return board.fighters[board.now.actor].left + board.fighters[board.now.target].left


def _is_over(arena: Arena) -> bool:
    for each in arena.board.fighters:
        if each.hex != NONE and arena.entrants[each.place].is_threat:
            return last_side(arena.board) != NONE
    return True


def _tally(arena: Arena, me: Fighter, kind: int, columns: Columns, run: int) -> None:
    now, mine = arena.board.now, _OF_A_RUN + me.place * _OF_A_FIGHTER
    if kind == HOLD:
        columns[mine + _HELD][run] += 1
    elif kind == ROLL or kind == BUY:  # noqa: SIM109
        columns[mine + (_ROLLS if now.stage == CALL else _DEFENDED)][run] += 1
        if kind == BUY:
            columns[mine + _BOUGHT][run] += 1
        if now.stage == CALL and columns[OPENER][run] == NONE:
            columns[OPENER][run] = me.side
    if now.stage == CALL and me.source < arena.board.arms[me.attack_arm].roll_price:
        entrant = arena.entrants[me.place]
        columns[mine + _STARVED_TICKS][run] += entrant.starved_at != now.tick
        entrant.starved_at = now.tick


def _count_endurance(arena: Arena) -> None:
    for side in arena.sides:
        side.left = 0
    for each in arena.board.fighters:
        if each.hex != NONE:
            arena.sides[each.side].left += each.left


def _note_who_trails(arena: Arena) -> None:
    _count_endurance(arena)
    all_left = all_start = 0
    for side in arena.sides:
        all_left, all_start = all_left + side.left, all_start + side.start
    for side in arena.sides:
        side.trailed |= is_well_behind(side.left, side.start, all_left, all_start)


def is_well_behind(left: int, start: int, all_left: int, all_start: int) -> bool:
    """Whether the share of its endurance that a side has left is a quarter under the others'."""
    others_left, others_start = all_left - left, all_start - start
    return 4 * (others_left * start - left * others_start) >= start * others_start > 0


def _close(arena: Arena, columns: Columns, run: int) -> None:
    winner = last_side(arena.board)
    columns[WINNER][run], columns[LENGTH][run] = winner, arena.board.now.tick
    if winner != NONE:
        columns[MARGIN][run] = arena.sides[winner].left
        columns[COMEBACK][run] = arena.sides[winner].trailed
    for each in arena.board.fighters:
        if not each.left:
            columns[_OF_A_RUN + each.place * _OF_A_FIGHTER + _OUT][run] = 1
