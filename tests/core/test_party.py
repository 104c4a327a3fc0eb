from itertools import permutations

import pytest

from tenfold import (
    Load,
    NameClash,
    PartyUnknown,
    SceneError,
    Seat,
    Table,
    export_table,
    import_table,
    load_scene,
    parse_scene,
)
from tests.support.playing import all_shown, play, refused

PLAYER = Seat("p", "Ida")


def fighter(name, side="", **keys):
    return {"name": name, "side": side, "influences": 3, "life": 2} | keys


def rev03(*cast, **keys):
    return {"game": "rev03", "cast": list(cast)} | keys


def ascend(*cast, **keys):
    return {"game": "ascend", "cast": list(cast)} | keys


def start(scene):
    return Table.start(parse_scene(scene))


def party(table):
    return sorted(each.name for each in table.state.party)


def names(table):
    return [each.name for each in table.state.cast]


BARON = fighter("Baron", "villains", weapons={"Vexil": {}})
MARA, KESS = fighter("Mara", "heroes"), fighter("Kess", "heroes")
SILENT = rev03(BARON, MARA, KESS)
NEXT = Load(rev03(fighter("Wolf", "pack")))


@pytest.mark.parametrize("cast", list(permutations((BARON, MARA, KESS))))
def test_the_order_of_a_cast_decides_nothing(cast):
    assert party(start(rev03(*cast))) == []
    table = start(rev03(*cast, party="HEROES"))
    assert party(table) == ["Kess", "Mara"]
    assert "Vexil" not in all_shown(table, PLAYER)
    assert sorted(names(play(table, NEXT))) == ["Kess", "Mara", "Wolf"]


@pytest.mark.parametrize(
    ("scene", "expected"),
    [
        (rev03(BARON, MARA | {"party": True}, KESS), ["Mara"]),
        (rev03(BARON, MARA, KESS | {"party": False}, party="heroes"), ["Mara"]),
        (rev03(BARON | {"party": True}, MARA, party="heroes"), ["Baron", "Mara"]),
        (rev03(BARON, MARA | {"count": 2}, party="heroes"), ["Mara 1", "Mara 2"]),
        (rev03(MARA, KESS, fighter("Dog", "heroes", minion=True)), ["Kess", "Mara"]),
        (rev03(BARON, party="heroes"), []),
        (ascend({"name": "Spy"}, {"name": "Wren", "party": True}), ["Wren"]),
        (ascend({"name": "Spy", "party": False}, {"name": "Wren"}), ["Wren"]),
        (ascend({"name": "Guard", "difficulty": 1}, {"name": "Wren"}), ["Wren"]),
    ],
)
def test_a_scene_that_makes_the_party_clear_asks_nothing(scene, expected):
    table = start(scene)
    assert (party(table), table.state.party_open) == (expected, False)


@pytest.mark.parametrize(
    ("scene", "advice"),
    [
        (rev03(BARON, MARA, party="heros"), "Did you mean heroes?"),
        (rev03(BARON, MARA, party="Mara"), '"party: true" on Mara'),
        (rev03(BARON, MARA, party=True), "This takes a side"),
        (ascend({"name": "Wren"}, party="heroes"), "Ascend has no sides"),
    ],
)
def test_a_party_that_is_no_side_is_refused(scene, advice):
    with pytest.raises(SceneError) as caught:
        parse_scene(scene)
    assert advice in caught.value.message


def test_until_the_question_is_answered_sheets_are_closed_and_no_scene_loads():
    table = start(SILENT)
    assert not any(PLAYER.knows(each.who) for each in table.state.cast)
    assert "villains or heroes" in refused(table, NEXT, kind=PartyUnknown)
    assert not [offer for offer in table.offers(PLAYER) if offer.kind == "party"]
    answers = {offer.label: offer.command for offer in table.offers() if offer.kind == "party"}
    assert list(answers) == ["villains: Baron", "heroes: Mara and Kess", "None of these"]
    play(table, answers["heroes: Mara and Kess"])
    assert [each.name for each in table.state.cast if PLAYER.knows(each.who)] == ["Mara", "Kess"]
    assert names(play(table, NEXT)) == ["Mara", "Kess", "Wolf"]
    assert import_table(export_table(table)).state == table.state


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("party heroes", ["Cy", "Kess", "Mara"]),
        ("party mara Baron", ["Baron", "Cy", "Mara"]),
        ("party none", ["Cy"]),
    ],
)
def test_the_answer_keeps_a_character_that_a_player_made_meanwhile(line, expected):
    table = play(start(SILENT), "add Cy --influences 2 --life 1", seat=PLAYER)
    assert party(play(table, line, NEXT)) == expected
    assert play(table, "undo", "undo").state.party_open


