import pytest

from tenfold.rev03 import GAME
from tenfold.rev03.state import Pilot
from tests.rev03.tables import ANN, fight, hexes, hits, seen, table_after, will
from tests.support.playing import play, refused, told


def actors(entries):
    return [entry.text.split()[0] for entry in entries if entry.kind == "roll"]


@pytest.mark.parametrize(
    ("tactic", "source", "after"),
    [("steady", 9, 8), ("guard", 9, 8), ("spender", 4, 0), ("spender", 3, 2), ("spender", 0, 0)],
)
def test_each_tactics_call_on_the_top_hex(tactic, source, after):
    table = fight(f"adjust Ann --source {source}", f"hand Ann --tactic {tactic}", faces=[5])
    assert will(table)[0] == after
    # She attacks with Charm, her highest Influence, or Holds.
    assert (hits(table), hexes(table)["Ann"]) == ((2, 6) if source else (0, 9))
    assert table.view().phase == "tick"


@pytest.mark.parametrize(
    ("tactic", "taken", "hex"), [("steady", 4, 9), ("spender", 4, 9), ("guard", 1, 5)]
)
def test_only_guard_defends(tactic, taken, hex):
    lines = ("hold Rex", f"hand Rex --tactic {tactic}", "act Ann mastery --on Rex --roll 7")
    table = fight(*lines, rex=9, faces=[8])
    if table.state.action:
        table.play("settle")
    assert (hits(table), hexes(table)["Rex"]) == (taken, hex)


def test_a_sheet_can_name_other_means():
    edit = "edit Ann --attacks-with design --defends-with poise --extra-normal yes"
    assert seen(fight(edit, "hand Ann", faces=[5]), "Ann").exerted_on == {"design": 3}
    lines = (edit, "hold Ann", "hand Ann --tactic guard", "act Rex mastery --on Ann --roll 5")
    assert seen(fight(*lines, rex=9, faces=[5]), "Ann").exerted_on == {"poise": 1}


@pytest.mark.parametrize(("wounds", "victim"), [(17, "Bo"), (18, "Ann"), (19, "Ann")])
def test_the_target_has_least_endurance_left_and_is_first_on_a_tie(wounds, victim):
    table = fight(f"adjust Ann --hits {wounds}", ann=1, bo=1, rex=9, imp=1, faces=[5])
    assert f"against {victim}" in told(table, "hand Rex")


def test_pointing_holds_while_the_target_is_on_the_track():
    table = fight(ann=1, bo=1, rex=9, faces=[5, 5])
    assert "Rex uses Persistence against Ann" in told(table, "hand Rex --on Ann")
    assert "against Bo" in told(play(table, "yield Ann"), "adjust Rex --hex top")


def test_the_computer_waits_for_its_turn_and_keeps_the_order():
    table = fight("hand them", rex=9, imp=9, bo=1, faces=[5, 5])
    assert table.view().status.startswith("Waiting for Ann")
    assert actors(table.play("hold Ann")) == ["Rex", "Imp"]


def test_a_tactic_on_a_sheet_plays_only_while_handed_over():
    table = fight(
        "edit Rex --tactic spender", "hand Rex", "take Rex", "adjust Rex --hex top", ann=1
    )
    assert table.view().status == "Waiting for Rex to act or Hold."
    assert "not a tactic for the table" in refused(
        play(table, "edit Rex --tactic best"), "hand Rex"
    )


def test_the_computer_can_roll_and_leave_the_settling_to_the_prime():
    table = fight("autosettle off", "hand Rex", ann=1, rex=9, faces=[9])
    assert (hits(table, "Ann"), GAME.awaited(table.state).gm) == (0, True)
    assert table.view().status == "Waiting for the prime to settle the action."
    entries = table.play("settle --hits 3 --say 'The flat of the blade.'")
    assert (entries[0].say, hits(table, "Ann")) == ("The flat of the blade.", 3)


def test_any_tactic_of_the_table_can_be_on_a_sheet_or_named_in_handing_over():
    table = table_after("edit Rex --tactic Sharp", "hand Rex", "hand Imp --tactic CUNNING")
    assert [seen(table, name).pilot.tactic for name in ("Rex", "Imp")] == ["sharp", "cunning"]
    assert "cunning" in refused(table, "hand Rex --tactic cuning")
    assert "cunning" in refused(table, "edit Rex --tactic cuning")


def test_cunning_gives_its_reason_and_a_tactic_that_has_gone_leaves_steady():
    state = fight(ann=1, rex=9).state
    assert "Rex" in GAME.next_move(state.with_changed(3, pilot=Pilot("cunning"))).reason
    move = GAME.next_move(state.with_changed(3, pilot=Pilot("berserk")))
    assert (move.command.on, move.reason) == ((1,), "This host has no berserk, so steady chose.")


def test_a_standing_hold_lasts_until_the_player_says_otherwise():
    table = play(fight(rex=1), "hold Ann --keep", seat=ANN)
    assert play(table, "tick", "tick").view().phase == "tick"
    assert play(table, "ready Ann", seat=ANN).view().phase == "call"


def test_acting_ends_a_standing_hold():
    table = fight("hold Ann --keep", "act Ann charm --roll 5", "settle", "tick")
    assert table.view().status == "Waiting for Ann to act or Hold."


def test_ticks_run_by_themselves_up_to_a_persons_call():
    table = table_after("auto on", "begin")
    assert (table.view().tick, table.view().phase) == (4, "call")


def test_ticks_stop_once_they_could_change_nothing():
    table = fight("adjust Ann --source 4", "hold Ann --keep", "hold Rex --keep", "auto on", rex=9)
    assert (table.view().tick, will(table)) == (3, (9, 0, 0))


def test_ticks_stop_when_the_computer_can_never_pay():
    table = table_after("hand us them", "auto on", "begin", rules="roll_costs: [0, 30, 30, 30]")
    assert table.view().tick == 6


def test_ticks_stop_when_one_side_is_left():
    table = fight("hand Ann Imp", "auto on", ann=5, rex=None, imp=1, faces=[5])
    assert (table.view().tick, seen(table, "Imp").out) == (2, True)


def test_a_fight_that_cannot_end_comes_back_to_the_prime(monkeypatch):
    monkeypatch.setattr("tenfold.table.version.MOST_UNATTENDED", 50)
    table = fight("hand Ann Rex", ann=1, rules="max_hits: 0", faces=[5] * 50)
    before = table.version
    assert play(table, "auto on").version == before + 1 + 50
