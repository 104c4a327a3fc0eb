"""A table at one version."""

from collections.abc import Iterable, Sequence
from typing import Generic

from msgspec import Struct
from msgspec.structs import replace

from tenfold.core.commands import Command, Redo, Undo
from tenfold.core.game import Game
from tenfold.core.moves import Awaited, Move, Offer
from tenfold.core.refusal import Invalid, Stale
from tenfold.core.seat import Seat
from tenfold.core.state import StateT
from tenfold.core.view import View
from tenfold.table.chronicle import Entry, entries_of
from tenfold.table.history import Step, Undos
from tenfold.table.index import Index
from tenfold.table.log import COMPUTER, Log, Row
from tenfold.table.undo import Reversals
from tenfold.table.wording import change_in, step_after

RECENT_STEPS = 30
MOST_UNATTENDED = 5_000
"""After this many moves in a row the computer waits for a person: the fight may never end."""


class TableVersion(Struct, Generic[StateT], frozen=True):
    """It never changes, so one thread may draw it while another commits the next."""

    game: Game[StateT]
    version: int
    state: StateT
    undos: Undos
    recent: tuple[Step, ...]
    """The latest steps, trimmed and as they read now, so that showing a move needs no log."""
    unattended: int = 0
    """How many moves in a row the computer has made."""
    reversals: Reversals = Reversals()
    index: Index = Index()

    def after(self, step: Step, state: StateT, log: Log) -> "TableVersion[StateT]":
        """The log need not hold the step yet."""
        row, undos = step.row, self.undos
        if row.rewind is None:
            reversals = self.reversals.after(self.game, step, undos)
        else:
            undos = undos.with_rewind(row.version, row.rewind)
            reversals = Reversals.read(self.game, log, row.version, row)
        recent = (*self.recent[1 - RECENT_STEPS :], step.trimmed())
        if change := change_in(step):
            recent = tuple(step_after(each, change) for each in recent)
        unattended = self.unattended + 1 if row.seat == COMPUTER else 0
        index = self.index.after(self.game, step, undos, log)
        return TableVersion(
            self.game, row.version, state, undos, recent, unattended, reversals, index
        )

    def read(self, rows: Iterable[Row]) -> list[Step]:
        """Rows of the log as they read now, with their corrections and withdrawals."""
        return [self.index.wording.step(Step.of(self.game, row)) for row in rows]

    def told(self, steps: Iterable[Step], seat: Seat) -> list[Entry]:
        return [entry for step in steps for entry in entries_of(self.game, step, seat, self.undos)]

    @property
    def last_revision(self) -> int:
        """The version of the last undo, redo, correction or withdrawal."""
        return max(self.undos.latest, self.index.wording.latest)

    def unchanged_upto(self, version: int) -> int:
        """No entry up to the result has been revised since `version`."""
        reworded = self.index.wording.changed(version, self.version)
        return min([self.undos.unchanged_upto(version), *(each - 1 for each in reworded)])

    @property
    def last_row(self) -> Row | None:
        return self.recent[-1].row if self.recent else None

    @property
    def computer_is_due(self) -> bool:
        """Whether the computer has a move. Unlike choosing it, this is cheap."""
        return self.unattended < MOST_UNATTENDED and self.game.computer_is_due(self.state)

    def computer_move(self) -> Move | None:
        """What the computer would do next."""
        move = self.game.next_move(self.state) if self.unattended < MOST_UNATTENDED else None
        return Move(move) if isinstance(move, Command) else move

    @property
    def computer_has_stopped(self) -> bool:
        """It has a move, but has made too many in a row. Any person's command starts it again."""
        return self.unattended >= MOST_UNATTENDED and self.game.computer_is_due(self.state)

    def awaited(self) -> Awaited:
        """Whom play waits for."""
        return Awaited(gm=True) if self.computer_has_stopped else self.game.awaited(self.state)

    def must_have(self, version: int) -> None:
        if not 1 <= version <= self.version:
            raise Invalid(f"This table has versions 1 to {self.version}, and no {version}.")

    def must_offer(self, command: Command, seat: Seat, prompt: str) -> None:
        """Refuse a command whose prompt names a moment that has passed."""
        if isinstance(command, Undo | Redo):
            offers = [each for each in self.undo_offers(seat) if each.command == command]
            if any(offer.prompt == prompt for offer in offers):
                return
            if offers and prompt.startswith(offers[0].kind):
                raise Stale(f"That moment has passed. It would now be: {offers[0].label}")
        own = prompt.removesuffix(self._mark) if prompt.endswith(self._mark) else ""
        if not (own and self.game.offers_prompt(self.state, seat, own)):
            raise Stale(f"That moment has passed. {self.view(seat).status}")

    def offers(self, seat: Seat) -> tuple[Offer, ...]:
        """The game's own moves."""
        return self.stamped(self.game.offers(self.state, seat))

    def undo_offers(self, seat: Seat, latest: Sequence[Entry] = ()) -> tuple[Offer, ...]:
        """Undo and redo, where this seat may use them. `latest` is its entries of the last step."""
        return self.reversals.offers(self.game, seat, self.index.wording, latest)

    def is_others(self, offer: Offer, seat: Seat) -> bool:
        """Whether an offer would undo somebody else's step."""
        undo = self.reversals.undo
        return offer.kind == "undo" and undo is not None and not undo.is_own(seat)

    def view(self, seat: Seat) -> View:
        view = self.game.seat_view(self.state, seat)
        if self.computer_has_stopped:
            status = (
                f"The computer has stopped after {MOST_UNATTENDED:,} moves in a row. "
                "It goes on after the Game Master's next command."
            )
            view = replace(view, status=status)
        undo_offers = self.undo_offers(seat) if seat.is_gm else ()
        return replace(view, offers=(*self.stamped(view.offers), *undo_offers))

    def stamped(self, offers: Iterable[Offer]) -> tuple[Offer, ...]:
        if not self.undos.rewinds:
            return tuple(offers)
        return tuple(replace(o, prompt=o.prompt + self._mark) if o.prompt else o for o in offers)

    @property
    def _mark(self) -> str:
        """An undo brings a game's old prompts round again, so each ends with the last undo's."""
        return f"-u{self.undos.latest}" if self.undos.rewinds else ""
