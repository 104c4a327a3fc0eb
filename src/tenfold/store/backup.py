"""Saving every healthy table to one file, while people play."""

from collections import deque
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path

from msgspec import Struct
from sqlalchemy import func, select

from tenfold.core.refusal import Invalid, Unavailable
from tenfold.store import backup_file
from tenfold.store.backup_file import Lost, Saved
from tenfold.store.bulk import TableRecord
from tenfold.store.database import Corrupt, Database
from tenfold.store.ids import NoSuchTable
from tenfold.store.location import is_part_of, unused_name
from tenfold.store.log import StoredLog, parts_of
from tenfold.store.schema import log, tables
from tenfold.table.log import Damaged, Log, Row, Snapshot
from tenfold.table.preparation.documents import Document, everything_in

Check = Callable[[str, Log], object]
"""Given a game's name and a log, it raises `Damaged` if the game cannot play that log."""

_RECORDS = (
    select(tables.c.number, *tables.c[TableRecord.__struct_fields__])
    .where(tables.c.id.is_not(None))
    .order_by(tables.c.number)
)


class Healthy(Struct, frozen=True):
    """A table as far as it had got at one moment. A log only grows, so it can be read later."""

    record: TableRecord
    log: StoredLog
    version: int

    def saved(self) -> Saved:
        parts = list(parts_of(self.log, self.version))
        rows = [part for part in parts if isinstance(part, Row)]
        if len(rows) < self.version:
            raise self.log.damaged(len(rows) + 1)
        snapshots = [part for part in parts if isinstance(part, Snapshot)]
        return Saved(self.record, rows, snapshots, [p for p in parts if isinstance(p, Document)])


class Survey(Struct, frozen=True):
    healthy: list[Healthy]
    damaged: list[Lost]

    def saved(self) -> Iterator[Saved]:
        for table in self.healthy:
            with suppress(NoSuchTable):  # deleted meanwhile
                yield table.saved()

    def write(self, path: Path) -> int:
        try:
            return backup_file.write(path, self.saved())
        except OSError as error:
            raise Unavailable(f"{path}: The backup cannot be written ({error.strerror}).") from None


class Report(Struct, frozen=True):
    path: Path | None
    """Where the healthy tables went, if there were any."""
    saved: int
    damaged: list[Lost]


def backup(database: Database, path: Path, check: Check | None = None) -> Report:
    """Only an earlier backup is ever replaced, and only if there are tables and none is damaged."""
    try:
        is_taken = path.exists() and not (path.is_file() and path.stat().st_size == 0)
        if is_part_of(database.file, path) or (
            is_taken and not (path.is_file() and backup_file.is_backup(path))
        ):
            raise Invalid(f"{path}: Something other than a backup is there. Choose another name.")
    except OSError as error:
        raise Unavailable(f"{path}: The backup cannot be written ({error.strerror}).") from None
    found = survey(database, check)
    if not found.healthy:
        return Report(None, 0, found.damaged)
    if found.damaged and is_taken:
        path = unused_name(path.with_stem(f"{path.stem}-partial"))
    return Report(path, found.write(path), found.damaged)


def survey(database: Database, check: Check | None = None) -> Survey:
    """Check every step of every table. It needs no game, so it covers those not installed too."""
    found = Survey([], [])
    for number, record, version in _at_one_moment(database):
        stored = StoredLog(database, record.id, number)
        try:
            stored.must_be_whole()
            deque(everything_in(stored.preparation), maxlen=0)  # reading checks each
            if check:
                check(record.game, stored)
        except NoSuchTable:
            continue
        except Damaged as damage:
            found.damaged.append(Lost(record.id, damage.message))
            continue
        except Corrupt:
            version = 0
        if version:
            found.healthy.append(Healthy(record, stored, version))
        else:
            found.damaged.append(
                Lost(record.id, f"Table {record.id} is in a damaged part of the file.")
            )
    return found


def _at_one_moment(database: Database) -> list[tuple[int, TableRecord, int]]:
    """No more is read here, since a long read would hold SQLite's checkpoints back."""
    found = []
    with database.read_transaction() as connection:
        for number, *record in connection.execute(_RECORDS).all():
            version = 0
            with suppress(Corrupt), database.plain_failures():
                latest = select(func.max(log.c.version)).where(log.c.table_number == number)
                version = connection.scalar(latest) or 0
            found.append((number, TableRecord(*record), version))
    return found
