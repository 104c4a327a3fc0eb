import subprocess
import sys

import pytest

from tenfold import Illegal, Invalid, Table, TooLarge, UnknownName, lab, rev03
from tenfold.ascend.lab.conflict import vested
from tenfold.rev03 import Hold
from tenfold.sim.summary import interval
from tests.sim.casts import about, fight, fighter, hero, long_conflict


@pytest.mark.parametrize(("tactic", "chance"), [("steady", 0.524761), ("spender", 0.504253)])
def test_a_duel_agrees_with_the_known_chance(tactic, chance):
    assert about(lab.simulate(fight(), 2000, seed=1, tactics={"Ann": tactic}), "Ann", chance)


@pytest.mark.parametrize("other", ["guard", "best"])
def test_best_play_does_as_well_as_the_solver_says(other):
    scene = fight(fighter("Ann", will=5, endurance=7), fighter("Bo", will=5, endurance=7))
    tactics = {"Ann": "best", "Bo": other}
    found, solved = lab.simulate(scene, 1500, seed=1, tactics=tactics), lab.solve(scene, tactics)
    assert about(found, "Ann", solved.win["Ann"])
    assert found.length.mean == pytest.approx(solved.ticks, rel=0.05)


def test_best_outside_a_duel_is_refused_with_the_alternative():
    with pytest.raises(Illegal, match="Use sharp or cunning"):
        lab.simulate(fight(fighter("Ann", tactic="best", party=True), fighter("Bo", count=2)), 1)


def test_a_seed_gives_one_result_on_any_number_of_workers():
    alone, shared = (lab.simulate("the-toll-bridge", 60, seed=7, workers=n) for n in (1, 3))
    assert alone == shared
    assert alone.cast != lab.simulate("the-toll-bridge", 60, seed=8).cast


def test_a_tactic_that_holds_the_game_plays_on_two_workers():
    table, game = Table.start(fight()), rev03.GAME
    table.play("begin")
    table.state_at(1)  # reading the log makes the game cache a decoder

    def asks_the_game(state, me):
        assert game.offers(state)
        return rev03.guard(state, me)

    own = lab.simulate(table, 20, seed=1, tactics={"Ann": asks_the_game}, workers=2)
    built_in = lab.simulate(table, 20, seed=1, tactics={"Ann": "guard"}, workers=1)
    assert (own.win, own.length) == (built_in.win, built_in.length)


def test_an_unseeded_simulation_tells_how_to_repeat_it():
    found = lab.simulate(fight(), 20)
    assert lab.simulate(fight(), 20, seed=found.seed) == found


def test_ctrl_c_keeps_the_result_of_the_runs_so_far():
    def stop(done, planned):
        if done > 30:
            raise KeyboardInterrupt

    with pytest.raises(lab.Interrupted) as caught:
        lab.simulate(fight(), 1000, seed=1, engine="referee", workers=1, progress=stop)
    partial = caught.value.partial
    assert 30 < partial.runs < partial.planned == 1000
    assert partial.cast == lab.simulate(fight(), partial.runs, seed=1).cast


def test_the_prepared_surprise_counts():
    table = lab.replay(fight(challenge={"surprised": "Ann"}), 1, seed=1)
    assert [each.hex for each in table.state_at(2).cast] == [1, 3]


def test_sides_match_whatever_their_case_and_the_loser_is_out():
    cast = fighter("Ann", side="Red"), fighter("Cy", side="red"), fighter("Bo", side="Bo")
    found = lab.simulate(fight(*cast), 100, seed=1)
    assert list(found.win) == ["Red", "Bo"]
    assert found.cast[2].out == found.win["Red"] > 0.8


def test_starvation_counts_ticks_on_top_without_the_will_to_attack():
    mage = fighter("Ann", will=3, life=1, extra_normal=True, endurance=30)
    ann, bo = lab.simulate(fight(mage, fighter("Bo", endurance=30)), 30, seed=1).cast
    assert ann.starved > 0.9
    assert bo.starved == 0
    # After each attack she needs three refreshes, and acts on the third.
    assert ann.starved_ticks == pytest.approx(2 * (ann.actions - 1), abs=1.5)


