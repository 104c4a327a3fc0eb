"""Where a game of Rev03 stands."""

from operator import attrgetter
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from tenfold.plugin import Campaign, Member, Roll
from tenfold.plugin.text import fold
from tenfold.rev03.house import TOP, Rules
from tenfold.rev03.rules.will import Will
from tenfold.rev03.sheet import MOST_HEXES, Influence, Sheet, Weapon

Hex: TypeAlias = Annotated[int, Meta(ge=0, lt=MOST_HEXES)]
Face: TypeAlias = Annotated[int, Meta(ge=0, le=9)]
Stake: TypeAlias = Literal["hits", "movement"]
Answer: TypeAlias = Literal["ask", "allow", "defend"]
Difficulty: TypeAlias = int | Literal["d6"]


class Effect(Struct, frozen=True):
    """Something that sits on a character for some Ticks, such as being dazed (R36)."""

    name: str
    ticks: int
    """How many Ticks it has left."""
    deals: int = 0
    """Added to the hits that its bearer deals."""
    resets: int = 0
    """Added to the hex that its bearer resets to."""


class Bank(Struct, frozen=True, gc=False):
    """What set-ups have stored for a character's next action."""

    hits: int = 0
    movement: int = 0


class Pilot(Struct, frozen=True):
    """The computer's orders for a character that was handed to it."""

    tactic: str
    target: int | None = None


class StandingAnswer(Struct, frozen=True, gc=False):
    """What a character does without its 'teller's being asked (R45)."""

    answer: Answer = "ask"
    """To an attack."""
    tactic: str = ""
    """The one that chooses a standing defence."""
    settles: bool = False
    """Actions that it controls are settled as the table suggests."""

    @property
    def marks(self) -> list[str]:
        """A few words for each part that is in force, to show beside a name."""
        answers = {"ask": [], "allow": ["always allows"], "defend": [f"defends as {self.tactic}"]}
        return answers[self.answer] + ["settles as suggested"] * self.settles


class CalledOn(Struct, frozen=True):
    """The prime's call on a character to act (R44). Its difficulty is the character's."""

    say: str
    number: int
    """Names the moment, so that no tap answers a call that it has not seen."""


EMPTY_BANK = Bank()
ALWAYS_ASK = StandingAnswer()
_POISE = attrgetter("sheet.influences.poise")


class Character(Member[Sheet], frozen=True, kw_only=True):
    """One of the cast: a sheet, with its token, Will, hits, bank and effects as they stand."""

    will: Will
    hex: Hex | None = None
    """None is off the track."""
    top: Hex = TOP
    """The number of the top hex, on the track that it last entered."""
    part: Literal["in", "left"] | None = None
    """Its part in the running challenge. Someone who is out is still in, and may be healed."""
    held: bool = False
    """Has made this Tick's call."""
    keeps_holding: bool = False
    waits_for: tuple[int, ...] = ()
    wounds: int = 0
    passing_hits: int = 0
    bank: Bank = EMPTY_BANK
    effects: tuple[Effect, ...] = ()
    difficulty: Difficulty | None = None
    """What the prime has set for its next uncontested action."""
    pilot: Pilot | None = None
    called: CalledOn | None = None
    default_side: str = ""
    """The side that it shares with the party or with its group, if its sheet names none."""
    standing: StandingAnswer = ALWAYS_ASK

    @property
    def side(self) -> str:
        return self.sheet.side or self.default_side or self.who.name

    @property
    def out(self) -> bool:
        endurance = self.sheet.endurance
        return self.wounds >= endurance or self.passing_hits >= endurance

    @property
    def on_top(self) -> bool:
        return self.hex == self.top

    def opposes(self, other: "Character") -> bool:
        return fold(self.side) != fold(other.side)


class Attempt(Struct, frozen=True):
    """One party's half of an action: what it used, what it paid and what came up."""

    influence: Influence
    level: Annotated[int, Meta(ge=0, le=3)]
    cost: int
    bought: bool
    result: Face
    roll: Roll | None
    """None for a bought result that stood."""
    specialty: str = ""
    weapon: Weapon | None = None


