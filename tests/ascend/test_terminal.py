from tenfold import Table, parse_scene
from tenfold.cli.terminal.boards import board_of


def test_a_suggested_group_test_names_heroes_who_are_not_the_party():
    cast = [{"name": name, "party": False, "skills": {"Lore": 1}} for name in ("Al", "Old Bo")]
    table = Table.start(parse_scene({"game": "ascend", "cast": cast}))
    line = board_of(table).hints()[-1].line
    assert line == 'call Al "Old Bo" --group'
    table.play(line)
    assert table.state.calls[0].kind == "group"
