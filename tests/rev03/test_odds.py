from collections import Counter
from fractions import Fraction

import icepool
import pytest

from tenfold import Seat, SetDice, Table, parse_scene
from tenfold.core.commands import SetOption
from tenfold.core.odds import enumerate_rolls
from tenfold.core.refusal import Invalid
from tenfold.lab import action_odds
from tenfold.rev03 import GAME, Act, Allow, Defend, Effect, Hold, PlaceEffect, Settle
from tenfold.rev03.odds import forecast

MARA, OGRE = 1, 2
MARAS_SEAT = Seat("m", "Mara's player", "player", frozenset({MARA}))
ATTACK = Act(MARA, "mastery", (OGRE,))
D10 = icepool.Die(range(10))
HITS = (0, 0, 0, 0, 2, 2, 2, 4, 6, 8)
HOUSE = {"graze": 2, "results": {"5": {"hits": 3}, "8": {"hits": 7}}, "max_hits": 6}


def table(*lines, rules=None, mara=None, **ogre):
    """Both are on top."""
    sheet = {"influences": 3, "life": 2, "endurance": 50}
    cast = [
        {"name": "Mara", "side": "us", **sheet, **(mara or {})},
        {"name": "Ogre", "side": "them", **sheet, **ogre},
    ]
    scene = parse_scene({"game": "rev03", "rules": rules or {}, "cast": cast})
    opened = Table.start(scene, SetDice(()))
    for line in ("begin", "advance", *lines):
        opened.play(line)
    return opened


def wounds_by_play(state, id, *commands):
    """The chance of each number of hits, with every face played and settled by the referee."""

    def play(dice):
        after = state
        for command in (*commands, Settle()):
            after = GAME.draft(after, command, dice).state
        return after.by_id(id).wounds

    chances = Counter()
    for wounds, one_in in enumerate_rolls(play):
        chances[wounds] += Fraction(1, one_in)
    return dict(chances)


def spread(die):
    return {outcome: die.probability(outcome) for outcome in die}


def test_rolling_and_buying_with_nothing_in_the_way():
    roll, buy = action_odds(), action_odds(buy=True)
    assert (roll.success, roll.hits) == (Fraction(3, 5), spread(D10.map(lambda n: HITS[n])))
    assert roll.movement == spread(icepool.Die([-6, -3, -2, -1, 0, 0, 0, 1, 2, 6]))
    assert (buy.success, buy.hits, buy.movement) == (1, {2: 1}, {0: 1})


@pytest.mark.parametrize("difficulty", [1, 2, 3, 4, 5, 6, "d6"])
def test_difficulties_agree_with_icepool(difficulty):
    needed = icepool.d6 if difficulty == "d6" else difficulty
    hits = icepool.map(lambda face, bar: HITS[max(face, 4)] if face >= bar else 0, D10, needed)
    odds = action_odds(difficulty=difficulty)
    assert (odds.success, odds.hits) == ((needed <= D10).probability(True), spread(hits))
    assert action_odds(buy=True, difficulty=difficulty).success == 1


def test_control_goes_to_the_higher_result_and_two_purchases_are_two_rolls():
    rolled = action_odds(defence="roll")
    assert rolled.control == (D10 >= D10).probability(True)
    assert action_odds(defence="buy").control == (D10 >= 6).probability(True)
    assert action_odds(buy=True, defence="buy") == rolled
    assert action_odds(rolled=9, defence="roll").hits == {0: Fraction(1, 10), 8: Fraction(9, 10)}


@pytest.mark.parametrize("buy", [False, True])
@pytest.mark.parametrize("defence", ["none", "roll", "buy"])
def test_attacks_agree_with_play_under_house_rules(buy, defence):
    state = table(rules=HOUSE).state
    answer = Allow(OGRE) if defence == "none" else Defend(OGRE, "poise", buy=defence == "buy")
    commands = (Act(MARA, "mastery", (OGRE,), buy=buy), answer)
    odds = action_odds(buy=buy, defence=defence, rules=state.rules)
    assert odds.hits == wounds_by_play(state, OGRE, *commands)
    assert odds.hits_taken == wounds_by_play(state, MARA, *commands)


