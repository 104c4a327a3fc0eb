"""Snapshots: a cache of states, used only while they fit the present shape of the state."""

import hashlib
from functools import cache

import msgspec
from msgspec import Raw, Struct

from tenfold.core.game import Game
from tenfold.core.state import AnyCampaign, StateT
from tenfold.table.log import Log, Row, Snapshot

EVERY = 100
_BYTES_A_ROW = 1_000
"""A large state is stored less often, so that snapshots cost a row about this much at most."""


class _Stamped(Struct):
    stamp: str
    state: Raw


def snapshot_for(row: Row, state: AnyCampaign) -> Snapshot | None:
    """The snapshot to store with a row, if one is due."""
    if row.version % EVERY:
        return None
    data = msgspec.json.encode(state)
    if row.version % (EVERY * (1 + len(data) // (EVERY * _BYTES_A_ROW))):
        return None
    stamped = _Stamped(_stamp(_shape(state.__class__), row.version, data), Raw(data))
    return Snapshot(row.version, msgspec.json.encode(stamped).decode())


def latest(game: Game[StateT], log: Log, upto: int | None = None) -> tuple[int, StateT]:
    """The last usable snapshot's version and state, or else the empty table at version 0."""
    while snapshot := log.snapshot(upto):
        try:
            stamped = msgspec.json.decode(snapshot.state, type=_Stamped)
            data = bytes(stamped.state)
            if stamped.stamp == _stamp(_shape(game.state_type), snapshot.version, data):
                return snapshot.version, msgspec.json.decode(data, type=game.state_type)
        except msgspec.DecodeError:
            pass  # the rows rebuild it
        upto = snapshot.version - 1
    return 0, game.start()


@cache
def _shape(state_type: type) -> bytes:
    return hashlib.blake2b(msgspec.json.encode(msgspec.json.schema(state_type))).digest()


def _stamp(shape: bytes, version: int, data: bytes) -> str:
    """Decoding alone would fill in a renamed field with its default, and accept a changed digit."""
    return hashlib.blake2b(b"%s %d %s" % (shape, version, data), digest_size=12).hexdigest()
