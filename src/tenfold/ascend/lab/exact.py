"""How a long conflict comes out, with no dice sampled.

A built-in tactic's Tests do not depend on the dice. So the referee is asked once which pools
are rolled and when each is counted, and every score is then followed through them.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import reduce
from itertools import chain, cycle, repeat
from typing import NamedTuple

from msgspec.structs import replace

from tenfold.ascend import GAME, State
from tenfold.ascend.events import ConflictMoved, Rolled
from tenfold.ascend.lab.swings import Swings, spoils
from tenfold.ascend.odds import PoolOdds
from tenfold.ascend.odds.scores import Scores, after, steps_of
from tenfold.ascend.rules.arithmetic import standing_of, tally
from tenfold.ascend.state import Conflict, Result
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
    margin: float
    """What these endings add to the mean margin of victory."""
    comebacks: float


def endings(
    state: State, turns: Sequence[int], tactics: Mapping[int, TacticFunction]
) -> list[Ending]:
    """Each Test that can still be made toward the state's one long conflict, in order."""
    (conflict,) = state.conflicts
    rounds = _rounds(state, turns, tactics)
    # The first round answers the calls and spends awards and help. All later ones are alike.
    tests = chain(next(rounds), cycle(next(rounds)))
    start = conflict.successes, conflict.failures
    open_scores = {Swings().at(conflict, start): {start: 1.0}}
    found = []
    for hero, steps in tests:
        ending, open_scores = _one_test(conflict, hero, open_scores, steps)
        found.append(ending)
        if not open_scores:
            break
    return found


def _one_test(
    conflict: Conflict, hero: int, before: Mapping[Swings, Scores[float]], steps: Scores[float]
) -> tuple[Ending, dict[Swings, Scores[float]]]:
    """Scores are kept apart by who has been well behind, which tells the comebacks."""
    still_open = defaultdict[Swings, Scores[float]](lambda: defaultdict(float))
    ended = {"won": 0.0, "lost": 0.0}
    reached = margins = comebacks = 0.0
    for earlier, scores in before.items():
        reached += sum(scores.values())
        for score, chance in after(scores, steps).items():
            swings = earlier.at(conflict, score)
            if (standing := standing_of(*score, conflict.goal, conflict.limit)) != "open":
                margin, is_comeback = spoils(conflict, score, swings)
                ended[standing] += chance
                margins, comebacks = margins + chance * margin, comebacks + chance * is_comeback
            elif chance > _NEGLIGIBLE:
                still_open[swings][score] += chance
    return Ending(hero, reached, ended["won"], ended["lost"], margins, comebacks), still_open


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
