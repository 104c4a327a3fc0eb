from collections import Counter
from fractions import Fraction
from itertools import product

import icepool
import pytest

from tenfold import GAME_MASTER, Seat, SetDice, Table, parse_scene
from tenfold.ascend import GAME, Award, Degree, InnerConflict, Priority, Rules, Test
from tenfold.ascend.odds import forecast
from tenfold.core.commands import SetOption
from tenfold.core.odds import enumerate_rolls
from tenfold.core.refusal import Invalid, TooLarge
from tenfold.lab import conflict_odds, contest_odds, group_odds, improvements, pool_odds

WREN, ASH = 1, 2
WRENS_SEAT = Seat("w", "Wren's player", "player", frozenset({WREN}))
PATIENT = Test(WREN, "Stealth", ("Patient",))


def table(*lines, rules=None, **ash):
    cast = [
        {"name": "Wren", "skills": {"Stealth": 2}, "traits": {"Patient": 2, "Bold": 1}},
        {"name": "Ash", "skills": {"Stealth": 4}, "traits": {"Quick": 1}, **ash},
        {"name": "Guard", "difficulty": 3},
    ]
    scene = {"game": "ascend", "rules": rules or {}, "cast": cast}
    scene["conflicts"] = [{"name": "Siege", "goal": 2, "limit": 1}]
    opened = Table.start(parse_scene(scene), SetDice([0] * 20))
    for line in lines:
        opened.play(line)
    return opened


def by_play(state, commands, read):
    """The chance of each result, with every face played through the referee."""

    def play(dice):
        after = state
        for command in commands:
            after = GAME.draft(after, command, dice).state
        return read(after)

    chances = Counter()
    for result, one_in in enumerate_rolls(play):
        chances[result] += Fraction(1, one_in)
    return chances


def oracle(dice, target):
    return dice @ icepool.Die(range(10)).map(lambda face: int(face <= target))


def test_the_example_of_five_dice_at_target_two():
    odds = pool_odds(5, 3, 1)
    assert (odds.target, odds.passes, odds.mean) == (2, Fraction(83193, 100000), Fraction(3, 2))


@pytest.mark.parametrize("target", range(-1, 10))
def test_successes_agree_with_icepool(target):
    for dice in (1, 2, 7, 31, 32, 100):
        odds = pool_odds(dice, 0, 1, rules=Rules(lowest_target=target))
        die = oracle(dice, target)
        assert odds.successes == tuple(die.probability(n) for n in range(dice + 1))


def test_contests_agree_with_icepool():
    pools = list(product((1, 4, 12), (0, 3, 5)))
    for first, second in product(pools, pools):
        odds = contest_odds(pool_odds(*first), pool_odds(*second))
        margin = oracle(*first) - oracle(*second)
        wanted = tuple(margin.probability(sign, 0) for sign in (">", "==", "<"))
        assert (odds.wins, odds.ties, odds.loses) == wanted
        assert odds.wins_by["solid"] == margin.probability(2)
        assert odds.loses_by["overwhelming"] == margin.probability("<=", -4)


def test_degrees_agree_with_play_under_house_rules():
    state = table(rules={"lowest_target": 0, "degrees": {"bare": 0, "grand": 1}}).state
    command = Test(WREN, "Stealth", ("Patient", "Bold"), against="Guard", need=2)
    played = by_play(state, [command], lambda after: after.results[-1].degree)
    odds = pool_odds(3, 2, 3, need=2, rules=state.rules)
    assert odds.degrees == {"bare": played["bare"], "grand": played["grand"]}
    assert odds.passes == 1 - played[""] == forecast(state, command).chance == Fraction(28, 1000)


def test_a_long_conflict_agrees_with_brute_force():
    pools = [pool_odds(2, 1), pool_odds(3, 4, need=2)]

    def ends(successes, failures, tests):
        """The chance of winning, and the Tests to expect."""
        if successes >= 5 or failures >= 3:
            return Fraction(successes >= 5), tests
        pool, wins, length = pools[tests % 2], 0, 0
        for count, chance in enumerate(pool.successes):
            passed = count >= pool.need
            won, lasted = ends(successes + count * passed, failures + (not passed), tests + 1)
            wins, length = wins + chance * won, length + chance * lasted
        return wins, length

    for successes, failures in ((0, 0), (3, 2)):
        odds = conflict_odds(pools, 5, 3, successes=successes, failures=failures)
        assert (odds.wins, odds.tests) == ends(successes, failures, 0)
        assert odds.wins + odds.loses == 1


