"""The safe subset of Markdown that prepared text may use: openings, notes and handouts.

It has emphasis, headings, lists, quotes, rules, code and links to the web, and no HTML or images.
"""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from tenfold.core.text import printable

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token

_RULES = ("blockquote", "heading", "hr", "list", "backticks", "emphasis", "escape", "link")
_WEB = re.compile(r"https?://", re.IGNORECASE)
_DEEPEST = 12
_TOP_HEADING = 3
"""A page has headings of its own above any that a text brings."""


@cache
def _parser(rules: tuple[str, ...] = _RULES) -> "MarkdownIt":
    from markdown_it import MarkdownIt  # slow to import, and most commands never need it

    parser = MarkdownIt("zero", {"breaks": True, "maxNesting": _DEEPEST}).enable(
        [*rules, "newline"]
    )
    parser.validateLink = lambda url: bool(_WEB.match(url))  # type: ignore[method-assign]
    return parser


def _tokens(text: str, top_heading: int = _TOP_HEADING) -> "list[Token]":
    found = _parser().parse(printable(text))
    if any(token.level >= _DEEPEST - 1 for token in found):  # what lies deeper has been dropped
        found = _parser(()).parse(printable(text))
    levels = sorted({token.tag for token in found if token.type == "heading_open"})
    for token in found:
        if token.tag in levels:
            token.tag = f"h{min(6, top_heading + levels.index(token.tag))}"
        if token.type in ("paragraph_open", "heading_open", "list_item_open"):
            token.attrSet("dir", "auto")
        for child in token.children or ():
            if child.type == "link_open":
                child.attrs |= {"rel": "noopener noreferrer", "target": "_blank"}
    return found


@lru_cache(maxsize=256)
def to_html(text: str, top_heading: int = _TOP_HEADING) -> str:
    """HTML that is safe to put in a page as it is."""
    parser = _parser()
    return str(parser.renderer.render(_tokens(text, top_heading), parser.options, {}))


def to_plain(text: str) -> str:
    """The words without their marks, for a terminal or a screen reader."""
    return "".join(_written(_tokens(text), styled=False)).strip()


def to_markdown(text: str) -> str:
    """Markdown that holds only the subset, whatever renders it."""
    return "".join(_written(_tokens(text), styled=True)).strip()


def _written(found: "list[Token]", *, styled: bool) -> Iterator[str]:
    margins: list[str] = []
    bullet, heading, gap = "", "", ""
    for token in found:
        match token.type:
            case "blockquote_open":
                yield gap and f"{''.join(margins).rstrip()}\n"
                margins.append("> ")
                bullet, gap = bullet and f"{bullet}> ", ""
            case "list_item_open":
                mark = f"{token.info}. " if token.info else "- "
                bullet = bullet or "".join(margins)
                bullet += mark
                margins.append(" " * len(mark))
            case "blockquote_close" | "list_item_close":
                margins.pop()
                bullet = ""
            case "heading_open":
                heading = "#" * min(6, int(token.tag[1]) + 1) + " " if styled else ""
            case "bullet_list_close" | "ordered_list_close" if not margins:
                gap = "\n"
            case "inline" | "hr":
                margin = "".join(margins)
                line = "* * *" if token.type == "hr" else _inline(token, styled=styled)
                line = line.replace("\n", f"\n{margin}")
                if not bullet:
                    gap = gap and f"{margin.rstrip()}\n"
                yield f"{gap}{bullet or margin}{heading}{line}\n"
                bullet, heading, gap = "", "", "\n"
            case "paragraph_close" if token.hidden:  # of a tight list
                gap = ""


def _inline(token: "Token", *, styled: bool) -> str:
    parts, address = [], ""
    for child in token.children or ():
        match child.type:
            case "text" | "code_inline":
                parts.append(literal(child.content) if styled else child.content)
            case "softbreak" | "hardbreak":
                parts.append("\\\n" if styled else "\n")
            case "link_open":
                address = str(child.attrs["href"])
            case "link_close":
                parts.append(f" ({literal(address) if styled else address})")
            case _ if styled:
                parts.append("*" * len(child.markup))
    return "".join(parts)


_ALWAYS_SYNTAX = "\\`*_[]{}<>&|~#$^@"
# Where an address would become a link, or a word an :emoji:. By then a _ has its backslash.
_SOMETIMES_SYNTAX = {
    ".": re.compile(r"\.(?<=\w\.)(?=\w|\\_)"),
    ":": re.compile(r":(?=[\w/]|\\_)"),
    "/": re.compile(r"/(?=/)"),
}
_LIST_OR_UNDERLINE = re.compile(r"\d+(?=[.)])|(?=[-+=:])")


def literal(text: str) -> str:
    """Markdown that reads as exactly this one line of text."""
    # A pass for each sign, with fixed text to put in, is many times quicker than one pattern.
    for sign in _ALWAYS_SYNTAX:
        text = text.replace(sign, f"\\{sign}")
    for sign, pattern in _SOMETIMES_SYNTAX.items():
        text = pattern.sub(rf"\\{sign}", text)
    start = _LIST_OR_UNDERLINE.match(text)
    return f"{start[0]}\\{text[start.end() :]}" if start else text
