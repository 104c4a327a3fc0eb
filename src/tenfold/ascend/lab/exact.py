"""How a long conflict comes out, with no dice sampled.

A built-in tactic's Tests do not depend on the dice. So the referee is asked once which pools
are rolled and when each is counted, and every score is then followed through them.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import reduce
from itertools import chain, cycle, repeat
from typing import NamedTuple

from msgspec.structs import replace

from tenfold.ascend import GAME, State
from tenfold.ascend.events import ConflictMoved, Rolled
from tenfold.ascend.odds import PoolOdds
from tenfold.ascend.odds.scores import Scores, after, steps_of, take_ended
from tenfold.ascend.rules.arithmetic import tally
from tenfold.ascend.state import Result
from tenfold.plugin import SetDice
from tenfold.plugin.lab import TacticFunction

_NOTHING: Scores[float] = {(0, 0): 1.0}
_NEGLIGIBLE = 1e-18
_ENDLESS = 10**9


class Ending(NamedTuple):
    """One Test, with the chances that the conflict ends on it."""

    hero: int
    reached: float
    won: float
    lost: float


def endings(
    state: State, turns: Sequence[int], tactics: Mapping[int, TacticFunction]
) -> list[Ending]:
    """Each Test that can still be made toward the state's one long conflict, in order."""
    (conflict,) = state.conflicts
    rounds = _rounds(state, turns, tactics)
    # The first round answers the calls and spends awards and help. All later ones are alike.
    tests = chain(next(rounds), cycle(next(rounds)))
    scores: Scores[float] = {(conflict.successes, conflict.failures): 1.0}
    found = []
    for hero, steps in tests:
        reached, scores = sum(scores.values()), after(scores, steps)
        ended = take_ended(scores, conflict.goal, conflict.limit)
        found.append(Ending(hero, reached, ended["won"], ended["lost"]))
        scores = {score: chance for score, chance in scores.items() if chance > _NEGLIGIBLE}
        if not scores:
            break
    return found


def _rounds(
    start: State, turns: Sequence[int], tactics: Mapping[int, TacticFunction]
) -> Iterator[list[tuple[int, Scores[float]]]]:
    """Who Tests in each round, and what each of those Tests can add to the score."""
    conflict = replace(start.conflicts[0], goal=_ENDLESS, limit=_ENDLESS)
    state, dice = replace(start, conflicts=(conflict,)), SetDice(repeat(0))
    while True:
        tests = []
        for id in turns:
            if (command := tactics[id](state, state.by_id(id))) is None:
                continue
            call, draft = state.call_for(id), GAME.draft(state, command, dice)
            # A group's rolls are all counted with the last of them.
            rolls = [*(call.results if call else ())]
            rolls += [event.result for event in draft.events if isinstance(event, Rolled)]
            is_counted = any(isinstance(event, ConflictMoved) for event in draft.events)
            counted = [each for each in rolls if is_counted and each.conflict == conflict.id]
            tests.append((id, reduce(after, (_adds(start, each) for each in counted), _NOTHING)))
            state = draft.state
        yield tests


def _adds(start: State, result: Result) -> Scores[float]:
    if result.number < start.next_roll:  # rolled at the table, so there is no chance in it
        return {tally(result.successes, result.need): 1.0}
    pool = result.pool
    odds = PoolOdds(pool.dice, pool.skill.rating, pool.difficulty, result.need, start.rules)
    return {step: ways / odds.total for step, ways in steps_of(odds).items()}