def test_a_wrong_party_is_corrected_by_naming_the_right_one():
    table = start(SILENT | {"party": "villains"})
    entries = table.play("party heroes")
    assert "Baron leaves the party." in [entry.text for entry in entries]
    assert party(table) == ["Kess", "Mara"]


def test_the_question_lapses_once_all_whom_it_was_about_have_gone():
    table = play(start(SILENT), "edit Mara --party yes", "remove Kess", "remove Baron", NEXT)
    assert (party(table), table.state.party_open) == (["Mara"], False)


@pytest.mark.parametrize(
    ("options", "joins"),
    [
        ("", False),
        ("--side villains", False),
        ("--side Heroes", True),
        ("--party yes", True),
        ("--side heroes --party no", False),
    ],
)
def test_whom_the_game_master_adds_stays_outside_unless_they_say(options, joins):
    table = play(
        start(SILENT | {"party": "heroes"}), f"add Troll --influences 5 --life 3 {options}"
    )
    assert ("Troll" in party(table)) == joins


@pytest.mark.parametrize(
    ("options", "joins"),
    [("--side Wardens", True), ("--side wardens --party no", False), ("--side smugglers", False)],
)
def test_an_enemy_who_is_given_the_partys_side_joins_it(options, joins):
    table = Table.start(load_scene("the-toll-bridge"))
    table.play(f'edit "Captain Rusk" {options}')
    assert ("Captain Rusk" in party(table)) is joins


def test_a_turncoat_does_not_bring_their_old_side_into_the_party():
    table = play(start(rev03(BARON, MARA, party="heroes")), "edit Baron --party yes")
    play(table, "add Thug --side villains --influences 1 --life 1")
    assert party(table) == ["Baron", "Mara"]


def test_an_added_hero_stays_outside_the_party_in_ascend():
    table = play(start(ascend({"name": "Wren"})), "add Spy")
    assert (party(table), table.state.party_open) == (["Wren"], False)


def test_heroes_added_to_an_empty_table_are_not_dropped_unasked():
    table = play(start(ascend()), "add Wren", "add Ash", "add Guard --difficulty 1")
    assert "Wren, Ash or Guard" in refused(table, Load(ascend()), kind=PartyUnknown)
    assert names(play(table, "party Wren Ash", Load(ascend()))) == ["Wren", "Ash"]


def test_a_later_scene_that_says_nothing_adds_only_the_partys_side():
    table = play(start(rev03(MARA)), Load(rev03(BARON, fighter("Hermit"), KESS)))
    assert (party(table), table.state.party_open) == (["Kess", "Mara"], False)


@pytest.mark.parametrize(
    "enemy",
    [
        fighter("MARA", "villains"),
        fighter("MARA", life=3),
        MARA | {"name": "MARA", "party": False},
        MARA | {"name": "MARA", "hidden": True},
    ],
)
def test_an_enemy_with_a_heros_name_is_not_dropped_in_silence(enemy):
    table, scene = start(rev03(MARA)), rev03(enemy, fighter("Mara 2", "villains"))
    assert "MARA" in refused(table, Load(scene), kind=NameClash)
    assert names(play(table, Load(scene, "rename"))) == ["Mara", "MARA 3", "Mara 2"]
    assert party(table) == ["Mara"]
    assert names(play(table, Load(scene, "skip"))) == ["Mara", "Mara 2"]


def test_a_long_conflict_follows_its_renamed_opponent():
    conflict = {"name": "Escape", "goal": 3, "limit": 2, "against": "Wren"}
    scene = ascend({"name": "Wren", "difficulty": 2}, conflicts=[conflict])
    table = play(start(ascend({"name": "Wren"})), Load(scene, "rename"))
    assert [each.against for each in table.view().conflicts] == ["Wren 2"]
    assert names(play(table, Load(scene, "skip"))) == ["Wren"]


def test_a_scene_whose_party_was_named_by_hand_can_be_loaded_again():
    duel = rev03(fighter("Mara"), fighter("Rusk"))
    assert names(play(start(duel), "party Mara", Load(duel))) == ["Mara", "Rusk"]
