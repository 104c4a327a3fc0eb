"""Simulations and sweeps on a terminal."""

from rich.text import Text

from tenfold.cli.output import columns, console, plain
from tenfold.core.odds import percent
from tenfold.core.registry import stored_game
from tenfold.core.text import counted, listed
from tenfold.sim.cells import Cell
from tenfold.sim.game_lab import lab_of
from tenfold.sim.summary import Fate, Simulation
from tenfold.sim.sweep_files import Sweep

_BAR_CELLS = 20
_MOST_ROWS = 60
_MOST_SIDES = 4
_MOST_COLUMNS = 7
ON_ENGINE = {"referee": "on the referee", "batch": "on the batch engine"}


def print_simulation(found: Simulation) -> None:
    screen = console()
    title = found.conflict or found.title or "The scene"
    so_far = "" if found.runs == found.planned else f" of {found.planned:,} (stopped early)"
    runs = f": {counted(found.runs, 'run')}{so_far}, seed {found.seed}, {ON_ENGINE[found.engine]}\n"
    screen.print(Text.assemble(plain(title, "bold"), runs))
    print_remarks(found.remarks)
    if not found.runs:
        return
    rows = [
        (side, _share(share), _span(found.interval[side]), found.first_win.get(side, ""))
        for side, share in found.win.items()
    ]
    if found.first_unfinished:
        rows.append(("unfinished", _share(found.unfinished), "", found.first_unfinished))
    screen.print(columns(("Side", "Wins", "95% interval", "First in run"), rows))
    if found.exact:
        chances = (f"{side} {percent(chance, 2)}" for side, chance in found.exact.items())
        screen.print(plain(f"\nWorked out exactly, the chances are {listed(chances)}."))
    if found.unfinished:
        screen.print("\nIn an unfinished run nobody could or would do any more toward an end.")
    if length := found.length:
        screen.print(
            f"\nIt lasts {length.mean:.1f} {length.unit}s on average, from {length.shortest} to "
            f"{length.longest}. Half end within {length.median}, and 19 in 20 within {length.p95}."
        )
    screen.print()
    _print_cast(found)


def print_remarks(remarks: tuple[str, ...]) -> None:
    for remark in remarks:
        console().print(plain(f"{remark}\n", "yellow"))


def print_weapons(weapons: dict[str, str]) -> None:
    if weapons:
        armed = (f"{name}: {weapon}" for name, weapon in weapons.items())
        console().print(plain(f"Weapons assumed: {'; '.join(armed)}."))


def _print_cast(found: Simulation) -> None:
    lab, screen = lab_of(stored_game(found.game)), console()
    is_armed = any(fate.weapon for fate in found.cast)
    shown = {key: text for key, text in lab.cast_columns.items() if is_armed or key != "weapon"}
    rows = [[_figure(fate, field) for field in shown] for fate in found.cast]
    screen.print(columns(shown.values(), rows))
    if lab.cast_note:
        screen.print(plain(lab.cast_note, "dim"))


def _figure(fate: Fate, field: str) -> str:
    value = getattr(fate, field)
    if isinstance(value, str):
        return value
    return percent(value, 1) if field in ("out", "starved") else f"{value:.1f}"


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

    print_remarks(swept.remarks)
    headings = (*swept.axes, *(f"Win: {side}" for side in sides), f"{swept.unit}s", "Method")
    screen.print(columns(headings, map(row, swept.cells[:_MOST_ROWS])))
    _print_measures(swept)
    if more := len(swept.cells[_MOST_ROWS:]):
        screen.print(f"The files hold {counted(more, 'more cell')}.")
    if stuck := sum(cell.unfinished > 0.0005 for cell in swept.cells):
        screen.print(f"In {counted(stuck, 'cell')} some runs never finish. The files say how many.")
    if swept.too_large:
        left_out = counted(len(swept.too_large), "cell")
        hint = lab_of(stored_game(swept.game)).too_large_hint
        screen.print(f"Left out {left_out} too large to solve. {hint}")
    if swept.stopped:
        screen.print(f"Stopped after {len(swept.cells):,} of {counted(swept.planned, 'cell')}.")
    print_weapons(swept.weapons)
    if engines := sorted({ON_ENGINE[cell.engine] for cell in swept.cells if cell.engine}):
        screen.print(f"Seed {swept.seed}, {listed(engines)}.")


def _print_measures(swept: Sweep) -> None:
    """A second table, of as many measures as fit."""
    shown = swept.worth_showing[: max(2, _MOST_COLUMNS - len(swept.axes))]
    if not shown:
        return
    rows = (
        (*cell.values.values(), *(each.shown(cell.measures[each.key]) for each in shown))
        for cell in swept.cells[:_MOST_ROWS]
    )
    table = columns((*swept.axes, *(each.label for each in shown)), rows)
    for column in table.columns[len(swept.axes) :]:
        column.max_width = max(map(len, ("100.0%", *str(column.header).split())))
    screen = console()
    screen.print("", table)
    if more := len(swept.worth_showing) - len(shown):
        screen.print(f"The files hold {counted(more, 'more measure')}.")
    if swept.sampling:
        screen.print(plain(swept.sampling, "dim"))


def _share(share: float) -> Text:
    return Text.assemble(f"{percent(share, 1):>6} ", ("█" * round(share * _BAR_CELLS), "cyan"))


def _span(interval: tuple[float, float]) -> str:
    return " to ".join(percent(end, 1) for end in interval)
