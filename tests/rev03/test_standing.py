"""R45: standing answers."""

import pytest

from tenfold import Load, Seat
from tenfold.rev03 import GAME
from tests.rev03.tables import ANN, REX, TV, fight, hits, seen
from tests.support.playing import refused

ATTACK = "act Ann mastery --on Rex --roll 5"


def offer(table, kind, seat):
    return next(each for each in table.offers(seat) if each.kind == kind)


def test_r45_an_attack_needs_one_tap_when_both_have_standing_answers():
    by_hand = fight(ATTACK, "allow Rex", "settle", rex=9)
    table = fight(rex=9)
    table.play("standing Rex --answer allow", REX)
    table.play("standing Ann --settle on", ANN)
    table.play(ATTACK)
    assert table.state.action is None
    assert hits(table) == hits(by_hand) > 0
    table.play("undo")
    assert (hits(table), table.state.action) == (0, None)


@pytest.mark.parametrize(
    ("lines", "tactic"),
    [
        (["standing Rex --answer DEFEND"], "guard"),
        (["edit Rex --tactic sharp", "standing Rex --answer defend"], "sharp"),
        (["standing Rex --tactic cunning"], "cunning"),
    ],
)
def test_r45_a_standing_defence_is_chosen_by_a_tactic_that_defends(lines, tactic):
    attack = "act Ann mastery --on Rex --roll 7"
    table = fight(*lines, "adjust Rex --hits 29", attack, rex=9, faces=[3, 3])
    assert seen(table, "Rex").standing.tactic == tactic
    assert not table.state.action.asked
    assert table.state.action.targets[0].defence


def test_r45_nobody_is_awaited_for_what_a_standing_answer_covers():
    table = fight(
        "standing Rex --answer allow", "standing Ann --settle on", "autosettle off", rex=9
    )
    table.commit(GAME.parse(ATTACK))
    for _ in ("allow", "settle"):
        assert (table.current.awaited().characters, table.current.awaited().gm) == ((), False)
        assert "computer" in table.view().status
        assert table.commit_computer_move()
    assert table.current.awaited().includes(REX)  # its own call is still its own


def test_r45_a_secret_or_vetoed_action_is_not_settled_by_itself():
    table = fight("standing Ann --settle on", "act Ann mastery --secret --roll 5")
    assert table.state.action is not None
    table = fight(ATTACK)
    table.play("settle --hits 20", ANN)
    table.play("standing Ann --settle on", ANN)
    table.play("veto")
    assert table.current.awaited().includes(ANN)


def test_r45_the_offers_leave_a_standing_answer_and_drop_it():
    table = fight(ATTACK, rex=9)
    table.play(offer(table, "always_allow", REX).command, REX)
    table.play(offer(table, "always_settle", ANN).command, ANN)
    assert hits(table) > 0
    table.play(offer(table, "ask_again", REX).command, REX)
    assert seen(table, "Rex", REX).standing.answer == "ask"


def test_r45_only_its_teller_and_the_prime_know_of_it_or_can_set_it():
    table = fight("standing Ann --tactic sharp")
    ally = Seat("b", "Jon", characters=frozenset({2}))
    for seat, knows in ((ANN, True), (ally, False), (REX, False), (TV, False)):
        assert ("sharp" in repr([*table.chronicle(seat), table.view(seat)])) == knows
    assert "whoever plays Ann" in refused(table, "standing Ann --answer allow", seat=REX)
    assert "Give an answer" in refused(table, "standing Ann")
    assert "guard" in refused(table, "standing Ann --tactic steady")
    assert "Only a standing defence" in refused(table, "standing Ann --answer ask --tactic guard")


def test_r45_it_lasts_into_the_next_scene():
    table = fight("standing Ann --answer allow")
    table.play(Load({"game": "rev03", "cast": [{"name": "Ogre", "influences": 3, "life": 1}]}))
    assert seen(table, "Ann").standing.marks == ["always allows"]
