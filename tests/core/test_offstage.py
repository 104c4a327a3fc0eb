"""A campaign's name, and the cast that outlives its scenes."""

import re
from pathlib import Path

import msgspec
import pytest

from tenfold import (
    Forbidden,
    Illegal,
    Load,
    Reveal,
    SceneError,
    Table,
    TooLarge,
    parse_scene,
    rev03,
)
from tenfold.core import limits
from tenfold.table.log import MemoryLog
from tests.examples.pearls import lagoon
from tests.rev03.tables import ANN, TV, fight, hits, seen, table_after
from tests.support.playing import all_shown, play, refused

REX = {"name": "rex", "influences": 1, "life": 1}


def scene(*cast, **keys):
    return {"game": "rev03", "title": "The Ford", "cast": list(cast), **keys}


def names(table):
    return [each.name for each in table.view().cast]


def offstage(table):
    return [each.name for each in table.state.offstage.members]


def test_the_manual_can_be_played():
    manual = (Path(__file__).parents[2] / "docs/cast.md").read_text(encoding="utf-8")
    table = Table.start(parse_scene(re.search(r"```yaml\n(.*?)```", manual, re.S)[1]))
    play(table, *"".join(re.findall(r"```text\n(.*?)```", manual, re.S)).splitlines())
    assert [(item.name, item.count) for item in seen(table, "Kess").items] == [("Arrows", 5)]
    assert [each.left for each in table.view().budgets[1]] == [2, 0, 0, 0]


def test_a_title_outlasts_later_scenes():
    table = table_after(Load(scene()))
    assert table.view().title == "The Ford"
    play(table, "title The Long Winter", Load(scene(title="The Mill")))
    assert (table.view().title, table.view().scene.title) == ("The Long Winter", "The Mill")
    refused(table, "title Mine", ANN, Forbidden)


def test_the_scene_stays_at_hand_and_its_secrets_are_the_game_masters():
    passages = [{"title": "Letter", "text": "Zindle", "picture": "p2"}]
    table = table_after(Load(scene(intro="Fog.", notes="Zindle!", picture="p1", passages=passages)))
    shown = play(table, "note Not the scene's.").view().scene
    assert (shown.intro, shown.notes, shown.passages[0].picture) == ("Fog.", "Zindle!", "p2")
    assert "Zindle" not in all_shown(table, ANN)
    assert table.state.pictures_seen_by(ANN) == {"p1"}
    assert not play(table, Load(scene()), "note Nor this.").view().scene.notes


@pytest.mark.parametrize(
    ("keys", "path"),
    [
        ({"picture": "../x"}, ["picture"]),
        ({"passages": [{"title": "A"}, {"title": "a"}]}, ["passages", 1, "title"]),
        ({"cast": [REX | {"count": 2, "returning": True}]}, ["cast", 0, "returning"]),
        ({"cast": [REX | {"items": {"Rope": -1}}]}, ["cast", 0, "items", "Rope"]),
        ({"cast": [REX | {"items": ["Rope", "rope"]}]}, ["cast", 0, "items"]),
    ],
)
def test_a_mistake_names_its_field(keys, path):
    with pytest.raises(SceneError) as caught:
        parse_scene(scene() | keys)
    assert caught.value.details["path"] == path


def test_named_characters_go_offstage_and_extras_leave():
    sheet = "--influences 1 --life 1"
    table = table_after(f"add Wolf --count 2 {sheet}", f"add Agent 47 {sheet}", "remove Wolf 1")
    play(table, Load(scene()))
    assert (names(table), offstage(table)) == (["Ann", "Bo"], ["Rex", "Imp", "Agent 47"])
    assert (table.view().offstage, table.view(ANN).offstage) == (3, 0)


def test_a_villain_returns_as_he_left_though_the_party_has_healed():
    table = fight("adjust Rex --hits 7", "adjust Ann --hits 3", "item Rex Map")
    before = table.state
    table.play(Load(scene(REX | {"returning": True}), rest="heal", chapter="Thaw"))
    rex = seen(table, "rex")
    assert (rex.id, rex.hits, rex.hex, rex.items[0].name) == (3, 7, None, "Map")
    assert (hits(table, "Ann"), table.view().chapter, offstage(table)) == (0, 2, ["Imp"])
    assert play(table, "undo").state == before


