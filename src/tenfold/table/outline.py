"""A chronicle's entries, gathered into the paragraphs of a story."""

from collections.abc import Iterable, Iterator
from typing import TypeVar

from msgspec import Struct

from tenfold.core.passage import BOOKKEEPING, Die, PassageKind
from tenfold.table.chronicle import ONLY_WORDS, Entry
from tenfold.table.crowds import with_like_lines_told_once, with_like_turns_told_once

HEADINGS: tuple[PassageKind, ...] = ("chapter", "scene")
_PLAY: tuple[PassageKind, ...] = ("narration", "speech", "action", "description", "handout", "roll")
_LANDMARKS = (*HEADINGS, *_PLAY)
_RUN_ON = (("roll", "outcome"), ("outcome", "outcome"), ("ruling", "ruling"))


class Paragraph(Struct, frozen=True):
    entries: list[Entry]

    @property
    def kind(self) -> PassageKind:
        return self.entries[0].kind

    @property
    def dice(self) -> tuple[Die, ...]:
        return self.entries[0].dice

    @property
    def description(self) -> str:
        """The words that came with a roll, which are told before it."""
        return self.entries[0].say if self.kind == "roll" else ""

    @property
    def say(self) -> str:
        """Any other words of somebody's own, which close a paragraph."""
        return self.entries[-1].say if self.entries[-1].kind != "roll" else ""


class Section(Struct, frozen=True):
    """A story from one heading to the next."""

    told: list[Paragraph]
    folded: list[Paragraph]
    """The bookkeeping, which a reader can pass over."""


_Part = TypeVar("_Part", Entry, Paragraph)


def paragraphs(entries: Iterable[Entry]) -> list[Paragraph]:
    """Leaves out what was undone, and Ticks in which nothing new happened."""
    found: list[Paragraph] = []
    standing = (entry for entry in entries if not entry.undone)
    for entry in with_like_lines_told_once(_without_idle_ticks(standing)):
        if found and _continues(found[-1], entry):
            found[-1].entries.append(entry)
        else:
            found.append(Paragraph([entry]))
    return found


def sections(entries: Iterable[Entry]) -> list[Section]:
    """The story to keep. It has no table talk, and no trace of withdrawn words."""
    parts: list[tuple[list[Entry], list[Entry]]] = []
    for entry in in_reading_order(e for e in entries if e.kind != "ooc" and not e.is_void):
        if entry.kind in HEADINGS or not parts:
            parts.append(([], []))
        told, folded = parts[-1]
        (folded if entry.routine else told).append(entry)
    return [
        Section(paragraphs(with_like_turns_told_once(told)), paragraphs(folded))
        for told, folded in parts
    ]


def in_reading_order(parts: Iterable[_Part]) -> list[_Part]:
    """A chapter begun before anything has been played in a scene starts with that scene.

    A chapter that goes straight on to another scene stays with that one.
    """
    ordered = list(parts)
    marks: list[tuple[int, str]]
    marks = [(place, each.kind) for place, each in enumerate(ordered) if each.kind in _LANDMARKS]
    for (opening, before), (place, kind), (_, after) in zip(
        marks, marks[1:], [*marks[2:], (0, "")], strict=False
    ):
        if (before, kind) == ("scene", "chapter") and after != "scene":
            ordered.insert(opening, ordered.pop(place))
    return ordered


def _continues(paragraph: Paragraph, entry: Entry) -> bool:
    if paragraph.say or paragraph.kind in (*HEADINGS, *ONLY_WORDS):
        return False
    if entry.kind in BOOKKEEPING and paragraph.kind in BOOKKEEPING:
        return True
    last = paragraph.entries[-1]
    if (last.kind, entry.kind) == ("roll", "outcome") and _subject(last) == _subject(entry):
        return True
    follows = entry.kind == "detail" or (paragraph.kind, entry.kind) in _RUN_ON
    return follows and entry.version == last.version


def _subject(entry: Entry) -> str:
    return entry.text.partition(" ")[0]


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
