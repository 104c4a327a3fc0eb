"""Reading a log back: its steps, the states they led to, and which of them were undone."""

import bisect
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from operator import itemgetter
from typing import Self

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from tenfold.core.events import Added, Event, PartyChanged, Revealed
from tenfold.core.game import AnyGame, Game
from tenfold.core.state import StateT
from tenfold.core.talk.events import Reworded
from tenfold.table import snapshots
from tenfold.table.log import Log, Row

ROWS_AT_A_TIME = 1_000


class Step(Struct, frozen=True):
    """A row with its events decoded."""

    row: Row
    events: tuple[Event, ...]
    marks: tuple[tuple[int, Reworded], ...] = ()
    """The index of each event whose words have been changed, with the last change."""
    known_secrets: tuple[int, ...] | None = None
    """`secrets`, once the step is kept in memory."""

    @classmethod
    def of(cls, game: AnyGame, row: Row) -> Self:
        return cls(row, game.decode_events(row.events))

    def secrets(self) -> tuple[int, ...]:
        """The characters whose players it told more than others, and those that it uncovered."""
        found: list[int] = []
        for event in self.events:
            found += event.audience or ()
            if isinstance(event, Revealed | PartyChanged):
                found.append(event.who.id)
        return tuple(found)

    def trimmed(self) -> "Step":
        """To keep in memory: without the events' text, or what only storing the row needs."""
        row = replace(self.row, events="", key=None, request="", parent="")
        return replace(self, row=row, known_secrets=self.secrets())


class Undos(Struct, frozen=True):
    """The stretches of a log that play no longer rests on."""

    rewinds: tuple[tuple[int, int], ...] = ()
    """The version and the target of each undo and redo, oldest first."""
    spans: tuple[tuple[int, int], ...] = ()
    """Each is (a version that stands, the last after it that does not), in order."""

    @classmethod
    def of(cls, rewinds: Iterable[tuple[int, int]]) -> Self:
        rewinds = tuple(rewinds)
        spans: list[tuple[int, int]] = []
        for version, target in reversed(rewinds):
            if not spans or version < spans[-1][0]:
                spans.append((target, version))
            elif version == spans[-1][0]:
                spans[-1] = (target, spans[-1][1])
        return cls(rewinds, tuple(reversed(spans)))

    def with_rewind(self, version: int, target: int) -> Self:
        return self.of((*self.rewinds, (version, target)))

    def at(self, version: int) -> Self:
        """As they were at an earlier version."""
        return self.of(each for each in self.rewinds if each[0] <= version)

    def standing(self, version: int) -> int:
        """The latest version, up to this one, that still stands."""
        place = bisect.bisect_left(self.spans, version, key=itemgetter(1))
        return min(version, self.spans[place][0]) if place < len(self.spans) else version

    def stands(self, version: int) -> bool:
        return self.standing(version) == version

    def unchanged_upto(self, version: int) -> int:
        """No step up to the result has been undone or redone since `version`."""
        changed = set(self.spans) ^ set(self.at(version).spans) if self.latest > version else ()
        return min([version, *(start for start, _ in changed)])

    @property
    def latest(self) -> int:
        """The version of the last undo or redo."""
        return self.rewinds[-1][0] if self.rewinds else 0


def rewound(past: StateT, present: StateT) -> StateT:
    # Seats hold characters by id outside the log, so even an undone id must never come back.
    return replace(past, next_id=present.next_id)


def replay(
    game: Game[StateT], log: Log, state: StateT, rows: Sequence[Row]
) -> Iterator[tuple[Step, StateT]]:
    """Each step with the state after it, given the state before the first."""
    targets = {row.rewind for row in rows}
    kept: dict[int, StateT] = {}
    for row in rows:
        if row.version - 1 in targets:
            kept[row.version - 1] = state
        step = read_step(game, log, row)
        if row.rewind is not None:
            past = kept[row.rewind] if row.rewind in kept else state_at(game, log, row.rewind)[1]
            state = rewound(past, state)
        state = _applied(game, log, state, step)
        yield step, state


def state_at(game: Game[StateT], log: Log, version: int | None = None) -> tuple[int, StateT]:
    """The version reached and its state. Without a version, the latest."""
    return _state_from(game, log, *snapshots.latest(game, log, version), version)


def _state_from(
    game: Game[StateT], log: Log, base: int, state: StateT, version: int | None
) -> tuple[int, StateT]:
    steps = [read_step(game, log, row) for row in log.rows(base, version)]
    reached = base + len(steps)
    added = (event.who.id for step in steps for event in step.events if isinstance(event, Added))
    next_id = max([state.next_id, *(id + 1 for id in added)])
    # Only the steps that stand are applied, so a run of undos costs no more than one.
    standing: list[Step] = []
    at = reached
    while at != base:
        if at < base:
            base, state = snapshots.latest(game, log, at)
            steps = [read_step(game, log, row) for row in log.rows(base, at)]
        elif (target := steps[at - base - 1].row.rewind) is not None:
            standing.append(steps[at - base - 1])  # it may bring later corrections
            at = target
        else:
            standing.append(steps[at - base - 1])
            at -= 1
    for step in reversed(standing):
        state = _applied(game, log, state, step)
    return reached, replace(state, next_id=next_id)


def latest_state(
    game: Game[StateT], log: Log, skim: Callable[[Sequence[Row]], None] = lambda rows: None
) -> tuple[int, StateT]:
    """The last version and its state, if the log is whole. Raises `Damaged`.

    Reading a row checks it, so all are read. Only those after the last snapshot are replayed.
    `skim` is given the others.
    """
    version, state = snapshots.latest(game, log)
    for after in range(0, version, ROWS_AT_A_TIME):
        upto = min(after + ROWS_AT_A_TIME, version)
        if (found := after + len(rows := log.rows(after, upto))) < upto:
            raise log.damaged(found + 1)
        skim(rows)
    if version:
        return _state_from(game, log, version, state, None)
    rebuilt = []
    for step, after_it in replay(game, log, state, log.rows(0)):
        version, state = step.row.version, after_it
        if snapshot := snapshots.snapshot_for(game, step.row, state):
            rebuilt.append(snapshot)
    if rebuilt:
        log.replace_snapshots(rebuilt)
    return version, state


def read_step(game: AnyGame, log: Log, row: Row) -> Step:
    """A digest cannot show damage that a format 1 row already had when it was given one."""
    if row.rewind is None or 0 < row.rewind < row.version:
        with suppress(msgspec.DecodeError):
            return Step.of(game, row)
    raise log.damaged(row.version)


def _applied(game: Game[StateT], log: Log, state: StateT, step: Step) -> StateT:
    try:
        for event in step.events:
            state = game.apply(state, event)
    except (ValueError, LookupError, TypeError, AttributeError, AssertionError) as error:
        raise log.damaged(step.row.version) from error
    return state
