"""The values of the `rules:` block."""

from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

from tenfold.plugin import Budget, Field, Setting, budget_setting, spell
from tenfold.rev03.rules.results import BOUGHT, FIRM, LEVELS, RESULTS, Hits, Result, is_firm
from tenfold.rev03.rules.will import Pile
from tenfold.rev03.sheet import BUDGET_KINDS, HIGHEST_RESET, MOST_HEXES, MOST_HITS, MOST_WILL

TOP = 9
"""The number of the top hex, on a track of up to ten."""
FEWEST_HEXES = 8
LOWEST_BOUGHT, HIGHEST_BOUGHT = 4, 8

Hexes: TypeAlias = Annotated[int, Meta(ge=0, le=HIGHEST_RESET)]


class Rules(Struct, frozen=True, cache_hash=True):
    """The house rules in force. Each field is a key of a scene's `rules:` block."""

    hexes: Annotated[int, Meta(ge=FEWEST_HEXES, le=MOST_HEXES)] = FEWEST_HEXES
    surprise: Hexes = 2
    roll_costs: tuple[Pile, Pile, Pile, Pile] = (0, 1, 2, 3)
    buy_costs: tuple[Pile, Pile, Pile, Pile] = (3, 4, 5, 6)
    obstacles_contested: bool = False
    results: Annotated[tuple[Result, ...], Meta(min_length=10, max_length=10)] = RESULTS
    defender_resets: bool = True
    graze: Hits = 1
    stack_limit: Hits = 3
    max_hits: Hits | None = None
    max_reset: Hexes | None = None
    extra_target_cost: Pile = 1
    bought_result: Annotated[int, Meta(ge=LOWEST_BOUGHT, le=HIGHEST_BOUGHT)] = BOUGHT
    critical_movement: Annotated[int, Meta(ge=0, le=FIRM)] = FIRM
    budget: Budget = ()

    @property
    def last_hex(self) -> int:
        """The hex just below the top."""
        return self.hexes - 2

    @property
    def top(self) -> int:
        """The top hex's number. Past ten hexes it takes the next one (R6)."""
        return self.hexes - 1 if self.hexes > TOP else TOP

    @property
    def track(self) -> tuple[int, ...]:
        """Every hex, from the bottom up."""
        return (*range(self.last_hex + 1), self.top)

    def movement_of(self, row: int) -> int:
        """A row's movement, which for a critical is a rule of its own (R21)."""
        movement = self.results[row].movement
        if is_firm(row):
            return self.critical_movement if movement > 0 else -self.critical_movement
        return movement

    def price(self, level: int, *, buy: bool, targets: int = 1) -> int:
        cost = (self.buy_costs if buy else self.roll_costs)[level]
        return cost + self.extra_target_cost * (targets - 1) if targets > 1 else cost


def _costs(field: Field) -> tuple[int, ...]:
    items = field.items()
    if len(items) != len(LEVELS):
        field.refuse("Write four prices, for levels 0 to 3, as in [3, 4, 5, 6].")
    return tuple(item.number(0, MOST_WILL) for item in items)


def _results(field: Field) -> tuple[Result, ...]:
    """All ten rows as a list, or only the changed ones by their numbers."""
    numbers = [str(row) for row in range(len(RESULTS))]
    if isinstance(field.value, list):
        if len(field.value) != len(RESULTS):
            field.refuse("Write all ten rows, or only the changed ones, as in {7: {hits: 5}}.")
        rows = dict(zip(numbers, field.value, strict=True))
    else:
        rows = field.record(numbers).fields
    return tuple(
        _result(row, rows[str(row)]) if str(row) in rows else usual
        for row, usual in enumerate(RESULTS)
    )


def _result(row: int, field: Field) -> Result:
    record, usual = field.record(("hits", "movement")), RESULTS[row]
    movement = record.number("movement", -FIRM, FIRM, usual.movement)
    if is_firm(row) and movement != usual.movement:
        record.fields["movement"].refuse(
            "A critical's movement is firm. Change only its hits here, or set critical_movement."
        )
    return Result(record.number("hits", 0, MOST_HITS, usual.hits), movement)


def _spell_results(results: tuple[Result, ...]) -> str:
    return spell({row: result for row, result in enumerate(results) if result != RESULTS[row]})


def _cap(field: Field, most: int) -> int | None:
    return None if field.is_nothing else field.number(0, most)


SETTINGS = (
    Setting(
        "hexes",
        "R6",
        "inferred",
        "Hexes on the track, with the top: from 8 (0–6 and the top) to 16.",
        lambda field: field.number(FEWEST_HEXES, MOST_HEXES),
    ),
    Setting(
        "surprise",
        "R7",
        "house",
        "How much lower a surprised side starts.",
        lambda field: field.number(0, HIGHEST_RESET),
    ),
    Setting(
        "roll_costs", "R15", "stated", "Will to roll, at levels 0 to 3.", _costs, labels=LEVELS
    ),
    Setting(
        "bought_result",
        "R16",
        "stated",
        "The result that buying gives, from 4 to 8.",
        lambda field: field.number(LOWEST_BOUGHT, HIGHEST_BOUGHT),
    ),
    Setting(
        "buy_costs",
        "R17",
        "house",
        "Will to buy a result, at levels 0 to 3.",
        _costs,
        labels=LEVELS,
    ),
    Setting(
        "obstacles_contested",
        "R20",
        "inferred",
        "Whether an action with a difficulty is priced as contested.",
        Field.flag,
    ),
    Setting(
        "critical_movement",
        "R21",
        "stated",
        "A critical's firm movement, from 0 to 6. A 6 goes all the way, on any track.",
        lambda field: field.number(0, FIRM),
    ),
    Setting(
        "results",
        "R23",
        "house",
        "The hits and the movement of each row of the result table.",
        _results,
        _spell_results,
        labels=tuple(map(str, range(len(RESULTS)))),
    ),
    Setting("defender_resets", "R27", "inferred", "Whether a defender's token resets.", Field.flag),
    Setting(
        "graze",
        "R30",
        "house",
        "Hits on a defender who is only 1 to 3 higher.",
        lambda field: field.number(0, MOST_HITS),
    ),
    Setting(
        "stack_limit",
        "R35",
        "house",
        "The most hits, and the most movement, that a character can bank.",
        lambda field: field.number(0, MOST_HITS),
    ),
    Setting(
        "max_hits",
        "R37",
        "house",
        "A cap on one action's hits, where no weapon sets its own.",
        lambda field: _cap(field, MOST_HITS),
    ),
    Setting(
        "max_reset",
        "R37",
        "house",
        "A cap on the hex that a token resets to, where no weapon sets its own.",
        lambda field: _cap(field, HIGHEST_RESET),
    ),
    Setting(
        "extra_target_cost",
        "R38",
        "house",
        "More Will for each target after the first.",
        lambda field: field.number(0, MOST_WILL),
    ),
    budget_setting(
        "R42",
        BUDGET_KINDS,
        "The most that a player's Influences may add up to, and the highest Life, Will and "
        "endurance.",
    ),
)
