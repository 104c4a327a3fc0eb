import re

import pytest
from pytest import approx  # noqa: PT013

from tenfold import parse_scene, rev03
from tenfold.core.refusal import Invalid, TooLarge, UnknownName
from tenfold.lab import solve
from tenfold.rev03.lab.solver import size, solve_from
from tests.rev03.lab.solver.duels import after, duel, the_slow_way

FRAIL = {"endurance": 3, "will": 4}
NO_HITS = {"results": {str(row): {"hits": 0} for row in range(10)}}
PENNILESS = {"will": 2, "extra_normal": True}


@pytest.mark.parametrize(
    ("tactic", "wins"), [("steady", 0.524761), ("spender", 0.504253), ("best", 0.688898)]
)
def test_the_figures_found_by_other_programs(tactic, wins):
    solution = solve(duel(tactic, "steady"))
    assert solution.win == approx({"Ann": wins, "Bo": 1 - wins}, abs=5e-7)
    assert solution.unfinished == 0


@pytest.mark.parametrize(
    "scene",
    [
        duel("spender", "guard", FRAIL, {"endurance": 2, "will": 2, "life": 1}),
        duel("guard", "steady", FRAIL, FRAIL, rules={"defender_resets": False, "hexes": 10}),
        duel(
            ann=FRAIL | {"weapons": {"Crossbow": {"max_hits": 2, "max_reset": 2}}},
            bo=FRAIL | {"extra_normal": True, "influences": 5, "life": 1},
            challenge={"surprised": "Bo", "passing": True},
        ),
    ],
    ids=["tactics", "house rules", "sheets and surprise"],
)
def test_fixed_tactics_agree_with_a_walk_of_whole_states(scene):
    solution = solve(scene)
    found = (solution.win["Ann"], solution.ticks, solution.actions)
    assert found == approx(the_slow_way(after(scene)), abs=1e-7)


def test_best_against_best_agrees_with_a_walk_of_whole_states():
    cheap = {"buy_costs": [2, 2, 2, 2]}
    sheets = {"endurance": 3, "will": 2, "life": 1}, {"endurance": 1, "will": 1}
    start = after(duel("best", "best", *sheets, rules=cheap))
    solution, play = solve_from(start, {})
    assert solution.win["Ann"] == approx(the_slow_way(start)[0], abs=1e-7)
    found = (solution.win["Ann"], solution.ticks, solution.actions)
    assert found == approx(the_slow_way(start, play), abs=1e-7)


def test_a_duel_is_solved_from_the_middle_of_an_attack():
    lines = ("advance", "adjust Ann --hits 9", "adjust Bo --hits 10 --source 2")
    pending = (
        rev03.PlaceEffect("Bo", rev03.Effect("Dazed", 3, -1, -1)),
        "act Bo poise --on Ann --roll 5",
    )
    start = after(duel("best", "steady", {"will": 5}), *lines, *pending)
    solution, play = solve_from(start, {})
    assert solution.win["Ann"] == approx(the_slow_way(start, play)[0], abs=1e-7)
    assert solution.win["Ann"] > solve_from(start, {1: "steady"})[0].win["Ann"]


def test_neither_gains_by_leaving_best_play():
    scene = duel("best", "best", {"endurance": 5, "will": 5}, {"endurance": 6, "will": 4})
    value = solve(scene).win
    for name in value:
        for tactic in ("steady", "spender", "guard"):
            assert solve(scene, {name: tactic}).win[name] < value[name]


@pytest.mark.parametrize("tactic", ["steady", "best"])
@pytest.mark.parametrize(
    "changes", [{"rules": NO_HITS}, {"ann": PENNILESS, "bo": PENNILESS}], ids=["no hits", "no Will"]
)
def test_a_duel_that_cannot_end_is_unfinished(tactic, changes):
    solution = solve(duel(tactic, "steady", **changes))
    assert (solution.win, solution.unfinished) == ({"Ann": 0, "Bo": 0}, 1)
    assert (solution.ticks, solution.actions) == (None, None)


def test_best_finishes_off_a_fighter_who_can_never_pay():
    # Buying is always possible and never hurts, so it loses nothing but time.
    rules = {"buy_costs": [1, 1, 9, 9], "roll_costs": [0, 4, 9, 9], "results": {"6": {"hits": 0}}}
    solution = solve(duel("best", "steady", {"will": 4, "life": 1}, PENNILESS, rules=rules))
    assert (solution.win, solution.unfinished) == ({"Ann": 1, "Bo": 0}, 0)


def test_tactics_are_given_by_name_side_or_function_and_wins_are_by_side():
    scene = duel("guard", "guard", {"side": "Wardens"})
    solution = solve(scene, {"wardens": "SPENDER", "bo": rev03.steady})
    assert solution.tactics == {"Ann": "spender", "Bo": "steady"}
    assert solution.win["Wardens"] == approx(0.504253, abs=5e-7)


def test_advice_covers_buying_holding_and_defending():
    advice = solve(duel("best", "steady")).advice
    assert list(advice) == ["Ann"]
    buys, holds, defends, *_ = advice["Ann"]
    assert "100% when Bo is within 2 hits of going out" in buys
    assert re.match(r"Ann Holds in \d+% .* when Bo is on hex 6 or higher", holds)
    assert "when the attack is 7 or 8" in defends


def test_advice_follows_the_house_rules():
    dear = solve(duel("best", rules={"buy_costs": [30] * 4})).advice["Ann"]
    assert "Ann never gets to buy." in dear
    useless = solve(duel("best", bo=PENNILESS, rules={"results": {"6": {"hits": 0}}}))
    assert "Ann never buys." in useless.advice["Ann"]


@pytest.mark.parametrize(
    ("scene", "tactics", "kind", "words"),
    [
        ("the-night-gate", {}, Invalid, "Only Rev03"),
        ("the-toll-bridge", {}, Invalid, "two fighters.*tenfold simulate"),
        (parse_scene({"game": "rev03"}), {}, Invalid, "two fighters"),
        (duel(ann={"side": "Us"}, bo={"side": "us"}), {}, Invalid, "one side"),
        (duel(), {"Anne": "best"}, UnknownName, "Did you mean Ann"),
        (duel(), {"Ann": "bets"}, UnknownName, "Did you mean best"),
        (duel(), {"Ann": lambda state, me: None}, Invalid, "tenfold simulate"),
        (duel("best", "best", {"will": 30}, {"will": 30}), {}, TooLarge, "30,000.*simulate"),
        (
            duel("best", "best", {"endurance": 99}, {"endurance": 99}),
            {},
            TooLarge,
            "4,000,000.*simulate",
        ),
    ],
)
def test_what_cannot_be_solved_is_refused(scene, tactics, kind, words):
    with pytest.raises(kind, match=words):
        solve(scene, tactics)


def test_only_totals_that_blows_can_make_are_counted():
    assert size.hit_totals({0, 3, 5}, 10) == [0, 3, 5, 6, 8, 9]
