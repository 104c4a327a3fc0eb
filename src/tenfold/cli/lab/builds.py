"""A search for sheets on a terminal."""

from collections.abc import Sequence

from rich.table import Table

from tenfold.cli.lab.results import print_remarks, print_weapons
from tenfold.cli.output import columns, console, heading, plain
from tenfold.core.odds import percent
from tenfold.core.text import listed
from tenfold.sim.builds.judging import FINALISTS
from tenfold.sim.builds.result import Build, BuildsFigures


def print_builds(found: BuildsFigures) -> None:
    screen = console()
    screen.print(plain(found.conflict or found.title or "The scene", "bold"))
    screen.print(plain(f"{found.basis}\n", "dim"))
    print_remarks(found.remarks)
    screen.print(plain(found.verdict))
    if found.builds:
        screen.print("", _table(found.builds[:FINALISTS], found.side))
    if found.worth:
        rows = (
            (each.rating, each.value, *(s.in_words if s else "" for s in (each.less, each.more)))
            for each in found.worth
            if not each.idle
        )
        screen.print("", heading("What each rating does"), plain(found.idle_verdict))
        if len(found.idle) < len(found.worth):
            screen.print(
                "", columns(("Rating", "Best sheet", "A point less", "A point more"), rows)
            )
    if found.counters:
        screen.print("", heading("What beats it"), plain(found.counter_verdict))
        screen.print("", _table(found.counters, found.rival or "", is_priced=False))
    tactics = listed(dict.fromkeys(found.tactics.values()))
    screen.print(plain(f"\nTactics assumed: {tactics}."))
    print_weapons(found.weapons)


def _table(builds: Sequence[Build], whose: str, *, is_priced: bool = True) -> Table:
    def row(build: Build) -> tuple[object, ...]:
        span = " to ".join(percent(end, 1) for end in build.interval) if build.runs else "exact"
        sheet = plain(build.in_words, "bold" if build.as_good else "")
        return (sheet, percent(build.win, 1), span, build.points)[:width]

    width = 4 if is_priced else 3
    table = columns(("Sheet", "", "95% interval", "Points")[:width], map(row, builds))
    table.columns[1].header = plain(f"Win: {whose}")
    table.columns[2].no_wrap = True
    return table
