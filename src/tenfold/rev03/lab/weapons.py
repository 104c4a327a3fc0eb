"""Which weapon the lab takes each fighter to use, so that every result can say so."""

from collections.abc import Mapping

from tenfold.plugin.lab import TacticChoice
from tenfold.plugin.text import listed
from tenfold.rev03 import State
from tenfold.rev03.batch import arming
from tenfold.rev03.sheet import NO_WEAPON

_CHOOSERS = ("sharp", "cunning")


def weapons_of(state: State, tactics: Mapping[int, TacticChoice]) -> dict[int, str]:
    """By id, for those who have any. Of a user's tactic, only its default can be known."""
    found = {}
    for id, tactic in tactics.items():
        if not (me := state.by_id(id)).sheet.weapons:
            continue
        attacks = (arming.chosen if tactic in _CHOOSERS else arming.usual)(state, me)[1:]
        used = attacks if tactic == "cunning" else attacks[:1]
        found[id] = listed((each.weapon_name or NO_WEAPON for each in used), "or")
    return found


def weapon_remarks(state: State, tactics: Mapping[int, TacticChoice]) -> tuple[str, ...]:
    """For each who is kept to the first of several weapons, since their order is easily missed."""
    remarks = []
    for id, tactic in tactics.items():
        me = state.by_id(id)
        if tactic in _CHOOSERS or callable(tactic) or len(me.sheet.weapons) < 2:
            continue
        if first := arming.usual(state, me)[1].weapon:
            unused = listed((each.name for each in me.sheet.weapons[1:]), "or", most=3)
            remarks.append(
                f"{me.name} fights with {first.name}, the first weapon on the sheet, and never "
                f"with {unused}. Reorder them, or use the tactic sharp."
            )
    return tuple(remarks)