class Target(Struct, frozen=True):
    """Someone whom an action is aimed at, and their answer to it."""

    id: int
    asked: bool
    """Has yet to defend or to allow."""
    defence: Attempt | None = None
    forced_roll: Roll | None = None
    """The attacker's roll against this target, if both bought."""


class Terms(Struct, frozen=True):
    """What a controller declares. None takes the table's suggestion."""

    token: int | None = None
    hits: int | None = None
    movement: int | None = None
    say: str = ""
    effect: Effect | None = None
    effect_on: int | None = None
    cure: str = ""
    author: str = ""
    """The seat that proposed them, whose words they stay once the prime has consented."""


class Action(Struct, frozen=True):
    """An action that has been paid for and rolled, and is not settled yet."""

    actor: int
    attempt: Attempt
    targets: tuple[Target, ...] = ()
    helps: int | None = None
    difficulty: int | None = None
    setup: Stake | None = None
    secret: bool = False
    proposal: Terms | None = None
    """Terms that wait for the prime's consent."""
    proposals: int = 0

    @property
    def asked(self) -> list[int]:
        return [target.id for target in self.targets if target.asked]

    def result_against(self, target: Target) -> int:
        return target.forced_roll.faces[0] if target.forced_roll else self.attempt.result

    @property
    def heals(self) -> bool:
        return self.helps is not None and self.setup is None

    @property
    def parties(self) -> list[int]:
        helped = [] if self.helps is None else [self.helps]
        return [self.actor, *(target.id for target in self.targets), *helped]


class Prepared(Struct, frozen=True):
    """How a scene wants its challenge to begin."""

    stakes: str = ""
    passing: bool = False
    surprised: str = ""


class Challenge(Struct, frozen=True):
    """The challenge that is running (R40)."""

    stakes: str
    passing: bool
    tick: int = 0


class State(Campaign[Character, Rules], frozen=True):
    """A whole game at one moment. It is frozen and hashable, and each event gives a new one."""

    challenge: Challenge | None = None
    action: Action | None = None
    prepared: Prepared = Prepared()
    auto_ticks: bool = False
    challenges: int = 0
    """How many have begun. This, `actions` and `calls` give prompts their names."""
    actions: int = 0
    calls: int = 0
    auto_settles: bool = True
    """Whether the computer settles the actions that its characters control."""

    def counts_passing(self, character: Character) -> bool:
        """Whether the character is in an argument, whose hits are kept apart from wounds."""
        return self.challenge is not None and self.challenge.passing and character.part is not None

    def hits_on(self, character: Character) -> int:
        """The hits that count now."""
        return character.passing_hits if self.counts_passing(character) else character.wounds

    def on_track(self) -> list[Character]:
        return [character for character in self.cast if character.hex is not None]

    def on_top(self) -> list[Character]:
        """Those who are Ready, in turn order."""
        ready = [each for each in self.cast if each.hex == each.top]
        return _in_turn_order(ready) if len(ready) > 1 else ready

    def to_call(self) -> list[Character]:
        """Those on top for whom the next Tick waits, in turn order."""
        due = [each for each in self.cast if each.hex == each.top and not each.held]
        return _in_turn_order(due) if len(due) > 1 else due

    def called_on(self) -> list[Character]:
        return [each for each in self.cast if each.called]

    @property
    def is_decided(self) -> bool:
        """Whether a challenge between sides has at most one side left on the track."""
        if self.challenge is None:
            return False
        if not (standing := self.on_track()):
            return True
        first = standing[0]
        if any(map(first.opposes, reversed(standing))):  # a cast lists its sides one after another
            return False
        return any(first.opposes(character) for character in self.cast if character.part)


def _in_turn_order(characters: list[Character]) -> list[Character]:
    """Higher Poise first, and then the order of the cast (R11)."""
    return sorted(characters, key=_POISE, reverse=True)
