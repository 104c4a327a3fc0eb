"""The side of a character whose sheet names none."""

import tenfold
from tenfold import Table
from tenfold.core.events import Added
from tenfold.core.seat import Who
from tenfold.rev03 import GAME
from tests.rev03.tables import ANN, hexes, table_after
from tests.support.playing import play

SHEET = "--influences 3 --life 2"


def cast_of(*entries, keys=""):
    lines = "".join(f"  - {{influences: 3, life: 2, name: {entry}}}\n" for entry in entries)
    return f"game: rev03\n{keys}\ncast:\n{lines}"


HUNT = cast_of("Mara, party: true", "Tobin, party: true", "Wolf, count: 2", "Bear")


def sides(table):
    return {each.name: each.side for each in table.view().cast}


def test_the_party_shares_one_side_and_copies_another():
    table = table_after(scene=HUNT)
    assert list(sides(table).values()) == ["party", "party", "Wolf", "Wolf", "Bear"]
    assert not any(each.sheet.side for each in table.state.cast)


def test_copies_never_attack_each_other():
    lines = ("begin Mara Wolf", "adjust Wolf 1 --hits 9 --hex 2", "adjust Wolf 2 --hex 9")
    attack = next(o for o in table_after(*lines, scene=HUNT).offers() if o.kind == "attack")
    assert attack.command.on == (1,)


def test_later_copies_join_their_group():
    lines = (f"add Wolf --count 2 {SHEET}", "duplicate Bear", f"add Wolf 9 {SHEET}")
    found = sides(table_after(*lines, "duplicate Bear --name Cub", scene=HUNT))
    later = ("Wolf 4", "Wolf 9", "Bear 2", "Cub")
    assert [found[name] for name in later] == ["Wolf", "Wolf", "Bear", "Cub"]


def test_a_renamed_copy_and_its_duplicate_stay_with_the_group():
    found = sides(table_after("edit Wolf 1 --name Grey", "duplicate Grey", scene=HUNT))
    assert found["Grey"] == found["Grey 2"] == "Wolf"


def test_names_that_only_end_in_a_number_are_no_group():
    table = table_after(scene=cast_of("Fighter", "Fighter 1", "Fighter 2"))
    assert len(set(sides(table).values())) == 3


def test_a_member_takes_the_side_that_the_party_has():
    table = play(table_after(), f"add Dee {SHEET}", seat=ANN)
    assert sides(play(table, f"add Troll {SHEET}"))["Troll"] == "Troll"
    assert sides(table)["Dee"] == "us"
    assert sides(table_after("edit Mara --side wardens", scene=HUNT))["Tobin"] == "wardens"


def test_the_side_follows_the_answer_about_the_party():
    table = table_after("party Mara Wolf", scene=cast_of("Mara", "Tobin", "Wolf, count: 2"))
    assert list(sides(table).values()) == ["party", "Tobin", "party", "party"]
    play(table, "party Mara Tobin")
    assert list(sides(table).values()) == ["party", "party", "Wolf", "Wolf"]
    play(table, "edit Tobin --party no")
    assert list(sides(table).values()) == ["Mara", "Tobin", "Wolf", "Wolf"]


def test_a_surprised_side_can_go_by_one_of_its_names():
    table = table_after("begin", scene=f"{HUNT}challenge: {{surprised: Wolf}}")
    assert list(hexes(table).values()) == [3, 3, 1, 1, 3]
    play(table, "end", "begin --surprised Mara")
    assert list(hexes(table).values()) == [1, 1, 3, 3, 3]


def test_a_log_from_before_default_sides_keeps_its_sides():
    sheet, state = tenfold.parse_scene(HUNT).cast[0].sheet, GAME.start()
    names = ["Mara", "Tobin", "Wolf 1", "Wolf 2"]
    for id, name in enumerate(names, 1):
        state = GAME.apply(state, Added(Who(id, name, party=id < 3), sheet, "", ""))
    for line in ("edit Tobin --life 1", "edit Wolf 1 --life 1", f"add Bear {SHEET}"):
        state = GAME.draft(state, GAME.parse(line), tenfold.SetDice([])).state
    assert [each.side for each in state.cast] == [*names, "Bear"]


def test_a_troll_added_at_the_toll_bridge_stays_outside_the_party():
    table = Table.start(tenfold.load_scene("the-toll-bridge"))
    play(table, f"add Troll {SHEET}", f"add Squire --side wardens {SHEET}")
    assert [each.party for each in table.view().cast[-2:]] == [False, True]
