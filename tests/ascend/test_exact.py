"""A long conflict's exact answer, against the referee played through every fall of the dice."""

from collections import Counter
from itertools import cycle, islice
from math import comb

import pytest

from tenfold import SetDice, Table, load_scene
from tenfold.ascend import GAME
from tenfold.ascend.lab import LAB
from tenfold.ascend.rules.plan import plan_test
from tests.ascend.tables import table_after

OPEN = "conflict Siege --goal 4 --limit 2 --against Guard --skill Stealth"


def played_out(scenario):
    """The chance of each ending: its winner, its length and who made the last Test."""
    ends, pending = Counter(), Counter({scenario.state: 1.0})
    length = 0
    for id in islice(cycle(scenario.turns), 100):
        later, has_tested = Counter(), False
        for state, chance in pending.items():
            if (test := scenario.tactics[id](state, state.by_id(id))) is None:
                later[state] += chance
                continue
            pool, has_tested = plan_test(state, test).pool, True
            hit = max(0, pool.target + 1) / 10
            for hits in range(pool.dice + 1):
                share = chance * comb(pool.dice, hits) * hit**hits * (1 - hit) ** (pool.dice - hits)
                dice = SetDice([0] * hits + [9] * (pool.dice - hits))
                after = GAME.draft(state, test, dice).state
                if (standing := after.conflicts[0].standing) != "open":
                    ends[standing, length + 1, id] += share
                elif share:
                    later[after] += share
        pending, length = later, length + has_tested
    return ends


@pytest.mark.parametrize(
    "lines",
    [
        [],
        ["test Wren Stealth --conflict Siege --roll 9", "award Wren", "assist Ash Bold --for Maud"],
        ["call Ash --conflict Siege --need 2 --difficulty 0", "call Pip", "pose Wren"],
        ["call Ash Maud Pip --group --conflict Siege", "test Ash Weaponry --roll 0"],
        ["rule lowest_target 1", "rule traits_per_test [1, 1, 2]", "rule highest_trait 1"],
    ],
)
def test_it_is_exact_from_wherever_the_table_stands(lines):
    scenario = LAB.scenario(table_after(OPEN, *lines).state, {"heroes": "brief"}, None)
    exact, ends = scenario.solve(), played_out(scenario)

    def total(part, value, standing=None):
        return sum(
            p for end, p in ends.items() if end[part] == value and standing in (None, end[0])
        )

    assert exact.win == pytest.approx({"heroes": total(0, "won"), "opposition": total(0, "lost")})
    assert exact.lengths == pytest.approx({n: total(1, n) for n in exact.lengths})
    assert exact.out == pytest.approx({id: total(2, id, "lost") for id in scenario.turns})
    assert exact.length == pytest.approx(sum(end[1] * p for end, p in ends.items()))


@pytest.mark.parametrize(
    ("scene", "figures"),
    [("borrowed-light-2", [0.515, 0.903]), ("borrowed-light-3", [0.201, 0.702])],
)
def test_an_estimate_ranges_from_one_trait_to_two(scene, figures):
    state = Table.start(load_scene(scene)).state
    plays = LAB.plays(state)
    assert [play.label for play in plays] == ["with one Trait", "with two Traits"]
    found = [LAB.scenario(state, {"heroes": play.tactic}, None).solve() for play in plays]
    assert [each.win["heroes"] for each in found] == pytest.approx(figures, abs=0.001)
