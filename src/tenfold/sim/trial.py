"""Something to play again and again: a Rev03 fight, or an Ascend long conflict."""

import random
import sys
import threading
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from typing import Any, ClassVar, Self

from tenfold.core.commands import Command
from tenfold.core.dice import Dice, SeededDice
from tenfold.sim.tally import Tally

Record = Callable[[Command], object]

_USER_CODE = threading.RLock()
"""`random` and standard output belong to the whole process, and a Dask worker has threads."""


def dice_of(seed: int, run: int) -> Dice:
    """Each run has its own dice, so it goes the same way in whichever process plays it."""
    return SeededDice(f"{seed}/{run}")


class Trial(ABC):
    """A starting state and how everyone plays from it. It pickles, and playing never changes it."""

    game: ClassVar[str]
    unit: ClassVar[str]
    """What the length of a run is counted in."""

    state: Any
    opening: tuple[Command, ...] = ()
    """The commands that led to `state` from the one that was given."""
    sides: dict[int, str]
    """The side of each character who takes part."""
    outcomes: tuple[str, ...]
    """Every side that might win."""
    party: tuple[str, ...]
    """The sides that the party is on."""
    conflict_name: str | None = None
    remarks: tuple[str, ...] = ()
    """What a reader of the figures would not expect."""
    tactic_names: dict[int, str]
    has_own_tactics: bool
    weight: float
    """Roughly how many plain duels could be played in the time of one run."""
    needs_solver = False

    @abstractmethod
    def play(self, dice: Dice, tally: Tally, record: Record | None) -> tuple[str | None, int]:
        """Play once, counting into `tally`. Gives the winning side, if any, and the length."""

    def prepared(self) -> Self:
        """This trial, ready to play. That takes time only if it `needs_solver`."""
        return self

    def batch(self, seed: int, runs: range, record: Record | None = None) -> Tally:
        """Play the runs with these numbers, which count from 1."""
        tally = Tally()
        with _user_code(self.has_own_tactics):
            for run in runs:
                if self.has_own_tactics:
                    random.seed(f"{seed}/{run}/tactics")
                tally.end_run(run, *self.play(dice_of(seed, run), tally, record))
        return tally


@contextmanager
def _user_code(present: bool) -> Iterator[None]:
    """Keep a user's `print` out of the results, and give back the generator that runs reseed."""
    if not present:
        yield
        return
    with _USER_CODE, redirect_stdout(sys.stderr):
        generator = random.getstate()
        try:
            yield
        finally:
            random.setstate(generator)
