"""Ascend's odds beside icepool's and dyce's. The target is 10 times the faster of the two.

Every run starts with cold caches: Tenfold's are cleared, and the others get new dice, which hold
theirs. Both build a pool with their own `n @ die`, and keep it for the pairs. The weights have to
agree. The last column is no part of the target: it is dyce, driven by a quicker method of ours.

Run it from the checkout with: python -m benchmarks.odds [--against CHECKOUT]
"""

import gc
import time
from functools import cache, partial
from itertools import product
from math import gcd
from types import SimpleNamespace

from dyce import H
from icepool import Die

from benchmarks.checkout import Report, checkouts, parser_for

TARGET = 10
REPEATS = {"pools": 40, "pairs": 15}
POOLS = list(product(range(1, 31), range(6)))
PAIRS = list(product(range(1, 13), range(6), repeat=2))


def icepool():
    @cache
    def die(target):
        return Die({0: 9 - target, 1: target + 1})

    @cache
    def pool(dice, target):
        return dice @ die(target)

    def pair(*both):
        one, two = pool(*both[:2]), pool(*both[2:])
        wins, ties = (one > two).quantity(True), (one == two).quantity(True)
        return wins, ties, one.denominator() * two.denominator() - wins - ties

    return lambda dice, target: pool(dice, target).quantities(), pair


def dyce(*, stepwise=False):
    @cache
    def pool(dice, target):
        if dice == 1:
            return H({0: 9 - target, 1: target + 1})
        return pool(dice - 1, target) + pool(1, target) if stepwise else dice @ pool(1, target)

    def pair(*both):
        one, two = pool(*both[:2]), pool(*both[2:])
        margins = (one - two).items()
        wins = sum(weight for margin, weight in margins if margin > 0)
        loses = sum(weight for margin, weight in margins if margin < 0)
        return wins, one.total * two.total - wins - loses, loses

    return lambda dice, target: pool(dice, target).counts(), pair


PEERS = {"icepool": icepool, "dyce": dyce, "stepwise": partial(dyce, stepwise=True)}
"""The last is dyce, with each pool made by adding one die to the pool before it."""


def by_a_peer(library, job, cases):
    """Processor seconds, and the weights."""
    pool, pair = library()
    work = pool if job == "pools" else pair
    gc.collect()
    start = time.process_time()
    results = [tuple(work(*case)) for case in cases]
    return time.process_time() - start, results


def in_lowest_terms(results):
    return [[weight // gcd(*each) for weight in each] for each in results]


def main(against):
    with checkouts(against) as measured:
        ways = {each.name: partial(each.run, "weights") for each in measured}
        ways |= {name: partial(by_a_peer, library) for name, library in PEERS.items()}
        report = Report([SimpleNamespace(name=name) for name in ways])
        for job, cases in (("pools", POOLS), ("pairs", PAIRS)):
            runs = {name: [] for name in ways}
            for _, name in product(range(REPEATS[job]), ways):
                runs[name].append(ways[name](job, cases))
            best = {name: min(seconds for seconds, _ in each) * 1e3 for name, each in runs.items()}
            ours, *others = (in_lowest_terms(each[0][1]) for each in runs.values())
            ratio = min(best["icepool"], best["dyce"]) / best["this"]
            report.row(
                f"{len(cases):,} {job}, best of {REPEATS[job]} cold runs, ms",
                list(best.values()),
                ".2f",
                report.verdict("equal weights", all(each == ours for each in others)),
                report.verdict(f"{ratio:.1f} times the faster peer, for {TARGET}", ratio >= TARGET),
                report.no_slower([best[each.name] for each in measured]),
            )
    report.exit()


if __name__ == "__main__":
    main(parser_for(__doc__).parse_args().against)
