"""Each numbered rule has a test that runs, passes and reaches that rule in play."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tenfold import ascend, rev03

ROOT = Path(__file__).parents[1]
GAMES = pytest.mark.parametrize("game", [ascend.GAME, rev03.GAME], ids=lambda game: game.name)


def citable(game):
    """The numbers that the game's deciders put on events."""
    source = "".join(path.read_text("utf-8") for path in (game.files / "rules").glob("*.py"))
    return set(re.findall(r'"([A-Z]\d+)"', source))


@pytest.mark.parametrize(
    ("game", "letter", "count"), [(ascend.GAME, "A", 21), (rev03.GAME, "R", 45)], ids=["A", "R"]
)
def test_the_rules_keep_their_numbers(game, letter, count):
    assert game.rulebook.rules.keys() == {f"{letter}{n}" for n in range(1, count + 1)}


@GAMES
def test_events_and_house_rules_cite_only_rules_that_exist(game):
    numbers = citable(game) | {setting.rule for setting in game.rulebook.settings.values()}
    assert numbers - game.rulebook.rules.keys() == set()


@GAMES
def test_every_rule_has_a_test_that_reaches_it(game, tmp_path):
    file = tmp_path / "report.json"
    plugin = ["-p", "tests.support.rule_tests", f"--rules-report={file}", "-p", "no:cacheprovider"]
    tests = sorted((ROOT / "tests" / game.name).glob("test_*.py"))
    run = subprocess.run(
        [sys.executable, "-m", "pytest", "-q", *plugin, *tests],
        cwd=ROOT,
        env=os.environ | {"CI": "", "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"},  # CI forbids skips
        capture_output=True,
        text=True,
    )
    assert run.returncode == 0, run.stdout + run.stderr
    report = json.loads(file.read_text())
    assert set(report["passed"]) == game.rulebook.rules.keys()
    assert citable(game) - set(report["cited"]) == set()
