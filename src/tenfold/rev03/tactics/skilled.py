"""`sharp` and `cunning` for the referee. They think on a board, as they do in the batch engine."""

from tenfold.plugin import Command, Move
from tenfold.rev03.batch import arming
from tenfold.rev03.batch.board import CUNNING, SHARP, TACTIC_NAMES
from tenfold.rev03.batch.foresight import look_ahead, new_mind
from tenfold.rev03.batch.habits import habit
from tenfold.rev03.batch.options import choice_of
from tenfold.rev03.batch.setup import Layout, is_plain
from tenfold.rev03.commands import Allow, Defend, Hold, Settle
from tenfold.rev03.rules.outcome import outcome_of
from tenfold.rev03.rules.results import CRITICAL
from tenfold.rev03.state import Character, State
from tenfold.rev03.tactics.plain import defence
from tenfold.rev03.tactics.reasons import reason_for
from tenfold.rev03.tactics.sight import as_known_to


def sharp(state: State, me: Character) -> Command:
    """Plays by rules of thumb: buys a finishing blow, and defends when that pays."""
    if (layout := _layout(state, me, SHARP)) is None:
        return _off_the_board(state, me)
    board = layout.board
    return layout.command(me, habit(board, board.fighters[layout.places[me.id]]))


def cunning(state: State, me: Character) -> Command:
    """Looks ahead, and takes the move that turns out best."""
    return cunning_with_reason(state, me).command


def cunning_with_reason(state: State, me: Character) -> Move:
    """Looks ahead, and takes the move that turns out best."""
    if (layout := _layout(state, me, CUNNING)) is None:
        reason = f"{me.name} keeps to rules of thumb in anything but a plain attack on the track."
        return Move(_off_the_board(state, me), reason)
    board, mind = layout.board, new_mind(layout.copy())
    best = look_ahead(board, board.fighters[layout.places[me.id]], mind)
    return Move(layout.command(me, choice_of(best)), reason_for(layout, me, best, mind.options))


def _layout(state: State, me: Character, tactic: int) -> Layout | None:
    if me.hex is None or (state.action and not is_plain(state, state.action)):
        return None
    known = as_known_to(state, me)
    tactics = {each.id: _expected_of(each) for each in known.cast if each.part}
    return Layout(known, tactics | {me.id: tactic})


def _expected_of(other: Character) -> int:
    """People, and tactics that are not Tenfold's, are expected to be sharp."""
    name = other.pilot.tactic if other.pilot else ""
    return TACTIC_NAMES.index(name) if name in TACTIC_NAMES else SHARP


def _off_the_board(state: State, me: Character) -> Command:
    """Defends against a blow that is heavy or would put it out, but not a critical's unless so."""
    if (action := state.action) is None:
        return Hold(me.id)
    if not action.asked:
        return Settle()
    hits = sum(blow.tally.hits for blow in outcome_of(state, action).blows if blow.on == me.id)
    is_heavy = hits > state.rules.graze + 1 and action.attempt.result != CRITICAL
    is_fatal = hits >= me.sheet.endurance - state.hits_on(me)
    if not ((is_heavy or is_fatal) and defence(state, me, buy=False)):
        return Allow(me.id)
    means = arming.chosen(state, me)[0]
    return Defend(me.id, means.name, extra=False, weapon=means.weapon_name)
