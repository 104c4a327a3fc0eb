"""Two people open one sheet, and both save."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from tenfold import GAME_MASTER, Edit, EditConflict, Forbidden
from tenfold.core.merge import merged, patched
from tenfold.core.scene import write_entry
from tests.ascend import tables as ascend
from tests.rev03 import tables as rev03
from tests.support.playing import play, refused


def sheet(table, seat=GAME_MASTER):
    return write_entry(table.state.by_id(1), table.game, for_gm=seat.is_gm)


def form(table, changes, seat=GAME_MASTER):
    """What a form that is opened now will send."""
    base = sheet(table, seat)
    return Edit(1, patched(base, changes), whole=True, base=base)


def conflicts(table, command, seat=GAME_MASTER):
    before = table.version
    with pytest.raises(EditConflict) as caught:
        table.play(command, seat)
    assert table.version == before
    return caught.value.details["conflicts"]


def test_changes_to_different_rows_are_all_kept():
    table = ascend.table_after()
    late = form(table, {"skills": {"Swimming": 1}, "tools": {"Picks": None}}, ascend.WREN)
    play(table, form(table, {"skills": {"Stealth": 4, "Climbing": 2}, "notes": "Owes money"}))
    play(table, "condition Wren limping", "edit Wren --name Wrenna")
    saved = sheet(play(table, late, seat=ascend.WREN))
    assert saved["skills"] == {"Stealth": 4, "Weaponry": 3, "Climbing": 2, "Swimming": 1}
    assert (saved["name"], saved["tools"], saved["notes"], saved["conditions"]) == (
        "Wrenna",
        {"Cloak": 1},
        "Owes money",
        ["limping"],
    )


def test_a_row_that_someone_removed_stays_removed():
    table = ascend.table_after()
    late = form(table, {"skills": {"Weaponry": 1}})
    assert sheet(play(table, "edit Wren --skill Stealth=none", late))["skills"] == {"Weaponry": 1}


def test_the_parts_of_one_weapon_merge_and_a_renamed_first_weapon_stays_first():
    table = rev03.table_after("edit Ann --weapon Knife=2,2 --weapon Bow=4,4")
    late = form(table, {})
    late.sheet["weapons"] = {
        "Dirk": {"max_hits": 2, "max_reset": 2},
        "Bow": {"max_hits": 5, "max_reset": 4},
    }
    play(table, "edit Ann --weapon Bow=4,1 --weapon Axe=6,6", late)
    assert list(sheet(table)["weapons"]) == ["Dirk", "Bow", "Axe"]
    assert sheet(table)["weapons"]["Bow"] == {"max_hits": 5, "max_reset": 1}


def test_a_value_that_is_only_spelt_differently_is_no_change():
    table = rev03.table_after()
    late = form(table, {"life": "2", "minion": False, "attacks_with": "CHARM", "will": 5})
    saved = sheet(play(table, "edit Ann --life 3 --attacks-with poise", late))
    assert (saved["life"], saved["attacks_with"], saved["will"]) == (3, "poise", 5)


def test_an_old_form_does_not_reveal_a_character_hidden_since():
    table = rev03.table_after()
    late = form(table, {"life": 1})
    assert sheet(play(table, "hide Ann", late))["hidden"]


def test_where_both_changed_one_thing_both_values_are_shown_and_either_can_be_kept():
    table = ascend.table_after()
    late = form(table, {"about": "Tall", "skills": {"Stealth": 1, "Weaponry": 5, "Boats": 1}})
    play(table, "edit Wren --skill Stealth=4 --skill Weaponry=none --about Short")
    found = {each["what"]: each for each in conflicts(table, late)}
    assert {what: (each["yours"], each["theirs"]) for what, each in found.items()} == {
        "about": ("Tall", "Short"),
        "Stealth": ("1", "4"),
        "Weaponry": ("5", ""),
    }
    assert 'about is now "Short", and you have "Tall"' in refused(table, late)
    picks = {"about": "yours", "Stealth": "theirs", "Weaponry": "yours"}
    play(table, replace(late, choices={found[what]["id"]: pick for what, pick in picks.items()}))
    assert sheet(table)["about"] == "Tall"
    assert sheet(table)["skills"] == {"Stealth": 4, "Weaponry": 5, "Boats": 1}


def test_a_choice_lapses_if_the_value_changes_again():
    table = rev03.table_after()
    late = form(table, {"endurance": 20})
    (first,) = conflicts(play(table, "edit Ann --endurance 25"), late)
    play(table, "edit Ann --endurance 12")
    (second,) = conflicts(table, replace(late, choices={first["id"]: "yours"}))
    assert (second["yours"], second["theirs"]) == ("20", "12")


def test_the_same_change_made_twice_is_no_conflict():
    table = ascend.table_after()
    both = form(table, {"skills": {"Stealth": 5, "Boats": 1}})
    assert sheet(play(table, both, both))["skills"] == {"Stealth": 5, "Weaponry": 3, "Boats": 1}


def test_a_players_base_cannot_ask_about_the_game_masters_notes():
    table = ascend.table_after("edit Wren --notes Vexil")
    asking = Edit(1, {"about": "Tall"}, base={"notes": "A guess"})
    assert "Vexil" not in refused(table, asking, ascend.WREN, Forbidden)


def test_lists_merge_item_by_item():
    base, yours, theirs = ({"conditions": list(items)} for items in ("ab", "bc", "abd"))
    assert merged(base, yours, theirs, {}) == ({"conditions": ["b", "d", "c"]}, [])


ROWS = st.dictionaries(st.sampled_from("abcde"), st.integers(0, 2))


@given(ROWS, ROWS, ROWS)
def test_no_change_to_a_row_is_ever_lost(base, yours, theirs):
    result, found = merged({"rows": base}, {"rows": yours}, {"rows": theirs}, {})
    asked = {conflict.path[1] for conflict in found}
    for row in "abcde":
        changes = {yours.get(row), theirs.get(row)} - {base.get(row)}
        assert (row in asked) == (len(changes) == 2)
        if row not in asked:
            assert {result["rows"].get(row)} == (changes or {base.get(row)})
