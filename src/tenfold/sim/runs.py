"""What happened in each of some runs. Both engines give this, and every figure comes from it."""

from array import array
from collections import Counter
from dataclasses import dataclass, field
from typing import TypeAlias

Column: TypeAlias = "array[int]"
"""A number for each run, in order. `numpy.asarray` reads one without a copy."""

NOBODY = -1
OF_A_RUN = ("winner", "length", "margin", "comeback", "opener")
OF_A_CHARACTER = ("rolls", "bought", "defended", "held", "starved_ticks", "out")


@dataclass
class Tally:
    """What `Scenario.play` counts in one run. A game leaves alone what it does not have."""

    margin: int = 0
    """How much the winners had to spare, in the scenario's `margin_unit`."""
    comeback: bool = False
    """Whether the winners were well behind at some time."""
    opener: str | None = None
    """The side that acted first."""
    rolls: Counter[int] = field(default_factory=Counter)
    """Actions taken, bought ones too. This and the rest go by character id."""
    bought: Counter[int] = field(default_factory=Counter)
    """Actions and defences."""
    defended: Counter[int] = field(default_factory=Counter)
    held: Counter[int] = field(default_factory=Counter)
    starved_ticks: Counter[int] = field(default_factory=Counter)
    out: Counter[int] = field(default_factory=Counter)


@dataclass(frozen=True)
class Runs:
    """A `Tally` for each run, as columns. Two of them with the same numbers had the same dice."""

    numbers: range
    sides: tuple[str, ...]
    winner: Column
    """A place in `sides`, or `NOBODY` if the run is unfinished."""
    length: Column
    margin: Column
    """0 in an unfinished run, as is `comeback`."""
    comeback: Column
    opener: Column
    """A place in `sides`, or `NOBODY`."""
    rolls: dict[int, Column]
    bought: dict[int, Column]
    defended: dict[int, Column]
    held: dict[int, Column]
    starved_ticks: dict[int, Column]
    out: dict[int, Column]

    @classmethod
    def blank(cls, numbers: range, sides: tuple[str, ...], ids: list[int]) -> "Runs":
        """With empty columns, for an engine to fill."""
        whole = {name: array("i") for name in OF_A_RUN}
        each = {name: {id: array("i") for id in ids} for name in OF_A_CHARACTER}
        return cls(numbers, sides, **whole, **each)  # type: ignore[arg-type]

    @property
    def columns(self) -> list[Column]:
        """Those of a run, and then those of each character in turn."""
        each = [getattr(self, name)[id] for id in self.rolls for name in OF_A_CHARACTER]
        return [*(getattr(self, name) for name in OF_A_RUN), *each]

    @property
    def actions(self) -> Column:
        """Everyone's together."""
        return array("i", map(sum, zip(*self.rolls.values(), strict=True)))

    def append(self, winner: str | None, length: int, tally: Tally) -> None:
        self.winner.append(self._place(winner))
        self.length.append(length)
        self.margin.append(0 if winner is None else tally.margin)
        self.comeback.append(winner is not None and tally.comeback)
        self.opener.append(self._place(tally.opener))
        for name in OF_A_CHARACTER:
            counted = getattr(tally, name)
            for id, column in getattr(self, name).items():
                column.append(counted.get(id, 0))

    def _place(self, side: str | None) -> int:
        return NOBODY if side is None else self.sides.index(side)
