"""Adding and removing whole tables.

A long log is written or cleared in short transactions, so that play elsewhere goes on. The table
has no id meanwhile, so it appears and disappears all at once.
"""

import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress

from msgspec import Struct
from msgspec.structs import asdict
from sqlalchemy import ColumnElement, Connection, bindparam, delete, func, insert, select, update

from tenfold.core.refusal import Unavailable
from tenfold.store.database import Database
from tenfold.store.log import Part, snapshot_values
from tenfold.store.preparation import document_values
from tenfold.store.schema import damaged_rows, documents, log, snapshots, tables
from tenfold.table.log import Row, Snapshot
from tenfold.table.preparation.documents import Document

PRACTICE = "practice "
"""Starts the creator of a table for a guided scene, which is kept out of the list of tables."""

_BATCH_PARTS = 1_000
_BATCH_LETTERS = 2_000_000
_ABANDONED_SECONDS = 24 * 3600


class TableRecord(Struct, frozen=True):
    """All of a table but its log, its snapshots and its preparation."""

    id: str
    game: str
    title: str
    creator: str
    created: float
    revision: int
    roster: str


def add_table(database: Database, record: TableRecord, parts: Iterable[Part]) -> None:
    number = None
    try:
        for batch, is_last in _batches(parts):
            with database.transaction() as connection:
                began = time.monotonic()
                if number is None:
                    hidden = asdict(record) | {"id": None, "hidden_since": time.time()}
                    adding = insert(tables).returning(tables.c.number)
                    place = connection.execute(adding, hidden).scalar_one()
                add_parts(connection, place, batch)
                if is_last:
                    showing = update(tables).where(tables.c.number == place)
                    connection.execute(showing, {"id": record.id, "hidden_since": None})
            number = place  # only now, since a number that was rolled back may be given again
            if not is_last:
                database.give_way(time.monotonic() - began)
    except BaseException:
        if number is not None:
            _clear_hidden(database, tables.c.number == number)
        raise


def remove_table(database: Database, id: str, *conditions: ColumnElement[bool]) -> bool:
    """Whether there was such a table."""
    hiding = update(tables).where(tables.c.id == bindparam("table_id"), *conditions)
    with database.transaction() as connection:
        hidden = connection.execute(
            database.announcing(hiding), {"table_id": id, "id": None, "hidden_since": 0}
        ).rowcount
    clear_abandoned(database)
    return hidden == 1


def clear_abandoned(database: Database) -> None:
    """Clear away deleted tables, and whatever a process that died left half copied."""
    _clear_hidden(database, tables.c.hidden_since < time.time() - _ABANDONED_SECONDS)


def _batches(parts: Iterable[Part]) -> Iterator[tuple[list[Part], bool]]:
    batch: list[Part] = []
    letters = 0
    for part in parts:
        if len(batch) >= _BATCH_PARTS or letters >= _BATCH_LETTERS:
            yield batch, False
            batch, letters = [], 0
        batch.append(part)
        if isinstance(part, Document):
            letters += part.size
        else:
            letters += len(part.events if isinstance(part, Row) else part.state)
    yield batch, True


def add_parts(connection: Connection, number: int, batch: Sequence[Part]) -> None:
    rows = [asdict(part) | {"table_number": number} for part in batch if isinstance(part, Row)]
    states = [snapshot_values(number, part) for part in batch if isinstance(part, Snapshot)]
    prepared = [document_values(number, part) for part in batch if isinstance(part, Document)]
    for into, values in ((log, rows), (snapshots, states), (documents, prepared)):
        if values:
            connection.execute(insert(into), values)


def _clear_hidden(database: Database, which: ColumnElement[bool]) -> None:
    """Nobody can see these tables, so what cannot be cleared now can wait for the next time."""
    with suppress(Unavailable):
        for (number,) in database.read(select(tables.c.number).where(tables.c.id.is_(None), which)):
            _clear(database, number)


def _clear(database: Database, number: int) -> None:
    latest = select(func.max(log.c.version)).where(log.c.table_number == number)
    while True:
        with database.transaction() as connection:
            began = time.monotonic()
            kept = (connection.scalar(latest) or 0) - _BATCH_PARTS
            for part in (snapshots, log):
                connection.execute(
                    delete(part).where(part.c.table_number == number, part.c.version > kept)
                )
            if kept <= 0:
                for part in (damaged_rows, documents):
                    connection.execute(delete(part).where(part.c.table_number == number))
                connection.execute(delete(tables).where(tables.c.number == number))
                return
        database.give_way(time.monotonic() - began)
