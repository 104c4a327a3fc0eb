"""The dock: the one prompt that matters most to a seat, and a button for each of the others."""

from collections.abc import Container, Iterable
from functools import partial

from msgspec.structs import replace

from tenfold.plugin import Offer
from tenfold.plugin.web import Region, SeatContext, region, reused
from tenfold.rev03.offers import offers
from tenfold.rev03.rules import pricing
from tenfold.rev03.view import CharacterView, View
from tenfold.rev03.web.prompts import Form, Prompts, with_latest_hits
from tenfold.rev03.web.stage import Stage, Standing
from tenfold.rev03.web.track import Token

_MOST_BUTTONS = 12
_MOST_LATECOMERS = 3
_MOST_IDLE = 2
_PRIMES_PHASES = ("free", "called", "tick")


def _run_by(context: SeatContext, view: View) -> list[CharacterView]:
    """The Game Master may act for anyone, but is asked only for those whom nobody else runs."""
    if context.seat.is_gm:
        return [each for each in view.cast if not (each.pilot or context.roster.runner(each.id))]
    return [each for each in view.cast if each.id in context.seat.characters]


def _prime_settles(context: SeatContext, view: View) -> bool:
    """A secret action is the prime's to settle. So is one that the computer leaves or pauses on."""
    if (action := view.action) is None or action.suggestion is None:
        return False
    if not any(each.pilot for each in view.cast if each.id == action.suggestion.controller.id):
        return action.secret
    return not view.auto_settles or context.roster.pace.paused


def dock_regions(context: SeatContext, stage: Stage) -> dict[str, Region]:
    """Each action pauses a bystander's form and then frees it, so both are kept."""
    regions = (_paused_dock if context.current.state.action else _free_dock)(context, stage)
    if targets := regions.get("call-targets"):
        return regions | {"call-targets": with_latest_hits(targets, stage)}
    return regions


def _bearing_on_dock(context: SeatContext, stage: Stage) -> object:
    """What the dock shows a player who is not asked anything, but for their targets' hits."""
    state, seat, view = context.current.state, context.seat, stage.view
    own = [each for each in state.cast if each.who.id in seat.characters]
    is_party = state.action and not seat.characters.isdisjoint(state.action.parties)
    if seat.is_gm or is_party or any(c.on_top or c.called or c.difficulty for c in own):
        return object()  # equal to nothing
    standings = [stage.figures[each.id].standing for each in own]
    personal = own, standings, seat, context.current.undos.latest
    if state.challenge:
        return personal
    alone = pricing.of_action(state.rules, extra=False, buy=False)
    if not all(alone.is_payable_from(each.will) for each in own):
        return object()  # the form may then be for an attack, whose odds depend on its target
    table = state.rules, state.options, state.challenges, state.auto_ticks, view.action is None
    return personal, table, view.targets, view.helpable, stage.tokens, stage.sides


def _dock(context: SeatContext, stage: Stage) -> dict[str, Region]:
    offered = context.current.stamped(offers(context.current.state, context.seat, brief=True))
    view = replace(stage.view, offers=offered)
    mine, is_gm = _run_by(context, view), context.seat.is_gm
    prompts = Prompts(context, view, stage, "dock")
    # A settlement stays up while it waits for consent, so that a veto loses nothing typed.
    answering = {o.character for o in view.offers if o.character and o.kind in ("allow", "settle")}
    if not (is_gm or answering or prompts.callers):
        return {"dock": region("rev03/idle.html", idle=_idle(prompts, mine))}
    answerers = view.cast if is_gm and _prime_settles(context, view) else mine
    asked = next(iter([each.id for each in answerers if each.id in answering]), None)
    answer = _consent(prompts) or (None if asked is None else prompts.answer(asked))
    caller = _caller(prompts, mine)
    call = None if caller is None else prompts.call(caller)
    others = _others(prompts, view.cast if is_gm else mine, answering, asked if answer else caller)
    late = _latecomers(prompts) if is_gm and view.challenge else []
    regions = {
        "dock": region(
            "rev03/dock.html",
            answers=answer is not None,
            calls=call is not None,
            hidden=[prompts.tokens[id] for id in view.awaited if is_gm and prompts.cast[id].hidden],
            others=[(prompts.tokens[id], prompts.offers(id).get("ready")) for id in others],
            latecomers=late[:_MOST_LATECOMERS],
            late_ids=[token.id for token, _ in late],
            idle=[] if is_gm or answer or call else _idle(prompts, mine),
            prime=prompts.offers(None) if view.phase in _PRIMES_PHASES and not call else {},
            called=is_gm and view.phase == "called",
            decided=prompts.offers(None).get("end") if is_gm and prompts.state.is_decided else None,
            auto=view.auto_ticks,
        )
    }
    for id, form in (("answer", answer), ("call", call)):
        if form:
            regions[id] = region(form.frame.template, pieces=None, **form.frame.inputs)
            regions |= form.pieces
    return regions


# A page remembers one result for each function, and `partial` makes two of this one.
_free_dock, _paused_dock = (reused(_bearing_on_dock)(partial(_dock)) for _ in range(2))


def _idle(prompts: Prompts, mine: list[CharacterView]) -> list[tuple[Standing, bool, Offer | None]]:
    """A waiting player's characters: whether the computer runs each, and how to decline a call."""
    return [
        (
            prompts.stage.figures[each.id].standing,
            prompts.state.by_id(each.id).pilot is not None,
            prompts.offers(each.id).get("decline"),
        )
        for each in mine[:_MOST_IDLE]
    ]


def _latecomers(prompts: Prompts) -> list[tuple[Token, Offer]]:
    """Those who are here and have had no part in the running challenge, the party first."""
    waiting = [
        (prompts.tokens[each.id], offer)
        for each in prompts.state.cast
        if each.part is None and (offer := prompts.offers(each.id).get("join"))
    ]
    waiting.sort(key=lambda each: not prompts.cast[each[0].id].party)
    return waiting


def _caller(prompts: Prompts, mine: list[CharacterView]) -> int | None:
    """Whose call gets the form. For the Game Master, only one that play is waiting for."""
    state, is_gm = prompts.state, prompts.seat.is_gm
    able = {each.id for each in mine if each.id in prompts.callers and not each.keeps_holding}
    if not able or (is_gm and state.is_decided):
        return None
    due = state.to_call() if state.challenge else state.called_on()
    waiting = next((each.id for each in due if each.id in able), None)
    return waiting if waiting or is_gm else min(able)


def _others(
    prompts: Prompts, among: Iterable[CharacterView], answering: Container[int], shown: int | None
) -> list[int]:
    """Who gets a button, the awaited first. In free play the prime gets only those called on."""
    view = prompts.view
    able = answering if view.action else prompts.callers
    if prompts.seat.is_gm and not (view.challenge or view.action):
        able = view.awaited
    ids = [each.id for each in among if each.id in able and each.id != shown and not each.pilot]
    awaited = set(view.awaited)
    return sorted(ids, key=lambda id: id not in awaited)[:_MOST_BUTTONS]


def _consent(prompts: Prompts) -> Form | None:
    offers, action = prompts.offers(None), prompts.view.action
    if "consent" not in offers or action is None or action.proposal is None:
        return None
    terms = action.proposal
    frame = region(
        "rev03/consent.html",
        terms=terms,
        suggestion=action.suggestion,
        names={id: prompts.cast[id].name for id in (terms.token, terms.effect_on) if id},
        consent=offers["consent"],
        veto=offers["veto"],
    )
    return Form(frame, {})