def test_a_conflict_that_no_die_can_win_is_lost_at_its_limit():
    odds = conflict_odds(pool_odds(4, 0, 1), 6, 3)
    assert (odds.wins, odds.tests) == (0, 3)


def test_a_group_passes_if_half_do():
    pools = [pool_odds(1, 0), pool_odds(2, 2), pool_odds(3, 1, need=2), pool_odds(1, 5)]
    passers = sum(oracle(p.dice, p.target).map(lambda n, p=p: int(n >= p.need)) for p in pools)
    assert group_odds(pools) == passers.probability(">=", 2)


def test_improvements_are_those_that_the_rules_allow():
    usual = improvements(pool_odds(2, 3, 1))
    assert usual["A Trait or Tool rated 3"] == pool_odds(5, 3, 1)
    assert usual["A Skill point"].target == 3
    bare = Rules(tools_per_test=0, helpers=0)
    assert list(improvements(pool_odds(99, 5, rules=bare))) == ["A Trait rated 1"]


@pytest.mark.parametrize(
    ("ask", "kind", "words"),
    [
        (lambda: pool_odds(10**9, 2), TooLarge, "at most 100 dice"),
        (lambda: pool_odds(0, 2), Invalid, "from 1 to 100"),
        (lambda: pool_odds(1, 6), Invalid, "from 0 to 5"),
        (lambda: conflict_odds(pool_odds(50, 2), 100, 100), TooLarge, "1,000.*simulate"),
        (lambda: conflict_odds([], 2, 2), Invalid, "one pool"),
        (lambda: group_odds([pool_odds(100, 2)] * 11), TooLarge, "1,000 dice"),
        (
            lambda: contest_odds(
                pool_odds(1, 1), pool_odds(1, 1, rules=Rules(degrees=(Degree("x", 0),)))
            ),
            Invalid,
            "house rules",
        ),
    ],
)
def test_bad_questions_are_refused(ask, kind, words):
    with pytest.raises(kind, match=words):
        ask()


def test_a_forecast_says_what_the_test_would_do_to_a_long_conflict():
    seen = forecast(table().state, Test(WREN, "Stealth", ("Patient",), conflict="Siege"))
    assert seen.headline == "51% to pass"
    assert dict(seen.details)["Wins the long conflict"] == Fraction(9, 100)
    assert dict(seen.details)["Loses the long conflict"] == Fraction(49, 100)


def test_a_forecast_answers_the_roll_that_the_rival_made():
    state = table("test Ash Stealth --against Wren").state
    played = by_play(state, [PATIENT], lambda after: after.results[-1].passed)
    assert forecast(state, PATIENT, WRENS_SEAT).chance == played[True] == Fraction(9, 100)


def test_a_forecast_gives_nothing_away_about_an_unseen_rival():
    states = [
        table(f"test Ash Stealth --against Wren --roll {n}", hidden=True).state for n in (0, 9)
    ]
    assert len({forecast(state, PATIENT, WRENS_SEAT) for state in states}) == 1
    assert len({forecast(state, PATIENT, GAME_MASTER) for state in states}) == 2


def test_the_forecast_of_an_inner_conflict_agrees_with_play():
    state = table().state
    command = InnerConflict(WREN, Priority("Patient", "Stealth"), Priority("Bold", "Stealth"))
    played = by_play(state, [command], lambda after: after.results[0].passed)
    assert forecast(state, command).chance == played[True]


def test_no_forecast_without_dice_or_the_right_or_the_option():
    state = table().state
    assert forecast(state, Award(WREN)) is None
    assert forecast(state, Test(ASH, "Stealth"), WRENS_SEAT) is None
    assert forecast(table(SetOption("show_odds", False)).state, PATIENT) is None


@pytest.mark.parametrize(("goal", "limit"), [(1, 1), (1, 4), (7, 1), (9, 6)])
@pytest.mark.parametrize(("difficulty", "need"), [(0, 1), (1, 2), (5, 1), (0, 9)])
def test_one_pool_gives_what_two_of_equal_odds_give_in_turn(goal, limit, difficulty, need):
    pool = pool_odds(4, 2, difficulty, need=need)
    twin = pool_odds(4, 3, difficulty + 1, need=need)
    assert twin != pool
    assert conflict_odds(pool, goal, limit) == conflict_odds([pool, twin], goal, limit)
