import csv
import io
import random
from itertools import product

import pytest

from tenfold import Invalid, TooLarge, UnknownName, lab, parse_scene
from tenfold.sim.builds.casting import Casting
from tests.sim.casts import fight, fighter, hero, long_conflict, random_fight
from tests.sim.test_sweeping import Page

THREES = fight(fighter("Ann", influences=3), fighter("Bo", influences=3))
WREN = hero(
    "Wren",
    skills={"Stealth": 2, "Boats": 1},
    traits={"Patient": 2, "Loyal": 1, "Boats": 1},
    tools={"Cloak": 1},
)
CONFLICT = long_conflict(WREN, skills=["Stealth"], difficulty=1)


def every_sheet(sheets, points):
    return [v for v in product(*(each.scale for each in sheets.ratings)) if sum(v) <= points]


@pytest.mark.parametrize(("scene", "name"), [(THREES, "Ann"), (CONFLICT, "Wren")])
def test_kinds_are_those_of_listing_every_sheet(scene, name):
    sheets = Casting(scene, None, None).role(name).sheets
    listed = {}
    for values in every_sheet(sheets, 12):
        listed.setdefault(sheets.plays_as(values), []).append(sum(values))
    found = {sheets.plays_as(k.values): (sum(k.values), k.sheets) for k in sheets.kinds(12)}
    assert found == {way: (min(costs), len(costs)) for way, costs in listed.items()}


@pytest.mark.parametrize("seed", range(20))
def test_sheets_that_count_as_one_give_the_same_runs(seed):
    chance = random.Random(seed)
    data = random_fight(chance, most=1)
    for entry in data["cast"]:
        entry["tactic"] = chance.choice(("steady", "spender", "guard", "sharp"))
    me = data["cast"][0]
    for key in chance.sample(("attacks_with", "defends_with"), chance.randint(0, 2)):
        me[key] = chance.choice(("mastery", "poise", "charm"))
    casting = Casting(parse_scene(data), None, None)
    role = casting.role(me["name"])
    kinds = {role.sheets.plays_as(kind.values): kind.values for kind in role.sheets.kinds(36)}
    values = tuple(chance.randint(1, 6) for _ in range(6))
    one, other = (
        casting.scenario_with(role.settings(each)).runs(seed, range(1, 6))
        for each in (values, kinds[role.sheets.plays_as(values)])
    )
    assert one == other


def test_losers_are_dropped_and_winners_confirmed_on_fresh_dice():
    seen = []
    found = lab.builds(THREES, "ann", 11, 2_000, seed=1, progress=lambda *n: seen.append(n))
    assert [each.confirmed for each in found.builds[:6]] == [True] * 5 + [False]
    assert (found.best.runs, found.builds[-1].runs) == (2_000, 250)
    assert sum(each.sheets for each in found.builds) == found.sheets == 462
    best = {name.lower(): value for name, value in found.best.ratings.items()}
    scene = fight(fighter("Ann", influences=best), fighter("Bo", influences=3))
    first, both = (lab.simulate(scene, runs, seed=1).win["Ann"] for runs in (2_000, 4_000))
    assert found.best.win == pytest.approx(2 * both - first)
    assert seen == sorted(seen)
    assert seen[-1][0] == seen[-1][1]
    assert found == lab.builds(THREES, "ann", 11, 2_000, seed=1, workers=2)


def test_what_beats_it_is_a_rivals_sheet_for_the_same_points():
    scene = fight(fighter("Ann", influences=1), fighter("Bo", influences=1, endurance=20))
    found = lab.builds(scene, "Ann", 8, 400, seed=1)
    assert (found.rival, found.beaten_by.points) == ("Bo", 8)
    assert found.beaten_by.win > 0.6
    assert "It is beaten if Bo has" in found.counter_verdict


def test_a_sheet_that_names_its_attack_keeps_it_and_says_so():
    scene = fight(
        fighter("Ann", attacks_with="charm"), fighter("Bo"), rules={"budget": {"influences": 9}}
    )
    found = lab.builds(scene, "Ann", 16, 1_000, seed=1)
    assert (found.best.ratings["Charm"], found.best.ratings["Mastery"]) == (6, 1)
    assert "Charm" not in found.idle
    assert ["attacks_with: charm" in found.remarks[0], "budget" in found.remarks[1]] == [True] * 2


