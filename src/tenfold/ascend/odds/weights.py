"""Odds as whole-number weights, out of their sum.

Fractions are made last, since reducing them costs more than all these sums.
"""

from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import accumulate, compress, repeat
from math import gcd
from operator import add, mul

from tenfold.ascend.house import USUAL_RULES
from tenfold.ascend.rules.arithmetic import compare, is_success

_FACES = 10
_STRIDE = 31
"""Pools of nearly one size share a list of powers."""


@lru_cache(maxsize=2048)
def pool_weights(dice: int, target: int) -> tuple[int, ...]:
    """The weights of 0, 1, 2… Successes: one die's result, raised to the power of the pool."""
    hit, miss = _one_die(target)
    return _expanded(dice, hit, miss) if hit <= miss else _expanded(dice, miss, hit)[::-1]


@lru_cache(maxsize=256)
def _one_die(target: int) -> tuple[int, int]:
    """The odds of a Success in their lowest terms, which keeps every later number short."""
    hit = sum([is_success(face, target) for face in range(_FACES)])
    common = gcd(hit, _FACES)
    return hit // common, (_FACES - hit) // common


@cache
def _expanded(power: int, low: int, high: int) -> tuple[int, ...]:
    """The terms of `(high + low) ** power`. Multiplying is nearly all of the cost."""
    terms: Iterable[int] = _binomials(power)
    if low != 1:
        terms = map(mul, terms, _powers(low, power | _STRIDE))
    if high != 1:
        terms = map(mul, terms, _powers(high, power | _STRIDE)[power::-1])
    return tuple(terms)


@cache
def _powers(base: int, most: int) -> list[int]:
    return list(accumulate(repeat(base, most), mul, initial=1))


@cache
def _binomials(dice: int) -> list[int]:
    if not dice:
        return [1]
    row = _binomials(dice - 1)
    return [1, *map(add, row, row[1:]), 1]


def contest_weights(
    dice: int, target: int, rival_dice: int, rival_target: int
) -> tuple[int, int, int]:
    """The weights of a win, a tie and a loss for the first pool."""
    own = pool_weights(dice, target)
    beaten, tied, total = _facing(dice, rival_dice, rival_target)
    wins, ties = sum(map(mul, own, beaten)), sum(map(mul, own, tied))
    return wins, ties, sum(own) * total - wins - ties


@lru_cache(maxsize=2048)
def _facing(most: int, dice: int, target: int) -> tuple[list[int], list[int], int]:
    """The weight of a pool that each count up to `most` beats, that it ties, and the whole."""
    weights = pool_weights(dice, target)
    beaten, tied, total = _facing(most - 1, dice, target) if most else ([], [], sum(weights))
    beats, ties = _verdicts(most, dice)
    return [*beaten, sum(compress(weights, beats))], [*tied, sum(compress(weights, ties))], total


@lru_cache(maxsize=2048)
def _verdicts(successes: int, most: int) -> tuple[list[bool], list[bool]]:
    """Whether `successes` beats, and whether it ties, each count up to `most`."""
    # House rules name the degree of a win, and have no say in who wins.
    winners = [compare(USUAL_RULES, successes, other)[0] for other in range(most + 1)]
    return [winner == 0 for winner in winners], [winner is None for winner in winners]
