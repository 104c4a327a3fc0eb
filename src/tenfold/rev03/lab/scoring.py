"""Keeping the tally of a run that the referee plays."""

from tenfold.plugin import Command
from tenfold.plugin.lab import Tally
from tenfold.rev03 import Act, Character, Defend, Hold, State
from tenfold.rev03.batch.runs import is_well_behind
from tenfold.rev03.tactics import usual_price


class Scorer:
    def __init__(self, start: State, sides: dict[int, str], tally: Tally) -> None:
        self._sides, self._tally = sides, tally
        self._start = self._endurance(start)
        self._trailed: set[str] = set()
        self._starved_at: dict[int, int] = {}

    def before(self, state: State, me: Character, command: Command) -> None:
        id, tally = me.who.id, self._tally
        if type(command) is Act:
            tally.rolls[id] += 1
            tally.bought[id] += command.buy
            tally.opener = tally.opener or self._sides[id]
        elif type(command) is Defend:
            tally.defended[id] += 1
            tally.bought[id] += command.buy
        elif type(command) is Hold:
            tally.held[id] += 1
        if state.challenge and not state.action:
            is_starved = me.will.source < usual_price(state, me, buy=False).cost
            if is_starved and self._starved_at.get(id) != state.challenge.tick:
                self._starved_at[id] = state.challenge.tick
                tally.starved_ticks[id] += 1

    def after_blows(self, state: State) -> None:
        now = self._endurance(state)
        all_left, all_start = sum(now.values()), sum(self._start.values())
        for side, left in now.items():
            if is_well_behind(left, self._start[side], all_left, all_start):
                self._trailed.add(side)

    def winner(self, end: State) -> str | None:
        """Closes the tally."""
        self._tally.out.update([each.id for each in end.cast if each.part and each.out])
        if not ((standing := end.on_track()) and end.is_decided):
            return None
        side = self._sides[standing[0].id]
        self._tally.margin, self._tally.comeback = self._endurance(end)[side], side in self._trailed
        return side

    def _endurance(self, state: State) -> dict[str, int]:
        """What each side has left on the track."""
        left = dict.fromkeys(self._sides.values(), 0)
        for each in state.on_track():
            left[self._sides[each.who.id]] += each.sheet.endurance - state.hits_on(each)
        return left
