import csv
import io
from collections import Counter

import pytest

from tenfold import Invalid, SceneError, Table, TooLarge, UnknownName, lab
from tenfold.sim import paired
from tenfold.sim.game_lab import lab_of
from tenfold.sim.measures import Sample, measures_of
from tenfold.sim.simulation import scenario_of
from tests.sim.casts import fight, fighter, hero, long_conflict
from tests.sim.test_sweeping import Page

SHARP = {"Ann": "sharp", "Bo": "sharp"}
HUNGRY = fight(fighter("Ann", life=1, will=3, extra_normal=True), fighter("Bo", tactic="sharp"))


def test_each_version_is_what_simulate_gives():
    found = lab.compare(HUNGRY, {"Hexes": "10", "rules.buy_costs.1": 3}, 300, seed=2)
    assert [(c.key, c.before, c.after) for c in found.changes] == [
        ("hexes", "8", "10"),
        ("buy_costs.1", "4", "3"),
    ]
    changed = fight(*HUNGRY.data["cast"], rules={"hexes": 10, "buy_costs": [3, 3, 5, 6]})
    for version, scene in (("before", HUNGRY), ("after", changed)):
        played = lab.simulate(scene, 300, seed=2)
        ann, bo = played.cast
        expected = {
            "length": played.length.mean,
            "actions": played.actions,
            "margin": played.margin,
            "comebacks": played.comebacks,
            "first_mover": played.first_mover,
            "starved": ann.starved,
            "bought": bo.bought,
            "defended": bo.defended,
            "held": ann.held,
        }
        assert all(expected.values())
        figures = {key: getattr(found.measures[key], version) for key in expected}
        assert figures == pytest.approx(expected)
        assert getattr(found.win["Bo"], version) == pytest.approx(played.win["Bo"])
    assert found.remarks == ()


def test_a_new_value_is_shown_as_the_rules_spell_it():
    (change,) = lab.compare(fight(), {"defender_resets": "no"}, 1).changes
    assert (change.before, change.after) == ("true", "false")


@pytest.mark.parametrize("rule", [{"results": "{7: {hits: 5}}"}, {"results.7": {"Hits": 5}}])
def test_changing_one_number_of_the_result_table_keeps_the_scenes_others(rule):
    scene = fight(rules={"results": {7: {"movement": 3}, 8: {"hits": 12}}})
    found, one = (lab.compare(scene, each, 30, seed=1) for each in (rule, {"results.7.hits": 5}))
    assert found.measures == one.measures
    assert "hits: 5" in found.changes[0].after


def test_engines_and_workers_give_the_same():
    def run(**how):
        found = lab.compare(HUNGRY, {"graze": 3, "surprise": 0}, 150, seed=1, **how)
        return found.win, found.measures, found.remarks

    assert run(engine="referee") == run(engine="batch", workers=2)


@pytest.mark.parametrize(
    ("rule", "at_most"),
    [({"hexes": 10}, 0.99), ({"bought_result": 5}, 1)],
    ids=["most runs differ", "few runs differ"],
)
def test_intervals_cover_the_truth_19_times_in_20_and_gain_by_the_pairing(rule, at_most):
    scenarios = [
        scenario_of(Table.start(fight(rules=rules)), SHARP, None).on_engine("batch", 10**6)
        for rules in ({}, rule)
    ]
    wanted = ("win Ann", "length", "spread", "margin", "comebacks")
    measures = measures_of(scenarios[0], lab_of(HUNGRY.game).measures)
    measures = [each for each in measures if each.key in wanted]
    old, new = (Sample(measures, s.runs(0, range(1, 100_001))).figures for s in scenarios)
    covered, reaches = Counter(), Counter()
    for seed in range(1, 301):
        runs = [each.runs(seed, range(1, 201)) for each in scenarios]
        for each in measures:
            pairs = Counter(zip(*map(each.readings, runs), strict=True))
            before, after = (each.figure(paired.one_version(pairs, n)) for n in (0, 1))
            reach = paired.reach(pairs, each.kind)
            covered[each.key] += abs(after - before - new[each.key] + old[each.key]) <= reach
            reaches[each.key] += reach / 300
    assert all(0.92 < covered[key] / 300 <= at_most for key in wanted), covered
    unpaired = 1.96 * (2 * 0.25 / 200) ** 0.5
    assert reaches["win Ann"] < 0.85 * unpaired


