"""What a batch of runs counted."""

from collections import Counter
from dataclasses import dataclass, field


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
    rolls: Counter[int] = field(default_factory=Counter)
    """Actions taken. This and the rest go by character id."""
    out: Counter[int] = field(default_factory=Counter)
    starved_runs: Counter[int] = field(default_factory=Counter)
    starved_ticks: Counter[int] = field(default_factory=Counter)

    def end_run(self, run: int, winner: str | None, length: int) -> None:
        self.runs += 1
        self.wins[winner] += 1
        self.first.setdefault(winner, run)
        if winner is not None:
            self.lengths[length] += 1

    def __add__(self, other: "RunCounts") -> "RunCounts":
        first = {
            winner: min(run, self.first.get(winner, run)) for winner, run in other.first.items()
        }
        return RunCounts(
            self.runs + other.runs,
            self.wins + other.wins,
            self.first | first,
            self.lengths + other.lengths,
            self.rolls + other.rolls,
            self.out + other.out,
            self.starved_runs + other.starved_runs,
            self.starved_ticks + other.starved_ticks,
        )
