"""Offering a die to another Hero's next Test."""

from collections.abc import Callable

from tenfold.ascend.commands import Assist, Unassist
from tenfold.ascend.events import HelpOffered, HelpWithdrawn
from tenfold.ascend.rules.plan import new_helper
from tenfold.ascend.state import Character, Helper, State
from tenfold.plugin import Audience, Draft, Illegal, Who
from tenfold.plugin.text import clean_text


def assist(draft: Draft[State], command: Assist) -> None:
    state, seat = draft.state, draft.seat
    hero = state.hero(command.hero, seat)
    helper = new_helper(state, hero, hero.helpers, command.helper, command.trait, seat)
    say, audience = clean_text(command.say), _between(hero.who, helper.who)
    draft.emit(HelpOffered(hero.who, helper, say, audience=audience, rules=("A18",)))


def unassist(draft: Draft[State], command: Unassist) -> None:
    helper = draft.state.own_hero(command.helper, draft.seat)
    hero = draft.state.hero(command.hero, draft.seat)
    withdraw(draft, lambda helped, offer: (helped.id, offer.who.id) == (hero.id, helper.id))
    if not draft.events:
        raise Illegal(f"{helper.name} is not helping {hero.name}.")


def withdraw(draft: Draft[State], is_void: Callable[[Character, Helper], bool]) -> None:
    """Take back each offer for which `is_void(the Hero helped, the offer)` holds."""
    for hero in draft.state.cast:
        for offer in hero.helpers:
            if is_void(hero, offer):
                helper = draft.state.as_now(offer.who)
                audience = _between(hero.who, helper)
                draft.emit(HelpWithdrawn(hero.who, helper, audience=audience, rules=("A18",)))


def _between(hero: Who, helper: Who) -> Audience:
    return helper.witnesses or hero.witnesses
