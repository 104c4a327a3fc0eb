"""A page has fixed places. What is too long for them is printed overleaf, and never cut off."""

from collections.abc import Iterable
from typing import TypeVar
from unicodedata import east_asian_width

Entry = TypeVar("Entry")


def width(text: str) -> int:
    """In ordinary letters. A Chinese character or an emoji takes the room of two."""
    return sum(2 if east_asian_width(letter) in "WF" else 1 for letter in text)


class Overleaf:
    """Collects what one page has no room for, under its headings."""

    def __init__(self) -> None:
        self.texts: dict[str, str] = {}
        self.entries: dict[str, list[object]] = {}

    def __bool__(self) -> bool:
        return bool(self.texts or self.entries)

    def text(self, heading: str, text: str, most: int) -> str:
        if width(text) <= most:
            return text
        self.texts[heading] = text
        return "Continued overleaf."

    def rows(
        self, heading: str, entries: Iterable[Entry], rows: int, most: int
    ) -> list[Entry | None]:
        """Exactly `rows` rows: entries whose words are at most `most` wide, and then blanks."""
        kept: list[Entry | None] = []
        for entry in entries:
            if len(kept) < rows and width(_words(entry)) <= most:
                kept.append(entry)
            else:
                self.entries.setdefault(heading, []).append(entry)
        return kept + [None] * (rows - len(kept))


def _words(entry: object) -> str:
    """The part of an entry that people typed."""
    if isinstance(entry, str):
        return entry
    return "".join(getattr(entry, key, "") for key in ("name", "fundamental", "sacrificed"))
