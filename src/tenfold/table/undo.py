"""Undo and redo: what each would do, and who may ask for it."""

from collections.abc import Sequence
from itertools import chain

from msgspec import Struct
from msgspec.structs import replace

from tenfold.core.commands import Redo, Undo
from tenfold.core.events import Redone
from tenfold.core.game import AnyGame
from tenfold.core.moves import Offer
from tenfold.core.passage import Passage, PassageKind
from tenfold.core.refusal import Forbidden, Illegal
from tenfold.core.seat import Seat
from tenfold.table.chronicle import ONLY_WORDS, Entry
from tenfold.table.history import Step, Undos
from tenfold.table.log import COMPUTER, Log, Row
from tenfold.table.wording import Wording, change_in

_LABEL_LETTERS = 90
_ROWS_AT_A_TIME = 50
_UNDO, _REDO = Undo(), Redo()
_WEIGHTIEST_FIRST: tuple[PassageKind, ...] = (
    "chapter",
    "scene",
    "roll",
    *ONLY_WORDS,
    "outcome",
    "ruling",
    "tick",
    "detail",
)


class Reversal(Struct, frozen=True):
    """One undo or redo that could be made now."""

    step: Step
    """The person's step that it takes back, or brings back."""
    reverses: Row
    """For an undo, that step's row. For a redo, the undo's."""
    target: int
    """The version to which play goes back."""
    computer_rolled: bool = False
    """The computer's moves since then go too, or it would only make them again."""

    def is_own(self, seat: Seat) -> bool:
        return self.reverses.seat == seat.id

    def after_computer(self, game: AnyGame, step: Step) -> "Reversal":
        return replace(self, computer_rolled=self.computer_rolled or _has_dice(game, step))


class Reversals(Struct, frozen=True):
    """Kept with each version of a table, so that a view can name them without reading the log."""

    undo: Reversal | None = None
    redo: Reversal | None = None

    @staticmethod
    def read(game: AnyGame, log: Log, version: int, *unstored: Row) -> "Reversals":
        reader = _Reader(game, log, unstored)
        return Reversals(reader.undo(version), reader.redo(version))

    def after(self, game: AnyGame, step: Step, undos: Undos) -> "Reversals":
        """After a step that is neither an undo nor a redo."""
        row = step.row
        if change_in(step):  # undo passes over it, so that it cannot bring words back
            return self
        if row.seat == COMPUTER:
            undo, redo = self.undo, self.redo
            return Reversals(
                undo and undo.after_computer(game, step), redo and redo.after_computer(game, step)
            )
        if row.version == 1:  # it opened the table
            return Reversals()
        return Reversals(Reversal(step, row, undos.standing(row.version - 1)))

    def offers(
        self, game: AnyGame, seat: Seat, wording: Wording, latest: Sequence[Entry] = ()
    ) -> tuple[Offer, ...]:
        """`latest` is a step that has been told to this seat already, and need not be again."""
        found = []
        for kind, command, reversal in (("undo", _UNDO, self.undo), ("redo", _REDO, self.redo)):
            # Every seat asks at every move, and most steps are somebody else's.
            if reversal and (seat.is_gm or reversal.reverses.seat == seat.id):
                step = reversal.step
                told = latest if latest and latest[0].version == step.row.version else ()
                if _objection(game, kind, reversal, seat, told):
                    continue
                label = f"{kind.capitalize()} {_named(game, wording.step(step), seat, told)}"
                prompt = f"{kind}-{reversal.reverses.version}"
                found.append(Offer(kind, label, command, prompt=prompt))
        return tuple(found)

    def target(self, game: AnyGame, command: Undo | Redo, seat: Seat) -> int:
        """The version to which play goes back. Raises a `Refusal`."""
        kind, reversal = ("undo", self.undo) if isinstance(command, Undo) else ("redo", self.redo)
        if seat.role == "spectator":
            raise Forbidden("A spectator can only watch.")
        if reversal is None:
            advice = " A step can be redone only until someone plays on." if kind == "redo" else ""
            raise Illegal(f"There is nothing to {kind}.{advice}")
        if objection := _objection(game, kind, reversal, seat):
            raise Forbidden(objection)
        return reversal.target


def _objection(
    game: AnyGame, kind: str, reversal: Reversal, seat: Seat, told: Sequence[Passage] = ()
) -> str:
    if seat.is_gm:
        return ""
    if seat.role == "spectator" or not reversal.is_own(seat):
        own = "your own last command" if kind == "undo" else "what you undid yourself"
        return f"You can {kind} only {own}. Ask the Game Master."
    if reversal.computer_rolled or (kind == "undo" and _has_dice(game, reversal.step, told)):
        return "Dice have been rolled. Only the Game Master can undo a roll."
    return ""


def _is_redo(step: Step) -> bool:
    return any(isinstance(event, Redone) for event in step.events)


def _has_dice(game: AnyGame, step: Step, told: Sequence[Passage] = ()) -> bool:
    passages = chain(told, map(game.tell, step.events))
    return any(passage and passage.dice for passage in passages)


def _named(game: AnyGame, step: Step, seat: Seat, told: Sequence[Passage]) -> str:
    """Whose step it is, and its main sentence as this seat reads it."""
    row = step.row
    whose = f"{row.name}'s step" if row.name else "the last step"
    passages = told or [each for event in step.events if (each := game.tell(event, seat, row.seat))]
    if not passages:
        return whose
    main = min(passages, key=lambda passage: _WEIGHTIEST_FIRST.index(passage.kind))
    text = main.text
    if main.kind in ONLY_WORDS and not main.title and (main.say or step.marks):
        text = f"“{main.say}”" if main.say else "words that have been withdrawn"
    text = " ".join(text[: _LABEL_LETTERS * 2].split())
    if len(text) > _LABEL_LETTERS:
        text = f"{text[:_LABEL_LETTERS].rstrip()}…"
    return f"{whose}: {text}"


class _Reader:
    """Walks back through a log. An undo's or a redo's row stands for the version that it names."""

    def __init__(self, game: AnyGame, log: Log, unstored: tuple[Row, ...]) -> None:
        self._game, self._log = game, log
        self._rows = {row.version: row for row in unstored}

    def undo(self, version: int) -> Reversal | None:
        rolled = False
        while version > 1:  # the first row opened the table
            step = self._step(version)
            if step.row.rewind is not None:
                version = step.row.rewind
            elif step.row.seat == COMPUTER or change_in(step):
                rolled, version = rolled or _has_dice(self._game, step), version - 1
            else:
                target = version - 1
                while (earlier := self._row(target).rewind) is not None:
                    target = earlier
                return Reversal(step, step.row, target, rolled)
        return None

    def redo(self, version: int) -> Reversal | None:
        rolled = False
        while version > 1:
            step = self._step(version)
            if step.row.rewind is None and step.row.seat != COMPUTER and not change_in(step):
                break
            if step.row.rewind is None:
                rolled, version = rolled or _has_dice(self._game, step), version - 1
            elif _is_redo(step):
                version = step.row.rewind
            else:
                # A redo that named another redo would make this walk longer each time.
                before = self._step(version - 1)
                target = (_is_redo(before) and before.row.rewind) or version - 1
                undone = self.undo(target)
                return undone and Reversal(undone.step, step.row, target, rolled)
        return None

    def _step(self, version: int) -> Step:
        return Step.of(self._game, self._row(version))

    def _row(self, version: int) -> Row:
        if version not in self._rows:
            rows = self._log.rows(max(0, version - _ROWS_AT_A_TIME), version)
            self._rows |= {row.version: row for row in rows}
        return self._rows[version]
