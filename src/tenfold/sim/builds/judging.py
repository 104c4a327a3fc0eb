"""Playing sheets off on the same dice, and dropping those that are clearly behind."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from hashlib import blake2b

from tenfold.sim import paired
from tenfold.sim.measures import exact_figures, rounded
from tenfold.sim.playing import play_together
from tenfold.sim.runs import Runs
from tenfold.sim.scenario import Scenario
from tenfold.sim.sheets import Values
from tenfold.sim.summary import interval
from tenfold.sim.workers import Workers

FINALISTS = 5
_FIRST_ROUND = 250
_ENOUGH_TO_MERGE = 1_000
"""Finalists are taken to play alike only after so many runs that were the same."""
_SURE = 1.5
"""In 95% intervals. Many sheets are tested many times, so one interval would drop good ones."""


@dataclass(eq=False)
class Entry:
    """One version of the scene, and how a side has done in it."""

    values: Values
    scenario: Scenario
    side: str
    sheets: int = 1
    wins: bytearray = field(default_factory=bytearray)
    """1 or 0 for each run."""
    exact: float | None = None
    trace: Hashable = ()
    """The same for entries whose every run was the same."""

    @property
    def is_judged(self) -> bool:
        return bool(self.wins) or self.exact is not None

    @property
    def chance(self) -> float:
        return self.wins.count(1) / len(self.wins) if self.exact is None else self.exact

    @property
    def interval(self) -> tuple[float, float]:
        if self.exact is None:
            return interval(self.wins.count(1), len(self.wins))
        return self.exact, self.exact

    def again(self) -> "Entry":
        """With no record, for fresh dice."""
        return Entry(self.values, self.scenario, self.side, self.sheets)

    def lead_over(self, other: "Entry") -> tuple[float, float]:
        """The difference in wins on the same dice, and how far its 95% interval reaches."""
        if self.exact is not None:
            return round(self.chance - other.chance, 12), 0
        runs = min(len(self.wins), len(other.wins))
        mine, theirs = (int.from_bytes(each.wins[:runs]) for each in (self, other))
        both, gains, losses = (
            n.bit_count() for n in (mine & theirs, mine & ~theirs, theirs & ~mine)
        )
        pairs = {(1, 1): both, (0, 1): gains, (1, 0): losses, (0, 0): runs - both - gains - losses}
        reach = paired.reach(dict(pairs.items()), "share")
        return (gains - losses) / runs, 1 if reach is None else reach


class Judge:
    """Progress counts `runs` trials for each entry, whether they are played or spared."""

    def __init__(
        self, pool: Workers, seed: int, runs: int, advance: Callable[[int], None], *, exact: bool
    ) -> None:
        self._pool, self._seed, self._runs, self._exact = pool, seed, runs, exact
        self._advance = advance
        self.played = 0

    def race(self, entries: Sequence[Entry]) -> None:
        """Rounds double in length. An entry goes once the last finalist is clearly ahead."""
        if self._exact:
            self._solve(entries)
            return
        left, done = list(entries), 0
        while done < self._runs:
            numbers = range(done + 1, min(self._runs, max(_FIRST_ROUND, 2 * done)) + 1)
            self._play(left, numbers)
            done = numbers[-1]
            leaders = sorted({e.trace: e for e in left}.values(), key=lambda each: -each.chance)
            if len(leaders) <= FINALISTS and done >= _ENOUGH_TO_MERGE:
                break
            bar = leaders[:FINALISTS][-1]
            kept = [each for each in left if not _is_behind(each, bar)]
            self._advance((len(left) - len(kept)) * (self._runs - done))
            left = kept
        self._advance(len(left) * (self._runs - done))

    def afresh(self, entries: Sequence[Entry], round: int) -> None:
        """Judge them on dice that no earlier round has seen. The race is round 0."""
        if self._exact:
            self._solve(entries)
        elif entries:
            self._play(entries, range(round * self._runs + 1, (round + 1) * self._runs + 1))

    def _solve(self, entries: Sequence[Entry]) -> None:
        for entry, result in self._pool.run((each, each.scenario.solve) for each in entries):
            entry.trace = tuple(rounded(exact_figures(result)).items())
            entry.exact = min(1.0, round(result.win[entry.side], 12))
            self._advance(self._runs)

    def _play(self, entries: Sequence[Entry], numbers: range) -> None:
        scenarios = [each.scenario.prepared() for each in entries]
        fold = partial(_outcomes, [each.side for each in entries])
        for batch in play_together(self._pool, scenarios, self._seed, numbers, fold):
            for entry, (wins, digest) in zip(entries, batch, strict=True):
                entry.wins += wins
                entry.trace = hash((entry.trace, digest))
            played = len(batch[0][0]) * len(entries)
            self.played += played
            self._advance(played)


def _is_behind(entry: Entry, other: Entry) -> bool:
    lead, reach = other.lead_over(entry)
    return lead > _SURE * reach


def _outcomes(sides: Sequence[str], played: Iterator[Runs]) -> list[tuple[bytes, bytes]]:
    return [
        (
            bytes(map(runs.sides.index(side).__eq__, runs.winner)),
            blake2b(b"".join(runs.columns), digest_size=16).digest(),
        )
        for side, runs in zip(sides, played, strict=True)
    ]
