"""Going through the steps of a log that stand."""

from collections import Counter
from typing import Any

from tenfold.core.game import AnyGame
from tenfold.core.seat import GAME_MASTER, Who
from tenfold.core.state import Member
from tenfold.core.talk.events import DiceRolled
from tenfold.sim.stats.ledger import Ledger
from tenfold.sim.stats.reader import fields_of, reader_of
from tenfold.sim.stats.waiting import Clock
from tenfold.table.history import Step
from tenfold.table.log import Row

FREE = "Free rolls of a d"


class Reading:
    """The counts so far, and the state that those steps have led to."""

    def __init__(self, game: AnyGame, break_seconds: float) -> None:
        self.game, self.reader = game, reader_of(game)
        self.ledger, self.clock = Ledger(), Clock()
        self.members: dict[int, Member[Any]] = {}
        """Everyone who was ever in the cast, as last seen."""
        self.names: dict[str, str] = {}
        """Each seat's latest name. Format 1 kept none."""
        self.steps = Counter[str]()
        self.turns_of_seats, self.turns_of_characters = Counter[str](), Counter[int]()
        self.rules = Counter[str]()
        self.seconds, self.breaks, self.undone = 0.0, 0, 0
        self.unnamed = set[str]()
        """The seats with steps from format 1."""
        self.is_whole = True
        self._break_seconds = break_seconds
        self._state = game.start()
        self._awaited = game.awaited(self._state)

    def pass_over(self, row: Row, pause: float) -> None:
        """An undo, a redo, or a step that was undone."""
        self.undone += row.rewind is None
        self.breaks += pause > self._break_seconds

    def read(self, step: Step, pause: float) -> None:
        """`pause` is the time since the row before, whether or not that one stands."""
        row = step.row
        if pause > self._break_seconds:
            self.breaks, pause = self.breaks + 1, 0
        self.seconds += pause
        self.clock.wait(self._awaited, row.version, pause)
        self._read_events(step)
        self.names[row.seat] = row.name or self.names.get(row.seat, "")
        if not row.name:
            self.unnamed.add(row.seat)
        self.steps[row.seat] += 1
        self.turns_of_seats[row.seat] += len(self.ledger.acting)
        self.turns_of_characters.update(self.ledger.acting)
        self.rules.update({number for event in step.events for number in event.rules})
        self._end_waits(step)

    def _read_events(self, step: Step) -> None:
        game, ledger = self.game, self.ledger
        ledger.acting.clear()
        for event in step.events:
            if isinstance(event, DiceRolled):
                for each in event.dice:
                    ledger.dice(f"{FREE}{each.sides}", each.roll, each.sides)
            else:
                self.reader.read(event, self._state, ledger)
            self._state = game.apply(self._state, event)
        self.members.update((member.id, member) for member in self._state.cast)

    def _end_waits(self, step: Step) -> None:
        """Someone whom another's move only interrupts is still owed their wait."""
        before, after = self._awaited, self.game.awaited(self._state)
        answered = set(self.ledger.acting)
        if released := set(before.characters).difference(after.characters):
            answered |= released & {w.id for event in step.events for w in fields_of(event, Who)}
        self.clock.answer(
            step.row.seat,
            (id for id in before.characters if id in answered),
            for_the_gm=step.row.seat == GAME_MASTER.id or not after.gm,
        )
        self._awaited = after
