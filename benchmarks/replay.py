"""What a step of the replay and a "Why?" cost, and changing or finding old words,
in a short stored log and in a long one.

Run: python -m benchmarks.replay
"""

import random
import statistics
import tempfile
import time
from collections.abc import Callable
from functools import partial
from typing import Any

from tenfold import GAME_MASTER, Correct, Seat, Table, load_scene
from tenfold.core.dice import SeededDice
from tenfold.store import Store
from tenfold.table.past import past
from tenfold.table.why import why

PLAYER = Seat("ida", "Ida", characters=frozenset({1}))


def campaign(steps: int) -> Table[Any]:
    """The same fight over and over, with an undo after each."""
    table = Table.start(load_scene("the-toll-bridge"), SeededDice(1))
    table.play("say Long ago.")
    table.play("hand wardens bandits")
    while table.version < steps:
        for line in ("auto on", "begin", "end", "say Oops", "undo", "rest --heal"):
            table.play(line)
    return table


def milliseconds(work: Callable[[int], object], versions: list[int]) -> str:
    times = []
    for version in versions:
        start = time.perf_counter()
        work(version)
        times.append((time.perf_counter() - start) * 1000)
    return f"{statistics.median(times):.1f} ms (worst {max(times):.1f})"


def correct(table: Table[Any], number: int) -> None:
    table.commit(Correct(f"{number} years ago.", "2"))


def read_forward(table: Table[Any], _: int) -> None:
    table.since(table.version - 5, PLAYER)


def search(table: Table[Any], _: int) -> None:
    table.search(PLAYER, "dragon")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, Store.open(f"{folder}/tenfold.db") as store:
        for steps in (500, 50_000):
            played = campaign(steps)
            table = Table(played.game, store.log(store.create(played)))
            told = [entry.version for entry in table.chronicle()]
            versions = random.Random(1).sample(told, 200)
            print(f"{table.version:,} steps, {len(told):,} entries")
            for label, work in (
                ("replay, Game Master", partial(past, table, GAME_MASTER)),
                ("replay, player", partial(past, table, PLAYER)),
                ("why", partial(why, table, GAME_MASTER, place=0)),
                ("correct the first words", partial(correct, table)),
                ("read forward", partial(read_forward, table)),
            ):
                print(f"  {label}: {milliseconds(work, versions)}")
            print(f"  search, finding nothing: {milliseconds(partial(search, table), [0] * 3)}")


if __name__ == "__main__":
    main()
