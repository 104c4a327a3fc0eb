"""Solved duels beside simulated ones.

Run it from the checkout with: python -m benchmarks.solve [--against CHECKOUT]

The targets: a duel of fixed tactics is solved in less time than 1,000 simulated fights take, and
best against best within 10 s and 500 MB. Nothing is cached between runs.
"""

from itertools import combinations_with_replacement
from pathlib import Path

from benchmarks.checkout import Checkout, Report, checkouts, in_turns, parser_for

FIGHTS, ROUNDS = 1_000, 3
MOST_SECONDS, MOST_MEGABYTES = 10, 500


def quickest(measured: list[Checkout], rounds: int, *probe: object) -> list[tuple[float, ...]]:
    """Each checkout's best time, and then each one's answer."""
    return list(zip(*map(min, in_turns(measured, rounds, *probe)), strict=True))


def best_against_best(report: Report, measured: list[Checkout]) -> None:
    """It runs first, so that the peak of memory is its own."""
    times, wins = quickest(measured, ROUNDS, "solved", ("best", "best"))
    sizes = [each.run("most_megabytes") for each in measured]
    in_time = report.verdict(f"within {MOST_SECONDS}", times[0] <= MOST_SECONDS)
    fits = report.verdict(f"within {MOST_MEGABYTES}", sizes[0] <= MOST_MEGABYTES)
    report.row("best v best, s", times, ".2f", in_time, report.no_slower(times))
    report.row("  memory, MB", sizes, ".0f", fits)
    report.row("  the first wins", wins, ".6f")


def fixed_tactics(report: Report, measured: list[Checkout]) -> None:
    solving = []
    for tactics in combinations_with_replacement(("spender", "guard", "steady"), 2):
        solved, exact = quickest(measured, 5 * ROUNDS, "solved", tactics)
        played, share = quickest(measured, ROUNDS, "simulated", tactics, FIGHTS)
        quicker = report.verdict("solving is quicker", solved[0] < played[0])
        report.row(f"{' v '.join(tactics)}, solved, ms", [t * 1e3 for t in solved], ".1f", quicker)
        report.row(f"  {FIGHTS:,} fights, ms", [t * 1e3 for t in played], ".0f")
        report.row("  the first wins, exactly", exact, ".3f")
        report.row("  and in the fights", share, ".3f")
        solving.append(solved)
    totals = [sum(times) * 1e3 for times in zip(*solving, strict=True)]
    report.row("All six solved, ms", totals, ".1f", report.no_slower(totals))


def main(against: Path | None) -> None:
    with checkouts(against) as measured:
        report = Report(measured)
        best_against_best(report, measured)
        fixed_tactics(report, measured)
    report.exit()


if __name__ == "__main__":
    main(parser_for(__doc__).parse_args().against)