def test_ascend_is_exact_and_the_best_of_every_sheet():
    found = lab.builds(CONFLICT, "Wren", 9)
    casting = Casting(CONFLICT, None, None)
    role = casting.role("Wren")
    chances = [
        casting.scenario_with(role.settings(values)).solve().win["heroes"]
        for values in every_sheet(role.sheets, 9)
        if sum(values) == 9 and values[1] == 0
    ]
    assert (found.method, found.best.win) == ("exact", pytest.approx(max(chances)))
    assert "Boats (skills)" in found.idle
    assert "Stealth" not in found.idle
    assert [each.win > 0.5 for each in found.counters][-2:] == [False, True]
    assert found.beaten_by == found.counters[-1]


def test_house_rules_set_ascends_scales():
    rules = {"highest_skill": 7, "highest_trait": 4, "traits_per_test": "1,3,3"}
    scene = long_conflict(hero("Wren", traits=dict.fromkeys("ABC", 1)), difficulty=7)
    best = lab.builds(scene, "Wren", 19, rules=rules).best
    assert best.ratings == {"Stealth": 7, "A": 4, "B": 4, "C": 4}


GANG = fight(fighter("Ann", party=True), fighter("Cy", party=True), fighter("Thug", count=2))
MANY = long_conflict(
    hero("Wren", traits=dict.fromkeys("ABCDEF", 1)),
    {"name": "Guard", "difficulty": 1},
    rules={"highest_trait": 6, "traits_per_test": [6, 6, 6]},
)


@pytest.mark.parametrize(
    ("scene", "name", "options", "refusal", "words"),
    [
        (GANG, "An", {}, UnknownName, "Did you mean Ann"),
        (GANG, "Thug 2", {}, Invalid, "Name the group: Thug"),
        (GANG, "Ann", {"against": "Cy"}, Invalid, "Name an opponent"),
        (GANG, "Ann", {"points": 5}, Invalid, "costs 6 points"),
        (GANG, "Ann", {"points": 10**9}, TooLarge, "points"),
        (GANG, "Ann", {"runs": 5_000_000}, TooLarge, "Ask for at most"),
        (GANG, "Ann", {"tactics": {"Ann": "cunning"}}, TooLarge, "Ask for at most"),
        (MANY, "Guard", {}, Invalid, "takes no turns"),
        (MANY, "Wren", {"points": 40}, TooLarge, "over 1,000 sheets"),
    ],
)
def test_bad_requests_are_refused_before_any_work(scene, name, options, refusal, words):
    with pytest.raises(refusal, match=words):
        lab.builds(scene, name, **options, progress=lambda *_: pytest.fail("It began."))


def test_ctrl_c_at_any_step_keeps_what_is_finished():
    steps, results = [], []
    whole = lab.builds(THREES, "Ann", 7, 40, seed=1, progress=lambda *n: steps.append(n))
    for step in steps[:-1]:

        def stop(*now, step=step):
            if now == step:
                raise KeyboardInterrupt

        with pytest.raises(lab.Interrupted) as caught:
            lab.builds(THREES, "Ann", 7, 40, seed=1, progress=stop)
        results.append(partial := caught.value.partial)
        assert ("so far" in partial.verdict, len(partial.builds)) == (True, 3)
    assert (results[0].best.confirmed, results[-1].builds) == (False, whole.builds)
    assert "stopped early" in results[0].html()


def test_users_text_stays_text():
    name, skill = "=1+1", r"@$\x$<script>"
    scene = long_conflict(hero(name, skills={skill: 2}, traits={"<img src=x>": 1}))
    found = lab.builds(scene, name)
    header, first, *_ = csv.reader(io.StringIO(found.csv()))
    assert (first[1], f"'{skill}" in header) == (f"'{name}", True)
    page = Page(found.html())
    assert page.tags.count("svg") == 4
    assert not {"script", "img", "link"} & set(page.tags)
