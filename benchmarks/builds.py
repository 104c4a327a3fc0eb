"""How long a search for the best 18-point sheet takes, beside playing every such sheet.

Run it with: python benchmarks/builds.py

Each search is the whole command in a fresh process, with its report. The floor is what playing
every sheet of exactly 18 points as often as a finalist would take, at the batch engine's speed.
"""

import json
import subprocess
import sys
import tempfile
import time
from itertools import product
from pathlib import Path

from tenfold import lab

THREES = str(Path(__file__).parent.parent / "docs" / "balance" / "threes.yaml")
SEARCHES = {
    "a duel": (THREES, "Ann", {}),
    "a sharp duel": (THREES, "Ann", {"Ann": "sharp", "Bo": "sharp"}),
    "The Toll Bridge": ("the-toll-bridge", "Mara", {"wardens": "sharp"}),
}
POINTS, RUNS, MOST_SECONDS = 18, 10_000, 60
SHEETS = sum(sum(ratings) == POINTS for ratings in product(range(1, 7), repeat=6))


def search(scene: str, name: str, tactics: dict[str, str]) -> tuple[float, dict]:
    with tempfile.TemporaryDirectory() as folder:
        words = ["builds", scene, "--for", name, "--points", str(POINTS), "--seed", "1", "--json"]
        words += [f"--tactic={who}={tactic}" for who, tactic in tactics.items()]
        start = time.perf_counter()
        printed = subprocess.check_output(
            [sys.executable, "-m", "tenfold", *words, "--out", f"{folder}/"],
            stderr=subprocess.DEVNULL,
        )
        return time.perf_counter() - start, json.loads(printed)


def one_by_one(scene: str, tactics: dict[str, str]) -> float:
    start = time.process_time()
    lab.simulate(scene, 5 * RUNS, seed=1, tactics=tactics, workers=1)
    return (time.process_time() - start) / 5 * SHEETS


def main() -> bool:
    lab.simulate(THREES, 5 * RUNS, workers=1)  # compiles, if nothing has yet
    slowest = 0.0
    print(f"{'':16} {'seconds':>8} {'runs':>9} {'every sheet':>12}  best")
    for title, (scene, name, tactics) in SEARCHES.items():
        seconds, found = search(scene, name, tactics)
        slowest, best = max(slowest, seconds), found["best"]
        print(
            f"{title:16} {seconds:8.1f} {found['played']:9,} {one_by_one(scene, tactics):10.0f} s"
            f"  {best['in_words']}, {best['win']:.1%}"
        )
    is_met = slowest < MOST_SECONDS
    print("met:   " if is_met else "MISSED:", f"{slowest:.0f} s at most (target {MOST_SECONDS})")
    return is_met


if __name__ == "__main__":
    sys.exit(not main())
