"""A built wheel is whole, and works away from the checkout."""

import json
import os
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    build = [sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", folder, ROOT]
    subprocess.run(build, check=True, capture_output=True)
    return next(folder.glob("*.whl"))


def test_the_wheel_holds_every_file_of_the_package(wheel):
    source = ROOT / "src"
    files = (path for path in (source / "tenfold").rglob("*") if path.is_file())
    wanted = {
        path.relative_to(source).as_posix() for path in files if "__pycache__" not in path.parts
    }
    with zipfile.ZipFile(wheel) as built:
        assert wanted - set(built.namelist()) == set()


def test_the_installed_wheel_plays_stores_and_tells(wheel, tmp_path):
    site = tmp_path / "site"
    # The dependencies are the running environment's, so that this needs no network.
    env = os.environ | {"PYTHONPATH": str(site), "TENFOLD_DB": str(tmp_path / "t.db")}

    def run(*command, script=""):
        return subprocess.check_output(command, input=script, text=True, env=env, cwd=tmp_path)

    offline = ("--no-deps", "--no-index", "--no-compile")
    run(sys.executable, "-m", "pip", "install", *offline, "--target", site, wheel)
    assert run(sys.executable, "-c", "import tenfold; print(tenfold.__file__)").startswith(
        f"{site}"
    )
    tenfold = site / "bin" / "tenfold"
    view = json.loads(run(tenfold, "play", "the-toll-bridge", "--save", "--json", script="begin"))
    assert view["tick"] == 0
    assert "<h1>The Toll Bridge</h1>" in run(tenfold, "chronicle", view["id"], "--html")
    assert "game: rev03" in run(tenfold, "new", "rev03")
