"""What Rev03 records. Tags and field names are part of the stored format."""

from typing import Literal

from tenfold.plugin import Event, Roll, Who
from tenfold.plugin.shared import Change
from tenfold.rev03.rules.exchange import Reading
from tenfold.rev03.rules.outcome import HitCount, Placement
from tenfold.rev03.rules.will import Will
from tenfold.rev03.state import (
    Action,
    Attempt,
    Bank,
    Difficulty,
    Effect,
    Hex,
    Pilot,
    Prepared,
    StandingAnswer,
    Terms,
)


class ChallengePrepared(Event, frozen=True, tag="challenge_prepared"):
    prepared: Prepared


class Sided(Event, frozen=True, tag="sided"):
    """The side of a character whose sheet names none. Empty is a side of one."""

    who: Who
    side: str


class Begun(Event, frozen=True, tag="begun"):
    stakes: str
    passing: bool


class Entered(Event, frozen=True, tag="entered"):
    who: Who
    hex: Hex
    poise: int
    surprise: int
    late: bool


class Left(Event, frozen=True, tag="left"):
    who: Who
    reason: Literal["out", "yields", "withdrawn"]


class Recovered(Event, frozen=True, tag="recovered"):
    """Someone who was out is under their endurance again."""

    who: Who


class OneSideLeft(Event, frozen=True, tag="one_side_left"):
    side: str
    """Empty if nobody is left."""


class Ended(Event, frozen=True, tag="ended"):
    passing: bool


class Restored(Event, frozen=True, tag="restored"):
    """A character after a rest or a challenge."""

    who: Who
    will: Will
    wounds: int
    passing_hits: int
    bank: Bank
    effects: tuple[Effect, ...]


class Ticked(Event, frozen=True, tag="ticked"):
    tick: int
    hexes: tuple[Hex | None, ...]
    """Every token after the move, in the order of the cast."""
    arrived: tuple[Who, ...]


class Refreshed(Event, frozen=True, tag="refreshed"):
    who: Who
    before: Will
    will: Will
    life: int


class Waiting(Event, frozen=True, tag="waiting"):
    who: Who
    waits_for: tuple[int, ...]
    landed: bool


class Held(Event, frozen=True, tag="held"):
    who: Who
    keep: bool


class Readied(Event, frozen=True, tag="readied"):
    who: Who


class Acted(Event, frozen=True, tag="acted"):
    who: Who
    action: Action
    will: Will
    targets: tuple[Who, ...]
    helps: Who | None
    row: int
    """The row that the result reads if nobody defends."""
    rolled_difficulty: bool
    say: str


class Defended(Event, frozen=True, tag="defended"):
    who: Who
    attacker: Who
    attempt: Attempt
    will: Will
    forced_roll: Roll | None


class Allowed(Event, frozen=True, tag="allowed"):
    who: Who


class Proposed(Event, frozen=True, tag="proposed"):
    who: Who
    terms: Terms


class Vetoed(Event, frozen=True, tag="vetoed"):
    pass


class ActionDropped(Event, frozen=True, tag="action_dropped"):
    """An action that a new scene has cut short. It has no effect, and its Will stays paid."""

    who: Who


class Settled(Event, frozen=True, tag="settled"):
    actor: Who
    defender: Who | None
    """The one target of the action, if it defended."""
    reading: Reading
    results: tuple[int, ...]
    """The actor's result, and then the defender's."""
    bank: Bank
    """What the actor has banked afterwards."""
    changes: tuple[Change, ...]
    """Where the declared numbers differ from the suggested ones."""
    say: str
    author: str = ""
    """The seat whose words those are, if the step is the prime's consent."""


class Struck(Event, frozen=True, tag="struck"):
    who: Who
    by: Who
    hits: int
    suggested: HitCount
    reading: Reading
    passing: bool
    total: int
    endurance: int


class Healed(Event, frozen=True, tag="healed"):
    who: Who
    hits: int
    passing: bool
    total: int


class Moved(Event, frozen=True, tag="moved"):
    who: Who
    placement: Placement


class Banked(Event, frozen=True, tag="banked"):
    who: Who
    bank: Bank


class EffectPlaced(Event, frozen=True, tag="effect_placed"):
    who: Who
    effect: Effect


class EffectEnded(Event, frozen=True, tag="effect_ended"):
    who: Who
    name: str
    wore_off: bool


class Adjusted(Event, frozen=True, tag="adjusted"):
    who: Who
    hex: Hex | None
    will: Will
    wounds: int
    passing_hits: int
    changes: tuple[Change, ...]
    will_changes: tuple[Change, ...]


class DifficultySet(Event, frozen=True, tag="difficulty_set"):
    who: Who
    difficulty: Difficulty | None


class Called(Event, frozen=True, tag="called"):
    who: Who
    say: str
    difficulty: Difficulty | None
    waits: bool
    """Whether play waits for the answer, as it does outside a challenge."""


class CallEnded(Event, frozen=True, tag="call_ended"):
    """A call that no action answered."""

    who: Who
    reason: Literal["declined", "cancelled"]


class Handed(Event, frozen=True, tag="handed"):
    who: Who
    pilot: Pilot | None
    target: Who | None


class StandingSet(Event, frozen=True, tag="standing_set"):
    who: Who
    standing: StandingAnswer


class AutoTicksSet(Event, frozen=True, tag="auto_ticks_set"):
    on: bool


class AutoSettleSet(Event, frozen=True, tag="auto_settle_set"):
    on: bool
