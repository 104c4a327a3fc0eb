"""The engine's numbers, each found by asking the rules about a pair of stand-in fighters."""

from functools import lru_cache

from msgspec.structs import replace

from tenfold.plugin import Who
from tenfold.rev03.batch.board import FACES, REACH, UNDEFENDED, Arm, Exchange, House, Landing
from tenfold.rev03.house import Rules
from tenfold.rev03.rules import pricing
from tenfold.rev03.rules.outcome import Outcome, outcome_of, placements
from tenfold.rev03.rules.results import CRITICAL, LOWEST_SUCCESS
from tenfold.rev03.rules.will import Will
from tenfold.rev03.sheet import (
    INFLUENCES,
    MOST_ENDURANCE,
    MOST_HITS,
    MOST_WILL,
    Influences,
    Sheet,
    Weapon,
)
from tenfold.rev03.state import EMPTY_BANK, Action, Attempt, Bank, Character, State, Target

_ATTACKER, _DEFENDER = 1, 2
_ENDLESS = 1e6
"""For the attacks that it takes with an arm that never hits."""


@lru_cache(maxsize=64)
def house(rules: Rules) -> House:
    defences = (pricing.of_defence(rules, extra=extra, buy=buy) for extra, buy in pricing.WAYS)
    cheapest = min(price.cost for price in defences)
    return House(rules.last_hex + 1, rules.bought_result, cheapest, rules.defender_resets)


@lru_cache(maxsize=64)
def exchanges(rules: Rules) -> list[Exchange]:
    """Before any cap, which belongs to an arm."""
    state = _pair(replace(rules, max_hits=None))
    results = ((attack, defence) for attack in range(FACES) for defence in range(UNDEFENDED + 1))
    return [_exchange(outcome_of(state, _action(*each))) for each in results]


def _exchange(outcome: Outcome) -> Exchange:
    return Exchange(
        hits=outcome.tally.hits,
        hits_attacker=outcome.blows[0].on == _ATTACKER,
        succeeded=outcome.reading.succeeded,
        defender_controls=outcome.controller == _DEFENDER,
        movement=outcome.movement,
        firm=outcome.reading.firm,
        moves_defender=outcome.token == _DEFENDER,
        moves_both=outcome.other is None,
        may_move_other=outcome.other is not None and not outcome.other_needs_consent,
    )


@lru_cache(maxsize=64)
def pushes(rules: Rules) -> list[Landing]:
    """For a token that does not reset, by its hex."""
    return [_landing(_pair(rules, hex=hex), None, _DEFENDER) for hex in rules.track]


@lru_cache(maxsize=1024)
def reset(rules: Rules, rating: int, weapon: Weapon | None) -> Landing:
    return _landing(_pair(rules, rating=rating), weapon, _ATTACKER)


def _landing(state: State, weapon: Weapon | None, token: int) -> Landing:
    action = _action(LOWEST_SUCCESS, UNDEFENDED, weapon)
    plain, firm = outcome_of(state, action), outcome_of(state, _action(CRITICAL, UNDEFENDED))
    sign = 1 if token == _ATTACKER else -1  # movement is read for the attacker

    def hex_after(outcome: Outcome, movement: int) -> int:
        placed = placements(state, action, outcome, token, sign * movement).get(token)
        return state.rules.track.index(placed.hex if placed else state.by_id(token).hex)

    return Landing(
        [hex_after(plain, movement) for movement in range(-REACH, REACH + 1)],
        hex_after(firm, -firm.movement),
        hex_after(firm, firm.movement),
    )


@lru_cache(maxsize=1024)
def arm(rules: Rules, weapon: Weapon | None, *, extra: bool, defends: bool) -> Arm:
    """Its `landing` is still to be filled in."""
    roll, buy = (
        pricing.of_defence(rules, extra=extra, buy=buy)
        if defends
        else pricing.of_action(rules, extra=extra, buy=buy, targets=1)
        for buy in (False, True)
    )
    state, heaviest = _pair(rules), _pair(rules, bank=Bank(hits=MOST_HITS))
    blows = [outcome_of(state, _action(f, UNDEFENDED, weapon)).tally.hits for f in range(FACES)]
    most = outcome_of(heaviest, _action(CRITICAL, UNDEFENDED, weapon)).tally.hits
    return Arm(roll.cost, buy.cost, most, 0, *_toll(tuple(filter(None, blows))))


@lru_cache(maxsize=256)
def _toll(blows: tuple[int, ...]) -> tuple[list[float], list[float]]:
    """An arm's `useful` and `swings`, from the hits of each face that deals any."""
    useful, swings = [0.0], [0.0]
    for left in range(1, MOST_ENDURANCE + 1):
        useful.append(sum([min(hits, left) for hits in blows]) / FACES)
        later = 0.0
        for hits in blows:  # `sum` rounds floats differently from Python 3.12 on
            later += swings[max(0, left - hits)]
        swings.append((FACES + later) / len(blows) if blows else _ENDLESS)
    return useful, swings


@lru_cache(maxsize=128)
def refreshed(total: int, life: int) -> list[int]:
    sources = (min(source, total) for source in range(MOST_WILL + 1))
    return [Will(source, expended=total - source).refreshed(life).source for source in sources]


def _pair(
    rules: Rules, *, rating: int = 1, hex: int | None = None, bank: Bank = EMPTY_BANK
) -> State:
    """An attacker on the top, and a defender who is there too unless it has a `hex`."""
    sheet = Sheet(
        influences=Influences(*[rating] * len(INFLUENCES)),
        life=1,
        will=1,
        endurance=1,
        minion=False,
        side="",
        specialties=(),
        weapons=(),
        tactic="steady",
        attacks_with=INFLUENCES[0],
        defends_with=INFLUENCES[0],
        extra_normal=False,
    )
    top = rules.top
    attacker = Character(Who(_ATTACKER, ""), sheet, will=Will(1), hex=top, top=top, bank=bank)
    defender = replace(attacker, who=Who(_DEFENDER, ""), hex=top if hex is None else hex)
    return State(rules=rules, cast=(attacker, defender))


def _action(attack: int, defence: int, weapon: Weapon | None = None) -> Action:
    attempt = Attempt(INFLUENCES[0], 1, 0, False, attack, None, weapon=weapon)
    answer = None if defence == UNDEFENDED else replace(attempt, result=defence)
    return Action(_ATTACKER, attempt, (Target(_DEFENDER, False, answer),))
