"""The prime's corrections, and whom play waits for after them."""

import pytest

from tenfold.core.moves import Awaited
from tenfold.rev03 import GAME, Adjust, Begin
from tests.rev03.tables import ANN, REX, fight, hexes, hits, seen, table_after, will
from tests.support.playing import play, refused, told

ATTACKED = "act Rex mastery --on Ann --roll 5"


@pytest.mark.parametrize(
    ("typed", "total"), [("2", 2), ("+2", 7), ("-2", 3), ("−5", 0), ("+0", 5), ("＋2", 7)]
)
def test_a_signed_number_adds_or_subtracts(typed, total):
    for correction in (f"adjust Rex --hits {typed}", Adjust("Rex", hits=typed)):
        assert hits(table_after("adjust Rex --hits 5", correction)) == total


def test_will_and_tokens_take_signed_numbers_too():
    assert will(fight("adjust Ann --source -3", "adjust Ann --source +1")) == (7, 0, 2)
    assert hexes(fight("adjust Ann --hex -1", "adjust Rex --hex +3")) == {"Ann": 6, "Rex": 9}
    assert hits(table_after("adjust Rex --hits 5", Adjust("Rex", hits=-1))) == 4


def test_a_change_that_does_not_fit_is_refused():
    table = fight("adjust Rex --hits 5")
    assert "(5 now, -6) must be from 0" in refused(table, "adjust Rex --hits -6")
    assert "The hexes are" in refused(table, "adjust Rex --hex -5")
    assert "The hexes are" in refused(table, "adjust Ann --hex +1")
    for junk in ("", "two", "+"):
        assert "not a whole number" in refused(table, Adjust("Rex", hits=junk))


@pytest.mark.parametrize(
    "lines",
    [
        ["adjust Ann --source 0"],
        ["adjust Ann --hex 6"],
        ["adjust Ann --hits 30"],
        ["adjust Ann --hits 3", "edit Ann --endurance 3"],
        ["adjust Ann --source 2", "rule roll_costs [3, 3, 3, 3]"],
    ],
)
def test_r26_a_target_that_can_no_longer_defend_has_declined(lines):
    table = fight(ATTACKED, *lines[:-1], rex=9)
    assert GAME.awaited(table.state) == Awaited((1,))
    assert "Ann does not defend." in told(table, lines[-1])
    assert GAME.awaited(table.state) == Awaited((3,))
    assert play(table, "settle").state.action is None


def test_r26_holds_outside_a_challenge():
    assert not table_after(ATTACKED, "adjust Ann --hits 30").state.action.asked


@pytest.mark.parametrize(("face", "ticks", "left"), [(5, 2, 4), (5, 6, 6), (2, 2, 2)])
def test_r36_a_success_keeps_the_longer_time(face, ticks, left):
    table = fight("effect Rex Dazed --ticks 4", f"act Ann mastery --on Rex --roll {face}")
    play(table, f"settle --effect dazed --ticks {ticks}")
    assert [each.ticks for each in seen(table, "Rex").effects] == [left]
    play(table, "effect Rex Dazed --ticks 1")
    assert [each.ticks for each in seen(table, "Rex").effects] == [1]


def test_a_secret_roll_waits_for_the_prime_alone():
    table = fight("act Ann design --secret --roll 5")
    assert GAME.awaited(table.state) == Awaited(gm=True)
    assert table.view().status == "Waiting for the prime to settle the action."
    assert table.view(ANN).status == "Waiting for the Game Master."


def test_a_player_is_not_asked_for_a_character_that_the_computer_runs():
    table = fight("hand Rex", rex=9)  # Ann's call comes first, and the computer waits for it
    assert GAME.awaited(table.state) == Awaited((1,))
    assert (table.offers(REX), table.view(REX).awaited) == ((), (1,))
    assert play(table, "take Rex").offers(REX)


def test_automatic_ticks_end_with_their_challenge():
    table = fight("auto on")
    assert "no longer run" in told(table, "end")
    assert play(table, "begin").view().tick == 0


def test_no_attack_on_an_ally_is_offered_once_the_last_enemy_is_out():
    kinds = {offer.kind for offer in fight("adjust Rex --hits 30", bo=3).offers(ANN)}
    assert "act" in kinds
    assert "attack" not in kinds


def test_a_challenge_of_only_the_named_needs_someone():
    assert "Nobody is chosen" in refused(table_after(), Begin(only_named=True))


@pytest.mark.parametrize("typed", ["28", "2-8", "2,8"])
def test_two_real_dice_need_no_space(typed):
    table = fight("act Rex mastery --on Ann --buy", f"defend Ann poise --buy --roll {typed}", rex=9)
    (target,) = table.view().action.targets
    assert (target.attack, target.defence.result) == (2, 8)
