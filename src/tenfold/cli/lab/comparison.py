"""A comparison on a terminal."""

from tenfold.cli.lab.results import ON_ENGINE, print_remarks, print_weapons
from tenfold.cli.output import columns, console, plain
from tenfold.sim.comparison import ComparisonFigures


def print_comparison(found: ComparisonFigures) -> None:
    screen = console()
    screen.print(plain(found.conflict or found.title or "The scene", "bold"))
    for change in found.changes:
        screen.print(plain(f"{change.key} goes from {change.before} to {change.after}."))
    screen.print(plain(f"{found.basis}\n", "dim"))
    print_remarks(found.remarks)
    if found.planned and not found.runs:
        return
    width = 4 if found.method == "exact" else 5
    rows = (
        [plain(text, "bold" if each.clear else "") for text in (each.measure.label, *each.shown)]
        for each in found.worth_showing
    )
    headings = ("Measure", "Before", "After", "Change", "95% interval")
    table = columns(headings[:width], (row[:width] for row in rows))
    for column in table.columns[1:]:
        column.justify = "right"
    screen.print(table, plain(f"\n{found.verdict} {found.never_seen}".rstrip()))
    print_weapons(found.weapons)
    played = f" It was played {ON_ENGINE[found.engine]}." if found.engine else ""
    screen.print(plain(f"A share changes by percentage points.{played}", "dim"))