@pytest.mark.parametrize(
    "rules",
    [
        {"max_hits": 0},
        {"roll_costs": [0, 30, 30, 30], "buy_costs": [30] * 4},
        {"results": {row: {"hits": 0} for row in range(10)}},
    ],
)
def test_a_fight_that_cannot_end_is_unfinished_before_a_die_is_rolled(rules):
    found = lab.simulate(fight(rules=rules), 50, seed=1)
    assert (found.unfinished, found.length, found.first_unfinished) == (1, None, 1)
    assert found.cast[0].actions == 0


def test_a_fight_is_unfinished_once_the_last_armed_fighter_is_out():
    harmless = {"weapons": {"Feather": {"max_hits": 0}}}
    cast = [fighter("Ann", side="a"), fighter("Cy", side="a", **harmless)]
    cast += [fighter("Bo", side="b", endurance=13, **harmless)]
    assert lab.simulate(fight(*cast), 20, seed=1).win["a"] == 1
    cast[0] = fighter("Ann", side="a", will=1, extra_normal=True)
    assert lab.simulate(fight(*cast), 20, seed=1).unfinished == 1


def test_a_slow_fight_is_not_given_up():
    rules = {"results": {row: {"hits": int(row == 9)} for row in range(10)}}
    cast = fighter("Ann", endurance=5), fighter("Bo", endurance=5)
    found = lab.simulate(fight(*cast, rules=rules), 30, seed=1)
    assert (found.unfinished, found.length.mean > 100) == (0, True)


def test_a_fight_in_which_only_a_defence_can_hurt_is_played():
    ann = fighter("Ann", weapons={"Feather": {"max_hits": 0}})
    bo = fighter("Bo", tactic="guard", will=2, extra_normal=True)
    assert lab.simulate(fight(ann, bo), 10, seed=1).win["Bo"] == 1


def test_fighters_who_only_hold_leave_the_fight_unfinished():
    tactics = dict.fromkeys(["Ann", "Bo"], lambda state, me: Hold(me.id))
    assert lab.simulate(fight(), 3, tactics=tactics).unfinished == 1


def test_a_replay_is_that_run_of_the_simulation():
    found = lab.simulate("the-toll-bridge", 12, seed=3)
    for side, run in found.first_win.items():
        table = lab.replay("the-toll-bridge", run, seed=3)
        assert {each.side for each in table.state.on_track()} == {side}
    ticks = [lab.replay(fight(), run, seed=3).state.challenge.tick for run in (1, 2, 3)]
    assert lab.simulate(fight(), 3, seed=3).length.mean == sum(ticks) / 3
    assert len(found.first_win) == 2


def test_a_table_is_played_on_from_where_it_stands():
    table = Table.start(fight())
    for line in ("begin", "advance", "adjust Bo --hits 11", "act Ann mastery --on Bo --roll 8"):
        table.play(line)
    found = lab.simulate(table, 20)
    assert (found.win["Ann"], found.length.longest) == (1, 0)


def test_a_long_conflict_agrees_with_a_sum_by_hand():
    # Three dice that each succeed 3 times in 10, and two tries for one Success.
    found = lab.simulate(long_conflict(goal=1, limit=2), 3000, seed=1)
    assert about(found, "heroes", 1 - 0.7**6)
    assert (found.conflict, found.length.unit, found.length.longest) == ("Slip past", "Test", 2)


def test_heroes_take_turns_with_their_best_suited_skill_traits_and_tool():
    wren = hero(
        "Wren",
        skills={"Cooking": 5, "Stealth": 1, "Locks": 2},
        traits={"Shy": 1, "Patient": 2, "Loyal": 3},
        tools={"Cloak": 1, "Picks": 2},
    )
    cast = wren, hero("Cook", skills={"Cooking": 5}), hero("Ash")
    scene = long_conflict(*cast, goal=30, limit=9, skills=["stealth", "locks"])
    results = lab.replay(scene, 1, seed=1).state.results
    first = results[0].number
    pools = {(each.number - first) % 2: (each.who.name, each.pool.dice) for each in results}
    assert sorted(pools.values()) == [("Ash", 3), ("Wren", 7)]
    assert {each.pool.skill.name for each in results} == {"Locks", "Stealth"}


def test_heroes_with_no_suited_skill_try_untrained():
    found = lab.simulate(long_conflict(goal=1, limit=1, skills=["Oratory"]), 2000, seed=1)
    assert about(found, "heroes", 1 - 0.9**3)
    (remark,) = found.remarks
    assert "Oratory" in remark
    assert "untrained" in remark


