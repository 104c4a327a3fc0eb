"""`tenfold games`."""

import pytest

from tests.cli.running import as_json, tenfold


@pytest.fixture
def broken(tmp_path):
    """The environment of someone who has installed a plug-in that cannot be imported."""
    (info := tmp_path / "wobbly-1.0.dist-info").mkdir()
    (info / "METADATA").write_text("Metadata-Version: 2.1\nName: wobbly\nVersion: 1.0\n")
    (info / "entry_points.txt").write_text("[tenfold.games]\nwobble = wobbly:GAME\n")
    (tmp_path / "wobbly.py").write_text("raise RuntimeError('no dice')")
    return {"PYTHONPATH": str(tmp_path)}


def test_it_lists_the_installed_games():
    listed = as_json("games")
    titles = {game["name"]: game["title"] for game in listed["games"]}
    assert titles.items() >= {"ascend": "Ascend", "rev03": "Rev03"}.items()
    assert listed["skipped"] == []


def test_a_plug_in_that_fails_is_named_and_the_others_play_on(broken):
    done = tenfold("games", env=broken)
    assert "Rev03" in done.stdout
    assert "wobble" not in done.stdout
    assert "wobbly" in done.stderr
    assert "no dice" in " ".join(done.stderr.split())
    assert [each["name"] for each in as_json("games", env=broken)["skipped"]] == ["wobble"]
    assert as_json("play", "the-toll-bridge", script="begin", env=broken)["tick"] == 0
    assert "no dice" in tenfold("new", "wobble", env=broken, status=1).stderr
