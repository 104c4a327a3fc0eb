"""The speed of the rules, of a long log, and of starting up, each beside its target.

Run it from the checkout with: python -m benchmarks.core [--against CHECKOUT]
"""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median

from benchmarks.checkout import Checkout, Report, checkouts, in_turns, parser_for

COMMANDS, ROUNDS, LEAST_RATE = 20_000, 7, 40_000
SHORT_LOG, LONG_LOG, TIMED_COMMITS = 100, 100_000, 300


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def medians_in_turns(rounds: int, steps: list[Callable[[], float]]) -> list[float]:
    """In milliseconds."""
    times = [[step() for step in steps] for _ in range(rounds)]
    return [median(each) * 1e3 for each in zip(*times, strict=True)]


def rules_alone(report: Report, measured: list[Checkout]) -> None:
    for play in ("Rev03 duels", "Rev03 fights of 8", "Ascend"):
        best = [min(times) for times in in_turns(measured, ROUNDS, "rules", play, COMMANDS)]
        rates = [COMMANDS / each for each in best]
        target = report.verdict(f"{LEAST_RATE:,} or more", rates[0] >= LEAST_RATE)
        report.row(f"{play}, commands a second", rates, ",.0f", target, report.no_slower(best))


def long_log(report: Report, measured: list[Checkout], folder: Path) -> None:
    def probes(name: str, tables: list[tuple[Checkout, str, str]]) -> list[Callable[[], float]]:
        return [partial(checkout.run, name, *table) for checkout, *table in tables]

    files = [(each, str(folder / f"{each.name}.db")) for each in measured]
    short, long = (
        [(each, file, each.run("store_duels", file, steps)) for each, file in files]
        for steps in (SHORT_LOG, LONG_LOG)
    )
    opening = medians_in_turns(5, probes("opening", long))
    target = report.verdict("under 1,000", opening[0] < 1_000)
    report.row(f"Opening {LONG_LOG:,} entries, ms", opening, ",.0f", target)

    with (folder / "floor").open("wb", buffering=0) as file:

        def write_and_sync() -> None:
            file.write(bytes(1_000))
            os.fsync(file.fileno())

        steps = [partial(seconds, write_and_sync), *probes("stored_command", short + long)]
        synced, *stored = medians_in_turns(TIMED_COMMITS, steps)
    early, late = stored[: len(measured)], stored[len(measured) :]
    target = report.verdict("the same, within 20%", late[0] < early[0] * 1.2)
    report.row("A bare write and fsync, ms", [synced], ".2f")
    report.row(f"A stored command, from {SHORT_LOG} entries, ms", early, ".2f")
    report.row(f"A stored command, from {LONG_LOG:,} entries, ms", late, ".2f", target)


def start_up(report: Report, measured: list[Checkout]) -> None:
    def python(checkout: Checkout, *words: str) -> Callable[[], float]:
        command, env = [sys.executable, *words], os.environ | checkout.environment
        run = partial(subprocess.run, command, env=env, check=True, capture_output=True)
        return partial(seconds, run)

    helps = [python(each, "-m", "tenfold", "--help") for each in measured]
    bare, *times = medians_in_turns(10, [python(measured[0], "-c", ""), *helps])
    report.row("Bare Python, ms", [bare], ".0f")
    report.row("tenfold --help, ms", times, ".0f", report.verdict("under 300", times[0] < 300))


def main(against: Path | None) -> None:
    with tempfile.TemporaryDirectory() as folder, checkouts(against) as measured:
        report = Report(measured)
        rules_alone(report, measured)
        long_log(report, measured, Path(folder))
        start_up(report, measured)
    report.exit()


if __name__ == "__main__":
    main(parser_for(__doc__).parse_args().against)
