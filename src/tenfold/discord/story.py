"""The chronicle as messages."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from tenfold.core.passage import BOOKKEEPING
from tenfold.discord.text import MESSAGE_LETTERS, Line, length, messages
from tenfold.table.chronicle import Entry
from tenfold.table.crowds import with_like_lines_told_once
from tenfold.table.outline import HEADINGS
from tenfold.table.prepared_text import to_plain


def standing(entries: Iterable[Entry]) -> list[Entry]:
    return [entry for entry in entries if not (entry.undone or entry.is_void)]


def lines(entries: Iterable[Entry]) -> Iterator[Line]:
    """Somebody's own words are always quoted, so they cannot pass for the table's."""
    for entry in with_like_lines_told_once(standing(entries)):
        if entry.kind in HEADINGS:
            yield Line(entry.text, "heading")
        elif entry.kind in BOOKKEEPING:
            yield Line(entry.text, "small")
        else:
            yield Line(entry.text, "strong" if entry.kind == "outcome" else "plain")
        if entry.say:
            yield Line(to_plain(entry.say) if entry.markdown else entry.say, "quote")
        if entry.corrected or entry.withdrawn:
            by = " by the Game Master" if entry.moderated else ""
            yield Line(f"{'Words withdrawn' if entry.withdrawn else 'Corrected'}{by}.", "small")


def bursts(entries: Iterable[Entry]) -> Iterator[tuple[int, int]]:
    """The first and last versions of each run of steps that fits in a message.

    A step that is longer, or that shows a picture, ends its run.
    """
    start = upto = used = 0
    for version, step in groupby(standing(entries), lambda entry: entry.version):
        told = list(step)
        size = sum(length(text) + 1 for text in messages(lines(told)))
        if start and used + size > MESSAGE_LETTERS:
            yield start, upto
            start = used = 0
        start, upto = start or version, version
        used += MESSAGE_LETTERS if any(entry.picture for entry in told) else size
    if start:
        yield start, upto
