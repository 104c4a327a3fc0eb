"""The example, really installed, in a folder that only these tests' programs look in."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.examples.pearls import FOLDER
from tests.support.server import Server


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    offline = ("--no-deps", "--no-index", "--no-build-isolation", "--disable-pip-version-check")
    install = [sys.executable, "-m", "pip", "install", *offline, "--target", folder, FOLDER]
    subprocess.run(install, check=True, capture_output=True)
    return folder


@pytest.fixture(scope="session")
def pedlars_site(tmp_path_factory):
    """What installing that one file would leave."""
    folder = tmp_path_factory.mktemp("pedlars")
    shutil.copy(Path(__file__).with_name("pedlars.py"), folder)
    (info := folder / "pedlars-1.dist-info").mkdir()
    (info / "METADATA").write_text("Metadata-Version: 2.1\nName: pedlars\nVersion: 1\n")
    (info / "entry_points.txt").write_text("[tenfold.games]\npedlars = pedlars:GAME\n")
    return folder


@pytest.fixture(scope="session")
def server(site, pedlars_site, tmp_path_factory):
    served = Server(tmp_path_factory.mktemp("served") / "tenfold.db")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PYTHONPATH", f"{site}{os.pathsep}{pedlars_site}")
        served.start()
    yield served
    served.__exit__()
