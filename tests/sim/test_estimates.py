import pickle

import pytest
from msgspec.structs import replace

from tenfold import Illegal, Invalid, Table, TooLarge, lab, rev03
from tenfold.sim.estimates import first_estimate, starting_point
from tenfold.sim.game_lab import lab_of
from tests.sim.casts import fight, fighter, hero, long_conflict


def played(scene, *lines):
    table = Table.start(scene)
    for line in lines:
        table.play(line)
    return table


def chance(scenario, runs=300):
    wins = scenario.batch(1, range(1, runs + 1)).wins
    return sum(wins[side] for side in scenario.party) / runs


def scenario_at(table, scene=None):
    return lab_of(table.game).scenario(starting_point(table.game, table.state, scene), {}, None)


def skirmish():
    return fight(fighter("Ann", side="us"), fighter("Bo", side="them"), party="us")


def test_batches_pickle_and_add_up_in_any_order():
    table = played(skirmish(), "begin", "advance", "act Ann mastery --on Bo")
    scenario = pickle.loads(pickle.dumps(scenario_at(table)))
    late, early = (pickle.dumps(scenario.batch(5, runs)) for runs in (range(8, 41), range(1, 8)))
    assert pickle.loads(late) + pickle.loads(early) == scenario.batch(5, range(1, 41))


def test_wounds_go_with_the_party_into_the_next_scene():
    ambush = fight(fighter("Wolf", side="wild"))
    fresh, hurt = played(skirmish()), played(skirmish(), "adjust Ann --hits 10")
    assert chance(scenario_at(fresh, ambush)) > 0.4
    assert chance(scenario_at(hurt, ambush)) < 0.2
    assert scenario_at(hurt, ambush).outcomes == ("us", "wild")


def test_a_handed_character_keeps_its_tactic_and_a_stand_in_is_named():
    scene = fight(fighter("Ann", side="us", tactic="best"), fighter("Bo", side="them"), party="us")
    table = played(scene)
    table.play(rev03.Hand(("Bo",), "guard"))
    found = lab.estimate(table, 1)
    assert [each.tactic for each in (*found.party, *found.others)] == ["sharp", "guard"]
    table.play(rev03.Hand(("Bo",), "cunning"))
    (remark,) = lab.estimate(table, 1, tactics={"us": "spender"}).remarks
    assert remark.startswith("For Bo, sharp stands in for cunning")


def test_a_party_without_sides_stands_together():
    table = played(fight(fighter("Ann"), fighter("Cy"), fighter("Wolf")), "party Ann Cy")
    assert scenario_at(table).outcomes == ("party", "Wolf")
    as_in_format_1 = tuple(replace(each, default_side="") for each in table.state.cast)
    found = first_estimate("rev03", replace(table.state, cast=as_in_format_1), None, None).estimate
    assert [each.side for each in (*found.party, *found.others)] == ["party", "party", "Wolf"]


def test_the_party_is_asked_for_and_never_guessed():
    with pytest.raises(Illegal, match=r"Who is the party\? Answer"):
        scenario_at(played(fight()))
    with pytest.raises(Illegal, match='Add "party: SIDE"'):
        lab.estimate(fight())
    assert [each.name for each in lab.estimate(fight(), 5, party="bo").party] == ["Bo"]


def test_an_enemy_with_a_heros_name_still_fights():
    scenario = scenario_at(played(skirmish()), fight(fighter("Ann", side="mirror")))
    assert [each.name for each in scenario.state.cast] == ["Ann", "Ann 2"]


def test_an_action_outside_a_challenge_is_settled_first():
    table = played(skirmish(), "adjust Ann --hits 3", "act Ann mastery --on Bo --roll 9")
    assert [each.wounds for each in scenario_at(table).state.cast] == [3, 8]


def test_a_decided_fight_is_refused():
    with pytest.raises(Illegal, match="This fight is already decided"):
        lab.estimate(played(skirmish(), "begin", "yield Bo"))


