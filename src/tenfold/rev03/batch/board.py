"""A fight as records of numbers. Compiled, each list of records is a structured array."""

from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

NONE = -1
"""For no fighter, no arm, or no hex."""
FACES = 10
UNDEFENDED = FACES
"""Stands for the result of a defence that nobody made."""
REACH = 22
"""Any more movement than this, either way, ends on the same hex."""

STEADY, SPENDER, GUARD, SHARP, CUNNING = range(5)
TACTIC_NAMES = ("steady", "spender", "guard", "sharp", "cunning")

CALL, DEFENCE, SETTLEMENT = range(3)

HOLD, ROLL, BUY, ALLOW, SETTLE, MOVE_OTHER = range(6)
Choice: TypeAlias = tuple[int, int, int]
"""One of the kinds above, a target and an arm. A defence is a `ROLL` or a `BUY` with no target."""


@dataclass(slots=True)
class Exchange:
    """What the table suggests for an attack's result against a defence's."""

    hits: int
    hits_attacker: bool
    succeeded: bool
    defender_controls: bool
    movement: int
    firm: bool
    moves_defender: bool
    moves_both: bool
    may_move_other: bool
    """Without the prime's consent."""


@dataclass(slots=True)
class Landing:
    """Where a token ends, from one hex or from one reset."""

    after: list[int]
    """By `REACH` plus the movement."""
    firm_against: int
    firm_in_favour: int


@dataclass(slots=True)
class Arm:
    """One way to attack or defend: an Influence and a weapon, at a level."""

    roll_price: int
    buy_price: int
    most_hits: int
    landing: int
    useful: list[float]
    """By a target's endurance left, how much of it a rolled attack takes on average."""
    swings: list[float]
    """By the same, how many rolled attacks it takes to put the target out."""


@dataclass(slots=True)
class Fighter:
    """Its place in the list is its place in the cast. Play changes the fields from `hex` on."""

    place: int
    side: int
    poise: int
    tactic: int
    pointed_at: int
    attack_arm: int
    defence_arm: int
    spare_arms: int
    """How many arms after `attack_arm` hold its other weapons."""
    pace: float
    """The hits that it can expect to deal in a Tick."""
    refreshed: list[int]
    """Its Source after a refresh, by its Source before."""

    hex: int
    """The top is one above the last hex, whatever its number."""
    left: int
    """Of its endurance."""
    source: int
    held_at: int
    waits_since: int
    """The moment at which it landed on 0, or 0 if it is not waiting."""
    done_at: int
    """When it was last seen on the top or on 0. It is awaited by those who landed since."""
    banked_hits: int
    banked_movement: int
    deals: int
    resets: int


@dataclass(slots=True)
class Lapse:
    """The end of an effect."""

    tick: int
    bearer: int
    deals: int
    resets: int


@dataclass(slots=True)
class Now:
    """The clock, and the action that is under way unless the stage is `CALL`."""

    tick: int
    moment: int
    """Goes up whenever Ticks pass and at each settlement, which both end every Hold."""
    standing: int
    anyone_waits: bool
    stage: int = CALL
    actor: int = NONE
    target: int = NONE
    attack_arm: int = NONE
    defence_arm: int = NONE
    attack: int = 0
    defence: int = UNDEFENDED
    attack_bought: bool = False


@dataclass(slots=True)
class House:
    top: int
    bought_result: int
    cheapest_defence: int
    defender_resets: bool


class Board(NamedTuple):
    """Only `fighters` and `now` change, so the copies of a board share the rest."""

    fighters: list[Fighter]
    now: Now
    house: House
    exchanges: list[Exchange]
    """By the attack's result times `UNDEFENDED + 1`, plus the defence's."""
    landings: list[Landing]
    """First for a token that does not reset, by its hex. Then those of the arms."""
    arms: list[Arm]
    lapses: list[Lapse]
    sides: int
    """How many there were at the start."""
