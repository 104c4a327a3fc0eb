"""Why a house rule or a value on a sheet made no difference to a fight."""

from tenfold.plugin.lab import Idle
from tenfold.plugin.text import listed
from tenfold.rev03.rules import pricing
from tenfold.rev03.rules.results import LEVELS

_NOT_IN_A_FIGHT = {
    "obstacles_contested": "The lab plays only attacks, which have no difficulty.",
    "stack_limit": "No built-in tactic sets up, so nothing is banked.",
    "extra_target_cost": "No built-in tactic attacks more than one target at once.",
    "budget": "A budget limits what players may write on a sheet. See: tenfold builds",
}
_DEFENDING = ("graze", "defender_resets", "defends_with")


def why_idle(idle: Idle) -> str:
    """Each reason is checked against the runs or the sheets, so none is a guess."""
    key = idle.path[0]
    if key != "budget" and any(each.scenario.has_own_tactics for each in idle.versions):
        return _from_the_runs(idle)
    return _NOT_IN_A_FIGHT.get(str(key)) or _from_the_runs(idle) or _from_the_sheets(idle)


def _from_the_runs(idle: Idle) -> str:
    key = idle.path[0]
    if key in ("buy_costs", "bought_result") and idle.never("bought"):
        return _nobody(idle, "bought", never=("steady", "guard"), would="spender")
    if key in _DEFENDING and idle.never("defended"):
        return _nobody(idle, "defended", never=("steady", "spender"), would="guard")
    if key in ("life", "will") and idle.never("starved"):
        return "Nobody ever lacked the Will to attack."
    if key == "tactic" and idle.never("bought") and idle.never("defended"):
        return "Nobody bought or defended, which is chiefly where tactics differ."
    return ""


def _nobody(idle: Idle, did: str, never: tuple[str, ...], would: str) -> str:
    if set(idle.tactics) <= set(never):
        tactics = f"{listed(idle.tactics)} never {'do' if idle.tactics[1:] else 'does'}"
        return f"Nobody {did}, since {tactics}. Give someone the tactic sharp or {would}."
    return f"Nobody {did} in any run."


def _from_the_sheets(idle: Idle) -> str:
    key, members = idle.path[0], list(idle.members())
    if key in ("buy_costs", "roll_costs") and (unpaid := _unpaid_levels(idle)):
        return unpaid
    if key == "roll_costs" and idle.never("starved"):
        return "Nobody ever lacked the Will to attack."
    if key == "bought_result" and _buys_one_row(idle):
        return "Those results have the same hits and movement in the result table."
    if key == "surprise" and not any(s.state.prepared.surprised for s, _ in members):
        return 'Nobody is surprised. Name a side under "challenge:", as "surprised:".'
    if key == "max_hits":
        return "No blow was changed by the cap. A weapon's own cap goes before it."
    if key == "max_reset":
        return "No reset was changed by the cap. A weapon's own cap goes before it."
    if key == "influences" and idle.path[1:] not in ((), ("poise",)):
        return (
            "A fight uses only Poise, and the Influence that a fighter attacks or defends with: "
            "its highest, unless its sheet names one."
        )
    return ""


def _buys_one_row(idle: Idle) -> bool:
    rules = [each.scenario.state.rules for each in idle.versions]
    return all(len({each.results[n.bought_result] for n in rules}) == 1 for each in rules)


def _unpaid_levels(idle: Idle) -> str:
    """If every price that the versions differ in is of a level that nobody acts at."""
    members = list(idle.members())
    rules = members[0][0].state.rules
    extras = {False, *(me.sheet.extra_normal for _, me in members)}
    paid = sorted(pricing.of_action(rules, extra=e, buy=False, targets=1).level for e in extras)
    prices = [getattr(scenario.state.rules, str(idle.path[0])) for scenario, _ in members]
    if any(each[level] != prices[0][level] for each in prices for level in paid):
        return ""
    return f"This fight is priced only at {listed(f'level {n} ({LEVELS[n]})' for n in paid)}."
