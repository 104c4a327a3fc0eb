"""`tenfold compare` and `tenfold builds`, as real processes."""

import csv
import signal
import subprocess

from tests.cli.running import TENFOLD, as_json, tenfold


def test_builds_writes_its_files_once_and_prints_json_alone(tmp_path):
    words = ["builds", "the-night-gate", "--for", "sister maud", "--points", "6"]
    assert "The best sheet for Sister Maud has Persuasion 3" in tenfold(*words, cwd=tmp_path).stdout
    assert "--force" in tenfold(*words, cwd=tmp_path, status=1).stderr
    found = as_json(*words, "--rule", "highest_skill=2", cwd=tmp_path)
    assert (found["best"]["ratings"]["Persuasion"], found["rival"]) == (2, "opposition")
    assert sorted(path.name for path in tmp_path.iterdir()) == ["builds.csv", "builds.html"]


def test_ctrl_c_writes_the_comparison_so_far(tmp_path):
    words = "compare the-dawn-duel --rule hexes=12 --engine referee --runs 1000000 --workers 1"
    with subprocess.Popen(
        [TENFOLD, *words.split()],
        cwd=tmp_path,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        # A shell's background job, as this test may be, has Ctrl-C switched off.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            assert "of 1,000,000 runs" in process.stderr.readline()
            process.send_signal(signal.SIGINT)
            out, err = process.communicate(timeout=60)
        finally:
            process.kill()
    assert (process.returncode, "Traceback" in err, "(stopped early)" in out) == (130, False, True)
    rows = csv.DictReader((tmp_path / "compare.csv").read_text().splitlines())
    assert float(next(row for row in rows if row["measure"] == "length")["change"]) > 0
    assert "stopped early" in (tmp_path / "compare.html").read_text(encoding="utf-8")
