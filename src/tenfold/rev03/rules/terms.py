"""Checking what a controller declares, and whether the prime must agree to it."""

from tenfold.plugin import Illegal, Invalid, Ref
from tenfold.plugin.shared import Change
from tenfold.plugin.text import clean_text, within
from tenfold.rev03 import commands
from tenfold.rev03.rules.checks import Play
from tenfold.rev03.rules.outcome import Outcome, can_move_other
from tenfold.rev03.rules.prime import checked_effect, effect_named
from tenfold.rev03.rules.results import FIRM
from tenfold.rev03.sheet import MOST_HITS
from tenfold.rev03.state import Action, Character, Terms

AS_SUGGESTED = Terms()
_PLAIN_SETTLE = commands.Settle()


def read_terms(play: Play, action: Action, outcome: Outcome, command: commands.Settle) -> Terms:
    if command == _PLAIN_SETTLE:
        return AS_SUGGESTED
    hits = None if command.hits is None else within(command.hits, 0, MOST_HITS, "Hits")
    token = movement = effect = effect_on = None
    if play.state.challenge:  # otherwise there is no track, and movement is ignored
        movement = _movement(outcome, command.movement)
        token = _token(play, action, outcome, command.move, movement)
    if command.effect:
        bearer = _bearer(play, action, outcome, command.effect_on)
        effect, effect_on = checked_effect(command.effect, bearer), bearer.id
    cure = command.cure and _cure(play, action, outcome, command)
    return Terms(token, hits, movement, clean_text(command.say), effect, effect_on, cure)


def departures(outcome: Outcome, terms: Terms) -> tuple[Change, ...]:
    """Where the terms differ from the table's suggestion (R32)."""
    numbers = (
        ("hits", outcome.tally.hits, terms.hits),
        ("movement", outcome.movement, terms.movement),
    )
    return tuple(
        Change(what, str(suggested), str(declared))
        for what, suggested, declared in numbers
        if declared not in (None, suggested)
    )


def needs_consent(outcome: Outcome, terms: Terms) -> bool:
    moves_other = terms.token is not None and terms.token != outcome.token
    return bool(departures(outcome, terms)) or (moves_other and outcome.other_needs_consent)


def _movement(outcome: Outcome, declared: int | None) -> int | None:
    if declared is None or declared == outcome.movement:
        return None
    if outcome.reading.firm:
        raise Illegal("A critical's movement is firm. Only its hits can be declared otherwise.")
    return within(declared, -FIRM, FIRM, "Movement")


def _token(
    play: Play, action: Action, outcome: Outcome, ref: Ref | None, declared: int | None
) -> int | None:
    if ref is None or (chosen := play.state.character(ref, play.seat)).id == outcome.token:
        return None
    usual = play.seat.calls(play.state.by_id(outcome.token).who)
    movement = outcome.movement if declared is None else declared
    if outcome.reading.line == "both_critical":
        raise Illegal("Both rolled the same critical, so each token moves. Settle with no choice.")
    if not movement:
        raise Illegal("This result has no movement to place. Settle without choosing a token.")
    if chosen.id != outcome.other:
        raise Illegal(f"The movement cannot go on {chosen.name}. By default it goes on {usual}.")
    if not can_move_other(play.state, action, outcome, movement):
        raise Illegal(f"That would not move {chosen.name}'s token. Leave the movement on {usual}.")
    return chosen.id


def _bearer(play: Play, action: Action, outcome: Outcome, ref: Ref | None) -> Character:
    if not (outcome.controller_succeeded or play.seat.is_gm):
        raise Illegal("Only a success lets its controller place an effect. Ask the prime.")
    if ref is None:
        others = [id for id in action.parties if id != outcome.controller]
        return play.state.by_id(others[0] if others else outcome.controller)
    bearer = play.state.character(ref, play.seat)
    if bearer.id not in action.parties:
        raise Illegal(f"{bearer.name} has no part in this action. Choose someone who has.")
    return bearer


def _cure(play: Play, action: Action, outcome: Outcome, command: commands.Settle) -> str:
    if action.helps is None or not (action.heals and outcome.reading.succeeded):
        raise Illegal("Only a successful action for someone can remove an effect.")
    if command.hits:
        raise Invalid("A success removes hits or one effect. Choose one of the two.")
    return effect_named(command.cure, play.state.by_id(action.helps))
