"""What is noted while a log is read."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from functools import lru_cache

from tenfold.core.dice import Roll
from tenfold.core.seat import Who
from tenfold.sim.stats.spreads import SpreadCounter

_MOST_CLASSES = 20


class Ledger:
    """A game's `StatsReader` writes here what each event was."""

    def __init__(self) -> None:
        self.acting: list[int] = []
        """Whose turns the step that is being read holds."""
        self.remarks = set[str]()
        """What the events could not tell."""
        self.spreads = defaultdict[tuple[str, bool], SpreadCounter](SpreadCounter)
        self.counts = defaultdict[int, defaultdict[str, float]](lambda: defaultdict(int))
        self.uses = defaultdict[int, Counter[tuple[str, str]]](Counter)

    def turn(self, who: Who) -> None:
        """The step is this character's turn. It counts once a step."""
        if who.id not in self.acting:
            self.acting.append(who.id)

    def dice(self, name: str, roll: Roll, sides: int = 10) -> None:
        """Plain dice. A d10 is shown from 0 to 9, and any other from 1."""
        labels, chances = _classes(sides)
        for face in roll.faces:
            self.spreads[name, roll.real].add(labels[face % sides], chances)

    def outcome(
        self, name: str, seen: str, chances: Mapping[str, float], *, real: bool = False
    ) -> None:
        """How one roll came out, and the chance that it had of each outcome, lowest first."""
        self.spreads[name, real].add(seen, chances)

    def count(self, who: Who, key: str, amount: float = 1) -> None:
        """Add to a column of one of the game's `tables`."""
        self.counts[who.id][key] += amount

    def use(self, who: Who, kind: str, name: str) -> None:
        """One of the game's `features` was used, or something that is `on_sheet`."""
        self.uses[who.id][kind, name] += 1


@lru_cache(maxsize=64)
def _classes(sides: int) -> tuple[dict[int, str], dict[str, float]]:
    """Each face's label and each label's chance. A large die's faces are shown in tenths."""
    faces = range(10) if sides == 10 else range(1, sides + 1)
    size = 1 if len(faces) <= _MOST_CLASSES else -(-len(faces) // 10)
    groups = [faces[start : start + size] for start in range(0, len(faces), size)]
    named = {
        f"{each[0]}" if len(each) == 1 else f"{each[0]} to {each[-1]}": each for each in groups
    }
    labels = {face % sides: label for label, group in named.items() for face in group}
    return labels, {label: len(group) / len(faces) for label, group in named.items()}
