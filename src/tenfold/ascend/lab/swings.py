"""How closely a long conflict was fought, for its runs and its exact odds alike."""

from typing import NamedTuple

from tenfold.ascend.rules.arithmetic import standing_of
from tenfold.ascend.state import Conflict


class Swings(NamedTuple):
    """Whether the Heroes have ever been behind, or ahead, by half of the way."""

    behind: bool = False
    ahead: bool = False

    def at(self, conflict: Conflict, score: tuple[int, int]) -> "Swings":
        whole_way = conflict.goal * conflict.limit
        lead = 2 * (score[0] * conflict.limit - score[1] * conflict.goal)
        if -whole_way < lead < whole_way:
            return self
        return Swings(self.behind or lead < 0, self.ahead or lead > 0)


def spoils(conflict: Conflict, score: tuple[int, int], swings: Swings) -> tuple[int, bool]:
    """Of a final score: the margin of victory, and whether it was a comeback."""
    successes, failures = score
    if standing_of(*score, conflict.goal, conflict.limit) == "won":
        return max(0, conflict.limit - failures), swings.behind
    return conflict.goal - successes, swings.ahead
