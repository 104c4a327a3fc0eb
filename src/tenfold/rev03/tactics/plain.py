"""The plain tactics, which never change, since published figures rest on them."""

from collections.abc import Callable, Iterable
from typing import TypeAlias

from tenfold.plugin import Command
from tenfold.rev03.commands import Act, Allow, Defend, Hold, Settle
from tenfold.rev03.rules import pricing
from tenfold.rev03.state import Character, State

Tactic: TypeAlias = Callable[[State, Character], Command]
"""Gives a character's command whenever play waits for it: a call, a defence or a settlement."""


def weakest_opponent(state: State, me: Character, among: Iterable[Character]) -> Character | None:
    """Whichever opponent is nearest to going out. Among equals, the order of `among` decides."""
    opponents = [other for other in among if other is not me and me.opposes(other)]
    if len(opponents) < 2:
        return opponents[0] if opponents else None
    return min(opponents, key=lambda other: other.sheet.endurance - state.hits_on(other))


def usual_price(state: State, me: Character, *, buy: bool) -> pricing.Price:
    """What the character's usual attack costs."""
    return pricing.of_action(state.rules, extra=me.sheet.extra_normal, buy=buy, targets=1)


def attack(state: State, me: Character, *, buy: bool) -> Act | None:
    """The character's usual attack, if it has a target and can pay."""
    sheet = me.sheet
    if not usual_price(state, me, buy=buy).is_payable_from(me.will):
        return None
    standing = state.on_track()
    pointed_at = [each for each in standing if each.id == me.pilot.target] if me.pilot else None
    target = pointed_at[0] if pointed_at else weakest_opponent(state, me, standing)
    if target is None:
        return None
    return Act(me.who.id, sheet.attacks_with, (target.who.id,), extra=sheet.extra_normal, buy=buy)


def defence(state: State, me: Character, *, buy: bool) -> Defend | None:
    """The character's usual defence, if it can pay."""
    if not pricing.of_defence(state.rules, extra=False, buy=buy).is_payable_from(me.will):
        return None
    return Defend(me.who.id, me.sheet.defends_with, extra=False, buy=buy)


def steady(state: State, me: Character) -> Command:
    """Rolls, or Holds if it cannot pay. Never defends."""
    if state.action is None:
        return attack(state, me, buy=False) or Hold(me.who.id)
    return Allow(me.who.id) if state.action.asked else Settle()


def spender(state: State, me: Character) -> Command:
    """Buys whenever it can, and is otherwise steady."""
    bought = attack(state, me, buy=True) if state.action is None else None
    return bought or steady(state, me)


def guard(state: State, me: Character) -> Command:
    """Defends with a roll whenever it can, and is otherwise steady."""
    parry = defence(state, me, buy=False) if state.action and state.action.asked else None
    return parry or steady(state, me)
