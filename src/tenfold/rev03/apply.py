"""Applying Rev03's events. The numbers are in the events, so nothing here is a ruling."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from tenfold.plugin import Event
from tenfold.plugin.text import fold
from tenfold.rev03 import events
from tenfold.rev03.state import CalledOn, Challenge, Effect, Prepared, State, Target

_OFF_THE_TRACK = {"hex": None, "held": False, "keeps_holding": False, "waits_for": ()}


def _begun(state: State, event: events.Begun) -> State:
    challenge = Challenge(event.stakes, event.passing)
    return replace(state, challenge=challenge, challenges=state.challenges + 1, prepared=Prepared())


def _entered(state: State, event: events.Entered) -> State:
    return state.with_changed(event.who.id, hex=event.hex, top=state.rules.top, part="in")


def _left(state: State, event: events.Left) -> State:
    part = state.by_id(event.who.id).part if event.reason == "out" else "left"
    return state.with_changed(event.who.id, part=part, **_OFF_THE_TRACK)


def _ended(state: State, event: events.Ended) -> State:
    cast = tuple(replace(character, part=None, **_OFF_THE_TRACK) for character in state.cast)
    return replace(state, challenge=None, cast=cast)


def _restored(state: State, event: events.Restored) -> State:
    return state.with_changed(
        event.who.id,
        will=event.will,
        wounds=event.wounds,
        passing_hits=event.passing_hits,
        bank=event.bank,
        effects=event.effects,
    )


def _ticked(state: State, event: events.Ticked) -> State:
    cast = []
    if len(event.hexes) != len(state.cast):  # a strict `zip` is slow to set up
        raise ValueError("This Tick is for another cast.")
    for character, hex in zip(state.cast, event.hexes):  # noqa: B905
        if character.effects or character.held:
            effects = tuple([replace(each, ticks=each.ticks - 1) for each in character.effects])
            character = replace(character, held=False, effects=effects)
        cast.append(character if hex == character.hex else replace(character, hex=hex))
    challenge = state.challenge and replace(state.challenge, tick=event.tick)
    return replace(state, cast=tuple(cast), challenge=challenge)


def _called(state: State, event: events.Called) -> State:
    called = CalledOn(event.say, state.calls + 1)
    state = state.with_changed(event.who.id, called=called, difficulty=event.difficulty)
    return replace(state, calls=called.number)


def _uncalled(state: State, event: events.Acted | events.CallEnded) -> State:
    return state.with_changed(event.who.id, called=None, difficulty=None)


def _acted(state: State, event: events.Acted) -> State:
    action = event.action
    state = state.with_changed(event.who.id, will=event.will, keeps_holding=False)
    if action.difficulty is not None or (state.calls and state.by_id(event.who.id).called):
        state = _uncalled(state, event)
    return replace(state, action=action, actions=state.actions + 1)


def _answered(state: State, answer: Target) -> State:
    targets = state.action.targets if state.action else ()
    return _with_action(state, targets=tuple(answer if t.id == answer.id else t for t in targets))


def _with_action(state: State, **changes: object) -> State:
    return replace(state, action=state.action and replace(state.action, **changes))


def _defended(state: State, event: events.Defended) -> State:
    answer = Target(event.who.id, False, event.attempt, event.forced_roll)
    return _answered(state.with_changed(event.who.id, will=event.will), answer)


def _proposed(state: State, event: events.Proposed) -> State:
    count = state.action.proposals if state.action else 0
    return _with_action(state, proposal=event.terms, proposals=count + 1)


def _settled(state: State, event: events.Settled) -> State:
    if state.by_id(event.actor.id).bank != event.bank:
        state = state.with_changed(event.actor.id, bank=event.bank)
    return replace(state, action=None)


def _hits_changed(state: State, event: events.Struck | events.Healed) -> State:
    if event.passing:
        return state.with_changed(event.who.id, passing_hits=event.total)
    return state.with_changed(event.who.id, wounds=event.total)


def _moved(state: State, event: events.Moved) -> State:
    hex = event.placement.hex
    return state.with_changed(event.who.id, hex=hex, held=False, keeps_holding=False)


def _adjusted(state: State, event: events.Adjusted) -> State:
    id = event.who.id
    if event.hex != state.rules.top:
        state = state.with_changed(id, held=False, keeps_holding=False)
    return state.with_changed(
        id, hex=event.hex, will=event.will, wounds=event.wounds, passing_hits=event.passing_hits
    )


def _effects_but(state: State, id: int, name: str) -> tuple[Effect, ...]:
    return tuple(each for each in state.by_id(id).effects if fold(each.name) != fold(name))


def _effect_placed(state: State, event: events.EffectPlaced) -> State:
    others = _effects_but(state, event.who.id, event.effect.name)
    return state.with_changed(event.who.id, effects=(*others, event.effect))


def _effect_ended(state: State, event: events.EffectEnded) -> State:
    return state.with_changed(event.who.id, effects=_effects_but(state, event.who.id, event.name))


APPLIERS: dict[type[Event], Callable[[Any, Any], Any]] = {
    events.ChallengePrepared: lambda state, e: replace(state, prepared=e.prepared),
    events.Sided: lambda state, e: state.with_changed(e.who.id, default_side=e.side),
    events.Begun: _begun,
    events.Entered: _entered,
    events.Left: _left,
    events.Ended: _ended,
    events.Restored: _restored,
    events.Ticked: _ticked,
    events.Refreshed: lambda state, e: state.with_changed(e.who.id, will=e.will),
    events.Waiting: lambda state, e: state.with_changed(e.who.id, waits_for=e.waits_for),
    events.Held: lambda state, e: state.with_changed(e.who.id, held=True, keeps_holding=e.keep),
    events.Readied: lambda state, e: state.with_changed(e.who.id, held=False, keeps_holding=False),
    events.Acted: _acted,
    events.Defended: _defended,
    events.Allowed: lambda state, e: _answered(state, Target(e.who.id, asked=False)),
    events.Proposed: _proposed,
    events.Vetoed: lambda state, e: _with_action(state, proposal=None),
    events.ActionDropped: lambda state, e: replace(state, action=None),
    events.Settled: _settled,
    events.Struck: _hits_changed,
    events.Healed: _hits_changed,
    events.Moved: _moved,
    events.Banked: lambda state, e: state.with_changed(e.who.id, bank=e.bank),
    events.EffectPlaced: _effect_placed,
    events.EffectEnded: _effect_ended,
    events.Adjusted: _adjusted,
    events.DifficultySet: lambda state, e: state.with_changed(e.who.id, difficulty=e.difficulty),
    events.Called: _called,
    events.CallEnded: _uncalled,
    events.Handed: lambda state, e: state.with_changed(e.who.id, pilot=e.pilot),
    events.StandingSet: lambda state, e: state.with_changed(e.who.id, standing=e.standing),
    events.AutoTicksSet: lambda state, e: replace(state, auto_ticks=e.on),
    events.AutoSettleSet: lambda state, e: replace(state, auto_settles=e.on),
}
