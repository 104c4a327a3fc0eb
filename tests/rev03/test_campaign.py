"""What lasts beyond one challenge: budgets, gifts, returning characters, and a first sheet."""

import pytest

from tenfold import Refusal, Seat
from tenfold.core.commands import Add, Load
from tenfold.rev03 import GAME
from tests.rev03.tables import ANN, BO, fight, hits, seen, table_after
from tests.support.playing import play

BUDGET = "budget: {influences: 18, life: 2, will: 9, endurance: 12}"


@pytest.mark.parametrize("change", ["--influences 4", "--will 10", "--endurance 13"])
def test_r42_a_player_stays_within_the_budget_and_the_prime_need_not(change):
    table = table_after(rules=BUDGET)
    with pytest.raises(Refusal, match="budget"):
        play(table, f"edit Bo {change}", seat=BO)
    assert table.play(f"edit Bo {change}")


def test_r42_granted_points_allow_growth_and_a_sheet_over_can_only_come_down():
    table = table_after("grant Bo will --points 2", rules=BUDGET)
    assert seen(play(table, "edit Bo --will 11", seat=BO), "Bo").source == 11
    play(table, "edit Ann --endurance 20", seat=ANN)
    with pytest.raises(Refusal):
        play(table, "edit Ann --endurance 21", seat=ANN)


def test_r43_a_weapon_is_given_with_its_caps_and_takes_no_action():
    table = fight("edit Bo --weapon Knife=3", bo=1)
    play(table, "give Bo Knife --to Ann", seat=BO)
    assert (seen(table, "Bo").hex, seen(table, "Bo").sheet.weapons) == (1, ())
    assert hits(play(table, "act Ann mastery --on Rex --roll 9", "settle")) == 3


def test_r43_a_strangers_items_are_on_its_closed_sheet():
    table = table_after()
    table.play(Add({"name": "Fence", "influences": 1, "life": 1, "items": {"Key": 2}}))
    assert seen(table, "Fence", ANN).items == ()
    table.play("give Fence Key --to Ann")
    assert [(each.name, each.count) for each in seen(table, "Ann", ANN).items] == [("Key", 1)]


def test_someone_who_leaves_in_mid_fight_returns_with_wounds_and_effects_and_no_more():
    lines = ("adjust Rex --hits 7 --source 2", "effect Rex Lame --ticks 9", "hand Rex")
    table = fight(*lines, "offstage Rex")
    entry = {"name": "Rex", "returning": True, "influences": 1, "life": 1}
    table.play(Load({"game": "rev03", "cast": [entry]}))
    rex = seen(table, "Rex")
    assert (rex.id, rex.wounds, rex.effects[0].name, rex.sheet.endurance) == (3, 7, "Lame", 30)
    assert (rex.source, rex.hex, rex.pilot, rex.side) == (9, None, None, "them")
    assert seen(play(table, "offstage Rex", "begin", "enter Rex", "join Rex"), "Rex").hex == 2


@pytest.mark.parametrize("entry", GAME.ready_made, ids=lambda entry: entry["name"])
def test_a_ready_made_sheet_fits_the_manuals_budget(entry):
    table = table_after(rules=BUDGET)
    table.commit(Add(dict(entry)), Seat("n", "Newcomer"))
    assert GAME.points(table.state.cast[-1].sheet)["influences"] == 18


@pytest.mark.parametrize(("rules", "first", "again"), [("", 4, 1), ("hexes: 12", 8, 5)])
def test_a_sheets_preview_is_what_then_happens(rules, first, again):
    table = table_after("begin Ann", "advance", rules=rules)
    start, pace, attack, _ = GAME.sheet_preview(table.state, table.state.by_id(1).sheet)
    assert table.view().tick == first
    assert start.endswith(f"hex 3, and first act on Tick {first}.")
    assert play(table, "act Ann charm --roll 5", "settle", "advance").view().tick == first + again
    assert f"Charm you act again in about {again} Tick" in pace
    assert "60% of the time, and deals 2.4 hits" in attack


@pytest.mark.parametrize("in_challenge", [True, False])
@pytest.mark.parametrize("secret", [False, True])
def test_a_scene_that_is_loaded_in_an_action_drops_it_as_it_warned(in_challenge, secret):
    table = fight(rex=9) if in_challenge else table_after()
    play(table, f"act Rex mastery --roll 9 {'--secret' if secret else '--on Ann'}")
    assert "action is not settled" in GAME.under_way(table.state)
    table.play(Load({"title": "Later"}, rest="rest"))
    assert (table.state.action, table.state.challenge, hits(table, "Ann")) == (None, None, 0)
    is_told = any("Rex's action is settled" in each.text for each in table.chronicle(BO))
    assert is_told == (not secret)
    assert play(table, "undo").state.action


def test_a_call_that_is_sent_twice_is_made_once():
    table = table_after("call Ann --say Jump.")
    with pytest.raises(Refusal, match="made already"):
        table.play("call Ann --say Jump.")
    assert play(table, "call Ann --say Duck.").state.by_id(1).called.say == "Duck."
