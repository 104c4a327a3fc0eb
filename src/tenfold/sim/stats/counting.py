"""The library's `stats`."""

import os
from collections.abc import Callable, Mapping
from typing import Any

from tenfold.core import limits
from tenfold.core.arguments import must_be
from tenfold.core.numbers import within
from tenfold.core.refusal import TooLarge
from tenfold.core.scene_files import read_file
from tenfold.sim.arguments import as_int
from tenfold.sim.simulation import Interrupted
from tenfold.sim.stats.reading import Reading
from tenfold.sim.stats.results import Stats, results
from tenfold.table.archive import import_table
from tenfold.table.history import ROWS_AT_A_TIME, read_step
from tenfold.table.table import Table

MOST_STEPS = 500_000
USUAL_BREAK = 30
LONGEST_BREAK = 525_600
"""In minutes: a year."""


def stats(
    table: Table[Any] | str | os.PathLike[str],
    *,
    break_minutes: int = USUAL_BREAK,
    names: Mapping[str, str] | None = None,
    progress: Callable[[int, int], object] | None = None,
) -> Stats:
    """What happened at a table, or in the export in this file. Undone steps do not count.

    A pause of more than `break_minutes` is a break, in which nobody is awaited. `names` are for
    seats that the log does not name, by their ids. `progress` is called with the steps read and
    all steps. Ctrl-C raises `Interrupted`.
    """
    must_be("table", table, Table, str, os.PathLike)
    must_be("names", names, Mapping, None)
    must_be("progress", progress, Callable, None)
    break_minutes = as_int("break_minutes", break_minutes)
    within(break_minutes, 1, LONGEST_BREAK, "The minutes that make a break")
    if not isinstance(table, Table):
        table = import_table(read_file(table, limits.EXPORT_BYTES), os.fspath(table))
    now, game, log = table.current, table.game, table.log  # play may go on meanwhile
    if now.version > MOST_STEPS:
        raise TooLarge(f"This table has {now.version:,} steps, and stats reads {MOST_STEPS:,}.")
    reading, last_time = Reading(game, break_minutes * 60), None

    def so_far() -> Stats:
        return results(reading, now.state.title, names or {}, break_minutes)

    try:
        for after in range(0, now.version, ROWS_AT_A_TIME):
            upto = min(after + ROWS_AT_A_TIME, now.version)
            for row in log.rows(after, upto):
                pause = 0.0 if last_time is None else max(0.0, row.time - last_time)
                last_time = row.time
                if now.undos.stands(row.version):
                    reading.read(read_step(game, log, row), pause)
                else:
                    reading.pass_over(row, pause)
            if progress:
                progress(upto, now.version)
    except KeyboardInterrupt:
        reading.is_whole = False
        raise Interrupted(so_far()) from None
    return so_far()
