"""`tenfold estimate`, `tenfold stats` and `tenfold rules --open`, as real processes."""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.cli.running import as_json, tenfold
from tests.sim.test_plugins import LAGOON, package  # noqa: F401

DOCS = Path(__file__).parents[2] / "docs"
FORMAT_1 = Path(__file__).parents[1] / "formats" / "format_1"


def test_an_estimate_is_told_as_a_range():
    told = tenfold("estimate", "the-toll-bridge", "--runs", 50).stdout
    for words in ("with plain play", "with sharp play", "Chance of going out", "Cudgel"):
        assert words in told
    assert "--table ID" in tenfold("estimate", status=1).stderr


def test_a_table_from_format_1_is_counted_and_estimated(tmp_path):
    env = {"TENFOLD_DB": shutil.copy(FORMAT_1 / "rev03.db", tmp_path)}
    id = as_json("tables", env=env)[0]["id"]
    found = as_json("stats", id[:4], "--out", tmp_path / "moot", env=env)
    assert found["dice"] == as_json("stats", FORMAT_1 / "rev03.json")["dice"]
    assert "<svg" in (tmp_path / "moot.html").read_text(encoding="utf-8")
    assert '"people"' in (tmp_path / "moot.csv").read_text(encoding="utf-8")
    assert "with real dice" in tenfold("stats", id, env=env).stdout
    ahead = as_json("estimate", "the-drowned-bell", "--table", id, "--runs", 5, env=env)
    assert "O'Hara" in [each["name"] for each in ahead["party"]]
    assert "cannot be read" in tenfold("stats", "gone.json", env=env, status=1).stderr


def test_the_open_questions_name_their_keys():
    assert "buy_costs: [3, 4, 5, 6]" in tenfold("rules", "rev03", "--open").stdout
    assert "- Key `buy_costs`" in tenfold("rules", "rev03", "--open", "--markdown").stdout
    assert "with --open" in tenfold("rules", "rev03", "--markdown", status=1).stderr


@pytest.mark.parametrize("page", ["estimates.md", "stats.md"])
def test_the_manuals_examples_run(page):
    (example,) = re.findall(r"```python\n(from .*?)```", (DOCS / page).read_text("utf-8"), re.S)
    exec(example, {})


def test_a_plug_in_gets_the_shared_part_and_may_add_its_own(package, tmp_path):  # noqa: F811
    (file := tmp_path / "lagoon.json").write_text(json.dumps(LAGOON))
    script = (
        "import tenfold, pathlib\n"
        f"table = tenfold.Table.start(tenfold.load_scene({str(file)!r}), tenfold.SetDice([1, 2]))\n"
        "table.play('dive Nuri --depth 2')\n"
        "pathlib.Path('dive.json').write_bytes(tenfold.export_table(table))"
    )
    subprocess.run([sys.executable, "-c", script], check=True, timeout=60)
    shared = as_json("stats", "dive.json")
    assert (shared["dice"][0]["rolls"], shared["characters"][0]["turns"]) == (2, 1)
    assert "which dice were real" in shared["remarks"][0]
    (part,) = re.findall(r"```python\n(# .*?)```", (DOCS / "stats.md").read_text("utf-8"), re.S)
    (package / "stats.py").write_text(part)
    own = as_json("stats", "dive.json")
    assert (own["dice"], own["totals"]) == (shared["dice"], {"dives": 1, "found": 2})
