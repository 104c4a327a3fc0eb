"""How long play waited, and for whom.

A log does not say who ran a character, but it does say who answered for it. So the time is kept
for each character until a step answers for that character, and then goes to whoever made the step.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable
from statistics import median
from typing import TypeAlias

from tenfold.core.moves import Awaited
from tenfold.core.seat import GAME_MASTER
from tenfold.sim.stats.figures import Waits

Wait: TypeAlias = dict[int, float]
"""The seconds before each version. Two waits that overlap share those, so none counts twice."""


class Clock:
    def __init__(self) -> None:
        self._open = defaultdict[int, Wait](dict)
        self._of_the_gm: Wait = {}
        self.of_characters = defaultdict[int, list[Wait]](list)
        self.of_seats = defaultdict[str, list[Wait]](list)

    def wait(self, awaited: Awaited, version: int, seconds: float) -> None:
        for id in awaited.characters:
            self._open[id][version] = seconds
        if awaited.gm:
            self._of_the_gm[version] = seconds

    def answer(self, seat: str, characters: Iterable[int], *, for_the_gm: bool) -> None:
        for id in characters:
            wait = self._open.pop(id)
            self.of_characters[id].append(wait)
            self.of_seats[seat].append(wait)
        if for_the_gm and self._of_the_gm:
            self.of_seats[GAME_MASTER.id].append(self._of_the_gm)
            self._of_the_gm = {}

    def stop(self) -> None:
        """What nobody has answered counts for the character, and for no person."""
        for id, wait in self._open.items():
            self.of_characters[id].append(wait)
        self.answer(GAME_MASTER.id, (), for_the_gm=True)


def added_up(waits: Collection[Wait]) -> Waits:
    lengths = [sum(wait.values()) for wait in waits] or [0]
    total = sum({version: gap for wait in waits for version, gap in wait.items()}.values())
    return Waits(len(waits), round(total, 3), round(median(lengths), 3), round(max(lengths), 3))
