"""The table: commands go in, and are stored before anyone sees their result."""

import time
from collections.abc import Iterator, Sequence
from typing import Generic

from msgspec import Struct

from tenfold.core.arguments import check_fields, must_be
from tenfold.core.commands import Command, Load, Redo, Undo
from tenfold.core.dice import Dice, SystemDice, check_dice
from tenfold.core.events import Event, Reasoned, Redone, Undone
from tenfold.core.game import Draft, Game
from tenfold.core.moves import Move, Offer
from tenfold.core.refusal import Refusal, Stale
from tenfold.core.scene import Scene
from tenfold.core.seat import GAME_MASTER, Seat
from tenfold.core.state import StateT
from tenfold.core.talk.commands import Correct, Unsay
from tenfold.core.view import View
from tenfold.table import corrections, history, reading, retries, snapshots
from tenfold.table.chronicle import Entry, Page
from tenfold.table.history import ROWS_AT_A_TIME, Step, Undos
from tenfold.table.index import Sieve
from tenfold.table.log import COMPUTER, Diverged, Log, MemoryLog, Row, Snapshot, VersionConflict
from tenfold.table.undo import Reversals
from tenfold.table.version import RECENT_STEPS, TableVersion

_PAGE_STEPS = 40
_COMPUTER_SEAT = Seat(COMPUTER, "The computer", "gm")


class Proposal(Struct, Generic[StateT], frozen=True):
    """A command that has been decided. It counts for nothing until its row is stored."""

    step: Step
    snapshot: Snapshot | None
    after: TableVersion[StateT]


