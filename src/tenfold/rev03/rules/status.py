"""Whom play waits for, as people are told it."""

from tenfold.plugin import Seat
from tenfold.plugin.text import listed
from tenfold.rev03.rules.turns import Phase, answers_by_itself, awaited
from tenfold.rev03.state import Character, State

ASKED_TO: dict[Phase, str] = {
    "called": "act or decline",
    "call": "act or Hold",
    "defence": "defend or allow it",
    "settlement": "settle the action",
}


def awaited_people(state: State) -> tuple[Phase, list[Character]]:
    """The same, with only those for whom a person has to decide. A secret roll is the prime's."""
    phase, characters = awaited(state)
    if state.action and state.action.secret:
        return phase, []
    if phase == "call":
        characters = [each for each in characters if not each.keeps_holding]
    elif state.action:
        characters = [each for each in characters if not answers_by_itself(state, phase, each)]
    return phase, [each for each in characters if not each.pilot]


def prime_settles(state: State) -> bool:
    """Whether a settlement that no player is awaited for is the prime's, or the computer's."""
    if state.action is not None and state.action.secret:
        return True
    return not state.auto_settles and any(each.pilot for each in awaited(state)[1])


def may_end(state: State) -> bool:
    return state.action is None and state.is_decided


def awaited_as_seen(state: State, seat: Seat) -> tuple[Phase, list[Character]]:
    """To a player, waiting for something secret looks like waiting for the prime."""
    phase, characters = awaited_people(state)
    seen = [each for each in characters if seat.sees(each.who)]
    if seen or seat.is_gm or phase not in ASKED_TO:
        return phase, seen
    return "free" if phase == "called" else "tick", []


def side_left(side: str) -> str:
    return f"Only one side is left: {side}." if side else "Nobody is left."


def status(state: State, seat: Seat) -> str:
    return status_of(state, seat, *awaited_as_seen(state, seat))


def status_of(state: State, seat: Seat, phase: Phase, characters: list[Character]) -> str:
    if phase == "free":
        return "There is no challenge: anyone may act."
    if phase == "consent":
        return "Waiting for the prime's consent to the settlement."
    if seat.is_gm and may_end(state):
        standing = state.on_track()
        return f"{side_left(standing[0].side if standing else '')} The prime may end the challenge."
    if characters:
        return f"Waiting for {listed(each.name for each in characters)} to {ASKED_TO[phase]}."
    if phase in ASKED_TO:
        is_primes = phase == "settlement" and prime_settles(state)
        return f"Waiting for the {'prime' if is_primes else 'computer'} to {ASKED_TO[phase]}."
    return "Waiting for the prime to call a Tick." if seat.is_gm else "Waiting for the Game Master."
