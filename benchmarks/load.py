"""One `tenfold serve` process with 500 tables of 5 seats, beside the floor.

Run it from the checkout with:

    python -m benchmarks.load [--postgres] [--tables N] [--against CHECKOUT]

docs/performance.md has the method.
"""

import asyncio
import gc
import resource
import socket
import subprocess
import sys
import tempfile
import time
from collections import deque
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from itertools import cycle
from pathlib import Path
from random import Random
from statistics import median

import psutil
import uvloop

from benchmarks.checkout import Report, checkouts, parser_for
from benchmarks.groups import SCENES, Group
from benchmarks.wire import Seated, percentile
from tests.support.postgres import Postgres
from tests.support.server import free_port, until

ENTRIES = 150
"""Enough that each table holds as many recent steps in memory as it ever will."""
PERIOD_SECONDS, PERIODS, FLOOR_PERIODS = 5, 4, 2
ROUNDS, MOVES_A_ROUND, AT_ONCE = 5, 3, 50
MOST_MS, MOST_MB, LEAST_SHARE, LEAST_GAIN = 100, 400, 0.25, 2


class Run:
    """One server under load, and what has been measured of it."""

    def __init__(self, name: str, pid: int, port: int, groups: list[Group]) -> None:
        self.name = name
        self._process = psutil.Process(pid)
        self._port, self._groups = port, groups
        self.idle_mb = self.most_mb = self._megabytes()
        self.delays: list[float] = []
        self.longest_wait = 0.0
        self.rates: list[float] = []
        self.costs: list[float] = []

    async def connect(self) -> None:
        self.tables = [await Seated(self._port, group).connect() for group in self._groups]

    async def steady(self, periods: int) -> None:
        """A delay counts from when the move was due, so a stall cannot hide the moves behind it."""

        async def play(table: Seated, random: Random) -> None:
            for period in range(periods):
                due = start + (period + random.random()) * PERIOD_SECONDS
                await asyncio.sleep(due - time.perf_counter())
                began = min(due, time.perf_counter())  # a timer may also be a little early
                await table.move()
                self.delays.append((time.perf_counter() - began) * 1e3)

        await self._warm_up()
        start, used = time.perf_counter(), self._cpu_seconds()
        await asyncio.gather(*(play(table, Random(n)) for n, table in enumerate(self.tables)))
        self.busy = (self._cpu_seconds() - used) / (time.perf_counter() - start)
        pushed = sum(screen.pushed_bytes for table in self.tables for screen in table.screens)
        self.push_bytes = pushed / len(self.delays) / len(self.tables[0].screens)
        self.most_mb = max(self.most_mb, self._megabytes())

    async def peak(self) -> None:
        """Tables take turns. A move counts once every seat has had a push for it."""
        waiting = deque((table, MOVES_A_ROUND) for table in self.tables)

        async def play() -> None:
            while waiting:
                table, left = waiting.popleft()
                began = time.perf_counter()
                await table.move()
                self.longest_wait = max(self.longest_wait, (time.perf_counter() - began) * 1e3)
                if left > 1:
                    waiting.append((table, left - 1))

        await self._warm_up()
        start, used = time.perf_counter(), self._cpu_seconds()
        await asyncio.gather(*(play() for _ in range(AT_ONCE)))
        moves = len(self.tables) * MOVES_A_ROUND
        self.rates.append(moves / (time.perf_counter() - start))
        self.costs.append((self._cpu_seconds() - used) / moves * 1e3)
        self.most_mb = max(self.most_mb, self._megabytes())

    async def _warm_up(self) -> None:
        for table in self.tables:
            await table.warm_up()

    def _cpu_seconds(self) -> float:
        return sum(self._process.cpu_times()[:2])

    def _megabytes(self) -> float:
        family = [self._process, *self._process.children(recursive=True)]
        return sum(each.memory_info().rss for each in family) / 1e6


@contextmanager
def floor_at(database: str, groups: list[Group]) -> Iterator[Run]:
    """It is sent the same requests. Its versions count from 1."""
    port = free_port()
    groups = [
        group._replace(moves=deque(m._replace(version=n) for n, m in enumerate(group.moves, 2)))
        for group in groups
    ]

    def listens() -> bool:
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    with subprocess.Popen([sys.executable, "-m", "benchmarks.floor", str(port), database]) as floor:
        try:
            until(listens)
            yield Run("floor", floor.pid, port, groups)
        finally:
            floor.kill()


