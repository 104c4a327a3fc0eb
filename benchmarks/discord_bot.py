"""How soon the bot acknowledges an interaction, and what Discord costs a move in the browser.

Run it from the checkout with: python -m benchmarks.discord_bot

One server has 50 tables, each with five pages open and a move a second. The moves are timed with no
channel linked, with every table linked to the stand-in for Discord, and with the stand-in stalled.
Then it answers again, and while the channels catch up, people tap and type in them.
"""

import argparse
import asyncio
import sys
import tempfile
import time
from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import Path
from random import Random
from statistics import median

import psutil

from benchmarks.groups import SCENES, Group, seat_group
from benchmarks.wire import Seated, percentile
from tenfold.store import Store
from tests.support.client import Client
from tests.support.discord_server import DiscordServer
from tests.support.discord_stand_in import Exchange, StandIn, controls, user
from tests.support.server import Server

MOVE_SECONDS, VISIT_SECONDS = 1, 8
MOST_SECONDS, MOST_TIMES = 1, 1.5
_PHASES, _WARM_UP_SECONDS = 4, 3


class Channel:
    """A table's channel, in which one of its players has a seat."""

    def __init__(self, discord: StandIn, number: int) -> None:
        self.id = str(7 * 10**17 + number)
        self._discord = discord
        self._gm, self._player = (user(str(n * 10**17 + number), "Someone") for n in (5, 6))

    async def link(self, server: Server, group: Group) -> None:
        for who, token in zip((self._gm, self._player), group.tokens, strict=False):
            link = await asyncio.to_thread(
                Client(server, group.table_id, token).ok, "GET", "/discord"
            )
            await self._discord.command(who, self.id, "link", code=link["code"])

    async def visit(self) -> None:
        """Five interactions. None changes the state, which the browsers' moves rely on."""
        discord, who = self._discord, self._player
        command = partial(discord.command, who, self.id)
        shown = (await command("play")).reply
        for select in [each for each in controls(shown) if "options" in each][:1]:
            await discord.tap(who, shown, select, [select["options"][-1]["value"]])
        typing = {"name": "character", "type": 3, "value": "", "focused": True}
        options = [{"name": "sheet", "type": 1, "options": [typing]}]
        data = {"id": "1", "name": "tenfold", "type": 1, "options": options}
        await discord.answered(discord.interaction(who, self.id, 4, data))
        await command("sheet")
        await command("roll", dice="2d6")


async def repeat(
    jobs: list[Callable[[], Awaitable[None]]], every: float, seconds: float
) -> list[float]:
    """The milliseconds from when each run was due, so that a slow one hides no others."""
    times: list[float] = []
    random, began = Random(0), time.monotonic()

    async def again(job: Callable[[], Awaitable[None]], due: float) -> None:
        while due < began + seconds:
            await asyncio.sleep(due - time.monotonic())
            await job()
            times.append(1e3 * (time.monotonic() - due))
            due += every

    await asyncio.gather(*(again(job, began + every * random.random()) for job in jobs))
    return times


async def measure(database: str, groups: list[Group], seconds: float) -> bool:
    async with StandIn().running() as discord:
        with DiscordServer(database, discord) as server:
            tables = [await Seated(server.port, group).connect() for group in groups]
            channels = [Channel(discord, number) for number in range(len(groups))]
            play = partial(repeat, [table.move for table in tables], MOVE_SECONDS)
            for table in tables:
                await table.warm_up()
            await play(_WARM_UP_SECONDS)
            process, moves = psutil.Process(server.process.pid), {}

            async def timed(what: str) -> None:
                process.cpu_percent()
                moves[what] = await play(seconds)
                print(f"With {what}, the server uses {process.cpu_percent():.0f}% of a core.")

            await timed("no channel linked")
            await asyncio.gather(
                *(each.link(server, group) for each, group in zip(channels, groups, strict=True))
            )
            while not all(discord.posted(channel.id) for channel in channels):
                await asyncio.sleep(0.1)
            await timed("Discord answering")
            discord.answering.clear()
            await timed("Discord stalled")
            discord.answering.set()
            discord.exchanges.clear()
            visits = repeat([channel.visit for channel in channels], VISIT_SECONDS, seconds)
            await asyncio.gather(play(seconds), visits)
            for table in tables:
                table.leave()
    return report(moves, list(discord.exchanges.values()))


def report(moves: dict[str, list[float]], exchanges: list[Exchange]) -> bool:
    def row(what: str, times: list[float]) -> None:
        figures = median(times), percentile(times, 99), max(times)
        print(f"{what:36}{len(times):7}" + "".join(f"{each:9.1f}" for each in figures))

    print(f"{'In ms':36}{'count':>7}{'median':>9}{'99th':>9}{'most':>9}")
    for what, times in moves.items():
        row(f"A move, with {what}", times)
    acknowledged = [1e3 * (each.acknowledged or float("inf")) for each in exchanges]
    row("Acknowledging an interaction", acknowledged)
    ratio = percentile(moves["Discord stalled"], 99) / percentile(moves["no channel linked"], 99)
    targets = {
        f"Every interaction is acknowledged within {MOST_SECONDS} s": (
            max(acknowledged) <= 1e3 * MOST_SECONDS
        ),
        f"Stalled, the 99th is {ratio:.2f} times that with no channel, of {MOST_TIMES} allowed": (
            ratio <= MOST_TIMES
        ),
    }
    for target, is_met in targets.items():
        print(f"{target}: {'met' if is_met else 'MISSED'}")
    return all(targets.values())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--tables", type=int, default=50)
    parser.add_argument("--seconds", type=int, default=15, help="for each of the four phases")
    given = parser.parse_args()
    games, moves = list(SCENES), (_WARM_UP_SECONDS + _PHASES * given.seconds) // MOVE_SECONDS
    with tempfile.TemporaryDirectory() as folder:
        database = str(Path(folder) / "tenfold.db")
        with Store.open(database) as store:
            groups = [
                seat_group(store, games[number % len(games)], number, 10, moves)
                for number in range(given.tables)
            ]
        sys.exit(0 if asyncio.run(measure(database, groups, given.seconds)) else 1)


if __name__ == "__main__":
    main()
