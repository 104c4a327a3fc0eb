"""An estimate on a terminal."""

from rich.text import Text

from tenfold.cli.output import columns, console, plain
from tenfold.core.odds import percent
from tenfold.core.text import counted, listed
from tenfold.sim.estimate_figures import Estimate, Outlook

_BAR_CELLS = 20


def print_estimate(found: Estimate) -> None:
    screen = console()
    how = "worked out exactly"
    if not found.exact:
        early = "" if found.final else " (stopped early)"
        how = f"{counted(found.runs, 'run')} each{early}, seed {found.seed}, engine: {found.engine}"
    screen.print(
        Text.assemble(plain(found.conflict or found.title or "The scene", "bold"), f": {how}")
    )
    if not (found.exact or found.runs):
        return
    screen.print(plain(f"\nThe party wins {' to '.join(found.chances)} of the time.", "bold"))
    screen.print(plain(f"{found.verdict}.\n"))
    headings = ("The party plays", "Wins", "" if found.exact else "95% interval")
    screen.print(columns(headings, (_row(found, each) for each in found.outlooks)), "")
    for remark in found.remarks:
        screen.print(plain(f"{remark}\n", "yellow"))
    screen.print(*map(plain, found.lengths()), sep="\n")
    for chart in found.charts():
        rows = ((row.name, *(bar.text for bar in row.bars), row.note) for row in chart.rows)
        screen.print(plain(f"\n{chart.heading}", "bold"))
        screen.print(columns(("", *(play.label for play in found.plays), ""), rows))
    screen.print("", *(plain(line, "dim") for line in found.assumes), sep="\n")
    if others := [name for name in found.conflicts if name != found.conflict]:
        screen.print(plain(f"Use --conflict to ask about {listed(others, 'or')}."))


def _row(found: Estimate, play: Outlook) -> tuple[str, Text, str]:
    bar = ("█" * round(play.chance * _BAR_CELLS), "cyan")
    span = "" if found.exact else " to ".join(percent(end, 1) for end in play.interval)
    return play.label, Text.assemble(f"{percent(play.chance, 1):>6} ", bar), span
