"""Reading a chronicle forward, and searching it."""

import unicodedata
from collections.abc import Iterator
from itertools import groupby
from typing import Any

from tenfold.core import limits
from tenfold.core.refusal import Invalid, TooLarge
from tenfold.core.seat import Seat
from tenfold.table.chronicle import Entry, Page, entries_of, told_events
from tenfold.table.history import ROWS_AT_A_TIME, Step
from tenfold.table.log import Log
from tenfold.table.version import TableVersion

STEPS_A_PAGE = 1_000
MOST_FOUND = 50
MOST_SEARCHED = 20_000
"""The steps that one search looks at. Its page says where the next can start."""
_ALIKE = str.maketrans("’‘“”", "''\"\"") | dict.fromkeys(range(0x300, 0x370))


class Continuation(Page, frozen=True):
    """The entries after some version, and what has happened since to those before it."""

    upto: int
    """The last version that this covers, and so the next `after`."""
    more: bool
    """Whether there are later versions already."""
    revised: list[int]
    """Earlier versions that have since been undone, redone, corrected or withdrawn."""
    replacements: list[Entry]
    """All that those versions hold now."""


def forward(current: TableVersion[Any], log: Log, seat: Seat, after: int) -> Continuation:
    if after < 0:
        raise Invalid('"after" takes a version, or 0 for the start.')
    after = min(after, current.version)
    upto = min(after + STEPS_A_PAGE, current.version)
    revised = [
        step
        for step in _steps(current, log, _revised(current, after, upto))
        if step.row.rewind is None and told_events(current.game, step, seat)
    ]
    return Continuation(
        current.told(current.read(log.rows(after, upto)), seat),
        after + 1 if after else None,
        upto,
        upto < current.version,
        [step.row.version for step in revised],
        current.told(revised, seat),
    )


def _revised(current: TableVersion[Any], after: int, upto: int) -> list[int]:
    """The versions up to `after` that the steps from there to `upto` have touched."""
    undos = current.undos
    # An undo takes back what follows its target, and a redo brings back what leads up to it.
    kept = min(
        (undos.at(at - 1).standing(target) for at, target in undos.rewinds if after < at <= upto),
        default=after,
    )
    reworded = current.index.wording.changed(after, upto)
    return sorted({*range(kept + 1, after + 1), *(each for each in reworded if each <= after)})


def _steps(current: TableVersion[Any], log: Log, versions: list[int]) -> Iterator[Step]:
    for _, placed in groupby(enumerate(versions), lambda each: each[1] - each[0]):
        run = [version for _, version in placed]
        yield from current.read(log.rows(run[0] - 1, run[-1]))


def search(
    current: TableVersion[Any], log: Log, seat: Seat, text: str, before: int | None = None
) -> Page:
    if len(text) > limits.NAME_LETTERS:
        raise TooLarge(f"A search can have at most {limits.NAME_LETTERS} letters.")
    if not (words := _plain(text).split()):
        raise Invalid("Give some words to search for.")
    last = current.version if before is None else max(0, min(before - 1, current.version))
    floor = max(0, last - MOST_SEARCHED)
    found: list[Entry] = []
    for upto in range(last, floor, -ROWS_AT_A_TIME):
        for step in reversed(current.read(log.rows(max(floor, upto - ROWS_AT_A_TIME), upto))):
            if len(found) >= MOST_FOUND:
                return Page(found, step.row.version + 1)
            entries = entries_of(current.game, step, seat, current.undos)
            found[:0] = [entry for entry in entries if _matches(entry, words)]
    return Page(found, floor + 1 if floor else None)


def _matches(entry: Entry, words: list[str]) -> bool:
    if entry.undone or entry.is_void:
        return False
    text = _plain(f"{entry.text} {entry.say}")
    return all(word in text for word in words)


def _plain(text: str) -> str:
    """Without case or accents."""
    if text.isascii():
        return text.lower()
    return unicodedata.normalize("NFKD", text).casefold().translate(_ALIKE)
