"""`tenfold simulate` and `tenfold sweep`, as real processes."""

import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import psutil
import pytest

TENFOLD = str(Path(sys.executable).with_name("tenfold"))
ENDLESS = ["simulate", "the-toll-bridge", "--runs", "1000000", "--workers", "2", "--json"]


def tenfold(*words):
    return subprocess.run([TENFOLD, *words], capture_output=True, text=True, timeout=120)


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def under_way():
    """Starts a command, and gives it with its workers once it has shown some progress."""
    started = []

    def start(*words):
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
        process = subprocess.Popen(
            [TENFOLD, *words],
            start_new_session=True,
            # A shell's background job, as this test may be, has Ctrl-C switched off.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
            **pipes,
        )
        started.append(process)
        while (line := process.stderr.readline()).startswith("0 of"):
            pass
        assert " of " in line
        return process, psutil.Process(process.pid).children(recursive=True)

    yield start
    for process in started:
        process.kill()
        process.communicate()


def are_gone(workers):
    alive = psutil.wait_procs(workers, timeout=3)[1]
    return len(workers) >= 2 and all(each.status() == psutil.STATUS_ZOMBIE for each in alive)


def test_json_is_all_that_is_printed_even_if_a_tactic_prints():
    Path("mine.py").write_text(
        "from tenfold.rev03 import guard\n"
        "print('loading')\n"
        "def careful(state, me):\n"
        "    print('thinking')\n"
        "    return guard(state, me)\n"
    )
    words = ["simulate", "the-toll-bridge", "--runs", "20", "--seed", "1", "--json"]
    own = json.loads(tenfold(*words, "--workers", "2", "--tactic", "mara=mine.py:careful").stdout)
    built_in = json.loads(tenfold(*words, "--tactic", "Mara=guard").stdout)
    assert (own["runs"], list(own["win"])) == (20, ["wardens", "bandits"])
    assert (own["win"], own["length"]) == (built_in["win"], built_in["length"])


def test_a_summary_and_a_play_by_play():
    summary = tenfold("simulate", "the-night-gate", "--runs", "50", "--seed", "1").stdout
    assert "Free the ferryman: 50 runs, seed 1" in summary
    assert "95% interval" in summary
    assert "is out" in tenfold("simulate", "the-toll-bridge", "--show", "2", "--seed", "1").stdout


def test_ctrl_c_prints_the_result_so_far_and_leaves_no_worker(under_way):
    process, workers = under_way(*ENDLESS)
    os.killpg(process.pid, signal.SIGINT)
    out, err = process.communicate(timeout=30)
    assert 0 < json.loads(out)["runs"] < 1_000_000
    assert (process.returncode, [line for line in err.splitlines() if " of " not in line]) == (
        130,
        [],
    )
    assert are_gone(workers)


def test_workers_end_with_a_parent_that_is_killed(under_way):
    process, workers = under_way(*ENDLESS)
    process.kill()
    process.communicate(timeout=30)
    assert are_gone(workers)


def test_ctrl_c_writes_the_finished_cells(under_way):
    vary = ["--vary", "Mara.endurance=1..99", "--vary", "Tobin.endurance=1..3"]
    process, _ = under_way("sweep", "the-toll-bridge", *vary, "--runs", "200", "--workers", "2")
    os.killpg(process.pid, signal.SIGINT)
    out, err = process.communicate(timeout=60)
    rows = len(Path("sweep.csv").read_text().splitlines()) - 1
    assert (process.returncode, "Traceback" in err) == (130, False)
    assert f"Stopped after {rows} of 297 cells" in out
    assert f"stopped after {rows} of 297" in Path("sweep.html").read_text()


def test_a_sweep_keeps_files_that_are_there_unless_forced():
    words = ["sweep", "the-night-gate", "--vary", "Wren.Locks=1..2", "--out", "locks.csv"]
    Path("locks.html").write_text("mine")
    refused = tenfold(*words)
    assert (refused.returncode, "--force" in refused.stderr) == (1, True)
    assert not Path("locks.csv").exists()
    assert len(json.loads(tenfold(*words, "--force", "--json").stdout)["cells"]) == 2
    assert Path("locks.csv").read_text().count('"exact"') == 2
    assert "<svg" in Path("locks.html").read_text()
