"""Telling a fight that cannot end from one that is only slow."""

from itertools import product

from msgspec.structs import replace

from tenfold.plugin import SetDice
from tenfold.rev03 import Character, State
from tenfold.rev03.lab.duel import take_turn
from tenfold.rev03.rules.outcome import outcome_of
from tenfold.rev03.rules.will import Will
from tenfold.rev03.tactics import attack, defence

_FACES = range(9, -1, -1)  # the high faces usually end the search at once


def can_draw_blood(state: State, me: Character, defenders: list[Character]) -> bool:
    """Whether an attack of a built-in tactic, with its Will at the full, can lead to any hit.

    That includes a hit on the attacker, from one of the `defenders`.
    """
    rivals = [each for each in state.on_track() if me.opposes(each)]
    # Of all that is on a defender's sheet, only its weapon changes the hits.
    guards = {each.sheet.weapons[:1]: each for each in defenders if me.opposes(each)}
    cases = [(rival, False) for rival in rivals[:1]] + [(each, True) for each in guards.values()]
    return any(
        _hurts(replace(state, cast=(_rested(me), _rested(rival)), action=None), buy, defends)
        for (rival, defends), buy in product(cases, (False, True))
    )


def _rested(character: Character) -> Character:
    will = Will(character.sheet.will)
    return replace(
        character, will=will, hex=character.top, held=False, effects=(), pilot=None, waits_for=()
    )


def _hurts(state: State, buy: bool, defends: bool) -> bool:
    me, rival = state.cast
    act = attack(state, me, buy=buy)
    parry = defence(state, rival, buy=False) if defends else None
    if act is None:
        return False
    for face, answer in product(_FACES, _FACES if parry else (0,)):
        after = take_turn(state, act, SetDice([face]))
        if parry:
            after = take_turn(after, parry, SetDice([answer]))
        if after.action and any(blow.tally.hits for blow in outcome_of(after, after.action).blows):
            return True
    return False
