"""Whether a stalled ntfy server slows a move, from its post until it is on all five screens.

Run it from the checkout with: python -m benchmarks.signals

Two servers play the same games in turns. At one, no seat has chosen a signal. At the other, every
seat has a topic on an ntfy server that takes each connection and never answers.
"""

import asyncio
import sys
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

import uvloop

from benchmarks.groups import SCENES, Group, seat_group
from benchmarks.wire import Seated, percentile
from tenfold.store import Store
from tests.support.client import Client
from tests.support.ntfy import Ntfy
from tests.support.server import Server

TABLES, MOVES, SECONDS = 40, 60, 35
SIGNAL_MS = 1_000
"""A fifth of the usual, so that seats wait long enough to be signalled many times in one run."""
MOST_RATIO = 1.5


def seated_at(database: Path) -> list[Group]:
    games = list(SCENES)
    with Store.open(str(database)) as store:
        return [seat_group(store, games[n % len(games)], n, 10, MOVES) for n in range(TABLES)]


def subscribe(server: Server, groups: list[Group], ntfy: Ntfy) -> None:
    for group in groups:
        for number, token in enumerate(group.tokens):
            topic = f"{group.table_id}-{number}"
            ntfy.answers[topic] = ["stall"] * 3 * MOVES
            Client(server, group.table_id, token).ok("PUT", "/signals", json={"ntfy": topic})


async def play(sides: list[tuple[Server, list[Group]]]) -> list[list[float]]:
    """Each side's times in ms. A table moves every two signal times, so each wait is signalled."""
    seated = [[await Seated(at.port, each).connect() for each in groups] for at, groups in sides]
    times: list[list[float]] = [[] for _ in sides]
    pause = 2 * SIGNAL_MS / 1000 / TABLES / len(sides)
    end = time.monotonic() + SECONDS
    for _ in range(MOVES):
        for tables in zip(*seated, strict=True):
            for table, taken in zip(tables, times, strict=True):
                await table.warm_up()
                start = time.perf_counter()
                await table.move()
                taken.append((seconds := time.perf_counter() - start) * 1000)
                await asyncio.sleep(pause - seconds)
        if time.monotonic() > end:
            break
    return [taken[TABLES:] for taken in times]  # the first moves compile the templates


def main() -> None:
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        ntfy, sides = stack.enter_context(Ntfy()), []
        for name in ("usual", "stalled"):
            groups = seated_at(database := folder / f"{name}.db")
            server = Server(database, f"--ntfy={ntfy.url}", signal_ms=SIGNAL_MS)
            sides.append((stack.enter_context(server), groups))
        subscribe(*sides[1], ntfy)
        usual, stalled = uvloop.run(play(sides))
    print(f"{len(usual)} moves each at {TABLES} tables; ntfy held {len(ntfy.requests)} posts.")
    print(f"{'':18}{'usual':>10}{'stalled':>10}{'ratio':>8}")
    for rank in (50, 99):
        base, ours = percentile(usual, rank), percentile(stalled, rank)
        print(f"{f'Percentile {rank}, ms':18}{base:10.1f}{ours:10.1f}{(ratio := ours / base):8.2f}")
    if ratio > MOST_RATIO or not ntfy.requests:
        sys.exit(f"MISSED: within {MOST_RATIO} times the usual, with posts stalled.")


if __name__ == "__main__":
    main()
