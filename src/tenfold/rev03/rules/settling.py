"""Settling an action: hits, resets and movement take effect here."""

from msgspec.structs import replace

from tenfold.plugin import EVERYONE, GM_ONLY, Audience, Illegal
from tenfold.plugin.text import fold
from tenfold.rev03 import commands, events
from tenfold.rev03.rules import checks
from tenfold.rev03.rules.challenge import follow_hits
from tenfold.rev03.rules.checks import Play
from tenfold.rev03.rules.outcome import Blow, Outcome, outcome_of, placements
from tenfold.rev03.rules.terms import AS_SUGGESTED, departures, needs_consent, read_terms
from tenfold.rev03.rules.track import update_waits
from tenfold.rev03.state import EMPTY_BANK, Action, Bank, Effect, State, Terms

_UNDEFENDED = ("R21", "R23", "R31")
_DEFENDED = ("R29", "R30", "R23", "R31")


def settle(play: Play, command: commands.Settle) -> None:
    action, seat = play.state.action, play.seat
    if action is None or (action.secret and not seat.is_gm):
        raise checks.not_now(play, "There is no action to settle.")
    if action.asked:
        raise checks.not_now(play, "The action cannot be settled yet.")
    outcome = outcome_of(play.state, action)
    if not seat.is_gm:
        seat.must_run(play.state.by_id(outcome.controller).who)
    terms = read_terms(play, action, outcome, command)
    if not seat.is_gm and needs_consent(outcome, terms):
        who = play.state.by_id(outcome.controller).who
        terms = replace(terms, author=seat.id)
        play.emit(events.Proposed(who, terms, audience=who.witnesses, rules=("R32", "R24")))
    else:
        _carry_out(play, action, outcome, terms)


def consent(play: Play, command: commands.Consent) -> None:
    action, terms = _proposal(play)
    _carry_out(play, action, outcome_of(play.state, action), terms)


def veto(play: Play, command: commands.Veto) -> None:
    _proposal(play)
    play.emit(events.Vetoed(rules=("R32",)))


def drop(play: Play) -> None:
    """Give up any action under way. Settling it could land hits that nobody has answered."""
    if action := play.state.action:
        who = play.state.by_id(action.actor).who
        play.emit(events.ActionDropped(who, audience=GM_ONLY if action.secret else who.witnesses))


def _proposal(play: Play) -> tuple[Action, Terms]:
    play.seat.must_be_gm("rule on a settlement")
    action = play.state.action
    if action is None or action.proposal is None:
        raise Illegal("No settlement is waiting for the prime's consent.")
    return action, action.proposal


def _carry_out(play: Play, action: Action, outcome: Outcome, terms: Terms) -> None:
    # Worked out first: an effect placed by this action must not change its own reset.
    token = outcome.token if terms.token is None else terms.token
    keeps_movement = terms.movement is None or outcome.reading.firm
    movement = outcome.movement if keeps_movement else terms.movement or 0
    placed = placements(play.state, action, outcome, token, movement)

    play.emit(_settled(play, action, outcome, terms))
    for blow in outcome.blows:
        _strike(play, blow, terms.hits, one_of_several=len(outcome.blows) > 1)
    if action.setup:
        _bank(play, action, outcome)
    elif action.helps is not None:
        _heal(play, action.helps, outcome, terms)
    if terms.effect and terms.effect_on is not None:
        _place_effect(play, terms.effect, terms.effect_on, outcome)

    landed = []
    for id, placement in placed.items():
        character = play.state.by_id(id)
        if character.hex is not None:  # it may just have gone out
            who = character.who
            rules: tuple[str, ...] = ("R33", "R24", "R25") if placement.reset else ("R24", "R25")
            if placement.effects or placement.cap is not None:
                rules += _modifiers(0, placement.effects, placement.cap)
            play.emit(events.Moved(who, placement, audience=who.witnesses, rules=rules))
            if placement.hex == 0 != character.hex:
                landed.append(id)
    update_waits(play, landed)


