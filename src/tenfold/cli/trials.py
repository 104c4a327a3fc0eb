"""Simulations and sweeps on a terminal: their options, their progress and their results."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich import progress
from rich.text import Text

from tenfold.cli.output import columns, console, plain
from tenfold.core.odds import percent
from tenfold.core.refusal import Invalid
from tenfold.core.text import counted, quoted
from tenfold.lab import Cell, Simulation, Sweep
from tenfold.sim.casting import Choice, read_choice

_LOG_SECONDS = 2
_BAR_CELLS = 20
_MOST_ROWS = 60
_MOST_SIDES = 4


def pairs(given: list[str] | None, flag: str, example: str) -> dict[str, str]:
    """Options of the form NAME=VALUE."""
    found: dict[str, str] = {}
    for text in given or ():
        name, equals, value = (part.strip() for part in text.rpartition("="))
        if not (name and equals and value):
            raise Invalid(f"{flag} {quoted(text)} is incomplete. Write it as in {flag} {example}.")
        if name in found:
            raise Invalid(f"{flag} names {name} twice. Give it once.")
        found[name] = value
    return found


def read_tactics(given: list[str] | None) -> dict[str, Choice]:
    named = pairs(given, "--tactic", "Mara=guard or --tactic Mara=mine.py:careful")
    return {name: read_choice(text) for name, text in named.items()}


@contextmanager
def showing_progress(things: str) -> Iterator[Callable[[int, int], None]]:
    """A bar on a terminal, and in a log a line now and then. Both go to standard error."""
    screen, due = console(stderr=True), time.monotonic() + _LOG_SECONDS

    def log(done: int, planned: int) -> None:
        nonlocal due
        if time.monotonic() >= due:
            due = time.monotonic() + _LOG_SECONDS
            print(f"{done:,} of {planned:,} {things}", file=sys.stderr, flush=True)

    if not screen.is_terminal:
        yield log
        return
    parts = (progress.BarColumn(), progress.MofNCompleteColumn(), things)
    with progress.Progress(
        *parts, progress.TimeRemainingColumn(), console=screen, transient=True
    ) as bar:
        task = bar.add_task(things, total=None)
        yield lambda done, planned: bar.update(task, completed=done, total=planned)


def print_simulation(found: Simulation) -> None:
    screen = console()
    title = found.conflict or found.title or "The fight"
    so_far = "" if found.runs == found.planned else f" of {found.planned:,} (stopped early)"
    runs = f": {counted(found.runs, 'run')}{so_far}, seed {found.seed}\n"
    screen.print(Text.assemble(plain(title, "bold"), runs))
    _print_remarks(found.remarks)
    if not found.runs:
        return
    rows = [
        (side, _share(share), _span(found.interval[side]), found.first_win.get(side, ""))
        for side, share in found.win.items()
    ]
    if found.first_unfinished:
        rows.append(("unfinished", _share(found.unfinished), "", found.first_unfinished))
    screen.print(columns(("Side", "Wins", "95% interval", "First in run"), rows))
    if found.unfinished:
        screen.print("\nIn an unfinished run nobody could or would do any more toward an end.")
    if length := found.length:
        screen.print(
            f"\nIt lasts {length.mean:.1f} {length.unit}s on average, from {length.shortest} to "
            f"{length.longest}. Half end within {length.median}, and 19 in 20 within {length.p95}."
        )
    screen.print()
    _print_cast(found)


def _print_remarks(remarks: tuple[str, ...]) -> None:
    for remark in remarks:
        console().print(plain(f"{remark}\n", "yellow"))


def _print_cast(found: Simulation) -> None:
    screen = console()
    if found.conflict:
        heroes = [(each.name, each.tactic, f"{each.actions:.1f}") for each in found.cast]
        screen.print(columns(("Hero", "Tactic", "Tests"), heroes))
        return
    rows = [
        (e.name, e.side, e.tactic, f"{e.actions:.1f}", percent(e.out, 1), percent(e.starved, 1))
        for e in found.cast
    ]
    screen.print(columns(("Character", "Side", "Tactic", "Actions", "Out", "Starved"), rows))
    screen.print(plain("Starved: on top at least once without the Will to attack.", "dim"))


def print_sweep(swept: Sweep) -> None:
    screen = console()
    # Of two sides, one's chance tells the other's.
    sides = swept.sides[: _MOST_SIDES if len(swept.sides) > 2 else 1]

    def row(cell: Cell) -> tuple[object, ...]:
        length = "" if cell.length is None else f"{cell.length:.1f}"
        spans = (cell.interval.get(side, (0, 0)) for side in sides)
        margin = max(high - low for low, high in spans) * 50
        method = f"simulated ±{margin:.1f}" if cell.runs else cell.method
        wins = (percent(cell.win[side], 1) if side in cell.win else "" for side in sides)
        return (*cell.values.values(), *wins, length, method)

    _print_remarks(swept.remarks)
    headings = (*swept.axes, *(f"Win: {side}" for side in sides), f"{swept.unit}s", "Method")
    screen.print(columns(headings, map(row, swept.cells[:_MOST_ROWS])))
    if more := len(swept.cells[_MOST_ROWS:]):
        screen.print(f"The files hold {counted(more, 'more cell')}.")
    if stuck := sum(cell.unfinished > 0.0005 for cell in swept.cells):
        screen.print(f"In {counted(stuck, 'cell')} some runs never finish. The files say how many.")
    if swept.too_large:
        left_out = counted(len(swept.too_large), "cell")
        screen.print(f"Left out {left_out} too large to solve for best. Lower Will or endurance.")
    if swept.stopped:
        screen.print(f"Stopped after {len(swept.cells):,} of {counted(swept.planned, 'cell')}.")
    if any(cell.runs for cell in swept.cells):
        screen.print(f"Seed {swept.seed}.")


def _share(share: float) -> Text:
    return Text.assemble(f"{percent(share, 1):>6} ", ("█" * round(share * _BAR_CELLS), "cyan"))


def _span(interval: tuple[float, float]) -> str:
    return " to ".join(percent(end, 1) for end in interval)
