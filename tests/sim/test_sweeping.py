import csv
import io
import itertools
import os
import socket
from html.parser import HTMLParser

import pytest
from distributed import LocalCluster

from tenfold import Invalid, Refusal, SceneError, TooLarge, UnknownName, lab, parse_scene
from tenfold.rev03 import guard, steady
from tenfold.sim.grid import Grid
from tests.sim.casts import about, fight, fighter, hero, long_conflict

GANG = fight(fighter("Ann", party=True), fighter("Thug", side="gang", minion=True, count=2))


def test_a_duel_is_exact_and_a_larger_fight_is_what_simulate_gives():
    exact, simulated = lab.sweep(GANG, {"Thug.count": [1, 2]}, 100, seed=4).cells
    duel = fight(fighter("Ann"), fighter("Thug", side="gang", minion=True))
    assert (exact.method, exact.runs, exact.win) == ("exact", None, lab.solve(duel).win)
    found = lab.simulate(GANG, 100, seed=4)
    assert (simulated.method, simulated.runs) == ("simulated", 100)
    assert (simulated.win, simulated.interval) == (found.win, found.interval)


def test_tactics_can_be_varied():
    def mine(state, me):
        return steady(state, me)

    cells = lab.sweep(fight(), {"ann.Tactic": ["steady", "spender", mine]}, 10).cells
    assert [cell.win["Ann"] for cell in cells[:2]] == pytest.approx([0.524761, 0.504253], abs=1e-6)
    assert (cells[2].values, cells[2].method) == ({"Ann.tactic": "mine"}, "simulated")


def test_exact_and_simulated_long_conflicts_agree():
    ash = hero("Ash", skills={"Stealth": 0}, tools={"Cloak": 3})
    scene = long_conflict(hero("Wren"), ash, rules={"lowest_target": 0})
    vary = {"Slip past.difficulty": "0,2", "Wren.tactic": "brief,vested"}
    exact, played = (lab.sweep(scene, vary, 600, seed=1, exact=e).cells for e in (True, False))
    for solved, simulated in zip(exact, played, strict=True):
        assert (solved.method, simulated.method) == ("exact", "simulated")
        assert about(simulated, "heroes", solved.win["heroes"])
        assert simulated.length == pytest.approx(solved.length, rel=0.06)
    assert exact[0].win["heroes"] < exact[1].win["heroes"]


def test_a_cell_too_large_for_exact_odds_is_simulated(monkeypatch):
    monkeypatch.setattr("tenfold.rev03.lab.solver.size.MOST_STATES", 5)
    cells = lab.sweep(fight(), {"Ann.life": [1]}, 5).cells
    assert [cell.method for cell in cells] == ["simulated"]


def test_a_duel_too_large_for_best_is_left_out_and_said_so():
    large = {"will": 30, "endurance": 99, "life": 1}
    scene = fight(fighter("Ann", tactic="best", **large), fighter("Bo", **large))
    swept = lab.sweep(scene, {"Bo.tactic": "best"}, workers=1)
    assert (swept.cells, swept.too_large, swept.stopped) == ((), ({"Bo.tactic": "best"},), False)
    assert '"best","too large"' in swept.csv()


def scene_with(scene, name, value):
    grid = Grid(scene, {name: value})
    return grid.scene_at(next(grid.points()))


def test_names_reach_into_sheets_and_rules_however_they_were_written():
    scene = parse_scene("""
        Game: Rev03
        RULES: {Buy Costs: [1, 2, 3, 4], results: {8: {hits: 7}}}
        Cast:
          - {Name: Dr. No, Influences: 2, LIFE: 1, side: Them, weapons: {Axe: {max_hits: 3}}}
          - {name: Ann, influences: 3, life: 1, Side: them}
    """)
    influences = scene_with(scene, "dr. no.POISE", "5").cast[0].sheet.influences
    assert (influences.poise, influences.charm) == (5, 2)
    assert [each.sheet.life for each in scene_with(scene, "them.life", 3).cast] == [3, 3]
    assert (
        scene_with(scene, "Dr. No.weapons.axe.max_hits", 1).cast[0].sheet.weapons[0].max_hits == 1
    )
    assert scene_with(scene, "rules.buy_costs.1", 9).rules["buy_costs"] == (1, 9, 3, 4)
    assert scene_with(scene, "rules.roll_costs", "[1,1,1,1]").rules["roll_costs"] == (1, 1, 1, 1)
    results = scene_with(scene, "rules.results.7.hits", 1).rules["results"]
    assert (results[7].hits, results[8].hits) == (1, 7)
    assert scene_with(scene, "challenge.surprised", "them").setup.surprised == "Them"
    assert scene_with(scene, "challenge.surprised", "none").setup.surprised == ""
    assert scene_with(long_conflict(), "wren.stealth", 4).cast[0].sheet.skills[0].rating == 4


