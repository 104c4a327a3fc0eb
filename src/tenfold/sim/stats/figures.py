"""What `stats` found. The field names are those of `tenfold stats --json`."""

from collections.abc import Iterator
from typing import Literal, TypeAlias

from msgspec import Struct
from msgspec.structs import asdict

from tenfold.sim.spreadsheet import Value

Role: TypeAlias = Literal["gm", "player", "computer", "unknown"]


class Outcome(Struct, frozen=True):
    """One face of a die, or one way in which a roll can come out."""

    label: str
    seen: int
    expected: float
    usual: tuple[int, int]
    """Fair dice stay within these counts about 19 times in 20."""


class Spread(Struct, frozen=True):
    """Some rolls, against what fair dice would give."""

    name: str
    real: bool
    """They were typed in from real dice."""
    rolls: int
    outcomes: tuple[Outcome, ...]
    chance: float | None
    """How often fair dice stray this far or further. None if there are too few to tell."""


class Waits(Struct, frozen=True):
    """How long play waited for someone, in seconds."""

    count: int
    total: float
    median: float
    longest: float


class Person(Struct, frozen=True):
    """Someone who made steps."""

    name: str
    role: Role
    steps: int
    turns: int
    share: float
    """Of all turns."""
    awaited: Waits


class Use(Struct, frozen=True):
    """Something that could be used, and how often it was."""

    kind: str
    name: str
    times: int


class Character(Struct, frozen=True):
    """One of the party, or all others of one name, such as every Bandit."""

    name: str
    party: bool
    turns: int
    share: float
    awaited: Waits
    counts: dict[str, float]
    """The game's own, by the keys of its `CountTable`s."""
    used: tuple[Use, ...]
    """What is on the sheet, or was. Only the party's list what was never used."""


class CountTable(Struct, frozen=True):
    """Some of a game's counts, shown with a row for each character who has any."""

    title: str
    columns: dict[str, str]
    """Each count's heading, by its key."""
    note: str = ""


class StatsFigures(Struct, frozen=True):
    """Everything is of the steps that stand."""

    game: str
    title: str
    steps: int
    undone: int
    """The steps that were taken back, and so are left out."""
    turns: int
    turn: str
    """What the game counts as one."""
    seconds: float
    """Of play, without the breaks."""
    sittings: int
    break_minutes: int
    """A longer pause is a break between two sittings."""
    dice: tuple[Spread, ...]
    people: tuple[Person, ...]
    characters: tuple[Character, ...]
    totals: dict[str, float]
    """The game's counts, of all characters together."""
    tables: tuple[CountTable, ...]
    used: tuple[Use, ...]
    """The game's moves and the like, by everyone."""
    rules: tuple[Use, ...]
    """For each rule, the steps that cited it. Its `kind` is its origin."""
    findings: tuple[str, ...]
    remarks: tuple[str, ...]
    """What the log cannot tell."""

    def rows(self) -> Iterator[tuple[str, str, str, Value]]:
        """Every figure as a section, a subject, a measure and a value."""
        for measure in ("steps", "undone", "turns", "seconds", "sittings", "break_minutes"):
            yield "table", self.title, measure, getattr(self, measure)
        for spread in self.dice:
            section = f"{'real dice' if spread.real else 'dice'}: {spread.name}"
            yield section, "all", "rolls", spread.rolls
            yield section, "all", "chance", spread.chance
            for outcome in spread.outcomes:
                yield section, outcome.label, "seen", outcome.seen
                yield section, outcome.label, "expected", outcome.expected
        for person in self.people:
            figures = {"role": person.role, "steps": person.steps, **_turns(person)}
            yield from (("people", person.name, *pair) for pair in figures.items())
        for each in self.characters:
            figures = {"party": int(each.party), **_turns(each), **each.counts}
            yield from (("characters", each.name, *pair) for pair in figures.items())
            yield from ((f"used: {use.kind}", each.name, use.name, use.times) for use in each.used)
        yield from (("totals", "everyone", *pair) for pair in self.totals.items())
        yield from ((f"used: {use.kind}", "everyone", use.name, use.times) for use in self.used)
        yield from (("rules", rule.name, "steps", rule.times) for rule in self.rules)


def _turns(who: Person | Character) -> dict[str, Value]:
    waits = {f"awaited_{name}": value for name, value in asdict(who.awaited).items()}
    return {"turns": who.turns, "share": who.share, **waits}
