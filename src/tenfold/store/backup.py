"""A whole installation in one file, taken and put back while people play."""

import hashlib
import os
from collections.abc import Callable, Iterator
from pathlib import Path

import msgspec
from msgspec.structs import replace
from sqlalchemy import Connection, func, select

from tenfold.core.refusal import Invalid, Unavailable
from tenfold.store import backup_file, bulk
from tenfold.store.backup_file import Contents, Saved
from tenfold.store.ids import id_from
from tenfold.store.log import ROW_COLUMNS
from tenfold.store.schema import log, snapshots, tables
from tenfold.store.store import Store
from tenfold.table.log import Row, Snapshot

_COVERS = (
    select(tables.c.number, *tables.c[bulk.Cover.__struct_fields__])
    .where(tables.c.id.is_not(None))
    .order_by(tables.c.number)
)


def backup(store: Store, path: Path | str) -> int:
    """Save every table as it stood at one moment, and return how many there were.

    Only an earlier backup is ever replaced.
    """
    try:
        with store.database.still() as connection:
            return backup_file.write(Path(os.path.realpath(path)), _saved(connection))
    except OSError as error:
        raise Unavailable(f"{path}: The backup cannot be written ({error.strerror}).") from None


def restore(
    store: Store, path: Path | str, *, on_copy: Callable[[str, str], None] | None = None
) -> int:
    """Add what the store lacks, and return how many tables that was.

    A stored table is never changed. If the backup holds play that it lacks, the backup's table
    comes in beside it, and `on_copy` gets the old id and the new. Each table arrives whole, and a
    restore that was interrupted can be run again.
    """
    try:
        with Path(path).open("rb") as file:
            for _ in backup_file.read(file, str(path)):
                pass  # a damaged file is refused before anything is stored
            file.seek(0)
            bulk.clear_abandoned(store.database)
            added = 0
            for contents, parts in backup_file.read(file, str(path)):
                if id := _free_id(store, contents):
                    bulk.add_table(store.database, replace(contents.cover, id=id), parts)
                    added += 1
                    if on_copy and id != contents.cover.id:
                        on_copy(contents.cover.id, id)
            return added
    except OSError as error:
        raise Invalid(f"{path}: The backup cannot be read ({error.strerror or error}).") from None


def _saved(connection: Connection) -> Iterator[Saved]:
    for number, *cover in connection.execute(_COVERS.execution_options(yield_per=100)):
        rows = select(*ROW_COLUMNS).where(log.c.table_number == number)
        latest = connection.execute(rows.order_by(log.c.version.desc()).limit(1)).first()
        counting = select(func.count()).where(snapshots.c.table_number == number)
        count = connection.execute(counting).scalar_one()
        contents = Contents(bulk.Cover(*cover), Row(*latest) if latest else None, count)
        yield contents, _parts(connection, number)


def _parts(connection: Connection, number: int) -> Iterator[Row | Snapshot]:
    for kind, source, at_a_time in ((Row, log, 500), (Snapshot, snapshots, 20)):
        query = (
            select(*(source.c[name] for name in kind.__struct_fields__ if name in source.c))
            .where(source.c.table_number == number)
            .order_by(source.c.version)
            .execution_options(yield_per=at_a_time)
        )
        with connection.execute(query) as found:
            yield from (kind(*each) for each in found)


def _free_id(store: Store, contents: Contents) -> str | None:
    """The id to restore a table under, or None if the store has all of it already."""
    id, latest = contents.cover.id, contents.latest
    while head := store.heads([id]).get(id):
        has_log = not latest or store.log(id).rows(latest.version - 1, latest.version) == [latest]
        if has_log and head.revision >= contents.cover.revision:
            return None
        # A copy's id follows from what it holds, so that a second restore finds it.
        id = id_from(hashlib.blake2b(id.encode() + msgspec.json.encode(contents)).digest())
    return id
