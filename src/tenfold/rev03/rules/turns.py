"""Whose turn it is. The table, the computer and the lab all follow this one order."""

from typing import Literal, TypeAlias

from msgspec.structs import replace

from tenfold.rev03.rules.outcome import outcome_of
from tenfold.rev03.state import Character, State

Phase: TypeAlias = Literal["free", "called", "tick", "call", "defence", "settlement", "consent"]


def awaited(state: State) -> tuple[Phase, list[Character]]:
    """What play waits for, and from whom. Nobody means the prime, or in free play anyone."""
    if action := state.action:
        if asked := action.asked:
            return "defence", [state.by_id(id) for id in asked]
        if action.proposal:
            return "consent", []
        return "settlement", [state.by_id(outcome_of(state, action).controller)]
    if state.challenge is None:
        called = state.called_on()
        return ("called", called) if called else ("free", [])
    to_call = state.to_call()
    return ("call", to_call) if to_call else ("tick", [])


def answers_by_itself(state: State, phase: Phase, character: Character) -> bool:
    """Whether an awaited character's standing answer covers what play waits for (R45)."""
    if (action := state.action) is None or character.pilot:
        return False
    if phase == "defence":
        return character.standing.answer != "ask"
    # After a veto the 'teller is plainly here, and wants other terms.
    return character.standing.settles and not (action.secret or action.proposals)


def next_up(state: State) -> Character | None:
    """Who calls, defends or settles next, in the order of R11. None leaves it to the prime."""
    characters = awaited(state)[1]
    return characters[0] if characters else None


def with_holders_asked_again(state: State) -> State:
    """A Hold does not stop the holder from acting later in that Tick (R10).

    At a table the holder speaks up. A tactic cannot, so the lab asks after each settlement.
    """
    for character in state.cast:
        if character.held:
            return replace(state, cast=tuple([replace(each, held=False) for each in state.cast]))
    return state
