"""After `pip install`, the example plays in the terminal and through the API."""

import json
import os
import re
import subprocess
import sys

import pytest

from tests.examples.pearls import FOLDER
from tests.examples.test_manual import blocks, section
from tests.support.client import Client, call
from tests.support.server import HOST_KEY


@pytest.fixture
def python(site, tmp_path):
    def run(*arguments, script="", installed=True, status=0):
        env = os.environ | {"TENFOLD_DB": str(tmp_path / "t.db")}
        env |= {"PYTHONPATH": str(site)} if installed else {}
        command = [sys.executable, *map(str, arguments)]
        done = subprocess.run(
            command, input=script, text=True, env=env, cwd=tmp_path, capture_output=True
        )
        assert done.returncode == status, done.stdout + done.stderr
        assert "Traceback" not in done.stderr
        return done.stderr if status else done.stdout

    return run


@pytest.fixture
def tenfold(python):
    return lambda *arguments, **more: python("-m", "tenfold", *arguments, **more)


def facts(view):
    return {each["name"]: each["facts"] for each in view["cast"]}


def test_installing_it_adds_a_third_game(tenfold):
    def names(**more):
        return [game["name"] for game in json.loads(tenfold("games", "--json", **more))["games"]]

    assert names(installed=False) == ["ascend", "rev03"]
    assert names() == ["ascend", "rev03", "pearls"]


def test_its_own_tests_pass_on_the_installed_copy(python):
    assert "2 passed" in python("-m", "pytest", "-p", "no:cacheprovider", FOLDER / "tests")


def test_the_manuals_lines_give_the_manuals_board(tenfold):
    script, board = blocks(section("## 10. "), "text")
    printed = tenfold("play", "the-lagoon", script=script)
    assert re.sub(" +\n", "\n", printed).endswith(board)


def test_a_game_is_played_saved_exported_and_imported(tenfold):
    script = """
        rule goal 3
        dive Nuri --depth 2 --roll 0,5
        dive Nuri --roll 9
        undo
        dive Nuri --roll 1
        surface Nuri
    """
    view = json.loads(tenfold("play", "the-lagoon", "--save", "--json", script=script))
    assert view["status"] == "Nuri has won."
    assert facts(view)["Nuri"] == {"In hand": 0, "Basket": 3}

    tenfold("export", view["id"], "lagoon.json")
    copy = json.loads(tenfold("import", "lagoon.json", "--json"))
    assert "Nuri surfaces with 3 pearls." in tenfold("chronicle", copy["id"])
    assert "not installed" in tenfold("resume", copy["id"], installed=False, status=1)


def test_a_part_that_it_lacks_is_refused_plainly(tenfold):
    assert "Pearls has no" in tenfold("simulate", "the-lagoon", status=1)


def test_each_seat_has_its_own_moves_and_secrets(server):
    made = call(server, "POST", "/api/tables?example=the-lagoon", HOST_KEY)
    gm = Client.admitted(server, made)
    ann, ben = gm.invite("Ann", takes="Nuri"), gm.invite("Ben", takes="Sefa")
    assert [offer["kind"] for offer in ann.view()["offers"]] == ["dive", "surface"]
    assert ben.view()["offers"] == []
    assert ben.line("surface Nuri").json()["code"] == "forbidden"
    assert ben.line("dive Sefa").json()["message"] == "It is not Sefa's turn. Waiting for Nuri."
    assert ann.line("dive Nuri --roll 0").json()["code"] == "forbidden"

    late = ann.view()["offers"][0]
    gm.play("dive Nuri --roll 0")
    tap = {key: late[key] for key in ("command", "prompt")}
    assert ann.send("POST", "/commands", json=tap).json()["code"] == "stale"
    ann.play("surface Nuri")
    ben.play("surface Sefa")
    gm.play("dive Okko --depth 3 --roll 1,2,3", "surface Okko")
    assert facts(gm.view())["Okko"] == {"In hand": 0, "Basket": 3}
    assert facts(ann.view())["Okko"] == {}
    told = ann.send("GET", "/chronicle").text
    assert "Okko surfaces with a closed fist." in told
    assert "3 pearls" not in told
    assert "plays safe" not in told
    assert "plays safe" in gm.send("GET", "/chronicle").text


def test_its_commands_are_in_the_api_description(server):
    schemas = call(server, "GET", "/api/openapi.json").json()["components"]["schemas"]
    assert "depth" in schemas["PearlsDive"]["properties"]
