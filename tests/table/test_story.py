"""The chronicle in Markdown and HTML."""

import json
from html.parser import HTMLParser

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from tenfold import (
    GAME_MASTER,
    Add,
    Chapter,
    Load,
    Me,
    Say,
    Seat,
    ShowHandout,
    Table,
    chronicle_html,
    chronicle_markdown,
    export_table,
    import_table,
    load_scene,
    parse_scene,
)

MARKDOWN = MarkdownIt("commonmark").enable(["table", "strikethrough"])
PLAYER = Seat("p", "A player", characters=frozenset({1}))


class Page(HTMLParser):
    """The elements of a page, and its words as a reader sees them."""

    def __init__(self, html):
        super().__init__()
        self.tags, self.headings, self._data = [], [], []
        self.feed(html.rpartition("</style>")[2])
        self.text = " ".join("".join(self._data).split())

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, attributes))
        self._data.append(" " * (tag in ("p", "br")))

    def handle_data(self, data):
        self._data.append(data)
        if self.tags and self.tags[-1][0] in ("h1", "h2", "h3") and data.strip():
            self.headings.append((self.tags[-1][0], data))


def from_markdown(table, *seat):
    return Page(MARKDOWN.render(chronicle_markdown(table, *seat)))


def from_html(table, *seat):
    return Page(chronicle_html(table, *seat))


both_forms = pytest.mark.parametrize("read", [from_markdown, from_html])


def played(scene, *commands):
    table = Table.start(load_scene(scene))
    for command in commands:
        table.play(command)
    return table


@both_forms
def test_it_goes_by_chapter_and_scene(read):
    assert read(played("the-night-gate")).headings == [("h1", "The Night Gate")]
    table = played("the-night-gate", "chapter Dawn", Load(load_scene("the-salt-petition").data))
    assert read(table).headings == [
        ("h1", "The Night Gate"),
        ("h2", "Chapter 1"),
        ("h3", "The Night Gate"),
        ("h2", "Chapter 2: Dawn"),
        ("h3", "The Salt Petition"),
    ]


@both_forms
def test_each_roll_has_its_numbers(read):
    test = played("the-night-gate", "test Wren Locks --trait Patient --against Guard --roll 2,7")
    assert "Locks 3 against Guard at Difficulty 1" in read(test).text
    assert "2d10 at Target 2: 2, 7 (real dice)" in read(test).text
    act = played("the-toll-bridge", "act Mara mastery --on Tobin --roll 8")
    assert "Mastery against Tobin, pays 1 Will and rolls 8" in read(act).text


@both_forms
def test_idle_ticks_are_folded_away(read):
    lines = ("begin Mara", "advance", "hold Mara --keep", *["tick"] * 30, "say At last.")
    text = read(played("the-toll-bridge", *lines)).text
    assert [tick for tick in range(40) if f"Tick {tick}." in text] == [3, 33]


@both_forms
def test_undo_and_redo_leave_no_trace(read):
    lines = ("say A slip.", "undo", "say Better.", "undo", "redo", "say Done.")
    straight = played("the-night-gate", "say Better.", "say Done.")
    for seat in (GAME_MASTER, PLAYER):
        assert read(played("the-night-gate", *lines), seat).text == read(straight, seat).text


@both_forms
@pytest.mark.parametrize(
    ("between", "last_two"),
    [
        ("rest", ["Chapter 2: Dawn", "The Salt Petition"]),
        ("say They wait.", ["The Salt Petition", "Chapter 2: Dawn"]),
    ],
)
def test_a_chapter_begun_right_after_a_scene_holds_its_opening(read, between, last_two):
    load = Load(load_scene("the-salt-petition").data)
    table = played("the-night-gate", "say In.", load, between, "chapter Dawn", "say On.")
    assert [text for _, text in read(table).headings[1:]] == [
        "Chapter 1",
        "The Night Gate",
        *last_two,
    ]


@both_forms
def test_secrets_are_marked_and_kept_from_players(read):
    table = played("the-night-gate", "test Ash Boats --secret", "note For Wren. --to Wren")
    whole = read(table, GAME_MASTER).text
    assert "Secret In secret, Ash tests" in whole.replace("Secret:", "Secret")
    assert not [word for word in ("Boats", "Orrel", "For Wren.") if word in read(table).text]
    seen = read(table, PLAYER).text
    assert "For Wren." in seen
    assert "Boats" not in seen
    assert "Orrel" not in seen


def test_the_page_needs_nothing_else():
    page = chronicle_html(played("the-night-gate", "test Ash Boats"))
    assert not [word for word in ("src=", "href=", "url(", "@import", "<script") if word in page]


def everywhere(text):
    table = Table.start(parse_scene({"game": "ascend", "title": text}))
    for command in (
        Add({"name": text}),
        Say(text),
        Say(text, 1),
        Me(text, 1),
        Chapter(text),
        Add({"name": "x"}),
    ):
        table.play(command)
    table.play("remove @1")
    return table


SYNTAX = st.lists(
    st.sampled_from([*"\\`*_[]()<>&|~#!-+=:.1a ", "<b>", "&amp;", "---", "    ", "](/u)"]),
    max_size=12,
).map(lambda parts: "".join(parts).strip() + "z")


