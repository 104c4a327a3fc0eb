"""How well `sharp` and `cunning` play, and how long `cunning` thinks at a table.

Run it with: python benchmarks/tactics.py [CUNNING_RUNS]

A tactic plays one side, and the other keeps the scene's own tactics. Intervals are Wilson's, at
95%. The random fights are made as those of the tests are.
"""

import sys
import time
from math import sqrt
from pathlib import Path
from random import Random
from statistics import fmean, median

from tenfold import Table, lab, load_scene, parse_scene, rev03
from tenfold.sim.simulation import scenario_of
from tenfold.sim.summary import interval

sys.path.append(str(Path(__file__).parent.parent))
from tests.sim.casts import fight, fighter, random_fight

SEED, RUNS, RANDOM_FIGHTS = 2, 100_000, 40
MOST_MS = 200
NOISE = 3.3
"""In standard errors, so that chance alone seldom fails one of many fights."""


def teams(size: int) -> object:
    return fight(*(fighter(f"{side}{n}", side=side) for side in "AB" for n in range(size)))


BRIDGE = load_scene("the-toll-bridge")
CONTESTS = {
    "The Toll Bridge, as the wardens": (BRIDGE, ["wardens"], 0.85, 0.90),
    "The Toll Bridge, as the bandits": (BRIDGE, ["bandits"], 0.61, 0.70),
    "Three against three, both orders": (teams(3), ["A", "B"], 0.58, 0.62),
    "The reference duel, listed first": (fight(), ["Ann"], 0.57, 0.65),
}


def contests(cunning_runs: int) -> dict[str, bool]:
    checks = {}
    print(f"{'':33}{'its own tactics':22}{'sharp':22}cunning")
    for name, (scene, sides, *targets) in CONTESTS.items():
        row = f"{name:33}"
        for tactic, target in zip((None, "sharp", "cunning"), (0, *targets), strict=True):
            each = (cunning_runs if tactic == "cunning" else RUNS) // len(sides)
            wins, runs = 0, each * len(sides)
            for side in sides:
                tactics = {side: tactic} if tactic else {}
                found = lab.simulate(scene, each, seed=SEED, tactics=tactics, workers=1)
                wins += round(found.win[side] * each)
            low, high = interval(wins, runs)
            row += f"{wins / runs:.1%} ({100 * low:.1f}-{100 * high:.1f})".ljust(22)
            if tactic:
                checks[f"{name}: {tactic} wins {target:.0%}"] = wins / runs >= target
        print(row, flush=True)
    return checks


def wins(table: Table, tactic: str, runs: int) -> list[bool]:
    scenario = scenario_of(table, {"reds": tactic}, None).on_engine("batch", float("inf"))
    reds = scenario.outcomes.index("reds")
    return [winner == reds for winner in scenario.runs(SEED, range(1, runs + 1)).winner]


def open_fights() -> list[Table]:
    """Random casts, weapons and house rules, in which `steady` has a chance and a risk."""
    random, tables = Random(SEED), []
    while len(tables) < RANDOM_FIGHTS:
        data = random_fight(random, most=3)
        for entry in data["cast"]:
            entry["tactic"] = random.choice(("steady", "steady", "spender", "guard", "sharp"))
        table = Table.start(parse_scene(data))
        if 0.1 < fmean(wins(table, "steady", 200)) < 0.9:
            tables.append(table)
    return tables


def random_fights(cunning_runs: int) -> dict[str, bool]:
    checks, tables = {}, open_fights()
    print(f"\nPoints gained over steady in {len(tables)} random fights, on the same dice")
    for tactic, runs in (("sharp", RUNS // 20), ("cunning", cunning_runs // 20)):
        gains, is_never_worse = [], True
        for table in tables:
            pairs = zip(wins(table, tactic, runs), wins(table, "steady", runs), strict=True)
            changes = [ours - steadys for ours, steadys in pairs]
            gains.append(100 * fmean(changes))
            is_never_worse &= sum(changes) >= -NOISE * sqrt(sum(map(abs, changes)))
        spread = f"least {min(gains):+.1f}, mean {fmean(gains):+.1f}, most {max(gains):+.1f}"
        print(f"{tactic:8} {spread} ({runs:,} runs each)", flush=True)
        checks[f"{tactic} is in no random fight worse than steady beyond noise"] = is_never_worse
    return checks


def thinking() -> dict[str, bool]:
    """As at a table, where nothing is compiled."""
    times = []

    def timed(state: rev03.State, me: rev03.Character) -> object:
        start = time.process_time()
        command = rev03.cunning(state, me)
        if state.action is None:
            times.append(1000 * (time.process_time() - start))
        return command

    lab.simulate(teams(5), 1, seed=SEED, tactics={"A": timed, "B": timed}, workers=1)
    print(f"\nA call with ten characters: median {median(times):.0f} ms, most {max(times):.0f} ms")
    return {f"cunning answers within {MOST_MS} ms": max(times) <= MOST_MS}


if __name__ == "__main__":
    cunning_runs = int(sys.argv[1]) if sys.argv[1:] else 3_000
    checks = contests(cunning_runs) | random_fights(cunning_runs) | thinking()
    for words, is_met in checks.items():
        print("met:   " if is_met else "MISSED:", words)
    sys.exit(not all(checks.values()))
