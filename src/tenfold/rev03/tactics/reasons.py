"""Why `cunning` chose as it did, in a sentence."""

from tenfold.rev03.batch.board import (
    ALLOW,
    BUY,
    HOLD,
    MOVE_OTHER,
    NONE,
    ROLL,
    SETTLE,
)
from tenfold.rev03.batch.habits import bought_hits
from tenfold.rev03.batch.options import Option
from tenfold.rev03.batch.setup import Layout
from tenfold.rev03.batch.steps import exchange_of
from tenfold.rev03.state import Character


def reason_for(layout: Layout, me: Character, best: Option, options: list[Option]) -> str:
    others = [each for each in options if each.trials and each is not best]
    if not others:
        return _no_choice(layout, me, best)
    second = max(others, key=lambda each: (each.trials, each.total))
    chosen, rejected = (_in_words(layout, me, each) for each in (best, second))
    ahead = (best.total - second.total) / best.trials > 0.005
    return (
        f"{me.name} looked ahead, and {chosen}{_point(layout, me, best)} turned out "
        f"{'better than' if ahead else 'about as well as'} {rejected}."
    )


def _no_choice(layout: Layout, me: Character, only: Option) -> str:
    if only.kind == SETTLE:
        return f"{me.name} has no other token to move without the prime's consent."
    if only.kind == HOLD and not any(map(me.opposes, layout.state.on_track())):
        return f"{me.name} knows of nobody to attack."
    if only.kind in (HOLD, ALLOW):
        return f"{me.name} lacks the Will to {'attack' if only.kind == HOLD else 'defend'}."
    return f"{me.name} has no choice but {_in_words(layout, me, only)}."


def _in_words(layout: Layout, me: Character, option: Option) -> str:
    now = layout.board.now
    if option.kind == HOLD:
        return "Holding"
    if option.kind == ALLOW:
        return "allowing the attack"
    if option.kind in (SETTLE, MOVE_OTHER):
        on_target = exchange_of(layout.board).moves_defender != (option.kind == MOVE_OTHER)
        moved = layout.cast[now.target if on_target else now.actor]
        return "moving their own token" if moved.id == me.id else f"moving {moved.name}'s token"
    if option.target == NONE:
        return "rolling a defence" if option.kind == ROLL else "buying a defence"
    weapon = layout.means[option.arm].weapon
    armed = f" with {weapon.name}" if weapon and len(me.sheet.weapons) > 1 else ""
    how = "rolling against" if option.kind == ROLL else "buying a blow against"
    return f"{how} {layout.cast[option.target].name}{armed}"


def _point(layout: Layout, me: Character, option: Option) -> str:
    """What the choice does that a reader might miss."""
    board = layout.board
    mine = board.fighters[layout.places[me.id]]
    if option.kind == HOLD:
        return (
            ", to reclaim Will," if me.will.source < me.will.total else ", to be Ready to defend,"
        )
    if option.kind == ALLOW:
        return ", which keeps their turn,"
    is_bought = option.kind == BUY and option.target != NONE
    if is_bought and bought_hits(board, mine, option.arm) >= board.fighters[option.target].left:
        return ", which is enough to put them out,"
    return ""
