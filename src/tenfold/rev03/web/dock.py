"""The dock: the one prompt that matters most to a seat, and a button for each of the others."""

from tenfold.plugin import Offer
from tenfold.plugin.web import Region, SeatContext, region
from tenfold.rev03.view import CharacterView, View
from tenfold.rev03.web.prompts import Prompt, Prompts
from tenfold.rev03.web.stage import Standing
from tenfold.rev03.web.track import Token

_MOST_BUTTONS = 12
_MOST_LATECOMERS = 3


def _run_by(context: SeatContext, view: View) -> list[CharacterView]:
    """The Game Master may act for anyone, but is asked only for those whom nobody else runs."""
    if context.seat.is_gm:
        return [each for each in view.cast if not (each.pilot or context.roster.runner(each.id))]
    return [each for each in view.cast if each.id in context.seat.characters]


def dock_regions(context: SeatContext, prompts: Prompts) -> dict[str, Region]:
    view, is_gm = prompts.view, context.seat.is_gm
    mine = _run_by(context, view)
    is_secret = view.action is not None and view.action.secret  # so it is the prime's to settle
    answerers = [each for each in view.cast if not each.pilot] if is_secret else mine
    asked = next((each.id for each in answerers if _must_answer(prompts, each)), None)
    answer = _consent(prompts) or (None if asked is None else prompts.answer(asked))
    caller = _caller(prompts, mine)
    call = None if caller is None else prompts.call(caller)
    shown = asked if answer else caller
    others = [
        each
        for each in (view.cast if is_gm else mine)
        if each.id != shown and not each.pilot and _has_a_say(prompts, each)
    ]
    others.sort(key=lambda each: each.id not in view.awaited)
    regions = {
        "dock": region(
            "rev03/dock.html",
            answers=answer is not None,
            calls=call is not None,
            hidden=[prompts.tokens[id] for id in view.awaited if is_gm and prompts.cast[id].hidden],
            others=[prompts.tokens[each.id] for each in others[:_MOST_BUTTONS]],
            latecomers=_latecomers(prompts) if is_gm else [],
            ready=[offer for each in others if (offer := prompts.offers(each.id).get("ready"))],
            idle=[] if is_gm or answer or call else [_idle(prompts, each.id) for each in mine[:2]],
            prime=prompts.offers(None) if not view.awaited and not view.action else {},
            decided=prompts.offers(None).get("end") if is_gm and prompts.state.is_decided else None,
            auto=view.auto_ticks,
        )
    }
    for id, prompt in (("answer", answer), ("call", call)):
        if prompt:
            regions[id] = region(prompt.form.template, pieces=None, **prompt.form.inputs)
            regions |= prompt.pieces
    return regions


def _idle(prompts: Prompts, id: int) -> tuple[Standing, bool]:
    """One of a player's characters, and whether the computer runs it."""
    return prompts.standings[id], id not in prompts.played


def _latecomers(prompts: Prompts) -> list[tuple[Token, Offer]]:
    """Those who are here and have had no part in the running challenge, the party first."""
    waiting = [
        (prompts.tokens[each.id], offer)
        for each in sorted(prompts.state.cast, key=lambda each: not each.who.party)
        if each.part is None and (offer := prompts.offers(each.id).get("join"))
    ]
    return waiting[:_MOST_LATECOMERS]


def _caller(prompts: Prompts, mine: list[CharacterView]) -> int | None:
    """Whose call gets the form. For the Game Master, only one that play is waiting for."""
    state, is_gm = prompts.state, prompts.seat.is_gm
    able = {each.id for each in mine if not each.keeps_holding and prompts.can_call(each)}
    if not able or (is_gm and state.is_decided):
        return None
    waiting = next((each.id for each in state.to_call() if each.id in able), None)
    return waiting if waiting or is_gm else min(able)


def _must_answer(prompts: Prompts, character: CharacterView) -> bool:
    """A settlement stays up while it waits for consent, so that a veto loses nothing typed."""
    return not {"allow", "settle"}.isdisjoint(prompts.offers(character.id))


def _has_a_say(prompts: Prompts, character: CharacterView) -> bool:
    view = prompts.view
    if view.action:
        return _must_answer(prompts, character)
    return prompts.can_call(character) and not (prompts.seat.is_gm and view.challenge is None)


def _consent(prompts: Prompts) -> Prompt | None:
    offers, action = prompts.offers(None), prompts.view.action
    if "consent" not in offers or action is None or action.proposal is None:
        return None
    terms = action.proposal
    form = region(
        "rev03/consent.html",
        terms=terms,
        suggestion=action.suggestion,
        names={id: prompts.cast[id].name for id in (terms.token, terms.effect_on) if id},
        consent=offers["consent"],
        veto=offers["veto"],
    )
    return Prompt(form, {})
