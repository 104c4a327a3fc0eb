"""One action, put through the rules for every way that its dice can fall.

Its characters carry only what can change a result. That keeps secrets out, and lets one cached
answer serve many moments of play.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import lru_cache, partial
from typing import Literal, TypeAlias

from msgspec import Struct

from tenfold.plugin import Command, Dice, Who
from tenfold.plugin.odds import enumerate_rolls
from tenfold.rev03.commands import Act, Allow, Defend
from tenfold.rev03.game import GAME
from tenfold.rev03.house import Rules
from tenfold.rev03.rules.outcome import outcome_of
from tenfold.rev03.rules.will import Will
from tenfold.rev03.sheet import Influences, Sheet, Weapon
from tenfold.rev03.state import EMPTY_BANK, Bank, Character, Difficulty, Effect, Stake, State

Defence: TypeAlias = Literal["none", "roll", "buy"]

_ACTOR, _TARGET, _BYSTANDER = 1, 2, 3
_ENOUGH_WILL = 1_000


class Modifiers(Struct, frozen=True):
    """All that one character carries that can change a result."""

    bank: Bank = EMPTY_BANK
    effects: tuple[Effect, ...] = ()
    weapon: Weapon | None = None


class Situation(Struct, frozen=True):
    """All that decides an action's odds."""

    rules: Rules
    buy: bool
    face: int | None = None
    """The actor's roll, if it has been made."""
    difficulty: Difficulty | None = None
    targets: Literal[0, 1, 2] = 0
    """2 is any number above 1. The odds are then those against the first."""
    defence: Defence = "none"
    helps: bool = False
    setup: Stake | None = None
    actor: Modifiers = Modifiers()
    target: Modifiers = Modifiers()


class Ending(Struct, frozen=True, gc=False):
    """One way for an action to come out, as its actor sees it."""

    succeeded: bool
    controls: bool
    hits: int
    hits_taken: int
    movement: int
    banks: int


class ActionOdds(Struct, frozen=True):
    """An action's odds as its actor sees them, settled as the table suggests."""

    success: Fraction
    control: Fraction
    hits: dict[int, Fraction]
    """The chance of each number of hits that it deals, heals or achieves."""
    hits_taken: dict[int, Fraction]
    """The same, for a defender's counterblow."""
    movement: dict[int, Fraction]
    """In the actor's favour if positive, whichever token takes it."""
    banks: dict[int, Fraction]
    """What it would bank as a set-up."""

    @property
    def mean_hits(self) -> Fraction:
        return mean(self.hits)

    @property
    def mean_hits_taken(self) -> Fraction:
        return mean(self.hits_taken)

    @property
    def mean_movement(self) -> Fraction:
        return mean(self.movement)


def mean(spread: dict[int, Fraction]) -> Fraction:
    return sum((value * chance for value, chance in spread.items()), Fraction())


def odds_in(situation: Situation) -> ActionOdds:
    endings = _endings(situation)

    def spread(part: Callable[[Ending], int]) -> dict[int, Fraction]:
        chances = defaultdict[int, Fraction](Fraction)
        for ending, chance in endings:
            chances[part(ending)] += chance
        return dict(sorted(chances.items()))

    return ActionOdds(
        mean(spread(lambda ending: ending.succeeded)),
        mean(spread(lambda ending: ending.controls)),
        spread(lambda ending: ending.hits),
        spread(lambda ending: ending.hits_taken),
        spread(lambda ending: ending.movement),
        spread(lambda ending: ending.banks),
    )


@lru_cache(maxsize=512)
def _endings(situation: Situation) -> tuple[tuple[Ending, Fraction], ...]:
    # Outside a challenge anyone may act and any target may defend (R41).
    parts = {_ACTOR: situation.actor, _TARGET: situation.target, _BYSTANDER: Modifiers()}
    stage = State(situation.rules, tuple(_character(id, part) for id, part in parts.items()))
    chances = defaultdict[Ending, Fraction](Fraction)
    for ending, one_in in enumerate_rolls(partial(_play, stage, tuple(_commands(situation)))):
        chances[ending] += Fraction(1, one_in)
    return tuple(chances.items())


def _character(id: int, part: Modifiers) -> Character:
    sheet = Sheet(
        influences=Influences(1, 1, 1, 1, 1, 1),
        life=1,
        will=_ENOUGH_WILL,
        endurance=1,
        minion=False,
        side="",
        specialties=(),
        weapons=(part.weapon,) if part.weapon else (),
        tactic="steady",
        attacks_with="mastery",
        defends_with="mastery",
        extra_normal=False,
    )
    who = Who(id, f"Character {id}")
    return Character(who, sheet, will=Will(_ENOUGH_WILL), bank=part.bank, effects=part.effects)


def _commands(situation: Situation) -> Iterator[Command]:
    weapon = situation.actor.weapon
    yield Act(
        _ACTOR,
        "mastery",
        (_TARGET, _BYSTANDER)[: situation.targets],
        helps=_ACTOR if situation.helps else None,
        buy=situation.buy,
        difficulty=situation.difficulty,
        roll=situation.face,
        setup=situation.setup,
        weapon=weapon.name if weapon else None,
    )
    if situation.defence != "none":
        yield Defend(_TARGET, "mastery", buy=situation.defence == "buy")
    elif situation.targets:
        yield Allow(_TARGET)


def _play(state: State, commands: tuple[Command, ...], dice: Dice) -> Ending:
    for command in commands:
        state = GAME.draft(state, command, dice).state
    assert state.action is not None
    outcome = outcome_of(state, state.action)
    blow = outcome.blows[0] if outcome.blows else None
    hits = (blow or outcome).tally.hits
    countered = blow is not None and blow.on == _ACTOR
    return Ending(
        succeeded=(blow or outcome).reading.succeeded,
        controls=outcome.controller == _ACTOR,
        hits=0 if countered else hits,
        hits_taken=hits if countered else 0,
        movement=outcome.movement if outcome.token == _ACTOR else -outcome.movement,
        banks=outcome.banks,
    )
