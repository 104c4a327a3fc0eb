"""A campaign's file, in the terminal."""

import re
from pathlib import Path

import pytest

from tests.cli.running import as_json, tenfold

MANUAL = (Path(__file__).parents[2] / "docs/scenes.md").read_text(encoding="utf-8")
(ROAD,) = re.findall(r"```yaml\n(kind: tenfold-campaign\n.*?)```", MANUAL, re.S)


@pytest.fixture
def road(tmp_path):
    (path := tmp_path / "road.yaml").write_text(ROAD)
    return path


def test_a_campaign_is_imported_played_and_handed_on(road, tmp_path):
    id = as_json("import", road)["id"]
    script = "load 1\nload the hall --rest --chapter Later\nscenes\nload the-night-gate"
    shown = tenfold("resume", id, script=script).stdout
    assert re.search(r"1 +The Gate +played\s+2 +The Hall +in play", shown)
    tenfold("export", id, again := tmp_path / "again.yaml", "--campaign")
    checked = tenfold("check", again).stdout
    assert "sound Ascend campaign, with 3 scenes" in checked
    assert re.search(r"Templates +Guard", checked)
    view = as_json("play", again, script="load 2")
    assert (view["title"], [each["name"] for each in view["cast"]]) == (
        "The Long Road",
        ["Wren", "Rusk"],
    )


def test_check_names_a_line_of_each_scene_that_has_a_mistake(road):
    road.write_text(ROAD.replace("difficulty: 2", "difficulty: hard"))
    assert re.findall(r"line (\d+)", tenfold("check", road, status=1).stderr) == ["9", "12"]
