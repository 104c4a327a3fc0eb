"""A duel's states with the Will, the hits and the counters taken out, and the steps between them.

Thousands of states share a few hundred frames, and what the dice and a settlement do to a frame
is asked of the rules once. This rests on three things that the tests check against a walk of whole
states: a price does not depend on the dice, settling ignores Will, and a refresh treats exerted
and expended Will alike.
"""

from collections import defaultdict
from itertools import repeat
from typing import TypeAlias

from msgspec.structs import replace

from tenfold.plugin import Command, SetDice
from tenfold.plugin.odds import enumerate_rolls
from tenfold.rev03 import State
from tenfold.rev03.lab.duel import take_turn
from tenfold.rev03.rules.turns import next_up
from tenfold.rev03.rules.will import Will

Pair: TypeAlias = tuple[int, int]
"""A number for each fighter, in the order of the cast."""
StateKey: TypeAlias = tuple[int, Pair]
"""A frame's number, and the Will in each fighter's Source."""

_ZEROS = SetDice(repeat(0))
_LEFT_OUT = {"will": Will(0), "wounds": 0, "passing_hits": 0}
_TIRELESS = 1_000_000


class Frames:
    def __init__(self, start: State) -> None:
        assert start.challenge is not None
        self._blank = replace(start, challenge=replace(start.challenge, tick=0))
        # Nobody goes out in the walk: the hits are counted afterwards.
        self._sheets = {c.id: replace(c.sheet, endurance=_TIRELESS) for c in start.cast}
        self._wills = [
            [Will(source, expended=c.sheet.will - source) for source in range(c.sheet.will + 1)]
            for c in start.cast
        ]
        self._numbers: dict[object, int] = {}
        self._roll_outcomes: dict[tuple[int, Command, int], dict[int, float]] = {}
        self.states: list[State] = []
        self.awaited: list[int | None] = []
        """For each frame, the fighter who is asked next."""

    def state(self, state_key: StateKey) -> State:
        frame, (one, two) = self.states[state_key[0]], state_key[1]
        first, second = frame.cast
        wills = self._wills
        cast = (replace(first, will=wills[0][one]), replace(second, will=wills[1][two]))
        return replace(frame, cast=cast)

    def play(self, state: State, command: Command) -> tuple[StateKey, Pair, int]:
        """Where a command leads if any dice show 0, with the hits taken and the Ticks passed."""
        after = take_turn(state, command, _ZEROS)
        first, second = after.cast
        assert after.challenge is not None
        return (
            self.state_key(after),
            (after.hits_on(first), after.hits_on(second)),
            after.challenge.tick,
        )

    def roll_outcomes(
        self, state_key: StateKey, state: State, command: Command
    ) -> tuple[dict[int, float], Pair]:
        """The chance of each frame that a command can lead to, and the Will that it leaves."""
        sample, sources = self.play(state, command)[0]
        key = (state_key[0], command, sample)
        if (found := self._roll_outcomes.get(key)) is None:
            found = self._roll_outcomes[key] = defaultdict(float)
            for after, one_in in enumerate_rolls(lambda dice: take_turn(state, command, dice)):
                found[self.state_key(after)[0]] += 1 / one_in
        return found, sources

    def state_key(self, state: State) -> StateKey:
        action, sheets = state.action, self._sheets
        first, second = fighters = [c for c in state.cast if c.who.id in sheets]
        # A Hold made before an action has no say after it, as the holder calls again.
        bare = tuple(
            [
                replace(c, sheet=sheets[c.who.id], held=c.held and not action, **_LEFT_OUT)
                for c in fighters
            ]
        )
        number = self._numbers.setdefault((bare, action), len(self.states))
        if number == len(self.states):
            frame = replace(self._blank, cast=bare, action=action)
            me = next_up(frame)
            self.states.append(frame)
            self.awaited.append(None if me is None else bare.index(me))
        return number, (first.will.source, second.will.source)