@pytest.mark.parametrize(
    ("text", "labels"),
    [
        ("1..3", (1, 2, 3)),
        ("3-1", (3, 2, 1)),
        (" 2..10:4, 11 ,2,", (2, 6, 10, 11)),
        ("none, -2..-1", ("none", -2, -1)),
    ],
)
def test_values_as_people_write_them(text, labels):
    assert Grid(fight(), {"rules.max_hits": text}).axes[0].labels == labels


@pytest.mark.parametrize(
    ("vary", "refusal", "words"),
    [
        ({}, Invalid, "something to vary"),
        ({"life": "1"}, Invalid, "NAME.KEY"),
        ({"An.life": "1"}, UnknownName, "Did you mean Ann"),
        ({"Ann.poyse": "1"}, UnknownName, "Did you mean poise"),
        ({"rules.grase": "1"}, UnknownName, "Did you mean graze"),
        ({"rules.buy_costs.4": "1"}, UnknownName, "0, 1, 2 or 3"),
        ({"Ann.life.x": "1"}, Invalid, "within life"),
        ({"rules.results.7": "1"}, SceneError, "results.7: This should"),
        ({"Ann.life": ""}, Invalid, "no values"),
        ({"Ann.life": "[1,"}, Invalid, "cannot be read"),
        ({"Ann.life": "1..3:0"}, Invalid, "step"),
        ({"Ann.life": "1..4"}, SceneError, "With Ann.life=4: .*4 is too high"),
        ({"Ann.tactic": "steady,gaurd"}, UnknownName, "Did you mean guard"),
        ({"Ann.influences": "1", "Ann.poise": "2"}, Invalid, "the same thing"),
        ({"Ann.will": "1..999999999"}, TooLarge, "2,500 cells"),
        ({"Ann.will": itertools.count()}, TooLarge, "larger steps"),
        ({"Ann.endurance": "1..99", "Bo.endurance": "1..99"}, TooLarge, "9,801 cells"),
        ({"Ann.count": "100..199"}, TooLarge, "50,000,000"),
    ],
)
def test_a_bad_grid_is_refused_before_any_work(vary, refusal, words):
    done, scene = [], fight(fighter("Ann"), fighter("Bo", party=True))
    with pytest.raises(refusal, match=words):
        lab.sweep(scene, vary, progress=lambda *counts: done.append(counts))
    assert not done


def test_ctrl_c_keeps_the_finished_cells():
    def stop(done, planned):
        if done == 2:
            raise KeyboardInterrupt

    with pytest.raises(lab.Interrupted) as caught:
        lab.sweep(GANG, {"Ann.poise": "1..6"}, 20, seed=1, progress=stop)
    partial = caught.value.partial
    assert partial.cells == lab.sweep(GANG, {"Ann.poise": "1..2"}, 20, seed=1).cells
    assert "stopped after 2 of 6 cells" in partial.html()


def test_a_worker_that_dies_leaves_the_finished_cells():
    vary = {"Ann.tactic": ["steady", lambda state, me: os._exit(1)]}
    with pytest.raises(Refusal, match="ended by surprise") as caught:
        lab.sweep(fight(), vary, 10, workers=2)
    assert [cell.method for cell in caught.value.partial.cells] == ["exact"]


def test_the_long_conflict_that_varies_is_the_one_played():
    conflicts = [{"name": name, "goal": 3, "limit": 2} for name in ("In", "Out")]
    scene = parse_scene({"game": "ascend", "cast": [hero("Wren")], "conflicts": conflicts})
    easy, hard = lab.sweep(scene, {"out.goal": [1, 9]}).cells
    assert easy.win["heroes"] > hard.win["heroes"]


