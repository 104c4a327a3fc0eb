"""How much a Game Master is sent, as the cast grows from 20 characters to 200.

Run it from the checkout with: python -m benchmarks.cast [--against CHECKOUT]

Half of the cast are heroes. In Rev03 all are alike, so all reach the top together, which gives the
most offers. The target: ten times the cast takes no more than about ten times the bytes.
"""

import tempfile
from pathlib import Path
from typing import Any

from benchmarks.checkout import Report, checkouts, parser_for
from tests.support.client import Client
from tests.support.server import Server

SIZES = (20, 60, 200)
MOST_GROWTH = 1.1 * SIZES[-1] / SIZES[0]
"""Longer ids and names add a little."""
MEASURES = ("the view as JSON", "a page's first push", "the push for a move")


def in_ascend(count: int) -> tuple[dict[str, Any], list[str], str]:
    """A scene, the lines that lead up to a move, and the move."""
    hero = {"skills": {"Stealth": 2, "Boats": 3}, "traits": {"Patient": 2}, "tools": {"Cloak": 1}}
    cast = [{"name": f"Hero{number}", **hero} for number in range(count)]
    cast += [{"name": f"Guard{number}", "difficulty": 1} for number in range(count)]
    return {"game": "ascend", "cast": cast}, [], "test Hero0 Stealth --against Guard0"


def in_rev03(count: int) -> tuple[dict[str, Any], list[str], str]:
    cast = [
        {"name": f"{side}{number}", "side": side, "influences": 3, "life": 2}
        for side in ("Warden", "Bandit")
        for number in range(count)
    ]
    scene = {"game": "rev03", "cast": cast}
    return (
        scene,
        ["begin", "advance", "act Warden0 poise --on Bandit0 --roll 5", "allow Bandit0"],
        "settle",
    )


def kilobytes(server: Server, scene: dict[str, Any], lines: list[str], move: str) -> list[float]:
    """One figure for each of `MEASURES`."""
    gm = Client.open_table(server, scene)
    for line in lines:
        gm.play(line)
    with gm.socket("?format=html") as socket:
        socket.recv(60)
        view = gm.line(move).raise_for_status().content
        while (push := socket.recv(60, decode=False)) == b"{}":
            pass
    with gm.socket("?format=html") as socket:
        first = socket.recv(60, decode=False)
    return [len(each) / 1e3 for each in (view, first, push)]


def main(against: Path | None) -> None:
    with tempfile.TemporaryDirectory() as folder, checkouts(against) as measured:
        games = {"Ascend": in_ascend, "Rev03": in_rev03}
        found = {}
        for checkout in measured:
            with checkout.server(f"{folder}/{checkout.name}.db") as server:
                for game, play in games.items():
                    for size in SIZES:
                        found[checkout, game, size] = kilobytes(server, *play(size // 2))
    report = Report(measured)
    for game in games:
        for place, measure in enumerate(MEASURES):
            print(f"{game}: {measure}")
            rows = [[found[each, game, size][place] for each in measured] for size in SIZES]
            for size, row in zip(SIZES, rows, strict=True):
                report.row(f"  {size} characters, kB", row, ",.1f")
            growth = [large / small for small, large in zip(rows[0], rows[-1], strict=True)]
            target = report.verdict(f"at most {MOST_GROWTH:.0f}", growth[0] <= MOST_GROWTH)
            report.row("  times as much", growth, ".1f", target)
    report.exit()


if __name__ == "__main__":
    main(parser_for(__doc__).parse_args().against)