class Table(Generic[StateT]):
    """One group's game. Several processes may each have a `Table` over one stored log.

    One thread at a time may play or refresh. Any thread may read.
    """

    def __init__(self, game: Game[StateT], log: Log, dice: Dice | None = None) -> None:
        check_dice(dice)
        self.game = game
        self.log = log
        self.dice = dice or SystemDice()
        self.current = self._opened()

    def _opened(self) -> TableVersion[StateT]:
        game, log, sieve = self.game, self.log, Sieve()
        version, state = history.latest_state(game, log, sieve.add)
        undos = Undos.of(rewind for rewind in log.rewinds() if rewind[0] <= version)
        rows = log.rows(max(0, version - RECENT_STEPS), version)
        index = sieve.index(game, log, version, undos)
        recent = tuple(index.wording.step(Step.of(game, row)).trimmed() for row in rows)
        reversals = Reversals.read(game, log, version)
        return TableVersion(game, version, state, undos, recent, reversals=reversals, index=index)

    @staticmethod
    def start(scene: Scene[StateT], dice: Dice | None = None) -> "Table[StateT]":
        """A new table in memory, with a scene loaded."""
        must_be("scene", scene, Scene)
        table = Table(scene.game, MemoryLog(), dice)
        table.commit(Load(scene.data))
        return table

    @property
    def state(self) -> StateT:
        return self.current.state

    @property
    def version(self) -> int:
        """How many commands the log holds."""
        return self.current.version

    def view(self, seat: Seat = GAME_MASTER) -> View:
        """All that a seat may know of the table now."""
        must_be("seat", seat, Seat)
        return self.current.view(seat)

    def offers(self, seat: Seat = GAME_MASTER) -> tuple[Offer, ...]:
        """The game's own moves. The Game Master's view adds undo and redo to them."""
        must_be("seat", seat, Seat)
        return self.current.offers(seat)

    def state_at(self, version: int) -> StateT:
        """The state as it stood after an earlier command, with its words as they read now."""
        must_be("version", version, int)
        self.current.must_have(version)
        state = history.state_at(self.game, self.log, version)[1]
        return self.current.index.wording.state(state, version)

    def play(self, command: Command | str, seat: Seat = GAME_MASTER) -> list[Entry]:
        """Carry out a command or a typed line, and any computer moves that follow from it.

        Returns what the chronicle gained. Raises a `Refusal`, and then nothing has changed.
        """
        must_be("command", command, Command, str)
        must_be("seat", seat, Seat)
        if isinstance(command, Command):
            check_fields(command)
        parsed = self.game.parse(command) if isinstance(command, str) else command
        if parsed is None:
            return []
        steps = [self.commit(parsed, seat)]
        while step := self.commit_computer_move():
            steps.append(step)
        return self.current.told(steps, seat)

    def commit(
        self,
        command: Command,
        seat: Seat = GAME_MASTER,
        *,
        key: str | None = None,
        prompt: str = "",
        line: str = "",
    ) -> Step:
        """Decide and store one command. With a `key`, a repeat takes effect once.

        If the command was typed, a repeat is known by its `line`.
        """
        while True:
            # The usual command costs one write. The log is read only when something is amiss.
            try:
                return self._store(self.propose(command, seat, key=key, prompt=prompt, line=line))
            except Diverged:
                self.refresh()  # and no second try: its sender has not seen this history
                raise
            except (VersionConflict, Refusal) as setback:
                was_behind = self.refresh()
                if step := self.repeated(command, seat, key, line):
                    return step
                if isinstance(setback, Refusal) and not was_behind:
                    raise

    def repeated(self, command: Command, seat: Seat, key: str | None, line: str) -> Step | None:
        """The step that this command has already made under its key, if any."""
        if not (key and (row := self.log.row_with_key(seat.id, key))):
            return None
        if not retries.is_retry(row, line or command):
            raise Stale("That key was used for another command.") from None
        return Step.of(self.game, row)

    def computer_move(self) -> Move | None:
        """What the computer would do next."""
        return self.current.computer_move()

    def commit_computer_move(self, move: Move | None = None) -> Step | None:
        """Make the computer's next move, unless it has none or another writer moves first.

        Pass the `move` if it has been chosen already, for this same version.
        """
        if (move := move or self.computer_move()) is None:
            return None
        draft = self._decide(self.state, move.command, _COMPUTER_SEAT)
        if move.reason:
            draft.emit(Reasoned(move.reason, audience=move.audience))
        try:
            return self._store(self._proposal(draft.state, tuple(draft.events), _COMPUTER_SEAT))
        except (VersionConflict, Diverged):
            self.refresh()
            return None

    def refresh(self) -> bool:
        """Take in what other writers have stored, and say whether there was anything."""
        last = self.current.last_row
        rows = self.log.rows(max(0, self.version - 1))
        if last:
            if not rows or rows[0].digest != last.digest:  # after a failover or a restore
                self.current = self._opened()
                return True
            rows = rows[1:]
        for step, state in history.replay(self.game, self.log, self.state, rows):
            self.current = self.current.after(step, state, self.log)
        return bool(rows)

    def propose(
        self,
        command: Command,
        seat: Seat,
        *,
        key: str | None = None,
        prompt: str = "",
        line: str = "",
    ) -> Proposal[StateT]:
        """The first half of `commit`, for a caller that stores the row itself and then `accept`s.

        It changes nothing, and reads the log only to undo, redo, correct or withdraw.
        """
        key = key or None  # a blank key is no key, and must not be stored as one
        request = retries.fingerprint(line or command) if key else ""
        current = self.current
        if prompt:
            current.must_offer(command, seat, prompt)
        rewind = None
        events: tuple[Event, ...]
        if isinstance(command, Undo | Redo):
            rewind = current.reversals.target(self.game, command, seat)
            state = history.rewound(self.state_at(rewind), current.state)
            events = (Undone(seat.name) if isinstance(command, Undo) else Redone(seat.name),)
            events += tuple(current.index.wording.owed_to(rewind))
        elif isinstance(command, Correct | Unsay):
            events = (corrections.decide(current, self.log, command, seat),)
            state = self.game.apply(current.state, events[0])
        else:
            draft = self._decide(current.state, command, seat)
            state, events = draft.state, tuple(draft.events)
        return self._proposal(state, events, seat, rewind, key, request)

    def _proposal(
        self,
        state: StateT,
        events: tuple[Event, ...],
        seat: Seat,
        rewind: int | None = None,
        key: str | None = None,
        request: str = "",
    ) -> Proposal[StateT]:
        current, text = self.current, self.game.encode_events(events)
        title = None if state.title == current.state.title else state.title
        now = round(time.time(), 3)
        row = Row(current.version + 1, seat.id, now, text, rewind, key, request, seat.name, title)
        row = row.after(current.last_row)
        after = current.after(step := Step(row, events), state, self.log)
        return Proposal(step, snapshots.snapshot_for(self.game, row, state), after)

    def accept(self, stored: Proposal[StateT]) -> Step:
        """Move on to a proposal whose row the log now holds."""
        self.current = stored.after
        return stored.step

    def _store(self, proposal: Proposal[StateT]) -> Step:
        self.log.append(proposal.step.row, proposal.snapshot)
        return self.accept(proposal)

    def _decide(self, state: StateT, command: Command, seat: Seat) -> Draft[StateT]:
        return self.game.draft(state, command, self.dice, seat)

    def chronicle(self, seat: Seat = GAME_MASTER) -> Iterator[Entry]:
        """All that a seat may read, oldest first."""
        must_be("seat", seat, Seat)
        last = self.version
        return (
            entry
            for after in range(0, last, ROWS_AT_A_TIME)
            for entry in self.told(self.log.rows(after, min(after + ROWS_AT_A_TIME, last)), seat)
        )

    def page(self, seat: Seat, before: int | None = None, steps: int = _PAGE_STEPS) -> Page:
        """The entries of the `steps` versions below `before`, or of the latest ones."""
        must_be("seat", seat, Seat)
        upto = self.version if before is None else max(0, min(before - 1, self.version))
        after = max(0, upto - steps)
        return Page(self.told(self.log.rows(after, upto), seat), after + 1 if after else None)

    def since(self, version: int, seat: Seat = GAME_MASTER) -> reading.Continuation:
        """The entries after a version, and what has since happened to earlier ones."""
        must_be("version", version, int)
        must_be("seat", seat, Seat)
        return reading.forward(self.current, self.log, seat, version)

    def search(self, seat: Seat, text: str, before: int | None = None) -> Page:
        """The latest entries below `before` that have all of these words."""
        must_be("seat", seat, Seat)
        must_be("text", text, str)
        must_be("before", before, int, None)
        return reading.search(self.current, self.log, seat, text, before)

    def told(self, rows: Sequence[Row], seat: Seat) -> list[Entry]:
        """Rows of the log, as a seat reads them now."""
        current = self.current
        return current.told(current.read(rows), seat)
