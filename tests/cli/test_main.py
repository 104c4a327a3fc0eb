"""What holds for every command."""

import os
import signal
import subprocess
import sys
from importlib.metadata import version

import pytest

from tests.cli.running import TENFOLD, Terminal, tenfold

HEAVY = ("rich", "msgspec", "yaml", "sqlalchemy", "prompt_toolkit", "numpy", "litestar")


def test_help_loads_nothing_heavy():
    done = tenfold("--help", env={"PYTHONPROFILEIMPORTTIME": "1"})
    loaded = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "typer" in loaded
    assert loaded.isdisjoint(HEAVY)
    assert "resume" in done.stdout


def test_python_dash_m_gives_the_version():
    said = subprocess.check_output([sys.executable, "-m", "tenfold", "--version"], text=True)
    assert said == f"tenfold {version('tenfold')}\n"


def test_a_refusal_is_a_message_on_standard_error():
    done = tenfold("play", "the-tol-bridge", status=1)
    assert done.stdout == ""
    assert "Did you mean the-toll-bridge" in done.stderr


@pytest.mark.parametrize("args", [("rules", "rev03"), ("new", "rev03"), ("examples",)])
def test_a_closed_pipe_ends_it_quietly(args):
    reading, writing = os.pipe()
    os.close(reading)
    done = subprocess.run([TENFOLD, *args], stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert done.stderr == b""
    assert done.returncode != 0


def test_ctrl_c_in_a_script_ends_it_quietly(tmp_path):
    (script := tmp_path / "long.txt").write_text("say And on.\n" * 200_000)
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with (
        script.open() as lines,
        subprocess.Popen([TENFOLD, "play", "the-toll-bridge"], stdin=lines, **pipes) as process,
    ):
        process.stdout.readline()
        process.send_signal(signal.SIGINT)
        assert process.communicate(timeout=30)[1] == b""
    assert process.returncode == 130


def test_closed_streams_are_as_good_as_empty_ones():
    done = subprocess.run(
        f"'{TENFOLD}' play the-night-gate <&- >&-", shell=True, capture_output=True
    )
    assert (done.returncode, done.stderr) == (0, b"")


ASCII = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}


def test_a_pipe_gets_utf_8_in_any_locale():
    assert "Жанна 🎲" in tenfold("play", "the-night-gate", script="say Жанна 🎲", env=ASCII).stdout


def test_an_ascii_terminal_gets_a_question_mark_for_what_it_cannot_show():
    with Terminal("play", "the-toll-bridge", "--no-save", env=ASCII) as terminal:
        terminal.expect("rev03>")
        terminal.enter("begin", "Tick 0", "rev03>")
        terminal.enter("say Жанна", "Game Master:", "?????", "rev03>")
        terminal.enter("quit")
        assert terminal.finish() == 0
        assert terminal.raw.isascii()