def test_a_scene_that_does_not_ask_gets_a_fresh_character_and_both_are_kept():
    table = fight("adjust Rex --hits 7", Load(scene(REX)))
    assert hits(table, "rex") == 0
    assert "--name" in refused(table, "enter Rex", kind=Illegal)
    assert hits(play(table, "enter Rex --name Old Rex"), "Old Rex") == 7
    assert "Stray" in names(table_after(Load(scene(REX | {"name": "Stray", "returning": True}))))


def test_a_name_is_enough_for_a_return_and_never_joins_the_party():
    rival = {"name": "Sable", "party": False, "skills": {"Stealth": 4}}
    table = Table.start(parse_scene({"game": "ascend", "cast": [{"name": "Wren"}, rival]}))
    table.play(Load({"cast": [{"name": "Sable", "returning": True}]}))
    sable = table.state.character("Sable")
    assert (sable.who.party, sable.sheet.skills[0].rating) == (False, 4)
    assert hits(fight("adjust Rex --hits 7", Load(scene({"name": "Rex", "returning": True})))) == 7
    assert "a sheet" in refused(table, Load({"cast": [{"name": "Nobody", "returning": True}]}))


def test_a_hidden_character_stays_secret_offstage_and_on_its_return():
    table = table_after("add Quorl --hidden --influences 1 --life 1", Load(scene()))
    assert "Quorl" not in refused(table, "enter Quor", ANN, Forbidden)
    play(table, "enter Quorl", "offstage Quorl", "forget Quorl", "undo")
    assert "Quorl" not in all_shown(table, ANN) + all_shown(table, TV)
    assert seen(play(table, "enter Quorl --revealed"), "Quorl", ANN)


def test_going_offstage_leaves_a_running_challenge():
    table = fight("offstage Rex", "enter Rex")
    assert seen(table, "Rex").hex is None


def test_offstage_is_outside_the_limit_and_no_move_touches_it(monkeypatch):
    table = table_after()
    for batch in "abc":
        crowd = [REX | {"name": f"Folk {n}{batch}"} for n in range(190)]
        table.play(Load(scene(*crowd)))
    away = play(table, Load(scene())).state.offstage
    assert len(away.members) == 572
    assert play(table, "begin", "tick", "say Go.").state.offstage is away
    assert b"Folk" not in msgspec.json.encode(table.view())
    assert Table(table.game, MemoryLog(table.log.rows(0))).state == table.state
    monkeypatch.setattr(limits, "OFFSTAGE", 572)
    assert "forget NAME" in refused(table, "offstage Bo", kind=TooLarge)


def test_a_plugin_character_returns_as_a_new_scene_would_leave_it():
    table = play(Table.start(lagoon()), "bench Nuri", "bench Sefa", "dive Okko --roll 0")
    play(table, "item Okko Knife", "offstage Okko", "enter Okko")
    okko = table.state.character("Okko")
    assert (okko.hand, okko.items[0].name) == (0, "Knife")


def test_five_copies_are_one_step():
    table = table_after("duplicate Imp --count 5")
    assert names(table)[4:] == [f"Imp {n}" for n in range(2, 7)]
    assert {each.side for each in table.view().cast[3:]} == {"them"}
    assert len(names(play(table, "undo"))) == 4
    refused(table, "duplicate Ann --count 5", ANN, Forbidden)


@pytest.mark.parametrize(
    "move",
    [
        "reveal Rex --then act Rex mastery --on Ann --roll 7",
        'reveal Rex --then "act Rex mastery --on Ann --roll 7"',
        Reveal("Rex", then=rev03.Act("Rex", "mastery", ("Ann",), roll=7)),
        Reveal("Rex", then=msgspec.to_builtins(rev03.Act("Rex", "mastery", ("Ann",), roll=7))),
    ],
)
def test_a_reveal_and_its_first_action_are_one_step(move):
    table = fight("hide Rex", ann=4, rex=9)
    before, version = table.state, table.version
    table.play(move)
    told = " ".join(each.text for each in table.chronicle(ANN) if each.version > version)
    assert told.count("Rex") > 1
    assert "unseen" not in told
    assert play(table, "undo").state == before


@pytest.mark.parametrize("then", ["act Rex flying", "undo", "duplicate Rex", "# nothing", 7])
def test_a_refused_action_reveals_nobody(then):
    refused(fight("hide Rex", ann=4, rex=9), Reveal("Rex", then=then))
