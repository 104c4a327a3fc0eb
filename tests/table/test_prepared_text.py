"""The subset of Markdown in prepared text."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tenfold.table.prepared_text import to_html, to_markdown, to_plain
from tests.table.test_story import MARKDOWN, Page

LETTER = """\
# Dear *friend*
Come **now**.
Bring:

- rope
- [a map](https://example.org/map)

> Burn this.
"""
SAFE = {"p", "br", "em", "strong", "code", "a", "ul", "ol", "li", "blockquote", "hr"}
SAFE |= {"h3", "h4", "h5", "h6"}
PIECES = [
    *("<script>", "<img src=x onerror=y>", "![x](https://example.org/x.png)", "<https://a.b>"),
    *("[x](javascript:y)", "[x](data:text/html,y)", "[x](/api)", "[x](//a.b)", "[x]: /u", "[x]"),
    *('[x](https://a.b "t\\" onclick=y")', "&lt;", "```", "`", "*", "**", "_", "# ", "- ", "1. "),
    *("> ", "\n", "\n\n", "    ", "\\", "a", "!", "---", "\x1b", "|"),
]


def test_the_subset_is_drawn():
    html = to_html(LETTER)
    for part in ("<em>friend</em></h3>", "<strong>now</strong>.<br>", "<ul>", "<blockquote>"):
        assert part in html
    assert '<a href="https://example.org/map" rel="noopener noreferrer"' in html


def test_plain_text_keeps_the_shape_and_loses_the_marks():
    assert to_plain(LETTER) == (
        "Dear friend\n\nCome now.\nBring:\n\n"
        "- rope\n- a map (https://example.org/map)\n\n> Burn this."
    )


@settings(max_examples=200)
@given(st.lists(st.sampled_from(PIECES), max_size=10).map("".join))
def test_nothing_runs_loads_or_leads_into_the_server(text):
    for html in (to_html(text), MARKDOWN.render(to_markdown(text))):
        for tag, attributes in Page(html).tags:
            assert tag in SAFE
            assert set(dict(attributes)) <= {"href", "title", "rel", "target", "dir", "start"}
            assert dict(attributes).get("href", "https://").startswith("https://")
    assert "\x1b" not in to_plain(text)


@pytest.mark.parametrize("mark", ["> ", "- ", "[", "*a "])
def test_deep_nesting_keeps_its_words(mark):
    assert "end" in to_html(mark * 2_000 + "end")
