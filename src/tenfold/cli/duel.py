"""A solved duel on a terminal."""

from rich.table import Table

from tenfold.cli.odds import bar
from tenfold.cli.output import columns, console, plain
from tenfold.core.odds import percent
from tenfold.rev03.lab.solver import Solution


def print_solution(solution: Solution) -> None:
    fighters = zip(solution.tactics.items(), solution.win.values(), strict=True)
    outcomes = [(name, tactic, chance) for (name, tactic), chance in fighters]
    if solution.unfinished:
        outcomes.append(("Unfinished", "", solution.unfinished))
    rows = [
        (name, tactic, f"{percent(chance, 4):>9}", plain(bar(chance), "cyan"))
        for name, tactic, chance in outcomes
    ]
    screen = console()
    screen.print(columns(("Fighter", "Tactic", f"{'Wins':>9}", ""), rows))
    if solution.ticks is None or solution.actions is None:
        screen.print("\nThe duel may never end, so it has no expected length.")
    else:
        length = f"{solution.ticks:.2f} Ticks and {solution.actions:.2f} actions"
        screen.print(f"\nIt lasts {length} on average.")
    for name, sentences in solution.advice.items():
        screen.print(plain(f"\nBest play for {name}", "bold"))
        bullets = Table.grid(padding=(0, 1))
        for sentence in sentences:
            bullets.add_row("-", plain(sentence))
        screen.print(bullets)
    screen.print(plain("\nHits, endurance and the price of buying are house numbers.", "dim"))
