"""The work that is timed inside a checkout. checkout.py runs this file there, and calls it by pipe.

`tenfold` and `benchmarks` are that checkout's own, so only names that every version has may be
used. Times are processor time, which other programs on the machine do not add to, unless a disk
is involved.
"""

import gc
import pickle
import resource
import sys
import time
from collections.abc import Callable
from functools import cache, partial
from typing import Any

import tenfold
from tenfold import Command, Rest, SeededDice, Table, ascend, load_scene, parse_scene, rev03

_DUEL = """
game: rev03
cast:
  - {name: Ann, influences: 4, life: 2, tactic: guard}
  - {name: Rex, influences: 3, life: 2, tactic: spender}
"""
_TESTS = (
    ascend.Test("Wren", "Stealth", ("Patient", "Loyal to Ash"), ("Grey cloak",), against="Guard"),
    ascend.Assist("Wren", "Patient", "Ash"),
    ascend.Test("Ash", "Boats", ("Hot-headed",)),
    ascend.Test("Sister Maud", "Persuasion", ("Merciful",), difficulty=2),
)
_INFLUENCES = {"mastery": 4, "poise": 3, "persistence": 1, "design": 1, "sleight": 1, "charm": 1}


def source() -> str:
    return tenfold.__file__


def _timed(work: Callable[[], Any], clock: Callable[[], float] = time.process_time) -> Any:
    """The seconds, and the result."""
    start = clock()
    result = work()
    return clock() - start, result


# The rules and the log


def rules(play: str, count: int) -> float:
    """Deciding and applying recorded commands, with the same dice."""
    game, state, commands, last = _recorded(play, count)
    dice, start = SeededDice(0), time.process_time()
    for command in commands:
        state = game.draft(state, command, dice).state
    seconds = time.process_time() - start
    assert state == last
    return seconds


@cache
def _recorded(play: str, count: int) -> tuple[Any, Any, list[Command], Any]:
    if play == "Ascend":
        table = Table.start(load_scene("the-night-gate"), SeededDice(0))
    else:
        table = _handed_over(
            parse_scene(_DUEL) if play == "Rev03 duels" else load_scene("the-toll-bridge")
        )
    opening, commands = table.state, []
    for number in range(count):
        command = _TESTS[number % len(_TESTS)] if play == "Ascend" else _next_in_fights(table)
        commands.append(command)
        table.commit(command)
    return table.game, opening, commands, table.state


def _handed_over(scene: Any) -> Table[Any]:
    table = Table.start(scene, SeededDice(0))
    table.commit(rev03.Hand(tuple(member.id for member in table.state.cast)))
    return table


def _next_in_fights(table: Table[Any]) -> Command:
    """One fight after another, as the computer would play them, with a rest between."""
    state = table.state
    if state.challenge:
        return table.game.next_move(state) or rev03.End()
    if not state.auto_ticks:
        return rev03.AutoTicks(True)
    return Rest(heal=True) if any(each.wounds for each in state.cast) else rev03.Begin()


def _store(database: str) -> Any:
    from tenfold.store import Store  # not at the top, or it would count in the solver's memory

    return Store.open(database)


def store_duels(database: str, steps: int) -> str:
    table = _handed_over(parse_scene(_DUEL))
    while table.version < steps:
        table.commit(_next_in_fights(table))
    with _store(database) as store:
        return store.create(table)


def opening(database: str, id: str) -> float:
    """From opening the database to the first view."""
    start = time.perf_counter()
    with _store(database) as store:
        Table(rev03.GAME, store.log(id)).view()
        return time.perf_counter() - start


def stored_command(database: str, id: str) -> float:
    table = _stored_table(database, id)
    return _timed(lambda: table.commit(_next_in_fights(table)), time.perf_counter)[0]


@cache
def _stored_table(database: str, id: str) -> Table[Any]:
    return Table(rev03.GAME, _store(database).log(id), SeededDice(0))


# Odds and the solver


def weights(job: str, cases: list[Any]) -> tuple[float, list[tuple[int, ...]]]:
    """Ascend's pools or opposed pairs, with cold caches."""
    from tenfold.ascend.odds import weights

    for each in vars(weights).values():
        if hasattr(each, "cache_clear"):
            each.cache_clear()
    work = weights.pool_weights if job == "pools" else weights.contest_weights
    gc.collect()
    return _timed(lambda: [tuple(work(*case)) for case in cases])


def _duel(tactics: tuple[str, str]) -> Any:
    cast = [
        {"name": name, "influences": _INFLUENCES, "life": 2, "tactic": tactic}
        for name, tactic in zip(("First", "Second"), tactics, strict=True)
    ]
    return parse_scene({"game": "rev03", "cast": cast})


def solved(tactics: tuple[str, str]) -> tuple[float, float]:
    """The seconds, and the first fighter's chance."""
    from tenfold.lab import solve

    seconds, solution = _timed(partial(solve, _duel(tactics)))
    return seconds, solution.win["First"]


def simulated(tactics: tuple[str, str], fights: int) -> tuple[float, float]:
    from tenfold.lab import simulate

    seconds, report = _timed(partial(simulate, _duel(tactics), fights, seed=1, workers=1))
    return seconds, report.win["First"]


def most_megabytes() -> float:
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak / (1e6 if sys.platform == "darwin" else 1e3)


# Served tables


def seat_groups(database: str, wanted: list[tuple[str, int, int, int]]) -> list[Any]:
    """Each item holds the arguments of `groups.seat_group`."""
    from benchmarks.groups import seat_group

    with _store(database) as store:
        return [seat_group(store, *each) for each in wanted]


if __name__ == "__main__":
    while sys.stdin.buffer.peek():
        name, arguments = pickle.load(sys.stdin.buffer)
        pickle.dump(globals()[name](*arguments), sys.stdout.buffer)
        sys.stdout.flush()
