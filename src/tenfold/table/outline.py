"""A chronicle's entries, gathered into the paragraphs of a story."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby

from msgspec import Struct
from msgspec.structs import replace

from tenfold.core.passage import Die, PassageKind
from tenfold.table.chronicle import Entry

HEADINGS: tuple[PassageKind, ...] = ("chapter", "scene")
BOOKKEEPING: tuple[PassageKind, ...] = ("tick", "detail")
_LANDMARKS: tuple[PassageKind, ...] = (*HEADINGS, "narration", "roll")
_RUN_ON = (("roll", "outcome"), ("outcome", "outcome"), ("ruling", "ruling"))
_OF_A_NUMBERED = re.compile(r"(\D+) (\d{1,3}) ([a-z]+s\b.*)")
_CROWD = 3


class Paragraph(Struct, frozen=True):
    entries: list[Entry]

    @property
    def kind(self) -> PassageKind:
        return self.entries[0].kind

    @property
    def dice(self) -> tuple[Die, ...]:
        return self.entries[0].dice

    @property
    def say(self) -> str:
        """Somebody's own words, which close a paragraph."""
        return self.entries[-1].say


def paragraphs(entries: Iterable[Entry]) -> list[Paragraph]:
    """Leaves out what was undone, and Ticks in which nothing new happened."""
    found: list[Paragraph] = []
    standing = (entry for entry in entries if not entry.undone)
    for entry in _with_crowds_told_once(_without_idle_ticks(standing)):
        if found and _continues(found[-1], entry):
            found[-1].entries.append(entry)
        else:
            found.append(Paragraph([entry]))
    return found


def with_openings_in_their_chapters(story: list[Paragraph]) -> list[Paragraph]:
    """A chapter begun before anything has been played in a scene starts with that scene.

    A chapter that goes straight on to another scene stays with that one.
    """
    ordered = story.copy()
    marks = [(place, each.kind) for place, each in enumerate(story) if each.kind in _LANDMARKS]
    for (opening, before), (place, kind), (_, after) in zip(
        marks, marks[1:], [*marks[2:], (0, "")], strict=False
    ):
        if (before, kind) == ("scene", "chapter") and after != "scene":
            ordered.insert(opening, ordered.pop(place))
    return ordered


def _continues(paragraph: Paragraph, entry: Entry) -> bool:
    if paragraph.say or paragraph.kind in HEADINGS:
        return False
    if entry.kind in BOOKKEEPING and paragraph.kind in BOOKKEEPING:
        return True
    follows = entry.kind == "detail" or (paragraph.kind, entry.kind) in _RUN_ON
    return follows and entry.version == paragraph.entries[-1].version


def _with_crowds_told_once(entries: Iterable[Entry]) -> Iterator[Entry]:
    """The same thing told of Bandit 1, Bandit 2 and Bandit 3 makes one sentence."""
    for crowd, placed in groupby(enumerate(entries), lambda each: _crowd_of(*each)):
        run = [entry for _, entry in placed]
        if crowd is None or len(run) < _CROWD:
            yield from run
            continue
        name, first, deed = _OF_A_NUMBERED.findall(run[0].text)[0]
        yield replace(run[0], text=f"Each of {name} {first} to {int(first) + len(run) - 1} {deed}")


def _crowd_of(place: int, entry: Entry) -> tuple[object, ...] | None:
    """What neighbouring entries share if they differ only in a number that counts up."""
    found = _OF_A_NUMBERED.fullmatch(entry.text)
    if not found or entry.say or entry.kind not in ("detail", "ruling"):
        return None
    return found[1], int(found[2]) - place, found[3], entry.kind, entry.version, entry.secret


def _without_idle_ticks(entries: Iterable[Entry]) -> Iterator[Entry]:
    """A Tick is idle if another follows it, and its details only repeat the last Tick's."""
    tick: list[Entry] = []
    told: list[str] = []
    for entry in entries:
        if tick and entry.kind == "detail":
            tick.append(entry)
            continue
        details = [each.text for each in tick[1:]]
        if entry.kind != "tick":
            yield from (*tick, entry)
            tick, told = [], []
            continue
        if details and details != told:
            yield from tick
            told = details
        tick = [entry]
    yield from tick
