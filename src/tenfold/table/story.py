"""The chronicle as a story to keep, in Markdown or HTML."""

from collections.abc import Iterator
from datetime import date
from html import escape
from importlib import resources
from itertools import groupby
from typing import Any

from tenfold.core.arguments import must_be
from tenfold.core.passage import BOOKKEEPING, Die
from tenfold.core.seat import GAME_MASTER, Seat
from tenfold.core.text import printable
from tenfold.table import prepared_text
from tenfold.table.direction import isolated, with_names_isolated
from tenfold.table.outline import HEADINGS, Paragraph, sections
from tenfold.table.table import Table

_VOICES = ("narration", "speech", "action", "description")
_FOLD = "<details><summary>Bookkeeping</summary>"

ANYONE = Seat("", "Anyone", "spectator")
"""Reads what the whole table may read, and no secret."""


class _Story:
    """What both forms share."""

    def __init__(self, table: Table[Any], seat: Seat) -> None:
        must_be("table", table, Table)
        current = table.current
        self.sections = sections(
            e for e in table.chronicle(seat) if current.undos.stands(e.version)
        )
        found = (each for section in self.sections for each in (*section.told, *section.folded))
        entries = [entry for paragraph in found for entry in paragraph.entries]
        headings = [entry for entry in entries if entry.kind in HEADINGS]
        first_scene = next((e.text for e in headings if e.kind == "scene"), "A chronicle")
        self.title = current.state.title if current.state.titled else first_scene
        self.has_chapters = any(entry.kind == "chapter" for entry in headings)
        self.lacks_first_chapter = self.has_chapters and headings[0].kind != "chapter"
        self.is_one_scene = [entry.text for entry in headings] == [self.title]
        times = sorted(entry.time for entry in entries)
        days = dict.fromkeys(map(_day, times[:1] + times[-1:]))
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


def _speaker(paragraph: Paragraph) -> str:
    """What comes before somebody's words. The Game Master is the story's own voice."""
    entry = paragraph.entries[0]
    is_narrator = entry.kind == "narration" and entry.text == f"{GAME_MASTER.name}:"
    return "" if is_narrator else _one_line(entry.text)


def _is_spoken(paragraph: Paragraph) -> bool:
    return paragraph.kind in _VOICES and bool(paragraph.say) and not paragraph.entries[0].secret


def markdown(table: Table[Any], seat: Seat = ANYONE) -> str:
    """The story as CommonMark. It holds no secret, unless given a seat that may read some."""
    story = _Story(table, seat)
    blocks = [f"# {_literal(story.title)}", f"*{story.byline}*"]
    if story.lacks_first_chapter:
        blocks.append("## Chapter 1")
    for section in story.sections:
        for paragraph in section.told:
            blocks += _markdown_blocks(story, paragraph)
        if section.folded:
            blocks += [_FOLD, *map(_markdown_text, section.folded), "</details>"]
    return "\n\n".join((*blocks, "---", f"*{story.colophon}*")) + "\n"


def _markdown_blocks(story: _Story, paragraph: Paragraph) -> Iterator[str]:
    if _is_spoken(paragraph):
        speaker, words = _speaker(paragraph), _markdown_words(paragraph.say)
        yield f"**{with_names_isolated(_literal(speaker))}** {words}" if speaker else words
        return
    if paragraph.description:
        yield _quoted(_markdown_words(paragraph.description))
    if paragraph.kind not in HEADINGS:
        yield _markdown_text(paragraph)
    elif not story.is_one_scene:
        yield f"{'#' * story.level(paragraph)} {_literal(paragraph.entries[0].text)}"
    if paragraph.say:
        write = prepared_text.to_markdown if paragraph.entries[-1].markdown else _markdown_words
        yield _quoted(write(paragraph.say))


def _markdown_words(say: str) -> str:
    stanzas = ((isolated(_literal(line)) for line in each) for each in _stanzas(say))
    return "\n\n".join(map("\\\n".join, stanzas))


def _quoted(blocks: str) -> str:
    return "\n".join(f"> {line}".rstrip() for line in blocks.split("\n"))


def _literal(text: str) -> str:
    return prepared_text.literal(_one_line(text))


def _markdown_text(paragraph: Paragraph) -> str:
    parts = []
    for text, is_quiet, is_secret in _runs(paragraph):
        part = with_names_isolated(_literal(text))
        part = f"(**Secret:** {part})" if is_secret else part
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
    ]
    for section in story.sections:
        lines += [_html_block(story, paragraph) for paragraph in section.told]
        if section.folded:
            lines += [_FOLD, *(_html_block(story, each) for each in section.folded), "</details>"]
    lines.append(f"</main>\n<footer>{escape(story.colophon)}</footer>\n</body>\n</html>\n")
    return "\n".join(lines)


def _html_block(story: _Story, paragraph: Paragraph) -> str:
    if _is_spoken(paragraph):
        words = _html_words(paragraph.say, _html_speaker(paragraph))
        return f'<div class="{paragraph.kind}">{words}</div>'
    if paragraph.kind not in HEADINGS:
        lead = f"<p>{' '.join(_html_run(*run) for run in _runs(paragraph))}</p>"
    elif story.is_one_scene:
        lead = ""
    else:
        tag = f"h{story.level(paragraph)}"
        lead = f"<{tag}>{escape(_one_line(paragraph.entries[0].text))}</{tag}>"
    if paragraph.dice:
        lead += f'<p class="dice" aria-hidden="true">{"".join(map(_html_die, paragraph.dice))}</p>'
    if paragraph.description:
        lead = f"<blockquote>{_html_words(paragraph.description)}</blockquote>{lead}"
    if paragraph.say and paragraph.entries[-1].markdown:
        top_heading = 2 if story.is_one_scene else 3 + story.has_chapters
        lead += f"<blockquote>{prepared_text.to_html(paragraph.say, top_heading)}</blockquote>"
    elif paragraph.say:
        lead += f"<blockquote>{_html_words(paragraph.say)}</blockquote>"
    return f'<div class="{paragraph.kind}">{lead}</div>'


def _html_speaker(paragraph: Paragraph) -> str:
    if not (speaker := _speaker(paragraph)):
        return ""
    voice = paragraph.entries[0].voice
    colour = f" side-{voice.colour}" if voice and voice.colour is not None else ""
    return f'<bdi class="voice{colour}">{with_names_isolated(escape(speaker))}</bdi> '


def _html_words(say: str, speaker: str = "") -> str:
    first, *others = ["<br>".join(map(escape, stanza)) for stanza in _stanzas(say)] or [""]
    return "".join(f'<p dir="auto">{stanza}</p>' for stanza in (speaker + first, *others))


def _html_run(text: str, is_quiet: bool, is_secret: bool) -> str:
    run = with_names_isolated(escape(text))
    if is_secret:
        run = f'<span class="secret"><b>Secret</b> {run}</span>'
    return f"<small>{run}</small>" if is_quiet else run


def _html_die(die: Die) -> str:
    marks = " success" * bool(die.success) + " other" * (die.sides != 10)
    return f'<span class="die{marks}">{die.face}</span>'
