"""How fast fights are simulated: the batch engine beside the referee, two cores, and memory.

Run it with: python benchmarks/simulate.py [RUNS]

The engines are compared in processor time on one core, in turns, once the compiler has loaded.
The other figures each come from a fresh process, start-up included. Beside the gain from a second
core stands the most that the machine gives just now: two unrelated one-core simulations.
"""

import json
import resource
import subprocess
import sys
import time
from pathlib import Path

from tenfold import lab, load_scene, parse_scene

DUEL = load_scene(Path(__file__).parent.parent / "docs" / "balance" / "duel.yaml")
SIX = [
    DUEL.data["cast"][0] | {"name": f"{side} {number}", "side": side}
    for side in ("Red", "Blue")
    for number in (1, 2, 3)
]
SCENES = {
    "a duel": DUEL,
    "three against three": parse_scene({"game": "rev03", "cast": SIX}),
    "The Toll Bridge": load_scene("the-toll-bridge"),
}
LEAST_RATIO, GOAL, MOST_GROWTH_MB = 30, 100, 2
REFEREE_RUNS, BATCH_RUNS, TURNS = 300, 60_000, 3


def rate(scene: object, runs: int, seed: int, engine: str) -> float:
    start = time.process_time()
    lab.simulate(scene, runs, seed=seed, engine=engine, workers=1)
    return runs / (time.process_time() - start)


def compare_engines() -> dict[str, bool]:
    rate(DUEL, BATCH_RUNS, 0, "batch")
    checks = {}
    print(f"{'runs a CPU second':20} {'referee':>8} {'batch':>9} {'times':>6}")
    for name, scene in SCENES.items():
        # Each turn has a new seed, so that no dice are rolled already.
        turns = [
            (rate(scene, REFEREE_RUNS, seed, "referee"), rate(scene, BATCH_RUNS, seed, "batch"))
            for seed in range(1, TURNS + 1)
        ]
        referee, batch = map(max, zip(*turns, strict=True))
        print(f"{name:20} {referee:8,.0f} {batch:9,.0f} {batch / referee:6.0f}")
        words = f"{batch / referee:.0f} times the referee in {name}"
        checks[f"{words} (target {LEAST_RATIO}, goal {GOAL})"] = batch >= LEAST_RATIO * referee
    return checks


def measure(runs: int, workers: int) -> None:
    start = time.perf_counter()
    win = lab.simulate(DUEL, runs, seed=1, workers=workers).win
    wall = time.perf_counter() - start
    usage = map(resource.getrusage, (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN))
    peak = max(u.ru_maxrss for u in usage) / (2**20 if sys.platform == "darwin" else 2**10)
    print(json.dumps({"wall": wall, "mb": peak, "win": win}))


def together(*jobs: tuple[int, int]) -> list[dict]:
    commands = ([sys.executable, __file__, "--measure", *map(str, job)] for job in jobs)
    started = [subprocess.Popen(command, stdout=subprocess.PIPE) for command in commands]
    return [json.loads(process.communicate()[0]) for process in started]


def compare_sizes(runs: int) -> dict[str, bool]:
    together((BATCH_RUNS, 1))  # compiles, if nothing has yet
    found = {}
    print("workers      duels   seconds  peak MB")
    for count, workers in ((runs // 20, 1), (runs, 1), (runs, 2)):
        (found[count, workers],) = (each,) = together((count, workers))
        print(f"{workers:7} {count:10,} {each['wall']:9.1f} {each['mb']:8.1f}")
    one, two = found[runs, 1], found[runs, 2]
    apart = max(each["wall"] for each in together((runs // 2, 1), (runs // 2, 1)))
    gain, ceiling = one["wall"] / two["wall"], one["wall"] / apart
    print(f"Two cores give {gain:.2f} times one, and two unrelated processes {ceiling:.2f}.\n")
    growth = one["mb"] - found[runs // 20, 1]["mb"]
    return {
        f"{growth:+.1f} MB for 20 times the runs": growth <= MOST_GROWTH_MB,
        "the same result on one worker and on two": one["win"] == two["win"],
    }


def main(runs: int) -> bool:
    checks = compare_sizes(runs) | compare_engines()
    for words, is_met in checks.items():
        print("met:   " if is_met else "MISSED:", words)
    return all(checks.values())


if __name__ == "__main__":
    if sys.argv[1:2] == ["--measure"]:
        measure(*map(int, sys.argv[2:]))
    else:
        sys.exit(not main(int(sys.argv[1]) if sys.argv[1:] else 4_000_000))
