"""Lines of plain text, and the only place where they become Discord's markup."""

import re
from collections.abc import Iterable, Iterator
from typing import Literal

from msgspec import Struct

from tenfold.core.text import printable

MESSAGE_LETTERS = 2_000

_STYLES = {
    "plain": ("", ""),
    "heading": ("### ", ""),
    "strong": ("**", "**"),
    "quote": ("> ", ""),
    "small": ("-# ", ""),
}
# discord.py's escape_markdown misses <#id>, <t:0:R> and whatever follows a link.
_SYNTAX = re.compile(r"[\\*_~`|<\[\]]|:(?=\S)|^[#>+-]")
_NUMBERED = re.compile(r"^(\d+)\.")
# Discord finds mentions and invitations even where they are escaped, so these are broken up.
_FOUND_ANYWAY = re.compile(r"@|discord(?=(?:app)?\.)", re.IGNORECASE)


class Line(Struct, frozen=True):
    """Whatever its text holds, Discord shows it as it is."""

    text: str
    style: Literal["plain", "heading", "strong", "quote", "small"] = "plain"


class Markup(str):
    """One line of the bot's own markup, such as a mention. Never anybody's text."""

    __slots__ = ()


def length(text: str) -> int:
    """In UTF-16 units, which is never less than Discord counts."""
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def clipped(text: str, most: int) -> str:
    """One line for a label, where Discord reads no markup."""
    text = " ".join(printable(text).split())
    if length(text) <= most:
        return text or "…"
    return text.encode("utf-16-le")[: 2 * (most - 1)].decode("utf-16-le", "ignore") + "…"


def escaped(line: str) -> str:
    line = _NUMBERED.sub(r"\1\\.", _SYNTAX.sub(r"\\\g<0>", line.strip()))
    return _FOUND_ANYWAY.sub("\\g<0>\u200b", line)


def messages(lines: Iterable[Line | Markup], most: int = MESSAGE_LETTERS) -> list[str]:
    """All of the lines, in as few messages as hold them."""
    done: list[list[str]] = []
    room = 0
    for row in (row for line in lines for row in _rows(line, most)):
        if (needed := length(row) + 1) > room:
            done.append([])
            room = most + 1
        done[-1].append(row)
        room -= needed
    return ["\n".join(rows) for rows in done]


def one_message(lines: Iterable[Line | Markup], rest: str, most: int = MESSAGE_LETTERS) -> str:
    """As many of the lines as fit, and then `rest`, which says where the others are."""
    lines = list(lines)
    if len(whole := messages(lines, most)) <= 1:
        return "".join(whole)
    (ending,) = messages([Line(rest, "small")])
    return f"{messages(lines, most - length(ending) - 1)[0]}\n{ending}"


def _rows(line: Line | Markup, most: int) -> Iterator[str]:
    if isinstance(line, Markup):
        yield line
        return
    before, after = _STYLES[line.style]
    for text in printable(line.text).strip().splitlines():
        if not text.strip() and line.style == "quote":
            yield before + "\u200b"
        for piece in _pieces(text.strip(), most - len(before + after)):
            yield before + piece + after


def _pieces(text: str, most: int) -> Iterator[str]:
    """Each is cut before it is escaped, so that no cut can undo an escape."""
    while text:
        cut = min(len(text), most)
        while (size := length(escaped(text[:cut]))) > most:
            cut = cut * most // size
        if cut < len(text) and (space := text.rfind(" ", cut // 2, cut)) > 0:
            cut = space
        yield escaped(text[:cut])
        text = text[cut:].lstrip()