def test_an_interval_is_never_surer_than_its_runs():
    low, high = lab.compare(fight(), {"graze": 2}, 100, seed=1).win["Ann"].interval
    assert (-low, high) == pytest.approx((0.028, 0.028), abs=0.001)
    few = lab.compare(fight(), {"hexes": 16}, 29, seed=1)
    assert (few.measures["length"].interval, few.measures["length"].clear) == (None, False)
    assert few.verdict == "There are too few runs to tell."


def test_a_version_that_never_ends_has_no_length():
    found = lab.compare(fight(), {"max_hits": 0}, 40, seed=1)
    assert (found.measures["unfinished"].change, found.measures["length"].change) == (1, None)
    assert "Unfinished" in found.html()


@pytest.mark.parametrize(
    "rule", [{"bought_result": 8}, {"critical_movement": 1}, {"hexes": 16}], ids=str
)
def test_rev03s_stated_numbers_agree_with_the_solver(rule):
    cast = [fighter("Ann", tactic="spender", endurance=6), fighter("Bo", endurance=6)]
    found = lab.compare(fight(*cast), rule, 20_000, seed=1, workers=1)
    before, after = (lab.solve(fight(*cast, rules=rules)) for rules in ({}, rule))
    low, high = found.measures["length"].interval
    assert found.measures["length"].clear
    assert abs(after.ticks - before.ticks - (low + high) / 2) < high - low


@pytest.mark.parametrize(
    "rule", [{"highest_skill": 1}, {"highest_trait": 1}, {"traits_per_test": "1,1,1"}], ids=str
)
def test_ascend_is_exact_in_every_measure(rule):
    scene = long_conflict(hero("Wren"), hero("Ash"), goal=5, limit=3)
    exact, played = (lab.compare(scene, rule, 400, seed=1, exact=e) for e in (True, False))
    assert (exact.method, played.method) == ("exact", "simulated")
    assert list(exact.measures) == ["unfinished", "length", "spread", "margin", "comebacks"]
    assert exact.win["heroes"].change < 0
    for solved, sampled in zip(exact.differences, played.differences, strict=True):
        low, high = sampled.interval
        assert abs(solved.change - sampled.change) < high - low
        assert solved.before == pytest.approx(sampled.before, rel=0.1, abs=0.05)


def test_comebacks_and_margins_of_a_conflict_small_enough_to_count():
    """One die that passes half of the time, two Successes before two failures."""
    coin = hero("Wren", skills={"Stealth": 4}, traits={"Patient": 1})
    found = lab.compare(long_conflict(coin, goal=2, limit=2), {"helpers": 0}).measures
    figures = [found[key].before for key in ("length", "spread", "margin", "comebacks")]
    assert figures == pytest.approx([2.5, 0.5, 1.5, 0.25])


@pytest.mark.parametrize(
    ("scene", "rules", "tactics", "why"),
    [
        (fight(), {"buy_costs": "1,1,1,1"}, None, "Nobody bought, since steady never does"),
        (fight(), {"hexes": 9, "graze": 0}, None, "given the other rules. Nobody defended"),
        (fight(), {"buy_costs.3": 9}, SHARP, "priced only at level 1"),
        (fight(), {"bought_result": 5}, {"Ann": "spender"}, "the same hits and movement"),
        (fight(), {"hexes": 8}, None, "has that value already"),
        (fight(), {"surprise": 5}, None, "Nobody is surprised"),
        (long_conflict(), {"highest_skill": 8}, None, "No Skill in use is over 2"),
        (long_conflict(), {"traits_per_test": [1, 3, 3]}, None, "more than 2 Traits"),
        (long_conflict(), {"traits_per_test.0": 2}, None, "brief uses the first"),
    ],
)
def test_a_rule_that_changes_nothing_is_explained(scene, rules, tactics, why):
    (remark,) = lab.compare(scene, rules, 120, seed=1, tactics=tactics).remarks
    assert remark.startswith(f"{[*rules][-1]} changed nothing")
    assert why in remark


