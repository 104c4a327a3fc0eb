"""What acting and defending share: choosing an Influence and a weapon, and paying."""

from tenfold.plugin.text import pick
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


def paid(state: State, character: Character, influence: Influence, cost: int) -> Will:
    """Outside a challenge no refresh will come, so Will is expended at once (R41)."""
    will = character.will
    return will.exerting(cost, influence) if state.challenge else will.expending(cost)
