"""The latest story, reading forward, and search."""

import re
from pathlib import Path

import pytest

from tenfold import Invalid, Load, Table, TooLarge, load_scene
from tenfold.table import reading
from tenfold.table.latest import handouts, latest_story
from tests.ascend.tables import table_after
from tests.support.playing import play
from tests.table.test_corrections import ANN, BOB, GM, reopened


def latest(table, seat, count=3, kinds=None):
    found, again = (latest_story(t.current, seat, count, kinds) for t in (table, reopened(table)))
    assert found == again
    return [each.say or each.text for each in found]


def test_the_latest_story_outlasts_play_notes_and_table_talk():
    table = play(table_after("say Dusk."), "note Psst --to Ann", seat=GM)
    play(table, *["rest", "note Mine", "ooc Ha"] * 100)
    assert latest(table, ANN, kinds=("narration", "note")) == ["Dusk.", "Psst"]
    assert latest(table, BOB, kinds=("narration", "note")) == ["Dusk."]


def test_the_latest_story_follows_a_long_run_of_undo_and_redo():
    table = table_after(*(f"say {number}" for number in range(60)), *["undo"] * 50)
    assert latest(table, BOB) == ["7", "8", "9"]
    assert latest(play(table, *["redo"] * 49), BOB) == ["56", "57", "58"]


def test_a_chapter_begun_just_after_a_scene_comes_before_its_opening():
    table = play(
        table_after(), Load({"game": "ascend", "intro": "Mist."}), "chapter Two", "say On."
    )
    assert latest(table, BOB) == ["Chapter 2: Two", "Mist.", "On."]


def test_reading_forward_tells_of_what_happened_to_earlier_entries():
    table = table_after("say One", "note Mine", "say Two")
    assert [each.say for each in table.since(2, BOB).entries] == ["Two"]
    play(table, "undo", "correct --id 2 Won", "unsay 3")
    page = table.since(4, BOB)
    assert (page.revised, page.upto, page.more) == ([2, 4], 7, False)
    assert [each.say for each in page.replacements] == ["Won"]
    table.play("redo")
    page = table.since(7, BOB)
    assert (page.revised, [each.say for each in page.replacements]) == ([4], ["Two"])
    assert table.since(99, BOB).upto == 8


def found(table, seat, text):
    return [each.say for each in table.search(seat, text).entries]


def test_search_finds_all_the_words_whatever_their_case_or_accents():
    table = table_after("say The café’s key", "say --as Wren A KEY", "say key gone", "undo")
    assert found(table, BOB, "key") == ["The café’s key", "A KEY"]
    assert found(table, GM, " KEY  Cafe's") == ["The café’s key"]
    assert found(table, BOB, "wren key") == ["A KEY"]
    assert found(table, BOB, ".*") == []
    for text, kind in ((" ", Invalid), ("k" * 201, TooLarge)):
        with pytest.raises(kind):
            table.search(BOB, text)


def test_search_finds_only_what_the_seat_may_read():
    table = table_after("add Quorl --hidden", "say --as Quorl Boo")
    table.play("note Vexil --to Ann", GM)
    assert [found(table, seat, "vexil") for seat in (ANN, BOB)] == [["Vexil"], []]
    assert not table.search(BOB, "Quorl").entries
    assert table.search(GM, "Quorl").entries


@pytest.mark.parametrize("most_searched", [7, 20_000])
def test_search_goes_on_page_by_page(most_searched, monkeypatch):
    monkeypatch.setattr(reading, "MOST_SEARCHED", most_searched)
    table = table_after(*(f"say key {number}" for number in range(120)))
    page = table.search(BOB, "key")
    entries = page.entries
    assert len(entries) == min(most_searched, reading.MOST_FOUND)
    while page.earlier:
        page = table.search(BOB, "key", page.earlier)
        entries = page.entries + entries
    assert [each.say for each in entries] == [f"key {number}" for number in range(120)]


def test_the_manuals_examples_run():
    manual = (Path(__file__).parents[2] / "docs" / "talk.md").read_text(encoding="utf-8")
    talk, rolls, shown = re.findall(r"```text\n(.*?)```", manual, re.S)
    table = play(Table.start(load_scene("the-night-gate")), *(talk + rolls).splitlines())
    assert found(table, GM, "who goes there") == ["Halt! Who goes there?"]
    table.play(Load({"game": "ascend", "passages": [{"title": "The letter", "text": "Flee."}]}))
    assert len(handouts(play(table, *shown.splitlines()).current, GM)) == 2
    (program,) = re.findall(r"```python\n(.*?)```", manual, re.S)
    exec(program, {})


def test_a_reopened_table_finds_an_old_opening_when_play_goes_back_to_it():
    scenes = [Load({"game": "ascend", "intro": f"Scene {number}"}) for number in range(8)]
    table = play(reopened(table_after(*scenes)), *["undo"] * 6)
    assert latest(table, BOB, 1) == ["Scene 1"]