async def measure(runs: list[Run]) -> None:
    for run in runs:
        await run.connect()
        await run.steady(FLOOR_PERIODS if run.name == "floor" else PERIODS)
    for _ in range(ROUNDS):  # in turns, so that the machine's noise falls on all
        for run in runs:
            await run.peak()
    for run in runs:
        for table in run.tables:
            table.leave()


def peak_ratio(ours: Run, other: Run) -> float:
    return median(a / b for a, b in zip(ours.rates, other.rates, strict=True))


def show(runs: list[Run]) -> Report:
    ours, *against, floor = runs
    report = Report(runs)
    row, verdict, share = report.each, report.verdict, peak_ratio(ours, floor)
    in_time = verdict(f"under {MOST_MS}", percentile(ours.delays, 99) < MOST_MS)
    fits = [verdict(f"under {MOST_MB}", ours.most_mb < MOST_MB)]
    keeps_up = [verdict(f"{share:.0%} of the floor, for {LEAST_SHARE:.0%}", share >= LEAST_SHARE)]
    for other in against:
        gain = peak_ratio(ours, other)
        fits.append(verdict("no more", ours.most_mb <= other.most_mb))
        keeps_up.append(verdict(f"{gain:.2f} times as many, for {LEAST_GAIN}", gain >= LEAST_GAIN))
    row("Steady moves timed", lambda run: len(run.delays), ",")
    row("  to all 5 screens, median, ms", lambda run: median(run.delays), ".1f")
    row("  99th percentile, ms", lambda run: percentile(run.delays, 99), ".1f", in_time)
    row("  slowest, ms", lambda run: max(run.delays), ".1f")
    row("  share of a core", lambda run: run.busy, ".0%")
    row("  bytes in a push", lambda run: run.push_bytes, ",.0f")
    row("Memory with no tables, MB", lambda run: run.idle_mb, ".0f")
    row("  at its most, MB", lambda run: run.most_mb, ".0f", *fits)
    row("Peak moves a second, median", lambda run: median(run.rates), ",.0f", *keeps_up)
    row("  slowest round", lambda run: min(run.rates), ",.0f")
    row("  fastest round", lambda run: max(run.rates), ",.0f")
    row("  slowest move, ms", lambda run: run.longest_wait, ",.0f")
    row("  CPU for a move, ms", lambda run: median(run.costs), ".2f")
    return report


def main(tables: int, on_postgres: bool, against: Path | None) -> None:
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 1_000 + 21 * tables), most_files))
    moves = PERIODS + ROUNDS * MOVES_A_ROUND
    wanted = [(game, number, ENTRIES, moves) for number, game in zip(range(tables), cycle(SCENES))]
    with ExitStack() as stack:
        folder = stack.enter_context(tempfile.TemporaryDirectory())
        postgres = stack.enter_context(Postgres()) if on_postgres else None
        measured = stack.enter_context(checkouts(against))
        *databases, bare = (
            postgres.new_database() if postgres else f"{folder}/{number}.db"
            for number in range(len(measured) + 1)
        )
        with ThreadPoolExecutor() as pool:
            seated = list(
                pool.map(lambda each, at: each.run("seat_groups", at, wanted), measured, databases)
            )
        runs = []
        for checkout, database, groups in zip(measured, databases, seated, strict=True):
            server = stack.enter_context(checkout.server(database))
            runs.append(Run(checkout.name, server.process.pid, server.port, groups))
        runs.append(stack.enter_context(floor_at(bare, seated[0])))
        gc.disable()  # a pause here would be laid at the server's door
        uvloop.run(measure(runs))
    print(f"{tables} tables of 5 seats on {'PostgreSQL' if on_postgres else 'SQLite'}")
    show(runs).exit()


if __name__ == "__main__":
    parser = parser_for(__doc__)
    parser.add_argument("--postgres", action="store_true", help="use a throwaway PostgreSQL")
    parser.add_argument("--tables", type=int, default=500)
    arguments = parser.parse_args()
    main(arguments.tables, arguments.postgres, arguments.against)
