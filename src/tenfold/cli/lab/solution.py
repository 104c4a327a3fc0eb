"""A solved scene on a terminal."""

from rich.table import Table

from tenfold.cli.lab.odds import bar
from tenfold.cli.output import columns, console, plain
from tenfold.core.odds import percent
from tenfold.sim.game_lab import SolutionReport


def print_solution(report: SolutionReport) -> None:
    rows = [
        (name, tactic, f"{percent(chance, 4):>9}", plain(bar(chance), "cyan"))
        for name, tactic, chance in report.outcomes
    ]
    screen = console()
    screen.print(columns(("Fighter", "Tactic", f"{'Wins':>9}", ""), rows))
    screen.print(plain(f"\n{report.length}"))
    for heading, sentences in report.advice.items():
        screen.print(plain(f"\n{heading}", "bold"))
        bullets = Table.grid(padding=(0, 1))
        for sentence in sentences:
            bullets.add_row("-", plain(sentence))
        screen.print(bullets)
    if report.note:
        screen.print(plain(f"\n{report.note}", "dim"))
