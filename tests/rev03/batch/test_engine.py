"""The batch engine gives the referee's runs."""

import subprocess
import sys
from random import Random

import pytest
from msgspec.structs import replace

from tenfold import Invalid, Table, lab, parse_scene
from tenfold.core.dice import SeededDice
from tenfold.rev03 import steady
from tenfold.rev03.lab.engine import BatchEngine
from tenfold.rev03.lab.engine.dice import faces_of
from tenfold.sim.playing import play_together
from tenfold.sim.scenario import dice_of
from tenfold.sim.simulation import scenario_of
from tenfold.sim.workers import Workers
from tests.sim.casts import fight, fighter, random_fight

TACTICS = ("steady", "spender", "guard", "sharp")


def on_each_engine(scenario, seed, numbers):
    """The runs of the referee, of the engine as plain Python, and of the engine compiled."""
    yield scenario.on_engine("referee", 0).runs(seed, numbers)
    for compiles in (False, True):
        batch = scenario.on_engine("batch", 0)
        batch._batch = BatchEngine(
            batch.state, batch.tactic_names, batch.threats, compiles=compiles
        )
        yield batch.runs(seed, numbers)


def random_table(random):
    data = random_fight(random, most=3)
    for entry in data["cast"]:
        entry["tactic"] = random.choice(TACTICS)
    return Table.start(parse_scene(data), SeededDice(random.random()))


def played_a_while(random, table):
    """Leaves wounds, waits, Holds, banks, effects, orders and perhaps an unsettled attack."""
    table.play("begin")
    for _ in range(random.randint(1, 25)):
        state = table.state
        if state.is_decided:
            break
        me, other = random.sample(state.on_track(), 2)
        if state.action:
            asked = state.action.asked
            line = f'allow "{state.by_id(asked[0]).name}"' if asked else "settle"
        elif random.random() < 0.2:
            numbers = f"--deals {random.randint(-2, 2)} --resets {random.randint(-2, 2)}"
            effect = f"E{random.randint(1, 3)} --ticks {random.randint(1, 9)}"
            line = f'effect "{me.name}" {effect} {numbers}'
        elif not (due := state.to_call()):
            line = "advance"
        elif due[0].will.source < 3 or random.random() < 0.15:
            line = f'hold "{due[0].name}"'
        elif random.random() < 0.3:
            table.play(f'act "{due[0].name}" design --setup {random.choice(("hits", "movement"))}')
            line = "settle"
        else:
            line = f'act "{due[0].name}" charm --on "{(other if me is due[0] else me).name}"'
        table.play(line)
    if random.random() < 0.3:
        me, other = random.sample(table.state.cast, 2)
        table.play(f'hand "{me.name}" --on "{other.name}"')
    return table


@pytest.mark.parametrize("is_under_way", [False, True])
def test_both_engines_give_the_same_runs_of_random_fights(is_under_way):
    for case in range(60):
        random = Random(case)
        table = (
            played_a_while(random, random_table(random)) if is_under_way else random_table(random)
        )
        referee, *others = on_each_engine(scenario_of(table, {}, None), case - 9, range(8, 12))
        assert others == [referee, referee], f"case {case}"


def test_cunning_plays_the_same_on_both_engines():
    cast = fighter("Ann", endurance=4), fighter("Bo", endurance=2, count=2, side="thugs")
    scenario = scenario_of(Table.start(fight(*cast, party="thugs")), {"Ann": "cunning"}, None)
    referee, *others = on_each_engine(scenario, 1, range(1, 3))
    assert others == [referee, referee]


def test_a_rule_that_changes_in_only_one_engine_is_noticed(monkeypatch):
    monkeypatch.setattr("tenfold.rev03.rules.settling.update_waits", lambda *_: None)
    scenario = scenario_of(Table.start(fight()), {}, None)
    referee, interpreted, _ = on_each_engine(scenario, 1, range(1, 30))
    assert referee != interpreted


def test_a_run_that_outlasts_its_first_dice_is_played_whole():
    rules = {"results": {row: {"hits": int(row == 9)} for row in range(10)}}
    scenario = scenario_of(Table.start(fight(rules=rules)), {}, None)
    referee, *others = on_each_engine(scenario, 1, range(1, 3))
    assert others == [referee, referee]
    assert min(referee.actions) > 100


@pytest.mark.parametrize("seed", [0, -7, 123_456, 10**30])
def test_the_compiled_dice_are_pythons(seed):
    numbers = range(60, 130)
    expected = [[dice.roll(10) for _ in range(330)] for dice in (dice_of(seed, n) for n in numbers)]
    assert faces_of(seed, numbers, 330).tolist() == expected


def test_a_result_says_which_engine_played_and_is_otherwise_the_same():
    found = lab.simulate("the-toll-bridge", 40, seed=2)
    referee = lab.simulate("the-toll-bridge", 40, seed=2, engine="Referee")
    assert (found.engine, referee.engine) == ("batch", "referee")
    assert replace(found, engine="referee") == referee


def test_old_seeds_give_the_runs_that_they_gave():
    found = lab.simulate("the-toll-bridge", 500, seed=1)
    assert (found.win["wardens"], found.length.mean) == (0.514, 18.014)


@pytest.mark.parametrize("tactic", ["best", lambda state, me: steady(state, me)])
def test_what_the_engine_lacks_runs_on_the_referee_unless_it_is_forced(tactic):
    scene = fight(fighter("Ann", endurance=2, will=2), fighter("Bo", endurance=2, will=2))
    assert lab.simulate(scene, 2, tactics={"Ann": tactic}).engine == "referee"
    with pytest.raises(Invalid, match="batch engine cannot play"):
        lab.simulate(scene, 2, tactics={"Ann": tactic}, engine="batch")


def test_a_small_job_loads_no_compiler():
    code = (
        "import sys; from tenfold import lab; found = lab.simulate('the-toll-bridge', 50);"
        "print(found.engine, *{'numpy', 'numba'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code]).strip() == b"batch"


def test_a_large_job_runs_where_there_is_no_compiler(monkeypatch):
    expected = lab.simulate(fight(), 20, seed=1)
    monkeypatch.setattr("tenfold.rev03.lab.fight._WORTH_COMPILING", 0)
    monkeypatch.setitem(sys.modules, "numba", None)
    monkeypatch.setattr(BatchEngine, "_compiled", None)
    assert lab.simulate(fight(), 20, seed=1) == expected


def test_the_measures_of_a_run_are_what_happened_in_it():
    table = Table.start(fight(fighter("Ann", tactic="spender"), fighter("Bo", tactic="guard")))
    for line in ("begin", "adjust Ann --hits 11", "adjust Bo --hits 10 --hex 0", "advance"):
        table.play(line)
    found = lab.simulate(table, 3, seed=1)
    assert (found.actions, found.margin, found.comebacks, found.first_mover) == (1, 1, 0, 1)
    assert [(each.bought, each.defended, each.out) for each in found.cast] == [(1, 0, 0), (0, 0, 1)]


def test_two_versions_of_a_scene_share_their_dice_run_for_run():
    versions = [
        scenario_of(Table.start(fight(rules={"hexes": hexes})), {}, None).on_engine(None, 0)
        for hexes in (8, 10)
    ]
    ((short, long),) = play_together(Workers(), versions, 1, range(1, 200), tuple)
    assert long == versions[1].runs(1, range(1, 200))
    assert sum(short.length) < sum(long.length)
    assert sum(one == other for one, other in zip(short.winner, long.winner, strict=True)) > 140
