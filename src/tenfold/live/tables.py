"""Opening and deleting tables."""

import hashlib
import logging
from collections.abc import Callable
from typing import Any

from msgspec import Struct

from tenfold.core.refusal import Invalid, Stale, Unavailable
from tenfold.core.seat import GAME_MASTER
from tenfold.live import keys
from tenfold.live.errors import TooMany
from tenfold.live.hub import Hub
from tenfold.live.quotas import Creator, stored_size
from tenfold.live.room import encode_roster
from tenfold.live.roster import Roster, SeatGrant
from tenfold.store import NoSuchTable
from tenfold.store.ids import id_from, new_id
from tenfold.table.table import Table

log = logging.getLogger("tenfold")

_LEAST_KEY_LETTERS = 16


class Repeatable(Struct, frozen=True):
    """A request that may come twice, and must open one table."""

    key: str
    content: bytes
    """All that was asked for. The same key with other content is refused."""


async def open_table(
    hub: Hub,
    make: Callable[[], Table[Any]],
    creator: Creator,
    size: int = 0,
    repeatable: Repeatable | None = None,
    *,
    has_pictures: bool = False,
) -> SeatGrant:
    """Store the table that `make` builds from `size` bytes, and take the Game Master's seat."""
    id, token = _derived(hub, creator, repeatable) if repeatable else (new_id(), keys.new_token())
    roster = encode_roster(Roster.new().with_device(GAME_MASTER.id, token))

    def create() -> None:
        hub.quotas.accept_upload(creator, size)
        table = make()
        if creator:  # a small file can hold a great deal
            hub.quotas.charge_upload(creator, max(0, stored_size(table) - size))
        with hub.quotas.reserving_table(creator):
            hub.store.create(table, roster=roster, creator=creator, id=id)
        log.info("Table %s opened, for %s.", id, table.game.title)

    try:
        if not (repeatable and await _was_opened(hub, id, token)):
            # A small file can hold a large picture.
            await (hub.long_jobs.run(create) if has_pictures else hub.work_on(size, create))
    except (Unavailable, TooMany):  # perhaps because the same request got there first
        if not (repeatable and await _was_opened(hub, id, token)):
            raise
    return SeatGrant(id, token, GAME_MASTER.id)


def _derived(hub: Hub, creator: Creator, request: Repeatable) -> tuple[str, str]:
    """An id and a token that any server can work out again, so that none has to store them."""
    if creator and len(request.key) < _LEAST_KEY_LETTERS:
        raise Invalid(
            "Whoever repeats this Idempotency-Key gets the Game Master's seat, so make it "
            f"at least {_LEAST_KEY_LETTERS} random characters."
        )
    host_key = hub.config.host_key
    secret = keys.derived(host_key, f"table {bool(creator)} {request.key}")
    id = id_from(hashlib.sha256(secret.encode()).digest())
    return id, keys.derived(host_key, f"token {id} {hashlib.sha256(request.content).hexdigest()}")


async def _was_opened(hub: Hub, id: str, token: str) -> bool:
    try:
        room = await hub.room(id)
        await room.sync()
    except NoSuchTable:
        return False
    if room.seat_for(keys.hashed(token)) is None:
        raise Stale("That key was used for another table.")
    return True


async def delete_table(hub: Hub, id: str) -> None:
    """Works even on a table that will not open. The caller must have checked who asks."""
    await hub.long_jobs.run(lambda: hub.store.delete(id))
    hub.close_room(id)
    log.info("Table %s deleted.", id)