def test_a_fight_without_the_party_is_refused():
    scene = fight(fighter("Ann", party=False), fighter("Bo", party=False))
    with pytest.raises(Illegal, match="nobody in this fight"):
        lab.estimate(played(scene))


def test_a_long_conflict_goes_on_from_its_score_and_its_waiting_call():
    scene = long_conflict(hero("Wren"), hero("Ash"), goal=3, limit=2)
    lines = ['test Wren Stealth --conflict "Slip past" --roll 9', "call Wren"]
    assert chance(scenario_at(played(scene, *lines))) < chance(scenario_at(played(scene)))
    lines += ['call Ash --conflict "Slip past" --difficulty 5']
    assert chance(scenario_at(played(scene, *lines))) == 0


def test_each_end_is_a_simulation_with_the_party_playing_so():
    found = lab.estimate("the-toll-bridge", 200, workers=1)
    for play, tactic in zip(found.plays, ("steady", "sharp"), strict=True):
        same = lab.simulate("the-toll-bridge", 200, seed=0, tactics={"wardens": tactic}, workers=1)
        assert (play.chance, play.length) == (same.win["wardens"], same.length)
        assert (*play.party, *play.others) == same.cast
    assert found.range == (found.chance, found.plays[1].chance)
    assert found.verdict.startswith("A close thing with plain play, ")


def test_a_long_conflict_is_exact_from_one_trait_to_two():
    found = lab.estimate("borrowed-light-2")
    assert found.range == pytest.approx((0.515, 0.903), abs=0.001)
    assert (found.exact, found.final, found.runs, found.chance) == (True, True, 0, found.range[1])
    assert found.verdict == "A close thing with one Trait, a walkover with two Traits"
    played = lab.simulate("borrowed-light-2", 300, seed=1, workers=1)
    assert played.exact["heroes"] == pytest.approx(found.chance)
    assert found.length.mean == pytest.approx(played.length.mean, abs=0.3)
    assert sum(each.out for each in found.party) == pytest.approx(1 - found.chance)


def test_one_verdict_is_given_if_it_holds_throughout():
    assert lab.estimate(long_conflict(goal=1, limit=9)).verdict == "A walkover"


def test_the_weapon_of_each_end_is_named():
    arms = {"Knife": {"max_hits": 1}, "Sword": {}}
    scene = fight(fighter("Ann", side="us", weapons=arms), fighter("Bo", side="them"), party="us")
    found = lab.estimate(scene, 20)
    said = "Weapon assumed for Ann: Knife (with plain play) and Sword (with sharp play)."
    assert found.assumes[:2] == (said, "The rest have no weapon on their sheets.")
    assert found.remarks[0].startswith("Only with plain play: Ann fights with Knife")


def test_the_partys_own_tactics_stand_beside_the_range():
    cast = (fighter("Ann", side="us", tactic="spender"), fighter("us", side="them", tactic="guard"))
    found = lab.estimate(fight(*cast), 20, party="Ann")
    tactics = [(each.party[0].tactic, each.others[0].tactic) for each in found.outlooks]
    assert tactics == [("steady", "guard"), ("sharp", "guard"), ("spender", "guard")]


def test_ctrl_c_keeps_the_runs_so_far():
    def stop(done, planned):
        raise KeyboardInterrupt

    with pytest.raises(lab.Interrupted) as stopped:
        lab.estimate(skirmish(), 1000, engine="referee", workers=1, progress=stop)
    so_far = stopped.value.partial
    assert (0 < so_far.runs < 1000, so_far.final) == (True, False)
    assert so_far.plays == lab.estimate(skirmish(), so_far.runs).plays


def test_too_much_work_and_another_games_table_are_refused():
    with pytest.raises(TooLarge, match="at most"):
        lab.estimate("the-toll-bridge", 10_000_000)
    with pytest.raises(Invalid, match="the table plays Rev03"):
        lab.estimate(long_conflict(), table=played(skirmish()))
