import csv
import json
import subprocess
import sys
from fractions import Fraction

import pytest

from tests.cli.running import as_json, tenfold
from tests.rev03.lab.solver.duels import duel

POOL = ("odds", "ascend", "--dice", 5, "--skill", 3, "--difficulty", 1)


def saved(tmp_path, data):
    path = tmp_path / "scene.json"
    path.write_text(json.dumps(data))
    return path


def test_the_odds_of_a_test_as_json_and_with_bars():
    odds = as_json(*POOL)
    assert (odds["target"], odds["pass"]) == (2, "83193/100000")
    assert sum(map(Fraction, odds["successes"])) == 1
    assert "83.2%  ████████████████▋" in tenfold(*POOL).stdout


def test_a_scene_brings_its_house_rules(tmp_path):
    scene = saved(tmp_path, {"game": "rev03", "rules": {"buy_costs": [1, 2, 3, 9]}})
    _, bought = as_json("odds", "rev03", "--defence", "roll", "--extra", "--scene", scene)[
        "actions"
    ]
    assert (bought["cost"], bought["success"]) == (9, "7/10")
    assert "not of Ascend" in tenfold(*POOL, "--scene", scene, status=1).stderr


def test_no_name_of_a_degree_starts_a_formula_or_steers_the_terminal(tmp_path):
    degrees = {"=HYPERLINK(1)": 0, "[red]\x1b[2J": 1}
    scene = saved(tmp_path, {"game": "ascend", "rules": {"degrees": degrees}})
    rows = list(csv.reader(tenfold(*POOL, "--scene", scene, "--csv").stdout.splitlines()))
    assert ["Passing", "Pass: =HYPERLINK(1)", "Chance", "0.36015", "'7203/20000"] in rows
    assert "Pass: [red]␛[2J" in tenfold(*POOL, "--scene", scene).stdout


def test_solve_prints_the_chances_the_length_and_best_play(tmp_path):
    scene = saved(tmp_path, duel().data)
    assert as_json("solve", scene)["win"]["Ann"] == pytest.approx(0.524761, abs=5e-7)
    shown = tenfold("solve", scene, "--tactic", "ann=best").stdout
    for words in ("68.8898%", "19.48 Ticks", "Ann buys", "Ann Holds", "Ann defends"):
        assert words in shown


def test_a_crowd_is_sent_to_the_simulator():
    assert "tenfold simulate" in tenfold("solve", "the-toll-bridge", status=1).stderr


def test_odds_do_not_load_numpy():
    code = "from tenfold.rev03.odds import ODDS; ODDS.report(); exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", f"import sys; {code}"]).returncode == 0


def test_a_game_is_named_in_any_case():
    assert as_json("odds", "Ascend", "--dice", 5, "--Skill", 2)["pass"] == "83193/100000"
