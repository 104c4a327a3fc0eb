"""Asking for one's old seat from a browser that has lost it."""

import secrets
import time
from typing import Literal, TypeAlias

from msgspec import Struct

from tenfold.live import keys
from tenfold.live.errors import TooMany

Outcome: TypeAlias = Literal["waiting", "admitted", "refused", "withdrawn"]

_MINUTES = 15
_MOST_FOR_A_SEAT = 3
"""From one address. A bound on all addresses together would let an impostor keep its owner out."""
_MOST_FROM_AN_ADDRESS = 20
_MOST = 200


class ReturnRequest(Struct, frozen=True):
    """It stays in the roster until it runs out, answered or not, so every server counts it."""

    id: str
    seat: str
    number: int
    """Both screens show it. No other request at the table has it, and nobody can choose it."""
    token: str
    """The hash of the token that will speak for the seat, if it is let in."""
    visitor: str
    """Stands for the address that asked."""
    ends: float
    outcome: Outcome = "waiting"


def unexpired(requests: tuple[ReturnRequest, ...]) -> tuple[ReturnRequest, ...]:
    now = time.time()
    return tuple(each for each in requests if now < each.ends)


def with_request(
    requests: tuple[ReturnRequest, ...], seat: str, token: str, visitor: str
) -> tuple[ReturnRequest, ...]:
    requests = unexpired(requests)
    own = [each.seat for each in requests if each.visitor == visitor]
    if own.count(seat) >= _MOST_FOR_A_SEAT or len(own) >= _MOST_FROM_AN_ADDRESS:
        raise TooMany(
            f"You have asked too often. Try again in {_MINUTES} minutes, "
            "or ask the Game Master for a link to your seat."
        )
    if len(requests) >= _MOST:
        raise TooMany("Too many people have asked. Ask the Game Master for a link to your seat.")
    taken = {each.number for each in requests}
    number = secrets.choice([each for each in range(1000, 10_000) if each not in taken])
    ends = time.time() + 60 * _MINUTES
    new = ReturnRequest(secrets.token_hex(8), seat, number, keys.hashed(token), str(visitor), ends)
    return *requests, new
