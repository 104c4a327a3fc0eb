"""What any number of runs add up to."""

from collections import Counter
from dataclasses import dataclass, field, fields
from itertools import compress
from operator import eq

from tenfold.sim.runs import NOBODY, Column, Runs


@dataclass
class RunCounts:
    """Whole numbers only, so that batches add up to the same in any order and any sizes."""

    runs: int = 0
    wins: Counter[str | None] = field(default_factory=Counter)
    """By side. None counts the unfinished runs."""
    first: dict[str | None, int] = field(default_factory=dict)
    """The lowest-numbered run of each ending."""
    lengths: Counter[int] = field(default_factory=Counter)
    """How many finished runs had each length."""
    margin: int = 0
    """Added up over the finished runs."""
    comebacks: int = 0
    opened: int = 0
    """Finished runs that say which side acted first."""
    opener_wins: int = 0
    """Those of them that this side won."""
    rolls: Counter[int] = field(default_factory=Counter)
    """Actions taken. This and the rest go by character id."""
    bought: Counter[int] = field(default_factory=Counter)
    defended: Counter[int] = field(default_factory=Counter)
    held: Counter[int] = field(default_factory=Counter)
    out: Counter[int] = field(default_factory=Counter)
    starved_ticks: Counter[int] = field(default_factory=Counter)
    starved_runs: Counter[int] = field(default_factory=Counter)

    @classmethod
    def of(cls, runs: Runs) -> "RunCounts":
        winners, lengths, openers = (c.tolist() for c in (runs.winner, runs.length, runs.opener))
        sides: dict[int, str | None] = {NOBODY: None, **dict(enumerate(runs.sides))}
        wins = Counter(winners)
        if NOBODY in wins:
            finished = [winner != NOBODY for winner in winners]
            lengths, openers, winners = (
                list(compress(column, finished)) for column in (lengths, openers, winners)
            )
        starved = _totals(runs.starved_ticks)
        return cls(
            runs=len(runs.numbers),
            wins=Counter({sides[winner]: count for winner, count in wins.items()}),
            first={sides[winner]: runs.numbers[runs.winner.index(winner)] for winner in wins},
            lengths=Counter(lengths),
            margin=sum(runs.margin),
            comebacks=sum(runs.comeback),
            opened=len(openers) - openers.count(NOBODY),
            opener_wins=sum(map(eq, winners, openers)),
            rolls=_totals(runs.rolls),
            bought=_totals(runs.bought),
            defended=_totals(runs.defended),
            held=_totals(runs.held),
            out=_totals(runs.out),
            starved_ticks=starved,
            starved_runs=Counter(
                {id: len(runs.numbers) - runs.starved_ticks[id].count(0) for id in starved}
            ),
        )

    def __add__(self, other: "RunCounts") -> "RunCounts":
        first = {
            winner: min(run, self.first.get(winner, run)) for winner, run in other.first.items()
        }
        names = (each.name for each in fields(self) if each.name != "first")
        sums = {name: getattr(self, name) + getattr(other, name) for name in names}
        return RunCounts(first=self.first | first, **sums)


def _totals(columns: dict[int, Column]) -> Counter[int]:
    # Most columns are all zeros, which their bytes show far sooner than a sum does.
    used = {id: c for id, c in columns.items() if c.tobytes() != bytes(len(c) * c.itemsize)}
    return Counter({id: sum(column) for id, column in used.items()})
