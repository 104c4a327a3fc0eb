"""What a large campaign adds to opening a table, to a move and to an editor's save.

Run it from the checkout with: python -m benchmarks.campaign [--database URL]

One table has 100 scenes, all played, with 500 characters offstage and 200 pictures. The other has
only the scene that both are in. They take turns on one server, and each figure is a median. The
target: nothing takes more than 1.5 times as long in the large one.
"""

import argparse
import random
import statistics
import tempfile
import time
from collections.abc import Callable
from functools import partial
from io import BytesIO
from itertools import count
from types import SimpleNamespace
from typing import Any

from PIL import Image

from benchmarks.checkout import Report
from tenfold.core.scene_files import example
from tests.support.client import Client, call
from tests.support.server import HOST_KEY, Server

SCENES, OFFSTAGE, PICTURES = 100, 500, 200
MOST = 1.5
ROUNDS, OPENINGS, MOVES_BETWEEN = 300, 15, 19
IDLE_SECONDS = 2.1
"""By then the server has let both tables out of its memory."""
GAMES = {
    "rev03": ("the-toll-bridge", {"influences": 3, "life": 2}, "act Mara poise --difficulty 1"),
    "ascend": ("the-night-gate", {"difficulty": 2}, "test Wren Stealth"),
}
"""The scene in play, the sheet of those offstage, and a move."""


def photo(seed: int) -> bytes:
    """About 150 kB once it is stored, as a photo is."""
    grain = Image.frombytes("RGB", (160, 90), random.Random(seed).randbytes(160 * 90 * 3))
    grain.resize((1280, 720)).save(file := BytesIO(), "JPEG")
    return file.getvalue()


class Campaign:
    def __init__(self, server: Server, game: str, *, is_large: bool) -> None:
        name, sheet, self._move = GAMES[game]
        made = call(server, "POST", "/api/campaigns", HOST_KEY, json={"game": game})
        self.gm = gm = Client.admitted(server, made)
        self._typed = count()
        scene = example(name).data | {"notes": "What nobody knows yet. " * 60}
        if is_large:
            self._fill(scene, sheet)
        self._opened = gm.ok("POST", "/scenes", json=scene)
        view = gm.ok("POST", f"/scenes/{self._opened['id']}/load")
        assert view["offstage"] == OFFSTAGE * is_large

    def _fill(self, scene: dict[str, Any], sheet: dict[str, Any]) -> None:
        pictures = [
            self.gm.ok("POST", "/pictures", content=photo(n))["id"] for n in range(PICTURES)
        ]
        for number in range(SCENES):
            names = [f"Villain {number}{letter}" for letter in "abcde"]
            cast = [
                {"name": name, "about": "Got away. " * 8, "party": False, **sheet} for name in names
            ]
            cast[0]["portrait"] = pictures[-1 - number]
            prose = {key: scene[key] for key in ("intro", "notes")}
            earlier = {"title": f"Scene {number}", "picture": pictures[number], "cast": cast}
            self.gm.ok(
                "POST", f"/scenes/{self.gm.ok('POST', '/scenes', json=earlier | prose)['id']}/load"
            )

    def open(self) -> None:
        self.gm.fetch(f"/t/{self.gm.table_id}").raise_for_status()

    def move(self) -> None:
        self.gm.play(self._move)
        if self._move.startswith("act"):
            self.gm.play("settle")

    def save(self) -> None:
        base = self._opened["scene"]
        edit = {
            "base": base,
            "scene": base | {"notes": base["notes"] + str(next(self._typed) % 10)},
        }
        self._opened = self.gm.ok("PUT", f"/scenes/{self._opened['id']}", json=edit)


def medians(
    both: list[Campaign], do: Callable[[Campaign], None], rounds: int, before: Callable[[], object]
) -> list[float]:
    times: dict[Campaign, list[float]] = {each: [] for each in both}
    for round in range(rounds):
        before()
        for each in both[:: 1 if round % 2 else -1]:
            began = time.perf_counter()
            do(each)
            times[each].append(1000 * (time.perf_counter() - began))
    return [statistics.median(times[each]) for each in both]


def play_and_leave(both: list[Campaign]) -> None:
    """Play goes on between openings, since each replays the steps after the last snapshot."""
    for each in both * MOVES_BETWEEN:
        each.move()
    time.sleep(IDLE_SECONDS)


def main(database: str) -> None:
    report = Report([SimpleNamespace(name=name) for name in ("empty", "large")])
    unhurried = {"seat_rate": 100_000, "idle_seconds": 1}
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(database or f"{folder}/db", **unhurried) as server,
    ):
        for game in GAMES:
            both = [Campaign(server, game, is_large=each) for each in (False, True)]
            for what, do, rounds, before in (
                ("a move", Campaign.move, ROUNDS, lambda: None),
                ("an editor's save", Campaign.save, ROUNDS, lambda: None),
                ("the table's page", Campaign.open, ROUNDS // 5, lambda: None),
                (
                    "the same, from the database",
                    Campaign.open,
                    OPENINGS,
                    partial(play_and_leave, both),
                ),
            ):
                empty, large = medians(both, do, rounds, before)
                verdict = f"{large / empty:.2f} times, for at most {MOST}"
                report.row(
                    f"{game}: {what}, ms",
                    [empty, large],
                    ".1f",
                    report.verdict(verdict, large <= MOST * empty),
                )
    report.exit()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--database", default="", metavar="URL", help="default: a new SQLite file")
    main(parser.parse_args().database)
