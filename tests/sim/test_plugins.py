"""A third game's odds and lab, as the manual writes them, and a game that has neither."""

import csv
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.client import Client, call
from tests.support.server import Server

ROOT = Path(__file__).parents[2]
MANUAL = "".join(
    (ROOT / "docs" / page).read_text(encoding="utf-8") for page in ("odds.md", "simulation.md")
)
LAGOON = {
    "game": "pearls",
    "cast": [{"name": "Nuri", "party": True, "eye": 8}, {"name": "Okko", "eye": 1}],
}


@pytest.fixture
def package(tmp_path, monkeypatch):
    """The example game, where the processes that a test starts will find it."""
    site = tmp_path / "site"
    shutil.copytree(ROOT / "examples/pearls/src", site)
    (info := site / "tenfold_pearls-1.0.dist-info").mkdir()
    (info / "METADATA").write_text("Name: tenfold-pearls\nVersion: 1.0\n")
    (info / "entry_points.txt").write_text("[tenfold.games]\npearls = tenfold_pearls:GAME\n")
    monkeypatch.setenv("PYTHONPATH", str(site), prepend=os.pathsep)
    monkeypatch.chdir(tmp_path)
    return site / "tenfold_pearls"


@pytest.fixture
def _with_parts(package):
    for name, code in re.findall(r"```python\n# tenfold_pearls/(\S+)\n(.*?)```", MANUAL, re.DOTALL):
        (package / name).write_text(code)


def tenfold(line, status=0):
    command = [sys.executable, "-m", "tenfold", *shlex.split(line)]
    done = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert (done.returncode, "Traceback" in done.stderr) == (status, False), done.stderr
    return done.stderr if status else done.stdout


@pytest.mark.usefixtures("_with_parts")
def test_its_options_and_its_scenario_reach_the_command_line():
    assert json.loads(tenfold("odds pearls --depth 3 --json")) == {"safe": "729/1000"}
    simulate, sweep = re.findall(r"^tenfold (\w+ the-lagoon.*)", MANUAL, re.MULTILINE)
    assert re.search(r"Okko +Okko +careful", tenfold(simulate))
    assert "surfaces with" in tenfold("simulate the-lagoon --seed 1 --show 1")
    tenfold(f"{sweep} --workers 2")
    rows = list(csv.DictReader(Path("sweep.csv").read_text().splitlines()))
    poor, _, keen, _ = (float(row["win Nuri"]) for row in rows)
    assert poor + 0.2 < keen
    assert "Pearls · balance report" in Path("sweep.html").read_text(encoding="utf-8")
    compared = json.loads(tenfold("compare the-lagoon --rule goal=20 --runs 100 --seed 1 --json"))
    assert list(compared["measures"]) == ["unfinished", "length", "spread", "actions"]
    assert compared["measures"]["length"]["interval"][0] > 0
    built = json.loads(tenfold("builds the-lagoon --for Nuri --points 4 --runs 40 --seed 1 --json"))
    assert (built["sheets"], list(built["best"]["ratings"])) == (6, ["eye", "lungs"])
    assert "Pearls has no duels" in tenfold("solve the-lagoon", status=1)


@pytest.mark.usefixtures("_with_parts")
def test_they_reach_the_server(tmp_path):
    with Server(tmp_path / "db") as server:
        page = call(server, "GET", "/odds?game=pearls&depth=2").text
        assert [each for each in ('name="depth"', "81.0%", "to be safe") if each not in page] == []
        assert call(server, "GET", "/api/odds?game=pearls").json() == {"safe": "9/10"}
        assert call(server, "GET", "/api/odds?game=pearls&depth=6").status_code == 400
        assert call(server, "GET", "/api/odds?dice=1&skill=0").json()["pass"] == "1/10"
        assert Client.open_table(server, LAGOON).ok("POST", "/estimate")["chance"] > 0.8


@pytest.mark.usefixtures("package")
def test_a_game_without_them_says_so():
    assert "Pearls has no tables of odds" in tenfold("odds pearls", status=1)
    assert "Pearls has no lab" in tenfold("simulate the-lagoon", status=1)
    assert "Pearls has no lab" in tenfold("sweep the-lagoon --vary Nuri.eye=1", status=1)


def test_a_part_that_fails_to_load_is_named_and_spoils_no_other_game(package):
    (package / "odds.py").write_text("1 / 0")
    assert "odds part of Pearls failed to load (ZeroDivisionError" in tenfold("odds pearls", 1)
    listed = tenfold("odds --help")
    assert ("rev03" in listed, "pearls" in listed) == (True, False)
