"""`make` sets up with a Python that is new enough, whatever an earlier try left behind."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
OLD_PYTHON = '#!/bin/sh\n[ "$1" = -V ] && echo Python 3.9.18\n'


@pytest.fixture
def make(tmp_path):
    shutil.copy(ROOT / "Makefile", tmp_path)

    def run(python):
        command = ["make", ".venv/pyvenv.cfg", f"PYTHON={python}"]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)

    return run


def old_python(path):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(OLD_PYTHON)
    path.chmod(0o755)
    return path


def test_an_old_python_is_refused_and_leaves_nothing(make, tmp_path):
    done = make(old_python(tmp_path / "python3"))
    assert done.returncode
    assert "needs Python 3.11 or later, and found Python 3.9.18" in done.stderr
    assert not (tmp_path / ".venv").exists()


def test_a_venv_of_an_old_python_is_replaced_and_a_good_one_kept(make, tmp_path):
    python = old_python(tmp_path / ".venv/bin/python")
    (tmp_path / ".venv/pyvenv.cfg").touch()
    assert make(sys.executable).returncode == 0
    assert subprocess.check_output([python, "-c", "print(1)"]) == b"1\n"
    (installed := tmp_path / ".venv/.run").touch()
    assert make(sys.executable).returncode == 0
    assert installed.exists()
