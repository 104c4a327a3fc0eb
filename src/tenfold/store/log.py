"""One table's log in a database."""

import hashlib
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import starmap
from typing import TypeAlias

from msgspec.structs import asdict
from sqlalchemy import Connection, Integer, bindparam, delete, exists, func, insert, select

from tenfold.core.refusal import Invalid, Unavailable
from tenfold.store.append import ROW_COLUMNS, NewRow, insert_rows
from tenfold.store.database import Database
from tenfold.store.ids import no_such_table
from tenfold.store.preparation import StoredPreparation, remedy
from tenfold.store.schema import log, snapshots, tables
from tenfold.table.log import Damaged, Diverged, Log, Row, Snapshot, VersionConflict, first_damage
from tenfold.table.preparation.documents import Document, everything_in

Part: TypeAlias = Row | Snapshot | Document

KEY_LETTERS = 500
_AT_A_TIME = 1_000
_LAST_VERSION = 2**31 - 1

# The statements are built once: building one costs more than running it.
_number = bindparam("number", type_=Integer)
_visible = (tables.c.number == _number) & tables.c.id.is_not(None)
_in_log = log.c.table_number == _number
_head = select(func.coalesce(func.max(log.c.version), 0)).where(_in_log).scalar_subquery()
_previous = select(log.c.digest).where(_in_log, log.c.version == bindparam("previous"))

_ADD_SNAPSHOT = insert(snapshots)
_DROP_SNAPSHOTS = delete(snapshots).where(snapshots.c.table_number == _number)
_HEAD = select(_head, tables.c.revision).where(_visible)
_DIGEST = select(func.coalesce(_previous.scalar_subquery(), ""))
_last_snapshot = select(func.max(snapshots.c.version)).where(snapshots.c.table_number == _number)
_ENDS = select(_head, func.coalesce(_last_snapshot.scalar_subquery(), 1)).where(_visible)
# Bounded by count and not by version, so that a gap at the end of a range shows too.
_ROWS = (
    select(*ROW_COLUMNS)
    .where(_in_log, log.c.version >= bindparam("first"), exists().where(_visible))
    .order_by(log.c.version)
    .limit(bindparam("most", type_=Integer))
)
_KEYED = select(*ROW_COLUMNS).where(
    _in_log, log.c.seat == bindparam("seat"), log.c.key == bindparam("key")
)
_REWINDS = (
    select(log.c.version, log.c.rewind)
    .where(_in_log, log.c.rewind.is_not(None))
    .order_by(log.c.version)
)
_SNAPSHOT = (
    select(snapshots.c.version, snapshots.c.state, snapshots.c.digest)
    .where(snapshots.c.table_number == _number, snapshots.c.version <= bindparam("upto"))
    .order_by(snapshots.c.version.desc())
    .limit(1)
)


class RosterChanged(Exception):
    """The table's seats have changed since the writer read them, so nothing was stored."""


