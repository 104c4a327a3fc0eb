"""What a tactic may know of the cast."""

from msgspec.structs import replace

from tenfold.rev03.state import Character, State


def as_known_to(state: State, me: Character) -> State:
    """The state without the hidden characters of other sides, unless they are in the action."""
    if not any(each.who.hidden for each in state.cast):
        return state
    met = state.action.parties if state.action else ()
    known = {
        each.id: each
        for each in state.cast
        if not each.who.hidden or each.id in met or not me.opposes(each)
    }
    cast = tuple(
        replace(
            each,
            who=replace(each.who, hidden=False),
            waits_for=tuple(id for id in each.waits_for if id in known),
        )
        for each in known.values()
    )
    return replace(state, cast=cast)
