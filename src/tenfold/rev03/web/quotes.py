"""The price and the odds of rolling and of buying, for a choice that has not been made yet."""

from functools import lru_cache
from itertools import repeat

from msgspec import Struct
from msgspec.structs import replace

from tenfold.plugin import Refusal, Seat, SetDice
from tenfold.plugin.odds import Forecast, percent
from tenfold.plugin.text import listed
from tenfold.plugin.web import reused
from tenfold.rev03 import GAME, Act, Allow, Defend, State
from tenfold.rev03.events import Acted, Defended
from tenfold.rev03.odds.choices import forecast_of
from tenfold.rev03.state import Challenge

_ANY_DICE = SetDice(repeat(0))


class Quote(Struct, frozen=True):
    cost: int | None = None
    """None if the rules would refuse the choice."""
    refusal: str = ""
    headline: str = ""
    """Empty if the table shows no odds, like the details."""
    details: tuple[tuple[str, str], ...] = ()


class Quotes(Struct, frozen=True):
    roll: Quote
    buy: Quote
    allow: Quote | None
    """Only for a defence."""
    paused: bool
    """Another action has to be settled before this one can be made."""
    aim: str
    """Whom the choice is against or for, as the end of "Roll"."""

    @property
    def sentence(self) -> str:
        """The plain choice and its odds, for a screen reader."""
        roll, aim = self.roll, self.aim and f" {self.aim}"
        odds = roll.headline and f": {roll.headline}"
        return roll.refusal or f"Rolling{aim} costs {roll.cost or 'no'} Will{odds}."


def quotes_for(state: State, command: Act | Defend, seat: Seat) -> Quotes:
    paused = isinstance(command, Act) and state.action is not None
    if paused:
        state = replace(state, action=None)
    allow = _quote(state, Allow(command.character), seat) if isinstance(command, Defend) else None
    return Quotes(*_roll_and_buy(state, command, seat), allow, paused, _aim(state, command, seat))


def alone_with(state: State, command: Act) -> State:
    """A table of only the parties to an action from an offer. Nothing else bears on its quotes."""
    ids = (command.character, *command.on)
    challenge = state.challenge and Challenge("", state.challenge.passing)
    cast = tuple([each for each in state.cast if each.who.id in ids])
    return State(state.rules, cast, options=state.options, challenge=challenge)


def quotes_for_offered(alone: State, command: Act, seat: Seat, *, paused: bool) -> Quotes:
    """The same for an action from an offer, at the table that `alone_with` gives."""
    return Quotes(*_remembered(alone, command, seat), None, paused, _aim(alone, command, seat))


def _aim(state: State, command: Act | Defend, seat: Seat) -> str:
    if isinstance(command, Defend):
        attacker = state.action and state.by_id(state.action.actor).who
        return f"against {attacker.name}" if attacker and seat.sees(attacker) else ""
    refs = command.on or (() if command.helps is None else (command.helps,))
    try:
        names = [state.character(ref, seat).name for ref in refs]
    except Refusal:  # the quotes say so
        return ""
    return f"{'against' if command.on else 'for'} {listed(names, most=2)}" if names else ""


def _roll_and_buy(state: State, command: Act | Defend, seat: Seat) -> tuple[Quote, Quote]:
    roll, buy = (_quote(state, replace(command, buy=way, roll=None), seat) for way in (False, True))
    return roll, buy


_remembered = reused(lambda *inputs: inputs)(_roll_and_buy)


def _quote(state: State, command: Act | Defend | Allow, seat: Seat) -> Quote:
    try:
        event = GAME.draft(state, command, _ANY_DICE, seat).events[0]
    except Refusal as refusal:
        return Quote(refusal=str(refusal))
    cost = 0
    if isinstance(event, Acted | Defended):
        cost = (event.action if isinstance(event, Acted) else event).attempt.cost
    return (
        _worded(cost, forecast_of(state, event, seat)) if state.options.show_odds else Quote(cost)
    )


@lru_cache(maxsize=1024)
def _worded(cost: int, odds: Forecast) -> Quote:
    details = tuple([(what, percent(chance)) for what, chance in odds.details])
    return Quote(cost, "", odds.headline, details)