class StoredLog:
    """Once its table is deleted, appending or reading rows raises `NoSuchTable`."""

    def __init__(self, database: Database, id: str, number: int) -> None:
        self._database = database
        self._id = id
        self._number = number
        self.preparation = StoredPreparation(database, id, number)
        self.revision: int | None = None
        """If set, a row goes in only while this is the revision of the table's roster."""

    def append(self, row: Row, snapshot: Snapshot | None = None) -> None:
        must_be_storable(row)

        def change(connection: Connection) -> bool:
            if snapshot:
                connection.exec_driver_sql(self._database.begin_writing)
            added = insert_rows(self._database, connection, [self.addressed(row)])
            if snapshot and added:
                connection.execute(_ADD_SNAPSHOT, snapshot_values(self._number, snapshot))
                connection.commit()
            return added

        if self._database.write(change, lambda connection: self.holds(connection, row)):
            return
        _, revision = self._latest()
        if self.revision not in (None, revision):
            raise RosterChanged
        before = {"number": self._number, "previous": row.version - 1}
        parent = self._database.read(_DIGEST, before)[0][0]
        if parent != row.parent or (row.version > 1) != bool(parent):
            # Catching up cannot help, so this must not be VersionConflict, which is tried again.
            raise Diverged(
                "The database has gone back to an earlier state, so nothing was stored. "
                "Look at the table, and try again."
            )
        self.must_reach_its_end()
        raise VersionConflict

    def addressed(self, row: Row) -> NewRow:
        return self._id, self._number, self.revision, row

    def holds(self, connection: Connection, row: Row) -> bool:
        found = connection.execute(_ROWS, self._span(row.version, 1))
        return [Row(*each) for each in found] == [row]

    def rows(self, after: int, upto: int | None = None) -> Sequence[Row]:
        # The row before them is read too, to see that the first one follows it.
        last = _LAST_VERSION if upto is None else upto
        first = max(after, 1)
        found = self._database.read(_ROWS, self._span(first, last - first + 1))
        if not (rows := list(starmap(Row, found))):
            self._latest()
            return []
        previous = rows.pop(0) if after > 0 else None
        if previous and not (previous.version == after and previous.is_intact):
            raise self.damaged(after)
        if step := first_damage(rows, previous):
            raise self.damaged(step)
        return rows

    def must_be_whole(self) -> None:
        version, _ = self._latest()
        for after in range(0, version, _AT_A_TIME):
            self.rows(after, after + _AT_A_TIME)
        self.must_reach_its_end()

    def must_reach_its_end(self) -> None:
        """Every table has a first step, and a snapshot shows that its own step was once there."""
        if not (found := self._database.read(_ENDS, {"number": self._number})):
            raise no_such_table(self._id)
        version, least = found[0]
        if version < least:
            raise self.damaged(version + 1)

    def row_with_key(self, seat: str, key: str) -> Row | None:
        if not _is_storable(key):
            return None
        found = self._database.read(_KEYED, {"number": self._number, "seat": seat, "key": key})
        if found and not (row := Row(*found[0])).is_intact:
            raise self.damaged(row.version)
        return row if found else None

    def snapshot(self, upto: int | None = None) -> Snapshot | None:
        last = _LAST_VERSION if upto is None else min(upto, _LAST_VERSION)
        while found := self._database.read(_SNAPSHOT, {"number": self._number, "upto": last}):
            version, state, digest = found[0]
            if digest == _digest_of(snapshot := Snapshot(version, state)):
                return snapshot
            last = version - 1
        return None

    def replace_snapshots(self, snapshots: Sequence[Snapshot]) -> None:
        with suppress(Unavailable), self._database.transaction() as connection:
            # A restore may have cut the log since these were worked out.
            version = connection.scalar(_HEAD, {"number": self._number}) or 0
            connection.execute(_DROP_SNAPSHOTS, {"number": self._number})
            if values := [
                snapshot_values(self._number, s) for s in snapshots if s.version <= version
            ]:
                connection.execute(_ADD_SNAPSHOT, values)

    def rewinds(self) -> Sequence[tuple[int, int]]:
        return [tuple(each) for each in self._database.read(_REWINDS, {"number": self._number})]

    def damaged(self, step: int) -> Damaged:
        return Damaged(
            f"Table {self._id} is damaged at step {step}. "
            f"Whoever runs Tenfold can repair it {remedy(self._database, self._id)}"
        )

    def _span(self, first: int, most: int) -> dict[str, int]:
        first, most = min(first, _LAST_VERSION), min(max(most, 0), _LAST_VERSION)
        return {"number": self._number, "first": first, "most": most}

    def _latest(self) -> tuple[int, int]:
        """The stored version, and the roster's revision. Raises `NoSuchTable`."""
        if not (found := self._database.read(_HEAD, {"number": self._number})):
            raise no_such_table(self._id)
        return found[0][0], found[0][1]


def must_be_storable(row: Row) -> None:
    if row.key is not None and not _is_storable(row.key):
        raise Invalid(f"A key can have at most {KEY_LETTERS} letters, all of them printable.")
    if not row.is_intact:
        raise ValueError("A row gets its digest from Row.after.")


def append_together(database: Database, rows: Sequence[tuple[StoredLog, Row]]) -> bool:
    """Store the next row of each log in one commit, or else none of them, and say which.

    The caller has checked each with `must_be_storable`. `StoredLog.append` tells why one failed.
    """

    def change(connection: Connection) -> bool:
        return insert_rows(database, connection, [each.addressed(row) for each, row in rows])

    def landed(connection: Connection) -> bool:
        held = {each.holds(connection, row) for each, row in rows}
        if (
            len(held) > 1
        ):  # as when one table was deleted since: to answer either way could be wrong
            raise Unavailable("The database was out of reach for a moment. Look at the table.")
        return held.pop()

    return database.write(change, landed)


def parts_of(source: Log, version: int) -> Iterator[Part]:
    """The rows of any log up to a version, and then its snapshots and its preparation."""
    for after in range(0, version, _AT_A_TIME):
        yield from source.rows(after, min(after + _AT_A_TIME, version))
    while snapshot := source.snapshot(version):
        yield snapshot
        version = snapshot.version - 1
    yield from everything_in(source.preparation)


def snapshot_values(number: int, snapshot: Snapshot) -> dict[str, object]:
    return asdict(snapshot) | {"table_number": number, "digest": _digest_of(snapshot)}


def _digest_of(snapshot: Snapshot) -> str:
    text = f"{snapshot.version} {snapshot.state}"
    return hashlib.blake2b(text.encode(errors="surrogatepass"), digest_size=8).hexdigest()


def _is_storable(key: str) -> bool:
    """PostgreSQL takes no NUL in text, and no more than 2.7 kB in an index entry."""
    return len(key) <= KEY_LETTERS and key.isprintable()
