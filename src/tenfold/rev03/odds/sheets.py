"""What a sheet will do in play, told while it is being made."""

from tenfold.plugin.odds import percent
from tenfold.plugin.text import counted
from tenfold.rev03.house import Rules
from tenfold.rev03.odds.outcomes import Modifiers, Situation, odds_in
from tenfold.rev03.rules import pricing
from tenfold.rev03.sheet import INFLUENCES, Sheet
from tenfold.rev03.state import State


def preview(state: State, sheet: Sheet) -> list[str]:
    rules, poise = state.rules, sheet.influences.poise
    return [
        f"You start a challenge on hex {poise}, and first act on Tick {_climb(rules, poise)}.",
        _pace(rules, sheet),
        _attack(state, sheet),
        f"You have {sheet.will} Will, and get {sheet.life} back on each Tick on top. "
        f"You are out at {counted(sheet.endurance, 'hit')}.",
    ]


def _climb(rules: Rules, hex: int) -> int:
    """The Ticks from a hex to the top."""
    return len(rules.track[hex + 1 :])


def _pace(rules: Rules, sheet: Sheet) -> str:
    ratings = sheet.influences
    best, worst = ratings.highest, min(INFLUENCES, key=ratings.__getitem__)
    soonest, latest = (counted(_climb(rules, ratings[each]), "Tick") for each in (best, worst))
    if soonest == latest:
        return f"Whichever Influence you use, you act again in about {soonest}."
    return (
        f"After using {best.title()} you act again in about {soonest}, "
        f"and after {worst.title()} in {latest}."
    )


def _attack(state: State, sheet: Sheet) -> str:
    rules, extra = state.rules, sheet.extra_normal
    roll, buy = (pricing.of_action(rules, extra=extra, buy=way, targets=1) for way in (False, True))
    weapon = sheet.weapons[0] if sheet.weapons and not extra else None
    armed = f" with {weapon.name}" if weapon else ""
    price = f"An attack{armed} costs {roll.cost} Will to roll one d10, or {buy.cost} to buy."
    if not state.options.show_odds:
        return price
    odds = odds_in(Situation(rules, buy=False, targets=1, actor=Modifiers(weapon=weapon)))
    return (
        f"{price} Undefended, a roll succeeds {percent(odds.success)} of the time, "
        f"and deals {float(odds.mean_hits):.1f} hits on average."
    )
