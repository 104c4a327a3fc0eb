import random
import threading

import pytest

from tenfold import Refusal, ascend, lab
from tenfold.rev03 import Act, Adjust, Hold, Settle, Yield, spender, steady
from tenfold.sim.tactics import read_tactic
from tests.sim.casts import about, fight, fighter, hero, long_conflict


def test_a_lambda_plays_in_other_processes_as_the_built_in_does():
    tactics = {"Ann": lambda state, me: spender(state, me)}
    own = lab.simulate(fight(), 60, seed=1, tactics=tactics, workers=2)
    built_in = lab.simulate(fight(), 60, seed=1, tactics={"Ann": "spender"})
    assert (own.win, own.length) == (built_in.win, built_in.length)


def test_a_random_tactic_repeats_with_the_seed_and_leaves_the_generator_alone():
    def fickle(state, me):
        return random.choice([steady, spender])(state, me)

    before = random.getstate()
    first = lab.simulate(fight(), 30, seed=1, tactics={"Ann": fickle})
    assert random.getstate() == before
    random.random()
    assert lab.simulate(fight(), 30, seed=1, tactics={"Ann": fickle}) == first


def test_a_side_a_group_or_a_character_can_be_named_and_the_later_counts():
    scene = fight(fighter("Ann", side="law"), fighter("Thug", count=3, side="gang"))
    tactics = {"LAW": "guard", "thug": "spender", "Thug 2": steady}
    played = [each.tactic for each in lab.simulate(scene, 1, tactics=tactics).cast]
    assert played == ["guard", "spender", "steady", "spender"]


def test_a_tactic_may_yield_and_may_attack_someone_hidden():
    scene = fight(fighter("Ann"), fighter("Bo", hidden=True))
    assert lab.simulate(scene, 5, tactics={"Ann": lambda s, me: Yield(me.id)}).win["Bo"] == 1
    assert lab.simulate(scene, 30, seed=1, tactics={"Ann": lambda s, me: steady(s, me)}).win["Ann"]


@pytest.mark.parametrize(
    ("tactic", "words"),
    [
        (lambda s, me: 1 / 0, r"Ann at Tick 4, failed. ZeroDivisionError.*test_tactics.py, line"),
        (lambda s: None, "failed. TypeError"),
        (lambda s, me: None, "gave None, and has to give Act, Hold or Yield now"),
        (lambda s, me: Adjust("Bo", hits=99), "gave Adjust"),
        (lambda s, me: Act(me.id, "mastery", ("Bo",)), "has to give Settle now"),
        (lambda s, me: Act(me.id, "mastry"), "illegal Act.*Did you mean mastery"),
        (lambda s, me: Act(me.id, "mastery", on=2), "wrong type"),
        (lambda s, me: Act(me.id, "mastery", roll=9), "real dice"),
        (lambda s, me: Hold("Bo"), "whoever plays Bo"),
        (lambda s, me: Settle(hits=50) if s.action else Act(me.id, "charm"), "consent"),
    ],
)
def test_a_failing_or_illegal_tactic_is_named_with_the_reason(tactic, words):
    with pytest.raises(lab.TacticError, match=words):
        lab.simulate(fight(), 5, seed=1, tactics={"Ann": tactic})


def test_the_reason_comes_back_from_another_process():
    with pytest.raises(lab.TacticError, match="KeyError"):
        lab.simulate(fight(), 50, tactics={"Ann": lambda s, me: {}[0]}, workers=2)


def test_a_tactic_that_cannot_travel_is_told_to_use_one_worker():
    lock = threading.Lock()
    tactics = {"Ann": lambda state, me: lock and steady(state, me)}
    with pytest.raises(lab.TacticError, match="Use one worker"):
        lab.simulate(fight(), 5, tactics=tactics, workers=2)
    assert lab.simulate(fight(), 5, tactics=tactics, workers=1).runs == 5


def test_an_ascend_tactic_may_take_help_or_pass():
    scene = long_conflict(hero("Wren"), hero("Ash"), goal=1, limit=1)
    helped = ascend.Test("Wren", "Stealth", ("Loyal",), helpers=(("Ash", "Loyal"),))
    tactics = {"Wren": lambda state, me: helped, "Ash": lambda state, me: None}
    assert about(lab.simulate(scene, 1500, seed=1, tactics=tactics), "heroes", 1 - 0.7**2)
    assert lab.simulate(scene, 5, tactics={"heroes": tactics["Ash"]}).unfinished == 1


@pytest.mark.parametrize(
    ("test", "words"),
    [
        (ascend.Test("Wren", "Stealth", difficulty=0), "Only the Game Master"),
        (ascend.Test("Ash", "Stealth"), "another Hero"),
        (ascend.Award("Wren"), "has to give a Test"),
    ],
)
def test_an_ascend_tactic_has_only_a_players_rights(test, words):
    with pytest.raises(lab.TacticError, match=words):
        lab.simulate(long_conflict(hero("Wren"), hero("Ash")), 1, tactics={"Wren": lambda *_: test})


@pytest.mark.parametrize(
    ("code", "text", "words"),
    [
        ("def careful(s, me): ...", "mine.py:carefull", "Did you mean careful"),
        ("def careful(s, me) ...", "mine.py:careful", "SyntaxError.*line 1"),
        ("\nraise SystemExit(3)", "mine.py:careful", "SystemExit.*mine.py, line 2"),
        ("", "other.py:careful", "other.py cannot be read"),
        ("", "mine.py", "Name the function too"),
    ],
)
def test_a_tactic_file_that_will_not_load(tmp_path, monkeypatch, code, text, words):
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)  # puts the path back afterwards
    (tmp_path / "mine.py").write_text(code)
    with pytest.raises(Refusal, match=words):
        read_tactic(text)
