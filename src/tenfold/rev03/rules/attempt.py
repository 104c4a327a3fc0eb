"""What acting and defending share: choosing an Influence and a weapon, and paying."""

from collections.abc import Iterator

from tenfold.plugin import Illegal
from tenfold.plugin.text import counted, pick
from tenfold.rev03.rules.results import LEVELS, level_of
from tenfold.rev03.rules.will import Will
from tenfold.rev03.sheet import INFLUENCES, NO_WEAPON, Influence, Weapon
from tenfold.rev03.state import Character, State

_INFLUENCES: dict[str, Influence] = {name: name for name in INFLUENCES}


def means(character: Character, typed: str, extra: bool | None) -> tuple[Influence, str, bool]:
    """The Influence, the specialty if one was named, and whether it is Extra-Normal (R5)."""
    name = typed
    if name not in _INFLUENCES:
        name = pick(typed, character.sheet.means, "Influence or specialty")
    for specialty in character.sheet.specialties:
        if specialty.name == name:
            return specialty.influence, name, specialty.is_extra_normal if extra is None else extra
    return _INFLUENCES[name], "", bool(extra)


def weapon(state: State, character: Character, typed: str | None, *, blows: bool) -> Weapon | None:
    """The weapon named. If none is, the first on the sheet, where Mundane `blows` will last."""
    weapons = character.sheet.weapons
    if typed is None:
        return weapons[0] if weapons and blows and not state.counts_passing(character) else None
    name = pick(typed, (*(each.name for each in weapons), NO_WEAPON), "weapon")
    return next((each for each in weapons if each.name == name), None)


def can_pay_for_a_defence(state: State, character: Character) -> bool:
    return any(
        state.rules.price(level_of(contested=True, extra=extra), buy=buy) <= character.will.source
        for extra in (False, True)
        for buy in (False, True)
    )


def paid(state: State, character: Character, influence: Influence, cost: int) -> Will:
    """Outside a challenge no refresh will come, so Will is expended at once (R41)."""
    will = character.will
    return will.exerting(cost, influence) if state.challenge else will.expending(cost)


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
