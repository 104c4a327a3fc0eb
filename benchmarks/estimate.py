"""How soon "How hard is this?" first answers, and whether lab work slows a move.

Run it from the checkout with: python -m benchmarks.estimate

A move is timed from its request to its push on a player's socket. Quiet and busy rounds take
turns, so that the machine's noise falls on both. In a busy one, four estimates are sharpening
and someone asks for a very long conflict's odds again and again.
"""

import statistics
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial

import httpx

from tests.support import lab_workers
from tests.support.client import Client, call, pushed
from tests.support.server import HOST_KEY, Server, until

SCENES = ("the-toll-bridge", "the-night-gate")
HEAVY_ODDS = "/odds?dice=10&skill=3&goal=50&limit=50&exact=true"
STARTS, ROUNDS, MOVES = 5, 4, 150
MOST_FIRST_MS, MOST_MOVE_MS = 1_000, 50


def timed(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return (time.perf_counter() - start) * 1000


def table(server: Server, scene: str) -> Client:
    return Client.admitted(server, call(server, "POST", f"/api/tables?example={scene}", HOST_KEY))


def first_estimate(gm: Client) -> float:
    return timed(partial(gm.ok, "POST", "/estimate"))


@contextmanager
def lab_at_work(server: Server) -> Iterator[None]:
    enough = threading.Event()

    def ask_for_odds() -> None:
        with httpx.Client(timeout=60) as http:
            while not enough.is_set():
                http.get(server.url + HEAVY_ODDS).raise_for_status()

    with ExitStack() as streams:
        for gm in [table(server, SCENES[0]) for _ in range(4)]:
            url = f"{server.url}/api/tables/{gm.table_id}/estimate?format=html"
            headers = {"Authorization": f"Bearer {gm.token}", "Accept": "application/x-ndjson"}
            answer = streams.enter_context(httpx.stream("POST", url, headers=headers, timeout=60))
            answer.raise_for_status()
        asker = threading.Thread(target=ask_for_odds)
        asker.start()
        try:
            yield
        finally:
            enough.set()
            asker.join()


def moves(gm: Client, player: Client) -> list[float]:
    with player.socket("?format=html") as socket:

        def move() -> None:
            version = gm.play("say Onward")["version"]
            pushed(socket, lambda push: push.get("version") == version)

        return [time.sleep(0.02) or timed(move) for _ in range(MOVES)]


def main(server: Server) -> bool:
    workers = partial(lab_workers.workers, server)
    firsts: dict[str, list[float]] = {"cold": [], "warm": [], "lab busy": []}
    for scene in SCENES * STARTS:
        gm = table(server, scene)
        until(lambda: not workers())
        firsts["cold"].append(first_estimate(gm))
        firsts["warm"].append(first_estimate(gm))
    megabytes = workers()[0].memory_info().rss / 2**20
    quiet, busy, player = [], [], gm.invite("Ann")
    for _ in range(ROUNDS):
        until(lambda: not workers())
        quiet += moves(gm, player)
        with lab_at_work(server):
            busy += moves(gm, player)
            firsts["lab busy"] += [first_estimate(gm) for _ in range(3)]
    print(f"A worker takes {megabytes:.0f} MB.\nfirst estimate, ms  median  slowest")
    for name, times in firsts.items():
        print(f"{name:18} {statistics.median(times):7.0f} {max(times):8.0f}")
    print("a move, ms          median      p99")
    for name, times in (("lab idle", quiet), ("lab busy", busy)):
        print(f"{name:18} {statistics.median(times):7.1f} {p99(times):8.1f}")
    slowest = max(map(max, firsts.values()))
    print(f"Targets: {MOST_FIRST_MS:,} ms to the first estimate, {MOST_MOVE_MS} ms to a move.")
    return slowest <= MOST_FIRST_MS and p99(busy) <= MOST_MOVE_MS


def p99(times: list[float]) -> float:
    return statistics.quantiles(times, n=100)[-1]


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, Server(f"{folder}/db", idle_seconds=1) as running:
        is_met = main(running)
    print("met" if is_met else "MISSED")
    sys.exit(not is_met)
