import numpy as np
import pytest

from tenfold import ascend, lab, rev03
from tests.sim.casts import fight

POOL = lab.pool_odds(3, 2)
VARY = {"Ann.life": "1"}


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: lab.pool_odds("5", 3), "dice must be int, not str"),
        (lambda: lab.pool_odds(5, 2.5), "skill must be int, not float"),
        (lambda: lab.pool_odds(5, 3, None), "difficulty must be int, not None"),
        (lambda: lab.pool_odds(5, 3, need=True), "need must be int, not bool"),
        (lambda: lab.pool_odds(5, 3, rules=rev03.Rules()), "rules must be"),
        (lambda: lab.improvements(5), "pool must be PoolOdds"),
        (lambda: lab.contest_odds(POOL, 5), "second must be PoolOdds"),
        (lambda: lab.group_odds(POOL), "pools must be"),
        (lambda: lab.conflict_odds([POOL, 3], 2, 2), r"pools\[1\] must be PoolOdds"),
        (lambda: lab.conflict_odds(POOL, "6", 3), "goal must be int"),
        (lambda: lab.action_odds(buy="yes"), "buy must be bool"),
        (lambda: lab.action_odds(difficulty=2.0), "difficulty must be"),
        (lambda: lab.action_odds(rolled="8"), "rolled must be int"),
        (lambda: lab.action_odds(rules=ascend.Rules()), "rules must be"),
        (lambda: lab.solve(fight().data), "scene must be Scene, .*not dict"),
        (lambda: lab.solve(fight(), ["best"]), "tactics must be"),
        (lambda: lab.simulate(None), "scene must be Scene, Table"),
        (lambda: lab.simulate(fight(), 1e4), "runs must be int, not float"),
        (lambda: lab.simulate(fight(), 1, seed=0.5), "seed must be int"),
        (lambda: lab.simulate(fight(), 1, tactics={"Ann": 3}), r"tactics\['Ann'\] must be"),
        (lambda: lab.simulate(fight(), 1, conflict=1), "conflict must be"),
        (lambda: lab.simulate(fight(), 1, workers="2"), "workers must be int"),
        (lambda: lab.simulate(fight(), 1, progress=True), "progress must be"),
        (lambda: lab.replay(fight(), "1", seed=1), "run must be int"),
        (lambda: lab.sweep(fight(), "Ann.life=1..3"), "vary must be"),
        (lambda: lab.sweep(fight(), {1: "1"}), "key of vary must be str"),
        (lambda: lab.sweep(fight(), VARY, tactics="guard"), "tactics must be"),
        (lambda: lab.sweep(fight(), VARY, scheduler=8786), "scheduler must be"),
    ],
)
def test_an_argument_of_the_wrong_type_is_named(call, words):
    with pytest.raises(TypeError, match=words):
        call()


def test_numpys_integers_are_whole_numbers():
    assert lab.pool_odds(*np.array([60, 3])).passes == lab.pool_odds(60, 3).passes
    runs, seed = np.array([5, 1])
    assert lab.simulate(fight(), runs, seed=seed) == lab.simulate(fight(), 5, seed=1)
