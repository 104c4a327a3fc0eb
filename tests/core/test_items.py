import pytest

from tenfold import Edit, Forbidden, Illegal, Seat, Table, UnknownName, parse_scene
from tenfold.plugin import Item
from tests.rev03.tables import ANN, BO, TV, seen, table_after
from tests.support.playing import all_shown, play, refused, told

ASCEND = {"game": "ascend", "cast": [{"name": "Wren", "tools": {"Cloak": 2}}, {"name": "Ash"}]}
WREN = Seat("w", "Ida", characters=frozenset({1}))


@pytest.mark.parametrize(
    ("written", "item"),
    [
        (["Rope"], Item("Rope")),
        ({"Rope": 3}, Item("Rope", 3)),
        ({"Rope": "frayed"}, Item("Rope", 1, "frayed")),
        ({"Rope": {"count": 2, "note": "wet"}}, Item("Rope", 2, "wet")),
        ([{"name": "Rope", "count": 2}, {"name": "Lamp", "count": 0}], Item("Rope", 2)),
    ],
)
def test_items_are_read_as_people_write_them(written, item):
    assert seen(table_after(Edit("Ann", {"items": written})), "Ann").items == (item,)


def test_giving_moves_a_count_and_keeps_both_notes():
    table = table_after("item Ann Arrows --count 5 --note barbed", "item Bo arrows --note blunt")
    assert told(table, "give Ann arrows --to Bo --count 2", ANN) == "Ann gives Arrows (2) to Bo."
    assert seen(table, "Bo").items == (Item("arrows", 3, "blunt; barbed"),)
    assert "only 3" in refused(table, "give Ann Arrows --to Bo --count 4", ANN, Illegal)
    assert not seen(play(table, "give Ann Arrows --to Bo --count 3"), "Ann").items


def test_only_what_a_player_runs_and_sees_can_be_used():
    table = table_after("item Ann Rope", "hide Rex")
    refused(table, "give Ann Rope --to Bo", BO, Forbidden)
    refused(table, "give Ann Rope --to Rex", ANN, UnknownName)
    assert "Did you mean Rope?" in refused(table, "give Ann Rop --to Bo", ANN)


def test_a_closed_sheet_keeps_its_items_secret():
    table = table_after("item Rex Zindle", "give Rex Zindle --to Imp", "item Imp Key", "hide Imp")
    play(table, "give Imp Key --to Ann")
    assert "Zindle" not in all_shown(table, ANN) + all_shown(table, TV)
    assert list(table.chronicle(ANN))[-1].text == "Someone unseen gives Key to Ann."


def test_a_tool_passes_with_its_rating():
    table = play(Table.start(parse_scene(ASCEND)), "give Wren cloak --to Ash", seat=WREN)
    tools = [[(t.name, t.rating) for t in each.sheet.tools] for each in table.state.cast]
    assert tools == [[], [("Cloak", 2)]]


def test_a_player_cannot_give_someone_past_the_budget():
    table = play(Table.start(parse_scene(ASCEND)), "rule budget {tools: 1}")
    assert "budget" in refused(table, "give Wren Cloak --to Ash", WREN, Illegal)
    assert play(table, "give Wren Cloak --to Ash").state.character("Ash").sheet.tools


def test_a_second_weapon_of_one_name_gets_a_number():
    table = table_after("edit Ann --weapon Axe=3,2", "edit Rex --weapon Axe=6,5")
    play(table, "give Ann Axe --to Rex", seat=ANN)
    weapons = table.state.character("Rex").sheet.weapons
    assert [(each.name, each.max_hits) for each in weapons] == [("Axe", 6), ("Axe 2", 3)]


def test_a_whole_sheet_that_says_nothing_of_items_keeps_them():
    table = table_after(Edit("Bo", {"items": ["Rope"], "portrait": "p1"}))
    table.play(Edit("Bo", {"influences": 2, "life": 1}, whole=True))
    assert (seen(table, "Bo").items, seen(table, "Bo").portrait) == ((Item("Rope"),), "p1")
    table.play(Edit("Bo", {"influences": 2, "life": 1, "items": {}}, whole=True))
    assert not seen(table, "Bo").items


def test_an_open_sheet_does_not_lose_a_gift():
    table = table_after("item Ann Rope", "give Ann Rope --to Bo")
    opened = {"influences": 2, "life": 3}
    table.play(Edit("Bo", opened | {"items": {"Lamp": 1}}, whole=True, base=opened), BO)
    assert {item.name for item in seen(table, "Bo").items} == {"Rope", "Lamp"}
