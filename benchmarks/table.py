"""What each page weighs on a first load, and how soon a move is on the other players' screens.

Run it from the checkout with: python -m benchmarks.table [--game GAME] [--against CHECKOUT]

docs/performance.md has the method.
"""

import asyncio
import tempfile
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from functools import partial
from itertools import product
from pathlib import Path
from statistics import median
from typing import Any

import uvloop
from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.checkout import Checkout, Report, checkouts, parser_for
from benchmarks.groups import SCENES, Group
from benchmarks.wire import Seated, percentile
from tests.browser.people import DESKTOP, PHONE
from tests.support.chromium import launch
from tests.support.client import Client
from tests.support.server import Server

LENGTHS = (10, 50_000)
SOCKET_MOVES, BROWSER_MOVES = 300, 150
PAUSE_SECONDS = 0.08
MOST_KB, MOST_MS = 150, 50

Case = tuple[str, int]
"""A game, and the length of its chronicle."""

# The page fires this event once a push is in its DOM. A task queued in a frame follows its paint.
_NOTE_DRAWINGS = """window.drawn = {};
window.painted = {};
document.addEventListener("tenfold:drawn", () => {
  const { version } = document.body.dataset;
  drawn[version] ??= Date.now() + 0.5;
  const note = () => (painted[version] ??= Date.now() + 0.5);
  requestAnimationFrame(() => scheduler.postTask(note, { priority: "user-blocking" }));
});"""


@contextmanager
def visitor(
    browser: Browser, server: Server, group: Group, seat: int | None, device: dict[str, Any]
) -> Iterator[Page]:
    """A browser that has nothing in its cache, and at most a seat's cookie."""
    with browser.new_context(**device) as context:
        if seat is not None:
            cookie = {"name": f"tenfold-seat-{group.table_id}", "value": group.tokens[seat]}
            context.add_cookies([cookie | {"url": server.url}])
        yield context.new_page()


def first_load(page: Page, url: str) -> float:
    """The kB that cross the wire until the page is quiet, with headers and the first push."""
    sizes: list[int] = []
    network = page.context.new_cdp_session(page)
    network.on("Network.loadingFinished", lambda done: sizes.append(done["encodedDataLength"]))
    network.on(
        "Network.webSocketFrameReceived",
        lambda frame: sizes.append(len(frame["response"]["payloadData"].encode())),
    )
    network.send("Network.enable")
    assert page.goto(url, wait_until="networkidle").ok, url
    return sum(sizes) / 1e3


def first_loads(browser: Browser, server: Server, game: str, group: Group) -> dict[str, float]:
    table = f"/t/{group.table_id}"
    pages = {
        "Game Master": (table, 0),
        "player": (table, 1),
        "TV": (f"{table}/tv", 0),
        "replay": (f"{table}/replay", 0),
        "printed kit": (f"{table}/kit", 0),
        "invitation": (f"/join/{group.table_id}", None),
    }
    pages = {f"{game}: {name}": page for name, page in pages.items()}
    if game == "Ascend":
        pages = {"first page": ("/", None), "odds": ("/odds", None)} | pages
    weights = {}
    for name, (path, seat) in pages.items():
        with visitor(browser, server, group, seat, PHONE if seat else DESKTOP) as page:
            weights[name] = first_load(page, server.url + path)
    return weights


def to_the_pages(browser: Browser, server: Server, group: Group) -> list[list[float]]:
    """Until the later of two players' phones has the move in its DOM, and has painted it."""
    with ExitStack() as stack:
        pages = [stack.enter_context(visitor(browser, server, group, n, PHONE)) for n in (1, 2)]
        for page in pages:
            page.add_init_script(_NOTE_DRAWINGS)
            page.goto(f"{server.url}/t/{group.table_id}")
            page.wait_for_selector("body[data-connection=live]")
        sent = {}
        for _ in range(BROWSER_MOVES):
            move = group.moves.popleft()
            headers = {"Idempotency-Key": str(move.version), "Prefer": "return=minimal"}
            time.sleep(PAUSE_SECONDS)
            sent[str(move.version)] = time.time() * 1e3
            mover = Client(server, group.table_id, move.token)
            mover.ok("POST", "/commands", content=move.body, headers=headers)
        for page in pages:
            page.wait_for_function(f"() => painted[{move.version}]")
        stages = [[page.evaluate(stage) for page in pages] for stage in ("drawn", "painted")]
    return [
        [max(_first_showing(each, move) for each in stage) - at for move, at in sent.items()]
        for stage in stages
    ]


