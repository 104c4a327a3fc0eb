"""R44: the prime's call on a character."""

import pytest

from tenfold import Forbidden, Refusal
from tenfold.rev03 import GAME, Act
from tests.rev03.tables import ANN, BO, fight, seen, table_after
from tests.support.playing import play, refused, told

CALL = "call Ann --difficulty 5 --say 'Pick this lock, or the guards hear.'"


def kinds(table, seat):
    return {offer.kind for offer in table.offers(seat)}


def test_r44_a_call_makes_it_her_move_with_its_words_and_terms():
    table = table_after(faces=[4])
    (entry,) = table.play(CALL)
    assert entry.text == "The prime calls on Ann, at difficulty 5."
    assert GAME.awaited(table.state).characters == (1,)
    assert table.view(BO).status == "Waiting for Ann to act or decline."
    assert seen(table, "Ann", ANN).called == entry.say == "Pick this lock, or the guards hear."
    assert "decline" in kinds(table, ANN) - kinds(table, BO)

    assert play(table, "act Ann sleight", seat=ANN).view().action.difficulty == 5
    assert "Ann fails" in told(table, "settle")
    assert (table.view().phase, seen(table, "Ann").called) == ("free", None)


def test_r44_she_may_decline_and_the_difficulty_goes_with_the_call():
    table = table_after(CALL)
    with pytest.raises(Forbidden):
        play(table, "decline Ann", seat=BO)
    play(table, "decline Ann", seat=ANN)
    assert (table.view().phase, seen(table, "Ann").difficulty) == ("free", None)
    assert "has not been called on" in refused(table, "decline Ann")


def test_r44_others_may_act_meanwhile_and_a_side_can_be_called():
    table = table_after("call us", "act Rex charm --roll 5", "settle", "decline Bo")
    assert table.view().awaited == (1,)


def test_r44_in_a_challenge_it_stands_for_her_next_action():
    table = fight(CALL, ann=6, rex=1)
    assert table.view().phase == "tick"
    play(table, "tick", "hold Ann", "tick", "act Ann sleight --roll 5")
    assert (table.view().action.difficulty, seen(table, "Ann").called) == (5, None)


def test_r44_an_attack_answers_it_too_and_leaves_no_difficulty_behind():
    ann = seen(fight(CALL, "act Ann mastery --on Rex --roll 5"), "Ann")
    assert (ann.called, ann.difficulty) == (None, None)


@pytest.mark.parametrize(
    "line",
    ["cancel", "cancel Ann", "bench Ann", "hand Ann", "adjust Ann --hits 30", "yield Ann", "end"],
)
def test_r44_a_call_lapses_once_its_moment_has_passed(line):
    assert not fight(CALL, line, ann=3).state.called_on()
    if line not in ("yield Ann", "end"):
        assert table_after(CALL, line).view().phase == "free"


def test_r44_only_the_prime_calls_and_only_on_someone_who_can_answer():
    with pytest.raises(Forbidden):
        play(table_after(), "call Ann", seat=ANN)
    assert "computer runs Rex" in refused(table_after("hand Rex"), "call Rex")
    assert "not in the challenge" in refused(fight(), "call Bo")
    assert "difficulty" in refused(table_after(), "call Ann --difficulty 7")


def test_r44_a_tap_never_answers_a_call_that_it_has_not_seen():
    table = table_after(CALL)
    prompt = next(offer.prompt for offer in table.offers(ANN) if offer.kind == "act")
    table.play("call Ann --difficulty 6")
    with pytest.raises(Refusal):
        table.commit(Act(1, "sleight"), ANN, prompt=prompt)


def test_r44_a_call_on_a_hidden_character_shows_players_nothing():
    table = table_after("hide Rex")
    view, chronicle = table.view(ANN), list(table.chronicle(ANN))
    table.play("call Rex --difficulty 3 --say 'Bar the door.'")
    assert (table.view(ANN), list(table.chronicle(ANN))) == (view, chronicle)


def test_r44_withdrawn_words_leave_the_call_standing_without_them():
    table = table_after()
    (entry,) = table.play(CALL)
    table.play(f"unsay {entry.words}")
    assert (seen(table, "Ann", ANN).called, table.view().phase) == ("", "called")
