"""The odds of an action by anyone, away from any table."""

from typing import get_args

from tenfold.plugin import Invalid
from tenfold.plugin.odds import as_int, must_be
from tenfold.plugin.text import within
from tenfold.rev03.house import Rules
from tenfold.rev03.odds.outcomes import ActionOdds as ActionOdds
from tenfold.rev03.odds.outcomes import Defence, Situation, odds_in
from tenfold.rev03.rules.results import CRITICAL, FUMBLE
from tenfold.rev03.state import Difficulty

USUAL_RULES = Rules()


def action_odds(
    *,
    buy: bool = False,
    difficulty: Difficulty | None = None,
    defence: Defence | None = None,
    rolled: int | None = None,
    rules: Rules = USUAL_RULES,
) -> ActionOdds:
    """The exact odds of a Rev03 action, rolled or bought.

    With a `defence` it is an attack, which its target allows ("none"), rolls against or buys
    against. `rolled` is the actor's face, for the odds that a target sees before it decides.
    """
    must_be("buy", buy, bool)
    must_be("defence", defence, str, None)
    must_be("rules", rules, Rules)
    if difficulty is not None and difficulty != "d6":
        difficulty = as_int("difficulty", difficulty)
    if defence not in (None, *get_args(Defence)):
        raise Invalid(f'A defence is "none", "roll" or "buy", not {defence!r}.')
    if rolled is not None:
        rolled = within(as_int("rolled", rolled), FUMBLE, CRITICAL, "A face")
    return odds_in(
        Situation(rules, buy, rolled, difficulty, 1 if defence else 0, defence or "none")
    )