def test_a_built_in_tactic_follows_an_award_and_a_call_in_every_run():
    traits = {"Patient": 2, "Loyal": 2, "Shy": 2}
    cast = hero("Wren", traits=traits), hero("Ash", skills={"Stealth": 1, "Locks": 3})
    table = Table.start(long_conflict(*cast, goal=12, limit=4))
    table.play("award Wren")
    table.play('call Ash --skill Stealth --conflict "Slip past"')
    asked_each_time = {"heroes": lambda state, me: vested(state, me)}
    own, built_in = (lab.simulate(table, 40, seed=1, tactics=t) for t in (asked_each_time, None))
    assert (own.win, own.length) == (built_in.win, built_in.length)


def test_a_users_tactic_can_play_a_hidden_conflict():
    tactics = {"Wren": lambda state, me: vested(state, me)}
    own = lab.simulate(long_conflict(hidden=True), 20, seed=1, tactics=tactics)
    assert own.win == lab.simulate(long_conflict(), 20, seed=1).win


@pytest.mark.parametrize(
    ("scene", "options", "refusal", "words"),
    [
        (fight(), {"runs": 0}, Invalid, "from 1 up"),
        (fight(), {"runs": 10**30}, TooLarge, "10,000,000 runs.*tenfold solve"),
        (
            fight(fighter("Ann", count=100), fighter("Bo", count=100)),
            {"runs": 10**6},
            TooLarge,
            "at most [0-9,]+ runs",
        ),
        (fight(fighter("Ann"), fighter("Cy"), fighter("Wolf", count=3)), {}, Illegal, '"party: '),
        (fight(fighter("Ann", side="a"), fighter("Cy"), fighter("Bo")), {}, Illegal, "Cy and Bo"),
        (fight(), {"workers": 0}, Invalid, "1 to"),
        (fight(), {"workers": 10**6}, TooLarge, "every core"),
        (fight(), {"tactics": {"An": "guard"}}, UnknownName, "Did you mean Ann"),
        (fight(), {"tactics": {"Ann": "gaurd"}}, UnknownName, "Did you mean guard"),
        (fight(), {"conflict": "x"}, Invalid, "Leave out the conflict"),
        (fight(fighter("Ann")), {}, Illegal, "two sides"),
        (long_conflict(), {"conflict": "Slip pest"}, UnknownName, "Did you mean Slip past"),
        (long_conflict({"name": "Guard", "difficulty": 1}), {}, Illegal, "needs a Hero"),
    ],
)
def test_bad_requests_are_refused(scene, options, refusal, words):
    with pytest.raises(refusal, match=words):
        lab.simulate(scene, **options)


def test_the_interval_is_wilsons():
    assert interval(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert interval(0, 20) == pytest.approx((0, 0.1611), abs=1e-4)
    assert interval(0, 0) == (0, 1)


def test_importing_the_lab_loads_no_heavy_library():
    code = "import sys, tenfold.lab; print(*{'numpy', 'matplotlib', 'dask'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code]).strip() == b""


def test_a_pack_without_a_side_does_not_fight_itself():
    even = {"influences": 3, "life": 2}
    heroes = [{"name": name, "party": True, **even} for name in ("Ann", "Cy")]
    wolves = {"name": "Wolf", "count": 3, "endurance": 8, **even}
    found = lab.simulate(fight(*heroes, wolves), 600, seed=1)
    assert list(found.win) == ["party", "Wolf"]
    assert about(found, "party", 0.37)
    assert found.remarks == ()


def test_no_party_is_needed_where_every_unnumbered_fighter_has_a_side():
    cast = fighter("Ann", side="us"), fighter("Cy", side="us"), fighter("Wolf", count=3)
    assert list(lab.simulate(fight(*cast), 1).win) == ["us", "Wolf"]


def test_more_than_two_sides_are_named():
    cast = fighter("Ann", side="us"), fighter("Bear"), fighter("Wolf", count=2)
    (remark,) = lab.simulate(fight(*cast, party="us"), 1).remarks
    assert remark.endswith("all the others: us (Ann), Bear and Wolf (Wolf 1 and Wolf 2).")
