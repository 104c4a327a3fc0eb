"""The chronicle as a story to keep, in Markdown or HTML."""

import re
from collections.abc import Iterator
from datetime import date
from html import escape
from importlib import resources
from itertools import groupby
from typing import Any

from tenfold.core.arguments import must_be
from tenfold.core.passage import Die
from tenfold.core.seat import Seat
from tenfold.core.text import printable
from tenfold.table.outline import (
    BOOKKEEPING,
    HEADINGS,
    Paragraph,
    with_openings_in_their_chapters,
    paragraphs,
)
from tenfold.table.table import Table

_ALWAYS_SYNTAX = "\\`*_[]{}<>&|~#$^@"
# Where an address would become a link, or a word an :emoji:. By then a _ has its backslash.
_SOMETIMES_SYNTAX = {
    ".": re.compile(r"\.(?<=\w\.)(?=\w|\\_)"),
    ":": re.compile(r":(?=[\w/]|\\_)"),
    "/": re.compile(r"/(?=/)"),
}
_LIST_OR_UNDERLINE = re.compile(r"\d+(?=[.)])|(?=[-+=:])")

ANYONE = Seat("", "Anyone", "spectator")
"""Reads what the whole table may read, and no secret."""


class _Story:
    """What both forms share."""

    def __init__(self, table: Table[Any], seat: Seat) -> None:
        must_be("table", table, Table)
        standing = table.current.undos.standing
        told = (each for each in table.chronicle(seat) if standing(each.version) == each.version)
        self.paragraphs = with_openings_in_their_chapters(paragraphs(told))
        entries = [entry for paragraph in self.paragraphs for entry in paragraph.entries]
        headings = [entry for entry in entries if entry.kind in HEADINGS]
        self.title = next((e.text for e in headings if e.kind == "scene"), "A chronicle")
        self.has_chapters = any(entry.kind == "chapter" for entry in headings)
        self.lacks_first_chapter = self.has_chapters and headings[0].kind != "chapter"
        self.is_one_scene = len(headings) == 1
        days = dict.fromkeys(_day(entry.time) for entry in entries[:1] + entries[-1:])
        self.byline = f"A chronicle of {table.game.title}, {' to '.join(days)}."
        if any(entry.secret for entry in entries):
            self.byline += " It holds secrets, which are marked."
        credit = table.game.credit.removesuffix(".")
        self.colophon = f"{credit}. Refereed by Tenfold, which is unofficial."

    def level(self, heading: Paragraph) -> int:
        return 3 if self.has_chapters and heading.kind == "scene" else 2


def _day(time: float) -> str:
    day = date.fromtimestamp(time)
    return f"{day.day} {day:%B %Y}"


def _one_line(text: str) -> str:
    return " ".join(printable(text).split())


def _stanzas(say: str) -> list[list[str]]:
    """The lines of each of somebody's paragraphs."""
    lines = map(_one_line, say.splitlines())
    return [list(stanza) for has_words, stanza in groupby(lines, bool) if has_words]


def _runs(paragraph: Paragraph) -> Iterator[tuple[str, bool, bool]]:
    """Stretches of text, each with whether it is bookkeeping and whether it is secret."""
    for marks, run in groupby(paragraph.entries, lambda e: (e.kind in BOOKKEEPING, e.secret)):
        yield _one_line(" ".join(entry.text for entry in run)), *marks


def markdown(table: Table[Any], seat: Seat = ANYONE) -> str:
    """The story as CommonMark. It holds no secret, unless given a seat that may read some."""
    story = _Story(table, seat)
    blocks = [f"# {_literal(story.title)}", f"*{story.byline}*"]
    if story.lacks_first_chapter:
        blocks.append("## Chapter 1")
    for paragraph in story.paragraphs:
        if paragraph.kind not in HEADINGS:
            blocks.append(_markdown_text(paragraph))
        elif not story.is_one_scene:
            blocks.append(f"{'#' * story.level(paragraph)} {_literal(paragraph.entries[0].text)}")
        if stanzas := _stanzas(paragraph.say):
            quoted = ("\\\n".join(f"> {_literal(line)}" for line in each) for each in stanzas)
            blocks.append("\n>\n".join(quoted))
    return "\n\n".join((*blocks, "---", f"*{story.colophon}*")) + "\n"


def _literal(text: str) -> str:
    """One line of Markdown that reads as exactly this text."""
    # A pass for each sign, with fixed text to put in, is many times quicker than one pattern.
    text = _one_line(text)
    for sign in _ALWAYS_SYNTAX:
        text = text.replace(sign, f"\\{sign}")
    for sign, pattern in _SOMETIMES_SYNTAX.items():
        text = pattern.sub(rf"\\{sign}", text)
    start = _LIST_OR_UNDERLINE.match(text)
    return f"{start[0]}\\{text[start.end() :]}" if start else text


def _markdown_text(paragraph: Paragraph) -> str:
    parts = []
    for text, is_quiet, is_secret in _runs(paragraph):
        part = f"(**Secret:** {_literal(text)})" if is_secret else _literal(text)
        parts.append(f"*{part}*" if is_quiet or paragraph.kind == "ruling" else part)
    return " ".join(parts)


def html(table: Table[Any], seat: Seat = ANYONE) -> str:
    """The same story as `markdown`, as one page that needs nothing else."""
    story = _Story(table, seat)
    title = escape(_one_line(story.title))
    style = (resources.files("tenfold.table") / "story.css").read_text(encoding="utf-8")
    policy = "default-src 'none'; style-src 'unsafe-inline'"
    lines = [
        '<!doctype html>\n<html lang="en">\n<head>\n<meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f'<meta http-equiv="Content-Security-Policy" content="{policy}">',
        f"<title>{title}</title>\n<style>\n{style}</style>\n</head>\n<body>",
        f"<header><h1>{title}</h1><p>{story.byline}</p></header>\n<main>",
        *(["<h2>Chapter 1</h2>"] if story.lacks_first_chapter else []),
        *(_html_block(story, paragraph) for paragraph in story.paragraphs),
        f"</main>\n<footer>{escape(story.colophon)}</footer>\n</body>\n</html>\n",
    ]
    return "\n".join(lines)


def _html_block(story: _Story, paragraph: Paragraph) -> str:
    if paragraph.kind not in HEADINGS:
        lead = f"<p>{' '.join(_html_run(*run) for run in _runs(paragraph))}</p>"
    elif story.is_one_scene:
        lead = ""
    else:
        tag = f"h{story.level(paragraph)}"
        lead = f"<{tag}>{escape(_one_line(paragraph.entries[0].text))}</{tag}>"
    if paragraph.dice:
        lead += f'<p class="dice" aria-hidden="true">{"".join(map(_html_die, paragraph.dice))}</p>'
    if stanzas := _stanzas(paragraph.say):
        words = "".join(f"<p>{'<br>'.join(map(escape, stanza))}</p>" for stanza in stanzas)
        lead += f"<blockquote>{words}</blockquote>"
    return f'<div class="{paragraph.kind}">{lead}</div>'


def _html_run(text: str, is_quiet: bool, is_secret: bool) -> str:
    run = escape(text)
    if is_secret:
        run = f'<span class="secret"><b>Secret</b> {run}</span>'
    return f"<small>{run}</small>" if is_quiet else run


def _html_die(die: Die) -> str:
    return f'<span class="die{" success" if die.success else ""}">{die.face}</span>'
