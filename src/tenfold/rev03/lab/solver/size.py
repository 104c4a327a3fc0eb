"""How large a duel the solver takes."""

from collections.abc import Collection, Sequence

from tenfold.plugin import TooLarge
from tenfold.rev03 import State
from tenfold.rev03.tactics import usual_price

MOST_STATES = 30_000
"""Of track and Will."""
MOST_POSITIONS = 4_000_000
"""Those states, times the pairs of hit totals."""
MOST_ROUNDS = 3_000
"""Of iteration, for one pair of hit totals."""

_STATES_FOR_EACH_PAIR_OF_SOURCES = 45
_INSTEAD = "Lower its Will or endurance, or estimate it with tenfold simulate."


def hit_totals(blows: Collection[int], endurance: int) -> list[int]:
    """The totals, short of going out, that blows of these sizes can add up to."""
    totals = {0}
    for total in range(endurance):
        if total in totals:
            totals.update(total + blow for blow in blows if total + blow < endurance)
    return sorted(totals)


def fewest_states(start: State, tactics: Sequence[str]) -> int:
    """A low guess at the states, so that a duel far past the limit is refused before its walk."""
    states = _STATES_FOR_EACH_PAIR_OF_SOURCES
    for each, tactic in zip(start.cast, tactics, strict=True):
        sheet = each.sheet
        price = usual_price(start, each, buy=True).cost
        if tactic != "best" or not sheet.life < price <= sheet.will:
            return 1  # its Source may never run through all of its values
        states *= sheet.will + 1
    return states


def check_size(states: int, pairs: int) -> None:
    if states > MOST_STATES:
        raise TooLarge(
            f"This duel is too large to solve: the limit is {MOST_STATES:,} states of track and "
            f"Will. {_INSTEAD}"
        )
    if states * pairs > MOST_POSITIONS:
        raise TooLarge(
            f"This duel is too large to solve: the limit is {MOST_POSITIONS:,} positions, which "
            f"are states of track and Will times pairs of hit totals. {_INSTEAD}"
        )


def too_slow() -> TooLarge:
    return TooLarge(
        f"Hits are so rare in this duel that {MOST_ROUNDS:,} rounds of iteration, the limit, do "
        "not solve it. Estimate it with tenfold simulate."
    )
