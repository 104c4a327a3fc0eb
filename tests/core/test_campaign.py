import pytest

from tenfold import Edit, Forbidden, Illegal, Load, SceneError, TooLarge, rev03
from tests.rev03.tables import ANN, TV, fight, hits, seen, table_after
from tests.support.playing import play, refused, told

NEXT = {
    "game": "rev03",
    "title": "The Ford",
    "rules": {"graze": 2},
    "cast": [
        {"name": "ANN", "side": "us", "influences": 1, "life": 1},
        {"name": "Wolf", "count": 2, "influences": 3, "life": 1},
    ],
}


def names(table):
    return [each.name for each in table.view().cast]


def test_the_party_stays_as_it_is_when_the_next_scene_comes():
    table = fight("adjust Ann --hits 3", "bench Bo", "rule surprise 1", Load(NEXT))
    view = table.view()
    assert (view.title, view.tick, names(table)) == (
        "The Ford",
        None,
        ["Ann", "Bo", "Wolf 1", "Wolf 2"],
    )
    assert (hits(table, "Ann"), seen(table, "Ann").sheet.life, seen(table, "Bo").benched) == (
        3,
        2,
        True,
    )
    assert (view.rules.surprise, view.rules.graze) == (1, 2)
    assert [each.id for each in view.cast] == [1, 2, 5, 6]


def test_anyone_can_be_made_one_of_the_party():
    assert "Rex" in names(table_after("edit Rex --party yes", Load(NEXT)))


def test_a_wrong_scene_changes_nothing():
    table = fight()
    assert "plays Rev03" in refused(table, Load({"game": "ascend"}), kind=SceneError)
    crowd = {"cast": [{"name": "Rat", "count": 199, "influences": 1, "life": 1}]}
    refused(table, Load(crowd), kind=TooLarge)


def test_the_benched_sit_out_until_they_return():
    table = fight("bench Ann")
    assert seen(table, "Ann").hex is None
    for line in ("act Ann poise", "join Ann", "bench Ann"):
        assert "on the bench" in refused(table, line, kind=Illegal)
    assert seen(play(table, "unbench Ann", "join Ann"), "Ann").hex == 3


def test_chapters_are_numbered():
    table = table_after()
    assert [told(table, "chapter"), told(table, "chapter The Ford")] == [
        "Chapter 2",
        "Chapter 3: The Ford",
    ]


def test_a_rename_keeps_the_character_and_its_player():
    table = table_after("adjust Ann --hits 3", "edit Ann --name Anne")
    assert (hits(table, "Anne"), seen(table, "Anne").id) == (3, 1)
    assert told(table, "act Anne poise --buy", ANN).startswith("Anne uses")
    assert "already a character" in refused(table, "edit Anne --name BO")


def test_an_edit_merges_unless_it_is_whole():
    table = table_after("edit Ann --poise 6 --notes Owes money")
    assert seen(table, "Ann").sheet.influences.mastery == 4
    ann = seen(play(table, Edit("Ann", {"influences": 1, "life": 1}, whole=True)), "Ann")
    assert (ann.sheet.specialties, ann.party, ann.notes) == ((), True, "Owes money")


def test_duplicates_are_fresh_and_take_the_next_number():
    table = table_after("adjust Imp --hits 1", "duplicate Imp", "duplicate Imp 2")
    assert (names(table)[-2:], hits(table, "Imp 2")) == (["Imp 2", "Imp 3"], 0)


def test_a_player_adds_to_the_party_and_edits_only_their_own():
    table = play(table_after(), "add Cy --influences 2 --life 1", "edit Ann --life 3", seat=ANN)
    assert (seen(table, "Cy").party, seen(table, "Ann").sheet.life) == (True, 3)
    refused(table, "edit Bo --life 1", ANN, Forbidden)


def test_a_name_shared_with_a_hidden_character_is_told_apart_by_id():
    table = play(table_after("hide Rex"), "add Rex --influences 2 --life 1", seat=ANN)
    assert "Write @3 or @5" in refused(table, "remove Rex")
    assert names(play(table, "remove @3")) == ["Ann", "Bo", "Imp", "Rex"]


