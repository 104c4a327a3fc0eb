"""What each tactic fights with."""

from functools import lru_cache
from typing import NamedTuple

from tenfold.rev03.batch import tables
from tenfold.rev03.batch.board import FACES, REACH, UNDEFENDED
from tenfold.rev03.batch.options import MOST_WEAPONS
from tenfold.rev03.house import Rules
from tenfold.rev03.rules import attempt
from tenfold.rev03.sheet import DEFAULT_ENDURANCE, Sheet, Weapon
from tenfold.rev03.state import Character, State


class Means(NamedTuple):
    """What an `Arm` stands for."""

    name: str
    """An Influence or a specialty."""
    rating: int
    weapon: Weapon | None
    extra: bool = False
    defends: bool = False

    @property
    def weapon_name(self) -> str | None:
        return self.weapon.name if self.weapon else None


def usual(state: State, me: Character) -> list[Means]:
    """The defence and then the attack that its sheet gives it."""
    sheet = me.sheet
    ways = ((sheet.defends_with, False, True), (sheet.attacks_with, sheet.extra_normal, False))
    return [
        Means(
            name,
            sheet.influences[attempt.means(me, name, extra)[0]],
            attempt.weapon(state, me, None, blows=not extra),
            extra,
            defends,
        )
        for name, extra, defends in ways
    ]


def chosen(state: State, me: Character) -> list[Means]:
    """Its best defence, and then its attacks from the best down.

    An argument is still made, and an Extra-Normal attack still cast, as the sheet says.
    """
    defence, attack = usual(state, me)
    if state.counts_passing(me):
        return [defence, attack]
    defences = _ranked(state.rules, me.sheet, defence)
    return [defences[0], *([attack] if attack.extra else _ranked(state.rules, me.sheet, attack))]


@lru_cache(maxsize=1024)
def _ranked(rules: Rules, sheet: Sheet, means: Means) -> list[Means]:
    highest = sheet.influences.highest
    if sheet.influences[highest] > means.rating:
        means = means._replace(name=highest, rating=sheet.influences[highest])
    kinds = {(each.max_hits, each.max_reset): each for each in reversed(sheet.weapons)}
    ways = [means._replace(weapon=each) for each in sheet.weapons if each in kinds.values()]
    ways.sort(key=lambda way: -pace(rules, sheet.life, way))
    return ways[:MOST_WEAPONS] or [means]


@lru_cache(maxsize=1024)
def pace(rules: Rules, life: int, means: Means) -> float:
    """The hits a Tick that rolled attacks deal, with the climb back and any wait for Will."""
    arm = tables.arm(rules, means.weapon, extra=means.extra, defends=means.defends)
    landing, top = tables.reset(rules, means.rating, means.weapon), tables.house(rules).top
    climbs = 0
    for row in tables.exchanges(rules)[UNDEFENDED :: UNDEFENDED + 1]:
        firm = landing.firm_in_favour if row.movement > 0 else landing.firm_against
        climbs += top - (firm if row.firm else landing.after[REACH + row.movement])
    return arm.useful[DEFAULT_ENDURANCE] / (climbs / FACES + max(0, arm.roll_price / life - 1))
