"""One table's log in a database."""

from collections.abc import Sequence

from msgspec.structs import asdict
from sqlalchemy import Connection, Insert, Integer, bindparam, exists, func, insert, select

from tenfold.core.refusal import Invalid, Unavailable
from tenfold.store.database import Database
from tenfold.store.ids import no_such_table
from tenfold.store.schema import log, snapshots, tables
from tenfold.table.log import Damaged, Overtaken, Row, Snapshot

KEY_LETTERS = 500
_LAST_VERSION = 2**31 - 1

ROW_COLUMNS = [log.c[name] for name in Row.__struct_fields__ if name in log.c]

# The statements are built once: building one costs more than running it.
_number = bindparam("number", type_=Integer)
_visible = (tables.c.number == _number) & tables.c.id.is_not(None)
_in_log = log.c.table_number == _number
_head = select(func.coalesce(func.max(log.c.version), 0)).where(_in_log).scalar_subquery()
_new = {column.name: bindparam(column.name, type_=column.type) for column in ROW_COLUMNS}
_as_seated = tables.c.revision == func.coalesce(
    bindparam("seating", type_=Integer), tables.c.revision
)

APPEND = (
    insert(log)
    .from_select(
        ["table_number", *_new],
        # Only the very next version goes in, so no reader ever meets a gap.
        select(_number, *_new.values()).where(_visible, _head + 1 == _new["version"], _as_seated),
    )
    .execution_options(preserve_rowcount=True)
)
_ADD_SNAPSHOT = insert(snapshots)
_HEAD = select(_head, tables.c.revision).where(_visible)
_ROWS = (
    select(*ROW_COLUMNS)
    .where(_in_log, log.c.version > bindparam("after"), log.c.version <= bindparam("upto"))
    .where(exists().where(_visible))
    .order_by(log.c.version)
)
_KEYED = select(*ROW_COLUMNS).where(_in_log, log.c.seat == _new["seat"], log.c.key == _new["key"])
_REWINDS = (
    select(log.c.version, log.c.rewind)
    .where(_in_log, log.c.rewind.is_not(None))
    .order_by(log.c.version)
)
_SNAPSHOT = (
    select(snapshots.c.version, snapshots.c.state)
    .where(snapshots.c.table_number == _number, snapshots.c.version <= bindparam("upto"))
    .order_by(snapshots.c.version.desc())
    .limit(1)
)


class Reseated(Exception):
    """The table's seats have changed since the writer read them, so nothing was stored."""


class StoredLog:
    """Once its table is deleted, appending or reading rows raises `NoSuchTable`."""

    def __init__(self, database: Database, append: Insert, id: str, number: int) -> None:
        self._database = database
        self._append = append
        self._id = id
        self._number = number
        self.revision: int | None = None
        """If set, a row goes in only while this is the revision of the table's roster."""

    def append(self, row: Row, snapshot: Snapshot | None = None) -> None:
        if row.key is not None and not _is_storable(row.key):
            raise Invalid(f"A key can have at most {KEY_LETTERS} letters, all of them printable.")
        values = asdict(row) | {
            "number": self._number,
            "table_id": self._id,
            "seating": self.revision,
        }

        def change(connection: Connection) -> bool:
            if snapshot:
                connection.exec_driver_sql(self._database.begin_writing)
            added = connection.execute(self._append, values).rowcount == 1
            if snapshot and added:
                connection.execute(_ADD_SNAPSHOT, asdict(snapshot) | {"table_number": self._number})
                connection.commit()
            return added

        def landed(connection: Connection) -> bool:
            found = connection.execute(_ROWS, self._span(row.version - 1, row.version))
            return [Row(*each) for each in found] == [row]

        if self._database.write(change, landed):
            return
        version, revision = self._latest()
        if self.revision not in (None, revision):
            raise Reseated
        if row.version > version + 1:
            # Catching up cannot help, so this must not be Overtaken, which is tried again.
            raise Unavailable(
                "The database has gone back to an earlier state. Open the table again."
            )
        raise Overtaken

    def rows(self, after: int, upto: int | None = None) -> Sequence[Row]:
        found = self._database.read(_ROWS, self._span(after, upto))
        if not found:
            self._latest()
        return [Row(*each) for each in found]

    def row_with_key(self, seat: str, key: str) -> Row | None:
        if not _is_storable(key):
            return None
        found = self._database.read(_KEYED, {"number": self._number, "seat": seat, "key": key})
        return Row(*found[0]) if found else None

    def snapshot(self, upto: int | None = None) -> Snapshot | None:
        found = self._database.read(_SNAPSHOT, self._span(0, upto))
        return Snapshot(*found[0]) if found else None

    def replace_snapshots(self, snapshots: Sequence[Snapshot]) -> None:
        """Stored from format 2 on."""

    def rewinds(self) -> Sequence[tuple[int, int]]:
        return [tuple(each) for each in self._database.read(_REWINDS, {"number": self._number})]

    def damaged(self, step: int) -> Damaged:
        return Damaged(f"Table {self._id} is damaged at step {step}.")

    def _span(self, after: int, upto: int | None) -> dict[str, int]:
        last = _LAST_VERSION if upto is None else min(upto, _LAST_VERSION)
        return {"number": self._number, "after": min(after, _LAST_VERSION), "upto": last}

    def _latest(self) -> tuple[int, int]:
        """The stored version, and the roster's revision. Raises `NoSuchTable`."""
        if not (found := self._database.read(_HEAD, {"number": self._number})):
            raise no_such_table(self._id)
        return found[0][0], found[0][1]


def _is_storable(key: str) -> bool:
    """PostgreSQL takes no NUL in text, and no more than 2.7 kB in an index entry."""
    return len(key) <= KEY_LETTERS and key.isprintable()