@both_forms
@settings(max_examples=150)
@given(text=SYNTAX)
@example(text="<script>alert(1)</script>")
@example(text="1. one")
@example(text="2) two #")
@example(text="![x](//example.org/x.png)")
@example(text="a\\")
def test_peoples_text_stays_text(read, text):
    page, tame = read(everywhere(text)), read(everywhere("QQ"))
    assert page.tags == tame.tags
    assert page.text == tame.text.replace("QQ", " ".join(text.split()))


@both_forms
@pytest.mark.parametrize(
    "second", ["===", "---", "- b", "    b", "```", "<div>", "[b]: /u", ":-|-"]
)
def test_no_line_of_narration_becomes_syntax(read, second):
    page, tame = (
        read(played("the-night-gate", Say(f"a|a\n{b}\n\n{b}\nc"))) for b in (second, "QQ")
    )
    assert page.tags == tame.tags
    assert page.text == tame.text.replace("QQ", second.strip())


def test_an_address_is_broken_up_so_that_it_is_not_made_a_link():
    story = chronicle_markdown(played("the-night-gate", "say http://example.org or a@example.org"))
    assert r"http\:\//example\.org or a\@example\.org" in story


def test_an_imported_name_cannot_break_out_of_its_line():
    data = export_table(played("the-night-gate")).replace(b"Wren", b"Wren\\n\\n# x\\u001b")
    unchecked = json.dumps(json.loads(data) | {"format": 1})
    page = from_markdown(import_table(unchecked.encode()))
    assert len(page.headings) == 1
    assert "Wren # x␛" in page.text


def test_what_a_numbered_crowd_does_alike_is_told_once():
    bandits = {"name": "Bandit", "count": 7, "influences": 3, "life": 1}
    table = Table.start(parse_scene({"game": "rev03", "cast": [bandits]}))
    for line in ("bench Bandit 4", "hide Bandit 7", "begin"):
        table.play(line)
    story = chronicle_markdown(table, GAME_MASTER)
    assert "Each of Bandit 1 to 7 enters." in story
    assert "Each of Bandit 1 to 3, 5 and 6 starts on hex 3." in story
    assert "(**Secret:** Bandit 7 starts on hex 3.)" in story
    table.play(Load({"game": "rev03"}))
    assert (
        "Each of Bandit 1 to "
        in chronicle_markdown(table, GAME_MASTER).partition("The challenge ends")[2]
    )


def test_a_mobs_like_turns_are_told_once_and_no_blow_is_lost():
    table = played("the-toll-bridge")
    for number, face in ((1, 2), (2, 2), (3, 6), (4, 6)):
        table.play(f"act Bandit {number} mastery --on Mara --roll {face}")
        if any(offer.kind == "allow" for offer in table.offers()):
            table.play("allow Mara")
        table.play("settle")
    story = chronicle_markdown(table)
    assert story.count("uses Mastery") == 1
    assert "Each of Bandit 1 to 4 uses Mastery" in story
    assert "Each of Bandit 1 and 2 " in story
    assert story.count("Mara takes 2 hits") == 2


@both_forms
def test_table_talk_and_withdrawn_words_are_left_out(read):
    lines = ("ooc Pizza?", "say Oops.", "unsay", "say Dusk.", "correct Dawn.")
    straight = played("the-night-gate", "say Dawn.")
    assert (
        read(played("the-night-gate", *lines), GAME_MASTER).text == read(straight, GAME_MASTER).text
    )


@pytest.mark.parametrize("write", [chronicle_markdown, chronicle_html])
def test_a_description_comes_before_its_dice_and_bookkeeping_is_folded(write):
    act = "act Mara mastery --on Tobin --roll 8 --say Lunge"
    table = played("the-toll-bridge", "begin Mara Tobin", "advance", act, "settle --say Ouch")
    story = write(table)
    marks = (
        "Rusk enters",
        "Lunge",
        "rolls 8",
        "Ouch",
        "takes",
        "<details>",
        "Tick 3",
        "</details>",
    )
    places = [story.index(mark) for mark in marks]
    assert places == sorted(places)


@both_forms
def test_prepared_text_has_markdown_and_typed_words_do_not(read):
    page = read(played("the-night-gate", ShowHandout("Letter", "- **Flee**"), "say - **Stay**"))
    assert "Flee - **Stay**" in page.text
    assert [tag for tag, _ in page.tags if tag in ("li", "strong")] == ["li", "strong"]


def test_right_to_left_names_and_words_keep_their_order():
    table = played("the-night-gate", "add דוד", "add שרה", "say --as דוד שלום, Wren!")
    story = chronicle_markdown(table)
    assert "\u2068דוד\u2069 enters." in story
    assert "**\u2068דוד\u2069:** \u2068שלום, Wren!\u2069" in story
    assert '<p dir="auto"><bdi' in chronicle_html(table)
    assert "\u2068" not in chronicle_markdown(played("the-night-gate", "say --as Wren Hello"))


def test_running_the_table_is_folded_and_a_reveal_is_not():
    table = played("the-night-gate", "option show_odds off", "reveal Captain Orrel")
    told, _, folded = chronicle_markdown(table).partition("<details>")
    assert "Orrel is revealed" in told
    assert "Odds are no longer shown" in folded
