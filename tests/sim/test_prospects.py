import pickle

import pytest
from msgspec.structs import replace

from tenfold import Illegal, Table, rev03
from tenfold.sim.prospects import party_trial, prospects
from tests.sim.casts import fight, fighter, hero, long_conflict


def played(scene, *lines):
    table = Table.start(scene)
    for line in lines:
        table.play(line)
    return table


def chance(trial, runs=300):
    return prospects(trial, trial.batch(1, range(1, runs + 1))).chance


def skirmish():
    return fight(fighter("Ann", side="us"), fighter("Bo", side="them"), party="us")


def test_batches_pickle_and_add_up_in_any_order():
    table = played(skirmish(), "begin", "advance", "act Ann mastery --on Bo")
    table.state_at(1)  # a game that has read a log holds a decoder, which does not pickle
    trial = pickle.loads(pickle.dumps(party_trial(table.state)))
    late, early = (pickle.dumps(trial.batch(5, runs)) for runs in (range(8, 41), range(1, 8)))
    assert pickle.loads(late) + pickle.loads(early) == trial.batch(5, range(1, 41))


def test_wounds_go_with_the_party_into_the_next_scene():
    ambush = fight(fighter("Wolf", side="wild"))
    fresh, hurt = played(skirmish()), played(skirmish(), "adjust Ann --hits 10")
    assert chance(party_trial(fresh.state, ambush)) > 0.4
    assert chance(party_trial(hurt.state, ambush)) < 0.2
    assert party_trial(hurt.state, ambush).outcomes == ("us", "wild")


def test_a_handed_character_keeps_its_tactic_and_best_plays_steady():
    scene = fight(fighter("Ann", side="us", tactic="best"), fighter("Bo", side="them"), party="us")
    table = played(scene)
    table.play(rev03.Hand(("Bo",), "guard"))
    assert list(party_trial(table.state).tactic_names.values()) == ["steady", "guard"]


def test_a_party_without_sides_stands_together():
    table = played(fight(fighter("Ann"), fighter("Cy"), fighter("Wolf")), "party Ann Cy")
    assert party_trial(table.state).outcomes == ("party", "Wolf")
    as_in_format_1 = tuple(replace(each, default_side="") for each in table.state.cast)
    assert party_trial(replace(table.state, cast=as_in_format_1)).outcomes == ("party", "Wolf")


def test_the_party_is_asked_for_and_never_guessed():
    with pytest.raises(Illegal, match=r"Who is the party\? Answer"):
        party_trial(played(fight()).state)
    with pytest.raises(Illegal, match='Add "party: SIDE"'):
        party_trial(rev03.GAME.start(), fight())


def test_an_enemy_with_a_heros_name_still_fights():
    trial = party_trial(played(skirmish()).state, fight(fighter("Ann", side="mirror")))
    assert [each.name for each in trial.state.cast] == ["Ann", "Ann 2"]


def test_an_action_outside_a_challenge_is_settled_first():
    table = played(skirmish(), "adjust Ann --hits 3", "act Ann mastery --on Bo --roll 9")
    assert [each.wounds for each in party_trial(table.state).state.cast] == [3, 8]


def test_a_decided_fight_is_certain():
    assert chance(party_trial(played(skirmish(), "begin", "yield Bo").state), 5) == 1


def test_a_fight_without_the_party_is_refused():
    scene = fight(fighter("Ann", party=False), fighter("Bo", party=False))
    with pytest.raises(Illegal, match="nobody in this fight"):
        party_trial(played(scene).state)


def test_a_long_conflict_goes_on_from_its_score_and_its_waiting_call():
    scene = long_conflict(hero("Wren"), hero("Ash"), goal=3, limit=2)
    lines = ['test Wren Stealth --conflict "Slip past" --roll 9', "call Wren"]
    assert chance(party_trial(played(scene, *lines).state)) < chance(
        party_trial(played(scene).state)
    )
    lines += ['call Ash --conflict "Slip past" --difficulty 5']
    assert chance(party_trial(played(scene, *lines).state)) == 0
