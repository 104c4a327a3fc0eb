"""Reading the dice on the result table, for one party alone or for two against each other."""

from typing import Literal, TypeAlias

from msgspec import Struct

from tenfold.rev03.house import Rules
from tenfold.rev03.rules.results import CRITICAL, FUMBLE, LOWEST_SUCCESS, is_firm

Line: TypeAlias = Literal[
    "undefended",
    "both_critical",
    "attack_critical",
    "defence_critical",
    "defence_fumbled",
    "attack_fumbled",
    "attack_higher",
    "graze",
    "defence_higher",
]


class Reading(Struct, frozen=True, gc=False):
    """What the table suggests, before banks, effects and caps."""

    line: Line
    row: int
    """The row that gives the hits."""
    hits: int
    movement: int
    firm: bool
    succeeded: bool
    """Whether the action did what its actor meant."""
    defender_controls: bool = False
    hits_attacker: bool = False
    moves_defender: bool = False
    """Whether the movement was read for the defender."""


def read_alone(result: int, difficulty: int | None, rules: Rules) -> Reading:
    """An action that nobody defends (R19)."""
    row = result
    if difficulty is not None:
        met = result >= difficulty
        row = max(result, LOWEST_SUCCESS) if met else min(result, LOWEST_SUCCESS - 1)
    hits, movement = rules.results[row].hits, rules.movement_of(row)
    succeeded = row >= LOWEST_SUCCESS
    return Reading("undefended", row, hits, movement, is_firm(row), succeeded)


def read_exchange(attack: int, defence: int, rules: Rules) -> Reading:
    """A defended attack. The first line that fits decides (R30)."""
    if attack == defence and is_firm(attack):
        return Reading("both_critical", attack, 0, rules.movement_of(attack), True, False)
    if attack == CRITICAL:
        return _for_attacker("attack_critical", attack, CRITICAL, CRITICAL, rules)
    if defence == CRITICAL:
        return _for_defender("defence_critical", CRITICAL, CRITICAL, rules)
    if defence == FUMBLE:
        return _for_attacker("defence_fumbled", attack, max(attack, LOWEST_SUCCESS), FUMBLE, rules)
    if attack == FUMBLE:
        return _for_defender("attack_fumbled", defence, FUMBLE, rules)
    if attack >= defence:
        row = max(attack - defence, LOWEST_SUCCESS)
        return _for_attacker("attack_higher", attack, row, row, rules)
    if defence - attack < LOWEST_SUCCESS:
        hits = min(rules.graze, rules.results[attack].hits)
        return Reading("graze", defence - attack, hits, 0, False, False, defender_controls=True)
    return _for_defender("defence_higher", defence - attack, defence - attack, rules)


def _for_attacker(line: Line, attack: int, row: int, movement_row: int, rules: Rules) -> Reading:
    # Defending never makes a blow worse than the attacker's own row.
    hits = min(rules.results[row].hits, rules.results[attack].hits)
    movement = rules.movement_of(movement_row)
    succeeded = attack >= LOWEST_SUCCESS
    fumbled = movement_row == FUMBLE
    return Reading(
        line, row, hits, movement, is_firm(movement_row), succeeded, moves_defender=fumbled
    )


def _for_defender(line: Line, row: int, movement_row: int, rules: Rules) -> Reading:
    return Reading(
        line,
        row,
        rules.results[row].hits,
        rules.movement_of(movement_row),
        is_firm(movement_row),
        succeeded=False,
        defender_controls=True,
        hits_attacker=True,
        moves_defender=movement_row != FUMBLE,
    )
