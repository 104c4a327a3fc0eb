"""What an action or a defence costs. Deciders, offers, tactics and the lab all ask here."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product

from msgspec import Struct

from tenfold.plugin import Illegal
from tenfold.plugin.text import counted
from tenfold.rev03.house import Rules
from tenfold.rev03.rules.results import LEVELS, level_of
from tenfold.rev03.rules.will import Will
from tenfold.rev03.state import Character, Difficulty, State

WAYS = tuple(product((False, True), repeat=2))
"""Each pair of `extra` and `buy`, from the plainest: Mundane, and rolled."""


class Price(Struct, frozen=True, gc=False):
    """The level of an action or a defence, and the Will that it takes."""

    level: int
    cost: int

    def is_payable_from(self, will: Will) -> bool:
        """Nothing can be done on credit (R15)."""
        return self.cost <= will.source


def of_action(
    rules: Rules, *, extra: bool, buy: bool, targets: int = 0, difficulty: Difficulty | None = None
) -> Price:
    """R14, with R20 for a difficulty and R38 for several targets."""
    contested = targets > 0 or (difficulty is not None and rules.obstacles_contested)
    level = level_of(contested=contested, extra=extra)
    return Price(level, rules.price(level, buy=buy, targets=targets))


def of_defence(rules: Rules, *, extra: bool, buy: bool) -> Price:
    """A defence is aimed at one character, the attacker (R26)."""
    return of_action(rules, extra=extra, buy=buy, targets=1)


def can_pay_for_a_defence(rules: Rules, character: Character) -> bool:
    return _cheapest_defence(rules).is_payable_from(character.will)


@lru_cache(maxsize=256)
def _cheapest_defence(rules: Rules) -> Price:
    prices = (of_defence(rules, extra=extra, buy=buy) for extra, buy in WAYS)
    return min(prices, key=lambda price: price.cost)


def cannot_pay(
    state: State, character: Character, level: int, *, buy: bool, targets: int = 1
) -> Illegal:
    """The refusal for too high a price, with what the character could do instead."""
    will, rules = character.will, state.rules
    ways = list(_cheaper(state, will.source, level, buy=buy, targets=targets))
    back = will.refreshed(character.sheet.life).source - will.source
    if state.action:
        ways.append("allow the attack")
    elif state.challenge:
        ways.append(f"Hold to reclaim {back}" if back else "Hold")
    elif back:
        ways.append("ask the prime for a rest")
    advice = ", or ".join(ways) or "ask the prime to adjust the price or the sheet"
    return Illegal(
        f"{'Buying' if buy else 'Rolling'} this costs "
        f"{rules.price(level, buy=buy, targets=targets)} Will and {character.name} has "
        f"{will.source}. {advice[0].upper()}{advice[1:]}."
    )


def _cheaper(state: State, source: int, level: int, *, buy: bool, targets: int) -> Iterator[str]:
    """What `source` Will does pay for, nearest to the refused action first."""
    price = state.rules.price
    if (cost := price(level, buy=not buy, targets=targets)) <= source:
        yield f"{'roll' if buy else 'buy'} for {cost}"
        return
    for fewer in range(targets - 1, 0, -1):
        if (cost := price(level, buy=False, targets=fewer)) <= source:
            yield f"roll against {counted(fewer, 'target')} for {cost}"
            break
    # A defence stays contested. An action falls back first to Mundane, and then to level 0.
    mundane = level_of(contested=level % 2 == 1, extra=False)
    for lower in (mundane,) if state.action else (mundane, 0):
        if lower < level and (cost := price(lower, buy=False)) <= source:
            yield f"roll at level {lower} ({LEVELS[lower]}) for {cost or 'nothing'}"
            break