def _first_showing(drawn: dict[str, float], version: str) -> float:
    """A page that has fallen behind gets two moves in one push."""
    return min(at for shown, at in drawn.items() if int(shown) >= int(version))


async def to_the_sockets(server: Server, group: Group) -> list[float]:
    """Until all five seats' sockets have the move."""
    table, delays = await Seated(server.port, group).connect(), []
    await table.warm_up()
    for _ in range(SOCKET_MOVES):
        await asyncio.sleep(0.005)
        start = time.perf_counter()
        await table.move()
        delays.append((time.perf_counter() - start) * 1e3)
    table.leave()
    return delays


def seat_groups(checkout: Checkout, database: str, cases: list[Case]) -> dict[Case, list[Group]]:
    """For each case, the group at the sockets and the group in the browser."""
    groups = {}
    for number, (game, entries) in enumerate(cases):
        wanted = [(game, number, entries, SOCKET_MOVES + BROWSER_MOVES)]
        if entries < SOCKET_MOVES:  # or the first test would lengthen it for the second
            wanted.append((game, 99, entries, BROWSER_MOVES))
        seated = checkout.run("seat_groups", database, wanted)
        groups[game, entries] = [seated[0], seated[-1]]
    return groups


def weigh(report: Report, browser: Browser, game: str, tables: list[tuple[Server, Group]]) -> None:
    weights = [first_loads(browser, server, game, group) for server, group in tables]
    for name, ours in weights[0].items():
        target = report.verdict(f"under {MOST_KB}", ours < MOST_KB)
        report.row(f"First load, {name}, kB", [each[name] for each in weights], ".1f", target)


def show_delays(report: Report, what: str, delays: Sequence[list[float]]) -> None:
    slowest = [percentile(each, 99) for each in delays]
    target = report.verdict(f"within {MOST_MS}", slowest[0] <= MOST_MS)
    report.row(f"  {what}, median, ms", [median(each) for each in delays], ".1f")
    report.row("    99th percentile", slowest, ".1f", target)


def main(games: list[str], against: Path | None) -> None:
    cases = list(product(games, LENGTHS))
    with ExitStack() as stack:
        folder = stack.enter_context(tempfile.TemporaryDirectory())
        measured = stack.enter_context(checkouts(against))
        databases = [f"{folder}/{each.name}.db" for each in measured]
        with ThreadPoolExecutor() as pool:
            seated = list(pool.map(partial(seat_groups, cases=cases), measured, databases))
        servers = list(map(stack.enter_context, map(Checkout.server, measured, databases)))

        def tables(case: Case, which: int) -> list[tuple[Server, Group]]:
            return list(zip(servers, (groups[case][which] for groups in seated), strict=True))

        sockets = {
            case: [uvloop.run(to_the_sockets(*table)) for table in tables(case, 0)]
            for case in cases
        }
        browser, report = launch(stack.enter_context(sync_playwright())), Report(measured)
        for case in cases:
            pages = [to_the_pages(browser, *table) for table in tables(case, 1)]
            drawn, painted = zip(*pages, strict=True)
            print(f"A move in {case[0]}, from {case[1]:,} entries")
            show_delays(report, "at 5 sockets", sockets[case])
            show_delays(report, "in 2 DOMs", drawn)
            show_delays(report, "painted", painted)
        for game in games:
            weigh(report, browser, game, tables((game, LENGTHS[-1]), 1))
    report.exit()


if __name__ == "__main__":
    parser = parser_for(__doc__)
    parser.add_argument("--game", choices=SCENES, help="measure only this one, in half the time")
    arguments = parser.parse_args()
    main([arguments.game] if arguments.game else list(SCENES), arguments.against)
