"""Whom tables wait for. It outlives a server, and lets only one of several send each signal."""

from msgspec import Struct
from msgspec.structs import asdict
from sqlalchemy import Connection, func, insert, literal, select, update

from tenfold.store.database import Database
from tenfold.store.schema import log, tables, waits

_latest = select(func.max(log.c.version)).where(log.c.table_number == waits.c.table_number)
_IDS = select(tables.c.id).join_from(waits, tables).where(tables.c.id.is_not(None))


class WaitRecord(Struct, frozen=True):
    text: str
    version: int | None
    """The table needs a look once its log is past this. None: never for that reason."""
    due: float | None
    """It needs a look at this time in any case."""


class StoredWaits:
    def __init__(self, database: Database, table_id: str) -> None:
        self._database = database
        self._number = select(tables.c.number).where(tables.c.id == table_id)
        self._own = waits.c.table_number == self._number.scalar_subquery()

    def read(self) -> WaitRecord | None:
        found = self._database.read(select(*waits.c["text", "version", "due"]).where(self._own))
        return WaitRecord(*found[0]) if found else None

    def write(self, before: WaitRecord | None, record: WaitRecord) -> bool:
        """False if another server has written since `before` was read."""
        values = asdict(record)
        row = self._number.add_columns(*(literal(v, waits.c[k].type) for k, v in values.items()))
        statement = (
            update(waits).where(self._own, waits.c.text == before.text).values(values)
            if before
            else insert(waits).from_select(["table_number", *values], row)
        )
        counted = statement.execution_options(preserve_rowcount=True)

        def change(connection: Connection) -> bool:
            return connection.execute(counted).rowcount == 1

        # Another server writes the same text. In doubt, a lost signal is better than two.
        return self._database.write(change, lambda _: False)


def needing_a_look(database: Database, now: float) -> list[str]:
    """The tables that have a signal due, or have moved on with no server watching."""
    wanted = (waits.c.due <= now) | (waits.c.version < _latest.scalar_subquery())
    return [id for (id,) in database.read(_IDS.where(wanted))]
