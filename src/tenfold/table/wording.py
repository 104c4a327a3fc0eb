"""The corrections and withdrawals of a log, which apply to all that is read from it."""

from collections.abc import Iterable, Mapping
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from tenfold.core.state import StateT
from tenfold.core.talk.events import Reworded
from tenfold.core.talk.words import state_after, with_words, words_in
from tenfold.table.history import Step


class Wording(Struct, frozen=True):
    """An undo never touches it, so words that were withdrawn stay so."""

    changes: tuple[tuple[int, Reworded], ...] = ()
    """Each with the version that made it, oldest first."""
    by_version: Mapping[int, tuple[Reworded, ...]] = {}
    """By the version whose words they change."""

    def with_changes(self, changes: Iterable[tuple[int, Reworded]]) -> Self:
        changes, by_version = tuple(changes), dict(self.by_version)
        for _, change in changes:
            for version in versions_of(change):
                by_version[version] = (*by_version.get(version, ()), change)
        return type(self)((*self.changes, *changes), by_version)

    @property
    def latest(self) -> int:
        """The version of the last change."""
        return self.changes[-1][0] if self.changes else 0

    def changed(self, after: int, upto: int) -> set[int]:
        """The versions whose words were changed by the steps in this stretch."""
        if self.latest <= after:
            return set()
        made = (change for at, change in self.changes if after < at <= upto)
        return {version for change in made for version in versions_of(change)}

    def step(self, stored: Step) -> Step:
        """A step from the log, as it reads now."""
        for change in self.by_version.get(stored.row.version, ()):
            stored = step_after(stored, change)
        return stored

    def state(self, state: StateT, version: int) -> StateT:
        """The state of an earlier version, with its words as they read now."""
        for change in self.owed_to(version):
            state = state_after(state, change)
        return state

    def owed_to(self, version: int) -> list[Reworded]:
        """The later changes to words that the state held at this version."""
        if self.latest <= version:
            return []
        return [
            replace(change, in_play=True)
            for at, change in self.changes
            if at > version and any(first <= version <= last for first, last in change.held)
        ]


def versions_of(change: Reworded) -> tuple[int, ...]:
    return change.version, *change.copies


def change_in(step: Step) -> Reworded | None:
    """What a step corrects or withdraws, if that is what it does."""
    first = step.events[0] if step.events else None
    return first if isinstance(first, Reworded) else None


def step_after(step: Step, change: Reworded) -> Step:
    if step.row.version not in versions_of(change):
        return step
    events, marks = list(step.events), dict(step.marks)
    for index, event in enumerate(events):
        is_copy = change.before and change.scene is None and words_in(event) == change.before
        if is_copy or (step.row.version, index) == (change.version, change.index):
            events[index], marks[index] = with_words(event, change.after), change
    return Step(step.row, tuple(events), tuple(marks.items()))