def test_cores_and_a_dask_cluster_give_the_same_sweep():
    def run(**where):
        vary = {"Thug.count": "1..2", "Ann.tactic": ["guard", lambda s, me: guard(s, me)]}
        return lab.sweep(GANG, vary, 200, seed=1, **where)

    alone = run(workers=1)
    assert {cell.method for cell in alone.cells} == {"exact", "simulated"}
    assert run(workers=2) == alone
    options = {"host": "127.0.0.1", "dashboard_address": None, "threads_per_worker": 1}
    with LocalCluster(n_workers=2, **options) as cluster:
        assert run(scheduler=cluster.scheduler_address) == alone
        assert cluster.scheduler.n_tasks >= 4


def test_a_sweep_ends_with_its_finished_cells_when_the_last_worker_dies(monkeypatch):
    monkeypatch.setattr("tenfold.sim.workers.RESTART_SECONDS", 0.2)
    options = {"host": "127.0.0.1", "dashboard_address": None, "processes": False}
    options |= {"protocol": "tcp"}
    with LocalCluster(n_workers=1, threads_per_worker=1, **options) as cluster:

        def end_the_worker(done, planned):
            if done == 1:
                cluster.sync(cluster.workers[0].close)

        with pytest.raises(Refusal, match="last worker has died") as failure:
            lab.sweep(
                GANG,
                {"Thug.count": "2..9"},
                20,
                scheduler=cluster.scheduler_address,
                progress=end_the_worker,
            )
    assert 1 <= len(failure.value.partial.cells) < 8


def test_a_scheduler_that_is_not_there_is_reported(monkeypatch):
    monkeypatch.setattr("tenfold.sim.workers.CONNECT_SECONDS", 0.2)
    with socket.socket() as ours:
        ours.bind(("127.0.0.1", 0))  # held, and not listening
        address = f"tcp://127.0.0.1:{ours.getsockname()[1]}"
        with pytest.raises(Refusal, match="no Dask scheduler"):
            lab.sweep(fight(), {"Ann.life": "1"}, scheduler=address)


@pytest.mark.parametrize("address", ["", "127.0.0.1", "foo://127.0.0.1:1"])
def test_a_malformed_scheduler_address_is_refused(address):
    with pytest.raises(Invalid, match="not a scheduler's address"):
        lab.sweep(fight(), {"Ann.life": "1"}, scheduler=address)


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.links, self.lettering = [], [], []
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.links += [value for key, value in attributes if key.endswith(("src", "href"))]

    def handle_data(self, data):
        if self.tags and self.tags[-1] == "text":
            self.lettering.append(data.strip())


def test_users_text_stays_text_in_the_csv_and_the_report():
    name = r"=$\x$<script>李🎲"
    scene = fight(fighter(name), fighter("_Bo", side="<img src=x>"), title="</title><script>")
    swept = lab.sweep(scene, {f"{name}.life": "1..2", "rules.graze": "0..2"}, 50, seed=1)
    header, *rows = csv.reader(io.StringIO(swept.csv()))
    assert header[:5] == [f"'{name}.life", "rules.graze", "method", "runs", f"win {name}"]
    assert (len(rows), rows[3][:4]) == (6, ["2", "0", "exact", ""])
    assert float(rows[3][4]) == pytest.approx(0.524761, abs=1e-6)
    page = Page(swept.html())
    assert page.tags.count("svg") == 15
    assert not {"script", "img", "link"} & set(page.tags)
    assert all(link.startswith("#") for link in page.links)
    assert f"{name}.life" in page.lettering


@pytest.mark.parametrize("workers", [1, 2])
def test_a_tactic_that_fails_leaves_the_finished_cells(workers):
    vary = {"Ann.tactic": ["steady", lambda state, me: 1 / 0]}
    with pytest.raises(lab.TacticError, match="division by zero") as caught:
        lab.sweep(fight(), vary, 10, workers=workers)
    assert caught.value.code == "bad_tactic"
    assert [cell.method for cell in caught.value.partial.cells] == ["exact"]


def test_a_side_takes_in_those_whose_sheets_name_none():
    cast = fighter("Ann", side="us"), fighter("Cy", party=True), fighter("Wolf", count=2)
    grid = Grid(fight(*cast, party="us"), {"us.endurance": [3]})
    assert [each.sheet.endurance == 3 for each in grid.scene_at((3,)).cast] == [1, 1, 0, 0]


def test_a_report_names_more_than_two_sides():
    scene = fight(fighter("Ann", party=True), fighter("Bear"), fighter("Wolf"))
    swept = lab.sweep(scene, {"Wolf.count": "1..2"}, 5, seed=1)
    assert "3 sides, and each fights all the others: Ann, Bear and Wolf" in swept.html()
