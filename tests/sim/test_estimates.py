import pickle

import pytest
from msgspec.structs import replace

from tenfold import Illegal, Table, rev03
from tenfold.sim.estimates import party_scenario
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
    return party_scenario(table.game, table.state, scene)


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


def test_a_handed_character_keeps_its_tactic_and_best_plays_steady():
    scene = fight(fighter("Ann", side="us", tactic="best"), fighter("Bo", side="them"), party="us")
    table = played(scene)
    table.play(rev03.Hand(("Bo",), "guard"))
    assert list(scenario_at(table).tactic_names.values()) == ["steady", "guard"]


def test_a_party_without_sides_stands_together():
    table = played(fight(fighter("Ann"), fighter("Cy"), fighter("Wolf")), "party Ann Cy")
    assert scenario_at(table).outcomes == ("party", "Wolf")
    as_in_format_1 = tuple(replace(each, default_side="") for each in table.state.cast)
    assert party_scenario(rev03.GAME, replace(table.state, cast=as_in_format_1)).outcomes == (
        "party",
        "Wolf",
    )


def test_the_party_is_asked_for_and_never_guessed():
    with pytest.raises(Illegal, match=r"Who is the party\? Answer"):
        scenario_at(played(fight()))
    with pytest.raises(Illegal, match='Add "party: SIDE"'):
        party_scenario(rev03.GAME, rev03.GAME.start(), fight())


def test_an_enemy_with_a_heros_name_still_fights():
    scenario = scenario_at(played(skirmish()), fight(fighter("Ann", side="mirror")))
    assert [each.name for each in scenario.state.cast] == ["Ann", "Ann 2"]


def test_an_action_outside_a_challenge_is_settled_first():
    table = played(skirmish(), "adjust Ann --hits 3", "act Ann mastery --on Bo --roll 9")
    assert [each.wounds for each in scenario_at(table).state.cast] == [3, 8]


def test_a_decided_fight_is_refused():
    with pytest.raises(Illegal, match="This fight is already decided"):
        scenario_at(played(skirmish(), "begin", "yield Bo"))


def test_a_fight_without_the_party_is_refused():
    scene = fight(fighter("Ann", party=False), fighter("Bo", party=False))
    with pytest.raises(Illegal, match="nobody in this fight"):
        scenario_at(played(scene))


def test_a_long_conflict_goes_on_from_its_score_and_its_waiting_call():
    scene = long_conflict(hero("Wren"), hero("Ash"), goal=3, limit=2)
    lines = ['test Wren Stealth --conflict "Slip past" --roll 9', "call Wren"]
    assert chance(scenario_at(played(scene, *lines))) < chance(scenario_at(played(scene)))
    lines += ['call Ash --conflict "Slip past" --difficulty 5']
    assert chance(scenario_at(played(scene, *lines))) == 0
