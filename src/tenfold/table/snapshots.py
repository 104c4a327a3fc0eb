"""Snapshots: a cache of states, used only while they fit the present shape of the state."""

import hashlib
from contextlib import suppress
from functools import cache

import msgspec
from msgspec import Raw, Struct

from tenfold.core.game import Game
from tenfold.core.state import StateT
from tenfold.table.log import Log, Row, Snapshot

EVERY = 100
_BYTES_A_ROW = 1_500
"""A large state is stored less often, so that snapshots cost a row about this much at most."""


class _Stamped(Struct):
    shape: str
    state: Raw


def snapshot_for(game: Game[StateT], row: Row, state: StateT) -> Snapshot | None:
    """The snapshot to store with a row, if one is due."""
    if row.version % EVERY:
        return None
    data = msgspec.json.encode(state)
    if row.version % (EVERY * (1 + len(data) // (EVERY * _BYTES_A_ROW))):
        return None
    stamped = _Stamped(_shape(game.state_type, game.events_version), Raw(data))
    return Snapshot(row.version, msgspec.json.encode(stamped).decode())


def latest(game: Game[StateT], log: Log, upto: int | None = None) -> tuple[int, StateT]:
    """The last usable snapshot's version and state, or else the empty table at version 0."""
    while snapshot := log.snapshot(upto):
        with suppress(msgspec.DecodeError):  # the rows can rebuild it
            stamped = msgspec.json.decode(snapshot.state, type=_Stamped)
            if stamped.shape == _shape(game.state_type, game.events_version):
                return snapshot.version, msgspec.json.decode(stamped.state, type=game.state_type)
        upto = snapshot.version - 1
    return 0, game.start()


@cache
def _shape(state_type: type, events_version: int) -> str:
    """Decoding alone would not notice a renamed field: it would fill in the default."""
    schema = msgspec.json.encode(msgspec.json.schema(state_type))
    return f"{events_version}:{hashlib.blake2b(schema, digest_size=12).hexdigest()}"
