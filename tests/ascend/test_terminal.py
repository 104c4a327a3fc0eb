from tenfold import Table, parse_scene
from tenfold.cli.terminal.boards import board_of
from tests.ascend.tables import last, table_after


def test_a_suggested_group_test_names_heroes_who_are_not_the_party():
    cast = [{"name": name, "party": False, "skills": {"Lore": 1}} for name in ("Al", "Old Bo")]
    table = Table.start(parse_scene({"game": "ascend", "cast": cast}))
    line = board_of(table).hints()[-1].line
    assert line == 'call Al "Old Bo" --group'
    table.play(line)
    assert table.state.calls[0].kind == "group"


def test_hints_lead_from_a_description_through_the_award_to_the_roll():
    table = table_after(
        "describe Wren Hush --skill Stealth --trait Wary --against Guard", faces=[0] * 9
    )
    table.play(board_of(table).hints()[1].line)
    table.play(board_of(table).hints()[0].line)
    assert (last(table).traits, last(table).against) == (("Wary", "Loyal"), "Guard")


def test_a_hint_answers_a_posed_inner_conflict():
    table = table_after("pose Wren Loyal --or Wary")
    assert board_of(table).hints()[0].line == "inner Wren Loyal Weaponry --or Wary"
