"""A browser's cookies: one for each table where it has a seat, and one for the host."""

import asyncio
from contextlib import suppress

from litestar.datastructures import Cookie

from tenfold.core.refusal import Unavailable
from tenfold.store import NoSuchTable, Store
from tenfold.store.ids import is_id
from tenfold.web.server.origin import HTTPS_COOKIE, is_https
from tenfold.web.server.state import Connection, hub_of, state_of

SEAT = "tenfold-seat-"
HOST = "tenfold-host"

_SECONDS = 400 * 24 * 60 * 60  # the longest that browsers keep one
_MOST_SEATS = 100
"""They take 6 kB, where proxies often allow 8."""
_MOST_REMOVED = 25
"""At one time, since proxies allow an answer's headers only 4 kB."""


def tables(connection: Connection) -> list[str]:
    """The tables at which this browser has had a seat."""
    ids = (name.removeprefix(SEAT) for name in connection.cookies if name.startswith(SEAT))
    return list(filter(is_id, ids))


async def for_seat(connection: Connection, table_id: str, token: str) -> list[Cookie]:
    """Keeps a seat, and past the limit gives up those at the tables unplayed for longest."""
    others, unwanted = [id for id in tables(connection) if id != table_id], []
    if len(others) >= _MOST_SEATS:
        with suppress(Unavailable):
            store = hub_of(connection).store
            unwanted = await asyncio.to_thread(_least_wanted, store, others[: 2 * _MOST_SEATS])
    removed = [without_seat(connection, id) for id in unwanted[:_MOST_REMOVED]]
    return [*_kept(connection, SEAT + table_id, token), *removed]


def for_host(connection: Connection) -> list[Cookie]:
    return _kept(connection, HOST, state_of(connection).host_key.cookie)


def without_seat(connection: Connection, table_id: str) -> Cookie:
    return _cookie(connection, SEAT + table_id, "")


async def renewed(connection: Connection, table_id: str) -> list[Cookie]:
    """For a table's page, so that a seat in use never runs out."""
    token = connection.cookies.get(SEAT + table_id)
    return await for_seat(connection, table_id, token) if token else []


def _least_wanted(store: Store, ids: list[str]) -> list[str]:
    played = {}
    for id in ids:
        with suppress(NoSuchTable):
            played[id] = store.info(id).played
    latest_first = sorted(played, key=lambda id: -played[id])
    return [*(id for id in ids if id not in played), *reversed(latest_first[_MOST_SEATS - 1 :])]


def _kept(connection: Connection, name: str, value: str) -> list[Cookie]:
    cookie = _cookie(connection, name, value)
    return [cookie, _cookie(connection, HTTPS_COOKIE, "1")] if cookie.secure else [cookie]


def _cookie(connection: Connection, name: str, value: str) -> Cookie:
    """An empty value removes the cookie."""
    age, secure = _SECONDS if value else 0, is_https(connection)
    return Cookie(name, value=value, max_age=age, secure=secure, httponly=True, samesite="lax")
