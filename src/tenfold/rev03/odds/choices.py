"""The odds that a table shows on a choice before it is made."""

from fractions import Fraction
from functools import lru_cache
from itertools import repeat

from msgspec.structs import replace

from tenfold.plugin import GAME_MASTER, Command, Event, Refusal, Seat, SetDice
from tenfold.plugin.odds import Forecast, percent
from tenfold.plugin.text import counted
from tenfold.rev03.commands import Act, Allow, Defend
from tenfold.rev03.events import Acted, Allowed, Defended
from tenfold.rev03.game import GAME
from tenfold.rev03.odds.outcomes import Defence, Modifiers, Situation, mean, odds_in
from tenfold.rev03.sheet import Weapon
from tenfold.rev03.state import Action, Attempt, Character, State

_ANY_DICE = SetDice(repeat(0))
_NEVER = Fraction()


def forecast(state: State, command: Command, seat: Seat = GAME_MASTER) -> Forecast | None:
    """The odds of an action, a defence or allowing an attack, if `seat` chose it now.

    None for any other command, for one that would be refused, or if the odds are turned off.
    """
    if not (state.options.show_odds and isinstance(command, Act | Defend | Allow)):
        return None
    try:
        # The rules say what the command would mean: its weapon, its difficulty, its targets.
        event = GAME.draft(state, _unrolled(command), _ANY_DICE, seat).events[0]
    except Refusal:
        return None
    return forecast_of(state, event, seat)


def forecast_of(state: State, event: Event, seat: Seat) -> Forecast:
    """The same, from the first event of a choice that has been tried with any dice."""
    if isinstance(event, Acted):
        return _of_action(state, event, seat)
    assert state.action is not None
    assert isinstance(event, Defended | Allowed)
    attempt = event.attempt if isinstance(event, Defended) else None
    defence: Defence = "none" if attempt is None else "buy" if attempt.bought else "roll"
    attack, target = state.action.attempt, _modifiers(state.by_id(event.who.id), attempt, seat)
    face = None if attack.bought else attack.result
    situation = _situation(state, state.action, seat)
    return _answering(replace(situation, face=face, defence=defence, target=target))


def _unrolled(command: Act | Defend | Allow) -> Command:
    return command if isinstance(command, Allow) else replace(command, roll=None)


def _of_action(state: State, acted: Acted, seat: Seat) -> Forecast:
    action = acted.action
    situation = _situation(state, action, seat)
    if acted.rolled_difficulty:
        situation = replace(situation, difficulty="d6")
    may_defend = False
    for target in action.targets:
        other = state.by_id(target.id)
        # Whether a stranger has the Will to defend is on its sheet. Its place on top is not.
        is_ready = other.on_top or state.challenge is None
        may_defend |= target.asked if seat.knows(other.who) else is_ready
    return _acting(situation, may_defend)


def _situation(state: State, action: Action, seat: Seat) -> Situation:
    count = len(action.targets)
    return Situation(
        state.rules,
        action.attempt.bought,
        difficulty=action.difficulty,
        targets=2 if count > 1 else 1 if count else 0,
        helps=action.helps is not None,
        setup=action.setup,
        actor=_modifiers(state.by_id(action.actor), action.attempt, seat),
    )


def _modifiers(character: Character, attempt: Attempt | None, seat: Seat) -> Modifiers:
    """Banks and effects lie on the table for all who see the character. Weapons do not."""
    if not seat.sees(character.who):
        return Modifiers()
    effects = tuple(replace(each, name="", ticks=1) for each in character.effects if each.deals)
    weapon = attempt.weapon if attempt and seat.knows(character.who) else None
    return Modifiers(character.bank, effects, weapon and Weapon("weapon", weapon.max_hits))


@lru_cache(maxsize=1024)
def _acting(situation: Situation, may_defend: bool) -> Forecast:
    odds = odds_in(situation)
    if situation.setup:
        gain = f"banks {float(mean(odds.banks)):.1f}"
        details = [(f"Banks {count}", chance) for count, chance in odds.banks.items() if count]
    else:
        verb = "heals" if situation.helps else "deals" if situation.targets else "scores"
        gain = f"{verb} {float(odds.mean_hits):.1f}"
        details = _hits(verb.title(), odds.hits)
    details.append(("Gains ground", sum((c for n, c in odds.movement.items() if n > 0), _NEVER)))
    details.append(("Loses ground", sum((c for n, c in odds.movement.items() if n < 0), _NEVER)))
    details = [detail for detail in details if detail[1]]
    if may_defend:
        rolled, bought = (odds_in(replace(situation, defence=way)) for way in ("roll", "buy"))
        details.append(("Succeeds against a rolled defence", rolled.success))
        details.append(("Succeeds against a bought defence", bought.success))
    succeeds = f"{percent(odds.success)} {'if undefended' if may_defend else 'to succeed'}"
    return Forecast(f"{succeeds}, {gain} on average", odds.success, tuple(details))


@lru_cache(maxsize=1024)
def _answering(situation: Situation) -> Forecast:
    odds = odds_in(situation)
    unhurt = odds.hits.get(0, _NEVER)
    details = [*_hits("Takes", odds.hits), *_hits("Deals", odds.hits_taken)]
    if odds.control < 1:
        details.append(("Controls the action", 1 - odds.control))
    headline = f"{percent(unhurt)} unhurt, takes {float(odds.mean_hits):.1f} on average"
    return Forecast(headline, unhurt, tuple(details))


def _hits(verb: str, spread: dict[int, Fraction]) -> list[tuple[str, Fraction]]:
    return [(f"{verb} {counted(hits, 'hit')}", chance) for hits, chance in spread.items() if hits]
