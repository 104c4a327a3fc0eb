"""Something for the lab to play again and again, such as a fight."""

import random
import sys
import threading
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, redirect_stdout
from typing import Any, ClassVar, Literal, NamedTuple, Self, TypeAlias

from tenfold.core.commands import Command
from tenfold.core.dice import Dice, SeededDice
from tenfold.core.refusal import Invalid, TooLarge
from tenfold.sim.counts import RunCounts
from tenfold.sim.runs import Runs, Tally

Engine: TypeAlias = Literal["referee", "batch"]
"""What plays the runs: the rules themselves, or a faster form of them that gives the same."""

Recorder = Callable[[Command], object]
"""Is told each command of a run, so that the run can be replayed at a table."""

_USER_CODE = threading.RLock()
"""`random` and standard output belong to the whole process, and a Dask worker has threads."""


def dice_of(seed: int, run: int) -> Dice:
    """Each run has its own dice, so it goes the same way in whichever process plays it."""
    return SeededDice(f"{seed}/{run}")


def seed_texts(seed: int, runs: Iterable[int]) -> list[bytes]:
    """What `dice_of` seeds each run's generator with, for an engine that has its own."""
    pattern = b"%d/%%d" % seed
    return [pattern % run for run in runs]


class ExactResult(NamedTuple):
    """How a scenario comes out, worked out with no dice sampled."""

    win: dict[str, float]
    unfinished: float
    length: float | None
    lengths: Mapping[int, float] = {}
    """The chance of each length, if that is known."""
    actions: Mapping[int, float] = {}
    """Each character's mean by its id, if that is known."""
    out: Mapping[int, float] = {}
    measures: Mapping[str, float | None] = {}
    """Those of `Lab.measures` that are known."""


class Scenario(ABC):
    """A starting state and how everyone plays from it. It pickles, and playing never changes it."""

    game: ClassVar[str]
    noun: ClassVar[str]
    """What the game calls it, such as "fight"."""
    unit: ClassVar[str]
    """What the length of a run is counted in."""
    margin_unit: ClassVar[str] = ""
    """What a margin of victory is counted in, if the game tallies one."""

    state: Any
    opening: tuple[Command, ...] = ()
    """The commands that led to `state` from the one that was given."""
    sides: dict[int, str]
    """The side of each character who takes part."""
    outcomes: tuple[str, ...]
    """Every side that might win."""
    party: tuple[str, ...]
    """The sides that the party is on."""
    is_decided = False
    """Whether it is over before it starts."""
    conflict_name: str | None = None
    """Which one is played, in a game whose scenes can hold several conflicts."""
    conflicts: tuple[str, ...] = ()
    """All those that could have been chosen."""
    assumes: tuple[str, ...] = ()
    """How play is simplified, in sentences for a Game Master who asks for an estimate."""
    remarks: tuple[str, ...] = ()
    """What a reader of the figures would not expect."""
    tactic_names: dict[int, str]
    weapons: Mapping[int, str] = {}
    """What each armed character is taken to fight with."""
    has_own_tactics = False
    """Whether a user's function plays anyone."""
    weight: float = 1
    """Roughly how many plain duels could be played in the time of one run."""
    engine: Engine = "referee"
    speed: float = 1
    """Roughly how many times faster its engine is than the referee."""
    solving_weight: float = 0
    """The weight of `solve`, or 0 if it can only be simulated."""
    is_always_exact = False
    """Whether `solve` answers at once from any state, so that it can stand in for runs."""
    needs_solver = False
    """Whether a tactic plays from the exact solution, which `prepared` then works out."""

    @property
    def cost(self) -> float:
        """The weight of a run on its engine."""
        return self.weight / self.speed

    @abstractmethod
    def play(self, dice: Dice, counts: Tally, record: Recorder | None) -> tuple[str | None, int]:
        """Play once, counting into `counts`. Gives the winning side, if any, and the length."""

    def solve(self) -> ExactResult:
        """Called for a fresh scene with a `solving_weight`. It may still be `TooLarge`."""
        raise TooLarge(f"This {self.noun} can only be simulated.")

    def prepared(self) -> Self:
        """This scenario, ready to play. That takes time only if it `needs_solver`."""
        return self

    def on_engine(self, engine: Engine | None, work: float) -> Self:
        """This scenario on that engine, or with None on the fastest that covers it.

        `work` is the weight of the whole job, which tells whether a slow start would pay.
        """
        if engine == "batch":
            raise Invalid(f"A {self.noun} has no batch engine. Leave the engine out.")
        return self

    def runs(self, seed: int, numbers: range, record: Recorder | None = None) -> Runs:
        """Play the runs with these numbers, which count from 1."""
        runs = Runs.blank(numbers, self.outcomes, list(self.sides))
        with _user_code(self.has_own_tactics):
            for run in numbers:
                if self.has_own_tactics:
                    random.seed(f"{seed}/{run}/tactics")
                tally = Tally()
                runs.append(*self.play(dice_of(seed, run), tally, record), tally)
        return runs

    def batch(self, seed: int, numbers: range) -> RunCounts:
        """What those runs add up to."""
        return RunCounts.of(self.runs(seed, numbers))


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