@pytest.mark.parametrize(
    "question",
    [
        {"difficulty": 7},
        {"difficulty": 2, "defence": "roll"},
        {"defence": "dodge"},
        {"rolled": 10},
        {"rolled": 4, "buy": True},
    ],
)
def test_bad_questions_are_refused(question):
    with pytest.raises(Invalid):
        action_odds(**question)


def listed(seen, verb):
    return {int(text.split()[1]): chance for text, chance in seen.details if text.startswith(verb)}


def hurting(wounds):
    return {hits: chance for hits, chance in wounds.items() if hits}


def test_a_forecast_counts_the_bank_the_effects_and_the_weapon():
    state = table(
        "act Ogre poise --for Mara --setup hits --roll 7",
        "settle",
        PlaceEffect(MARA, Effect("Rage", 5, deals=1)),
        mara={"weapons": {"Club": {"max_hits": 8}}},
    ).state
    seen = forecast(state, ATTACK, MARAS_SEAT)
    assert listed(seen, "Deals") == hurting(wounds_by_play(state, OGRE, ATTACK))
    assert seen.headline == "60% to succeed, deals 3.8 on average"


@pytest.mark.parametrize("attack", ["--roll 3", "--roll 8", "--buy"])
def test_each_answer_to_an_attack_agrees_with_play(attack):
    state = table(f"act Ogre mastery --on Mara {attack}", rules=HOUSE).state
    for answer in (Allow(MARA), Defend(MARA, "poise"), Defend(MARA, "poise", buy=True)):
        seen, taken = forecast(state, answer, MARAS_SEAT), wounds_by_play(state, MARA, answer)
        assert (seen.chance, listed(seen, "Takes")) == (taken.get(0, 0), hurting(taken))
        assert listed(seen, "Deals") == hurting(wounds_by_play(state, OGRE, answer))


def test_a_forecast_uses_the_difficulty_that_the_prime_set():
    state = table("difficulty Mara d6").state
    assert forecast(state, Act(MARA, "sleight"), MARAS_SEAT).chance == Fraction(13, 20)


def test_a_players_forecast_does_not_tell_whether_a_stranger_can_pay_to_defend():
    states = [table(f"adjust Ogre --source {will}").state for will in (0, 9)]
    assert len({forecast(state, ATTACK, MARAS_SEAT) for state in states}) == 1
    assert len({forecast(state, ATTACK) for state in states}) == 2


@pytest.mark.parametrize(
    ("lines", "sheet"),
    [
        ((), {"weapons": {"Twig": {"max_hits": 1}}}),
        ((PlaceEffect(OGRE, Effect("Rage", 5, deals=3)),), {"hidden": True}),
    ],
)
def test_a_players_forecast_does_not_tell_what_an_attacker_carries(lines, sheet):
    attack = "act Ogre mastery --on Mara --roll 8"
    states = [table(attack).state, table(*lines, attack, **sheet).state]
    assert len({forecast(state, Allow(MARA), MARAS_SEAT) for state in states}) == 1
    assert len({forecast(state, Allow(MARA)) for state in states}) == 2


def test_every_offer_that_rolls_or_answers_has_a_forecast():
    for opened in (table(), table("act Ogre mastery --on Mara --buy")):
        for offer in opened.offers():
            has_odds = offer.kind in ("attack", "act", "defend", "allow")
            assert (forecast(opened.state, offer.command) is not None) == has_odds


def test_no_forecast_without_dice_or_the_right_or_the_option():
    state = table().state
    assert forecast(state, Hold(MARA)) is None
    assert forecast(state, Act(OGRE, "mastery"), MARAS_SEAT) is None
    assert forecast(table(SetOption("show_odds", False)).state, ATTACK) is None
