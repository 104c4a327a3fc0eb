"""`sharp` and `cunning`, and the tactics that a host adds."""

import pytest

from tenfold import Invalid, Table, UnknownName, lab
from tenfold.cli.lab.hosting import add_tactics
from tenfold.rev03 import Allow, Defend, Hold, Settle, cunning, sharp
from tenfold.rev03.tactics import TACTICS
from tests.sim.casts import fight, fighter

ARMED = {"Knife": {"max_hits": 2}, "Sword": {"max_hits": 6}}


def after(*lines, cast=(), **keys):
    table = Table.start(fight(*cast, **keys))
    for line in ("begin", "advance", *lines):
        table.play(line)
    return table


def choice(tactic, table, name="Ann"):
    return tactic(table.state, table.state.character(name))


def test_sharp_buys_a_finishing_blow_at_the_scenes_own_prices_and_rows():
    assert not choice(sharp, after()).buy
    assert choice(sharp, after("adjust Bo --hits 10")).buy
    assert not choice(sharp, after("adjust Bo --hits 10", rules={"buy_costs": [10] * 4})).buy
    assert choice(sharp, after(rules={"bought_result": 8})).buy


@pytest.mark.parametrize(("face", "answer"), [(2, Allow), (7, Defend), (8, Defend), (9, Allow)])
def test_sharp_defends_when_that_pays(face, answer):
    assert type(choice(sharp, after(f"act Bo mastery --on Ann --roll {face}"))) is answer


def test_sharp_puts_green_movement_on_a_target_who_stays_standing():
    attack = "act Ann mastery --on Bo --roll 8", "allow Bo"
    table = after(*attack)
    assert choice(sharp, table) == Settle(table.state.character("Bo").id)
    assert choice(sharp, after("adjust Bo --hits 8", *attack)) == Settle()


def test_sharp_takes_the_best_weapon_and_influence_and_every_result_names_the_weapon():
    cast = fighter("Ann", weapons=ARMED, attacks_with="charm"), fighter("Bo")
    act = choice(sharp, after(cast=cast))
    assert (act.influence, act.weapon) == ("mastery", "Sword")
    plain, keen = (lab.simulate(fight(*cast), 1, tactics={"Ann": t}) for t in ("steady", "sharp"))
    assert (plain.cast[0].weapon, keen.cast[0].weapon) == ("Knife", "Sword")
    assert "never with Sword" in plain.remarks[0]
    assert not keen.remarks
    assert lab.solve(fight(*cast)).weapons == {"Ann": "Knife"}
    swept = lab.sweep(fight(*cast), {"Bo.life": [1]})
    assert swept.weapons == {"Ann": "Knife"}


@pytest.mark.parametrize("tactic", [sharp, cunning])
def test_a_hidden_opponent_changes_nothing_until_it_attacks(tactic):
    cast = fighter("Ann", side="a"), fighter("Bo", side="b")
    lurker = fighter("Cy", side="b", hidden=True, endurance=1)
    table = after(cast=(*cast, lurker))
    assert choice(tactic, table) == choice(tactic, after(cast=cast))
    table.play("yield Bo")
    assert type(choice(tactic, table)) is Hold
    table.play("act Cy mastery --on Ann --roll 8")
    table.commit(choice(tactic, table))
    assert not table.state.action.asked


@pytest.mark.parametrize("tactic", [sharp, cunning])
@pytest.mark.parametrize("before", [(), ("end",)])
def test_a_blast_is_answered_in_a_challenge_and_outside_one(tactic, before):
    cast = fighter("Ann", side="a"), fighter("Cy", side="a"), fighter("Bo", side="b")
    table = after(*before, "act Bo mastery --on Ann --on Cy --roll 8", cast=cast)
    table.commit(choice(tactic, table))
    assert table.state.action.targets[0].defence


def test_cunning_waits_for_the_will_to_buy_a_certain_win_and_says_why():
    table = after("adjust Ann --source 2", "adjust Bo --hits 10 --hex 4")
    move = choice(TACTICS["cunning"], table)
    assert type(move.command) is Hold
    assert move.reason == (
        "Ann looked ahead, and Holding, to reclaim Will, turned out better than rolling against Bo."
    )
    assert choice(TACTICS["cunning"], table) == move


def test_two_who_are_cunning_finish_their_duel():
    scene = fight(fighter("Ann", endurance=4), fighter("Bo", endurance=4))
    assert (
        lab.simulate(scene, 2, seed=1, tactics={"Ann": "cunning", "Bo": "cunning"}).unfinished == 0
    )


def test_sharp_beats_steady():
    found = lab.simulate("the-toll-bridge", 600, seed=1, tactics={"wardens": "sharp"})
    assert found.interval["wardens"][0] > 0.85


def test_the_solver_refuses_a_tactic_that_looks_at_hits():
    with pytest.raises(Invalid, match="sharp may look at hits"):
        lab.solve(fight(), {"Ann": "sharp"})
    assert lab.sweep(fight(), {"Ann.tactic": "sharp"}, 5).cells[0].method == "simulated"


MINE = '''
from tenfold import rev03

def timid(state, me):
    """Never attacks."""
    return rev03.Hold(me.id)

def loaded(state, me):
    return rev03.Act(me.id, "mastery", ("Bo",), roll=9)

def broken(state, me):
    raise SystemExit

def sharp(state, me): ...
'''


@pytest.fixture
def mine(tmp_path, monkeypatch):
    monkeypatch.setitem(vars(TACTICS), "added", {})
    (tmp_path / "mine.py").write_text(MINE)
    return lambda name: add_tactics([f"{tmp_path / 'mine.py'}:{name}"])


def test_a_host_adds_a_tactic_and_a_request_cannot(mine, tmp_path):
    with pytest.raises((UnknownName, Invalid)):
        after(f"hand Ann --tactic {tmp_path / 'mine.py'}:timid")
    mine("timid")
    assert TACTICS["timid"].__doc__ == "Never attacks."
    assert after("hand Ann --tactic timid").state.character("Ann").pilot.tactic == "timid"
    assert type(choice(TACTICS["timid"], after()).command) is Hold
    with pytest.raises(Invalid, match="already a tactic"):
        mine("sharp")


@pytest.mark.parametrize("name", ["loaded", "broken"])
def test_steady_stands_in_for_a_hosts_tactic_that_fails_or_cheats(mine, name):
    mine(name)
    move = choice(TACTICS[name], after())
    assert move.command == choice(TACTICS["steady"], after())
    assert move.reason == f"The tactic {name} failed, so steady chose."


def test_an_installed_package_adds_a_tactic(tmp_path, monkeypatch):
    (tmp_path / "my_tactics.py").write_text(MINE)
    (info := tmp_path / "my_tactics-1.dist-info").mkdir()
    (info / "METADATA").write_text("Name: my-tactics\nVersion: 1\n")
    points = "[tenfold.rev03.tactics]\nshy = my_tactics:timid\nlost = my_tactics:nowhere\n"
    (info / "entry_points.txt").write_text(points)
    monkeypatch.syspath_prepend(tmp_path)
    assert list(type(TACTICS)())[-2:] == ["cunning", "shy"]