def _place_effect(play: Play, effect: Effect, id: int, outcome: Outcome) -> None:
    """A success never shortens an effect. After a failure, it is the prime who places it (R36)."""
    bearer = play.state.by_id(id)
    if outcome.controller_succeeded:
        left = [each.ticks for each in bearer.effects if fold(each.name) == fold(effect.name)]
        effect = replace(effect, ticks=max([effect.ticks, *left]))
    who = bearer.who
    play.emit(events.EffectPlaced(who, effect, audience=who.witnesses, rules=("R36",)))


def audience_of(state: State, action: Action) -> Audience:
    """Who reads an action's settlement, and the words that go with it."""
    if action.secret:
        return GM_ONLY
    if not (actor := state.by_id(action.actor).who).hidden:
        return EVERYONE
    return checks.witnesses(actor, *(state.by_id(target.id).who for target in action.targets))


def _modifiers(bank: int, effects: int, cap: int | None) -> tuple[str, ...]:
    """The rules of those that changed a number."""
    used = (("R35", bank), ("R36", effects), ("R37", cap is not None))
    return tuple(rule for rule, applied in used if applied)


def _settled(play: Play, action: Action, outcome: Outcome, terms: Terms) -> events.Settled:
    state, actor = play.state, play.state.by_id(action.actor)
    defender = None
    rules: tuple[str, ...] = _UNDEFENDED
    results: tuple[int, ...] = (action.attempt.result,)
    if len(action.targets) == 1 and (defence := action.targets[0].defence):
        target = action.targets[0]
        defender, rules = state.by_id(target.id).who, _DEFENDED
        results = (action.result_against(target), defence.result)
    if action.setup:
        rules = (*rules, "R35")
    if state.challenge is None:
        rules = (*rules, "R41")
    changes = () if terms is AS_SUGGESTED else departures(outcome, terms)
    return events.Settled(
        actor.who,
        defender,
        outcome.reading,
        results,
        actor.bank if action.setup else EMPTY_BANK,
        changes,
        terms.say,
        terms.author,
        audience=audience_of(state, action),
        rules=(*rules, "R32") if changes else rules,
    )


def _strike(play: Play, blow: Blow, declared: int | None, *, one_of_several: bool) -> None:
    state, tally = play.state, blow.tally
    defended = blow.reading.line != "undefended"
    hits = tally.hits if declared is None else declared
    if one_of_several and defended:
        hits = min(hits, tally.hits)  # declared hits do not undo a target's own defence
    if not (hits or one_of_several):
        return
    victim = state.by_id(blow.on)
    rules: tuple[str, ...] = ("R30", "R23", "R3") if defended else ("R23", "R3")
    if tally.hits != tally.from_table:
        rules += _modifiers(tally.bank, tally.effects, tally.cap)
    play.emit(
        events.Struck(
            victim.who,
            state.by_id(blow.by).who,
            hits,
            tally,
            blow.reading,
            state.counts_passing(victim),
            state.hits_on(victim) + hits,
            victim.sheet.endurance,
            audience=victim.who.witnesses,
            rules=(*rules, "R38") if one_of_several else rules,
        )
    )
    follow_hits(play, victim)


def _bank(play: Play, action: Action, outcome: Outcome) -> None:
    if not outcome.banks:
        return
    ally = play.state.by_id(action.actor if action.helps is None else action.helps)
    limit, (hits, movement) = play.state.rules.stack_limit, (ally.bank.hits, ally.bank.movement)
    if action.setup == "hits":
        hits = min(limit, hits + outcome.banks)
    else:
        movement = min(limit, movement + outcome.banks)
    who = ally.who
    play.emit(events.Banked(who, Bank(hits, movement), audience=who.witnesses, rules=("R35",)))


def _heal(play: Play, id: int, outcome: Outcome, terms: Terms) -> None:
    patient = play.state.by_id(id)
    who, before = patient.who, play.state.hits_on(patient)
    if terms.cure:
        play.emit(
            events.EffectEnded(who, terms.cure, False, audience=who.witnesses, rules=("R39",))
        )
    elif hits := min(before, outcome.tally.hits if terms.hits is None else terms.hits):
        passing = play.state.counts_passing(patient)
        play.emit(
            events.Healed(who, hits, passing, before - hits, audience=who.witnesses, rules=("R39",))
        )
        follow_hits(play, patient)
