"""How soon `cunning` moves at a table of ten, and whether another table feels its thinking.

Run it from the checkout with: python -m benchmarks.computer

The computer plays all ten characters with no pause. Its time for a move is the time between two
pushes, so it includes the commit. Another table plays meanwhile, and in turns while it is paused.
"""

import asyncio
import sys
import tempfile
import time
from itertools import pairwise
from pathlib import Path

import uvloop

from benchmarks.groups import Group, seat_group
from benchmarks.wire import Seated, percentile
from tenfold.store import Store
from tenfold.table.log import COMPUTER
from tests.support.client import Client, fighter
from tests.support.server import Server

ROUNDS, MOVES, PAUSE_SECONDS = 6, 80, 0.02
MOST_MS, MOST_RATIO = 200, 1.5
SCENE = {
    "game": "rev03",
    "party": "red",
    "cast": [fighter(side.title(), side, count=5, endurance=60) for side in ("red", "blue")],
}


async def play(server: Server, group: Group, gm: Client) -> dict[bool, list[float]]:
    """The other table's times in ms, by whether the computer was paused."""
    other = await Seated(server.port, group).connect()
    times: dict[bool, list[float]] = {True: [], False: []}
    for paused in (False, True) * (1 + ROUNDS):
        gm.ok("PUT", "/pace", json={"paused": paused})
        await asyncio.sleep(2 * MOST_MS / 1000)
        await other.warm_up()
        for _ in range(MOVES):
            start = time.perf_counter()
            await other.move()
            times[paused].append((time.perf_counter() - start) * 1000)
            await asyncio.sleep(PAUSE_SECONDS)
        gm.play("ooc Pause.")  # so that no time is counted across one
    return {paused: taken[MOVES:] for paused, taken in times.items()}


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        database = Path(folder) / "tenfold.db"
        with Store.open(str(database)) as store, Server(database, pace_ms=1) as server:
            group = seat_group(store, "Rev03", 0, 10, 2 * (1 + ROUNDS) * MOVES)
            gm = Client.open_table(server, SCENE)
            gm.ok("PUT", "/pace", json={"speed": "quick", "paused": True})
            gm.play("begin", "hand red blue --tactic cunning", "auto on")
            times = uvloop.run(play(server, group, gm))
            rows = store.log(gm.table_id).rows(0)
    first, *chosen = [
        (row.time - before.time) * 1000
        for before, row in pairwise(rows)
        if before.seat == row.seat == COMPUTER and '"reasoned"' in row.events
    ]
    print(f"cunning's {len(chosen)} moves, after a first of {first:.0f} ms:", end=" ")
    print(f"median {percentile(chosen, 50):.0f} ms, slowest {max(chosen):.0f} ms")
    print(f"{'Another table':18}{'paused':>10}{'thinking':>10}{'ratio':>8}")
    for rank in (50, 99):
        base, ours = (percentile(times[paused], rank) for paused in (True, False))
        print(f"{f'Percentile {rank}, ms':18}{base:10.1f}{ours:10.1f}{(ratio := ours / base):8.2f}")
    if max(chosen) > MOST_MS or ratio > MOST_RATIO:
        sys.exit(f"MISSED: a move in {MOST_MS} ms, and others within {MOST_RATIO} times the usual.")


if __name__ == "__main__":
    main()
