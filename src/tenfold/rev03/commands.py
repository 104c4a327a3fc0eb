"""What can be asked of Rev03. Tags and field names are part of the API."""

from typing import TypeAlias

from tenfold.plugin import Command, Faces, Ref
from tenfold.rev03.state import Answer, Difficulty, Effect, Stake

Amount: TypeAlias = int | str
"""A new value such as 2, or a change to the present one such as "+2" or -2."""


class Begin(Command, frozen=True, tag="begin"):
    """Begin a challenge, by default with everyone present. None takes what the scene prepared."""

    characters: tuple[Ref, ...] = ()
    """Characters, or whole sides by name."""
    surprised: str | None = None
    stakes: str | None = None
    passing: bool | None = None
    only_named: bool = False
    """Refuse an empty `characters`, which otherwise means everyone."""


class Join(Command, frozen=True, tag="join"):
    """Bring latecomers into the challenge."""

    characters: tuple[Ref, ...]
    surprised: bool = False


class Yield(Command, frozen=True, tag="yield"):
    """Give up and leave the challenge."""

    character: Ref


class End(Command, frozen=True, tag="end"):
    """End the challenge."""


class Tick(Command, frozen=True, tag="tick"):
    """Call one Tick."""


class Advance(Command, frozen=True, tag="advance"):
    """Tick once, and then on until someone is on top."""


class Hold(Command, frozen=True, tag="hold"):
    """Hold for this Tick, or with `keep`, for every Tick until told otherwise."""

    character: Ref
    keep: bool = False


class Ready(Command, frozen=True, tag="ready"):
    """Stop Holding from Tick to Tick, and be asked again."""

    character: Ref


class Act(Command, frozen=True, tag="act"):
    """Pay Will, and roll or buy."""

    character: Ref
    influence: str
    """An Influence, or one of the character's specialties."""
    on: tuple[Ref, ...] = ()
    helps: Ref | None = None
    """Who is healed or calmed, or for a set-up, who gets the bank."""
    extra: bool | None = None
    """Extra-Normal or Mundane. None follows the specialty's wheel."""
    buy: bool = False
    difficulty: Difficulty | None = None
    roll: int | str | None = None
    """The face of a real die."""
    setup: Stake | None = None
    weapon: str | None = None
    """By default the first on the sheet, in a Mundane attack whose hits last. Or "none"."""
    secret: bool = False
    say: str = ""


class Defend(Command, frozen=True, tag="defend"):
    """Defend against the action being resolved."""

    character: Ref
    influence: str
    extra: bool | None = None
    buy: bool = False
    roll: Faces | None = None
    """The face of a real die. If both bought, the attacker's and then the defender's."""
    weapon: str | None = None


class Allow(Command, frozen=True, tag="allow"):
    """Decline to defend, and stay on top."""

    character: Ref


class Stand(Command, frozen=True, tag="standing"):
    """Leave a standing answer, so that play need not wait. What is left out stays as it is."""

    character: Ref
    answer: Answer | None = None
    """To each attack."""
    tactic: str | None = None
    """Chooses the defence. By default the sheet's, or guard if that one never defends."""
    settle: bool | None = None
    """Whether actions that the character controls are settled as the table suggests."""


class Settle(Command, frozen=True, tag="settle"):
    """End the action. What is left out follows the table's suggestion."""

    move: Ref | None = None
    """The token that takes the movement."""
    hits: int | None = None
    movement: int | None = None
    """In favour of the party that the row was read for if positive, against it if negative."""
    say: str = ""
    effect: Effect | None = None
    effect_on: Ref | None = None
    cure: str = ""
    """An effect to remove from whoever is helped, in place of hits."""


class Consent(Command, frozen=True, tag="consent"):
    """The prime accepts the terms that a player has declared."""


class Veto(Command, frozen=True, tag="veto"):
    """The prime turns those terms down, and the controller settles again."""


class Adjust(Command, frozen=True, tag="adjust"):
    """The prime's correction of a token, Will or hits. A signed number adds or subtracts."""

    character: Ref
    hex: Amount | None = None
    """This also takes the word `top`."""
    source: Amount | None = None
    exerted: Amount | None = None
    expended: Amount | None = None
    hits: Amount | None = None


class PlaceEffect(Command, frozen=True, tag="effect"):
    """The prime puts an effect on a character."""

    character: Ref
    effect: Effect


class LiftEffect(Command, frozen=True, tag="lift"):
    """The prime takes an effect off a character."""

    character: Ref
    effect: str


class SetDifficulty(Command, frozen=True, tag="difficulty"):
    """The prime sets the difficulty of a character's next uncontested action, or clears it."""

    character: Ref
    difficulty: Difficulty | None


class CallOn(Command, frozen=True, tag="call"):
    """The prime calls on characters or sides to act, and says what is at stake."""

    characters: tuple[Ref, ...]
    say: str = ""
    difficulty: Difficulty | None = None
    """None keeps any that has been set."""


class Decline(Command, frozen=True, tag="decline"):
    """Turn the prime's call down."""

    character: Ref


class Cancel(Command, frozen=True, tag="cancel"):
    """The prime takes back a call on one character, or all of them."""

    character: Ref | None = None


class Hand(Command, frozen=True, tag="hand"):
    """Hand characters or sides to the computer, by default with the tactic on each sheet."""

    characters: tuple[Ref, ...]
    tactic: str | None = None
    target: Ref | None = None


class Take(Command, frozen=True, tag="take"):
    """Take characters or sides back from the computer."""

    characters: tuple[Ref, ...]


class AutoTicks(Command, frozen=True, tag="auto"):
    """Have Ticks run by themselves, or stop that."""

    on: bool


class AutoSettle(Command, frozen=True, tag="autosettle"):
    """Have the computer settle what its characters control, or leave that to the prime."""

    on: bool