@pytest.mark.parametrize(
    "command",
    [
        "remove Bo",
        "bench Bo",
        "hide Bo",
        "rest",
        "chapter",
        "party them",
        "rule graze 9",
        "option player_dice on",
        "edit Ann --notes x",
        "add Cy --influences 1 --life 1 --hidden",
        Load(NEXT),
    ],
)
def test_what_only_the_game_master_may_do(command):
    refused(table_after(), command, ANN, Forbidden)


def test_a_spectator_may_not_even_speak():
    refused(table_after(), "say Hello", TV, Forbidden)


def test_a_second_group_goes_on_from_the_first_and_no_number_comes_back():
    goblins = "add Goblin --influences 1 --life 1 --count"
    table = table_after(f"{goblins} 2", f"{goblins} 2", "remove Goblin 4", f"{goblins} 1")
    play(table, "edit Goblin 5 --name Snik", "remove Goblin 2", "duplicate Goblin 1")
    assert names(table)[4:] == ["Goblin 1", "Goblin 3", "Snik", "Goblin 6"]
    assert names(play(table, "remove Goblin", f"{goblins} 2"))[-2:] == ["Goblin 7", "Goblin 8"]


def test_each_scene_numbers_its_groups_afresh():
    table = table_after(Load(NEXT), "duplicate Wolf 1", Load(NEXT), "duplicate Wolf 1")
    assert names(table)[2:] == ["Wolf 1", "Wolf 2", "Wolf 3"]


def test_a_players_copy_gives_away_no_hidden_number():
    table = table_after("add Ann --count 5 --hidden --influences 1 --life 1")
    assert told(play(table, "remove Ann 5"), "duplicate Ann", ANN) == "Ann 2 joins the party."
    assert told(play(table, "remove @10"), "duplicate Ann", ANN) == "Ann 3 joins the party."


def test_a_copy_skips_a_name_that_only_differs_in_its_spacing():
    assert names(table_after("duplicate Imp --name Imp2", "duplicate Imp"))[-1] == "Imp 3"


@pytest.mark.parametrize(
    ("name", "members"), [("THEM", ["Rex", "Imp"]), ("wolf", ["Wolf 1", "Wolf 2"])]
)
def test_a_side_or_a_group_is_hidden_benched_and_removed_in_one_step(name, members):
    def those(flag):
        return [each.name for each in table.view().cast if getattr(each, flag)]

    table = table_after("add Wolf --count 2 --side pack --influences 1 --life 1", "begin")
    everyone = names(table)
    play(table, f"hide {members[0]}", f"hide {name}", f"bench {name}")
    assert those("hidden") == those("benched") == members
    assert [seen(table, each).hex for each in members] == [None, None]
    assert "already hidden" in refused(table, f"hide {name}")
    play(table, f"reveal {name}", f"unbench {name}")
    assert those("hidden") == those("benched") == []
    assert names(play(table, f"remove {name}")) == [n for n in everyone if n not in members]
    assert names(play(table, "undo")) == everyone


def test_a_characters_own_name_comes_before_its_groups():
    assert names(table_after("duplicate Imp", "remove Imp"))[-2:] == ["Rex", "Imp 2"]


def test_a_mistyped_side_gets_a_suggestion_which_a_player_never_sees():
    assert "Did you mean them?" in refused(table_after(), "hide thm")
    assert "them" not in refused(table_after(), "hide thm", ANN, Forbidden)


def test_a_house_rule_is_told_marked_as_the_tables_own_and_can_be_restored():
    table = table_after()
    assert told(table, "rule Roll-Costs 1,1,2,3") == (
        "House rule: roll_costs from [0, 1, 2, 3] to [1, 1, 2, 3]."
    )
    in_force = rev03.GAME.rulebook.in_force(table.state.rules)
    assert [(each.key, each.origin) for each in in_force if each.changed] == [
        ("roll_costs", "house")
    ]
    assert play(table, "rule roll_costs default").state.rules == rev03.Rules()


def test_a_list_of_names_has_a_limit():
    refused(table_after(), rev03.Begin(("us",) * 401), kind=TooLarge)