def test_a_sweep_has_the_measures_and_explains_idle_axes():
    vary = {"hexes": [8, 10], "buy_costs.1": "3..4", "Ann.tactic": "steady,spender"}
    swept = lab.sweep(fight(), vary, 100, seed=1)
    short, long = swept.cells[0], swept.cells[4]
    assert (short.method, round(short.length), round(long.length)) == ("exact", 16, 24)
    assert short.measures["actions"] == lab.solve(fight()).actions
    assert short.measures["margin"] == pytest.approx(lab.simulate(fight(), 100, seed=1).margin)
    assert ("actions" in short.sampled, "margin" in short.sampled) == (False, True)
    assert "margin" in next(csv.DictReader(io.StringIO(swept.csv())))["sampled"].split()
    assert swept.remarks == (
        "rules.buy_costs.1 changed nothing where Ann.tactic is steady. Nobody bought, since steady "
        "never does. Give someone the tactic sharp or spender.",
    )
    assert '"ticks","spread","actions","margin"' in swept.csv()


def test_a_sweep_names_values_that_are_alike():
    wren = hero("Wren", skills={"Stealth": 2, "Locks": 1, "Boats": 1})
    scene = long_conflict(wren, skills=["Stealth", "Locks"])
    assert lab.sweep(scene, {"Wren.Locks": "1..3", "Wren.Boats": "1..2"}).remarks == (
        "Wren.skills.Locks gives the same figures at 1 and 2. A Hero Tests only with its highest "
        "Skill that suits.",
        "Wren.skills.Boats changed nothing. This conflict is Tested only with Stealth or Locks.",
    )


@pytest.mark.parametrize(
    ("rules", "runs", "refusal", "words"),
    [
        ({}, 10, Invalid, "The keys are hexes"),
        ({"hexs": 9}, 10, UnknownName, "Did you mean hexes"),
        ({"hexes": 17}, 10, SceneError, "17 is too high"),
        ({"hexes": "9,10"}, 10, Invalid, "one value.*tenfold sweep"),
        ({"hexes": "9..12"}, 10, Invalid, "one value.*tenfold sweep"),
        ({"Ann.life": 3}, 10, Invalid, "Ann.life is not a house rule.*tenfold sweep"),
        ({"buy_costs": "4"}, 10, Invalid, r"as in \[3, 4, 5, 6\], or name one item"),
        ({"hexes": "[9"}, 10, Invalid, "cannot be read"),
        ({"buy_costs": "1,1,1,1", "buy_costs.1": 2}, 10, Invalid, "the same thing"),
        ({f"results.{n}": 1 for n in range(17)}, 10, TooLarge, "At most 16"),
        ({"hexes": 9}, 0, Invalid, "from 1 up"),
        ({"hexes": 9}, 10**8, TooLarge, "10,000,000 runs"),
    ],
)
def test_bad_requests_are_refused_before_any_work(rules, runs, refusal, words):
    with pytest.raises(refusal, match=words):
        lab.compare(fight(), rules, runs, progress=lambda *_: pytest.fail("It began."))


def test_ctrl_c_keeps_the_runs_so_far():
    def stop(done, planned):
        raise KeyboardInterrupt

    with pytest.raises(lab.Interrupted) as caught:
        lab.compare(fight(), {"hexes": 12}, 5_000, seed=1, workers=1, progress=stop)
    partial = caught.value.partial
    assert partial.measures == lab.compare(fight(), {"hexes": 12}, partial.runs, seed=1).measures
    assert "of 5,000 (stopped early)" in partial.basis


def test_users_text_stays_text():
    name = r"=$\x$<script>🎲"
    scene = fight(fighter(name), fighter("Bo", side="<img src=x>"), title="</title><script>")
    found = lab.compare(scene, {"hexes": 9}, 40, seed=1)
    header, first, *_ = csv.reader(io.StringIO(found.csv()))
    assert (header[:2], first[0]) == (["measure", "before"], f"win {name}")
    page = Page(found.html())
    assert page.tags.count("svg") == 3
    assert not {"script", "img", "link"} & set(page.tags)
    assert f"Win: {name}" in page.lettering
