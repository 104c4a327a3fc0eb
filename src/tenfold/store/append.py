"""Adding the next row to one table's log, or to many tables' logs in one commit.

The statement is plain SQL, since its size varies and SQLAlchemy would compile and keep each size.
"""

from collections.abc import Sequence

from msgspec.structs import astuple
from sqlalchemy import Connection

from tenfold.store import format
from tenfold.store.database import Database
from tenfold.store.schema import log
from tenfold.table.log import Row

MOST_ROWS = 64
"""Before 3.32, SQLite takes no more than 999 values in a statement."""

ROW_COLUMNS = [log.c[name] for name in Row.__struct_fields__]

NewRow = tuple[str, int, int | None, Row]
"""A table's id and number, the revision that its roster must have if any, and the row."""

_GIVEN = [log.c.table_number, log.c.version.label("revision"), *ROW_COLUMNS]
_STORED = ", ".join(f'"{column.name}"' for column in (log.c.table_number, *ROW_COLUMNS))
_LAST = "FROM log WHERE log.table_number = given.table_number ORDER BY log.version DESC LIMIT 1"

# A row goes in only on top of the very step that its writer had seen.
_APPEND = f"""
INSERT INTO log ({_STORED})
WITH given ({", ".join(f'"{column.name}"' for column in _GIVEN)}) AS ({{given}})
SELECT {_STORED} FROM given
WHERE {format.IS_PRESENT} AND NOT EXISTS (
    SELECT 1 FROM given
    WHERE given.version <> 1 + coalesce((SELECT log.version {_LAST}), 0)
    OR given.parent <> coalesce((SELECT log.digest {_LAST}), '')
    OR NOT coalesce((
        SELECT tables.id IS NOT NULL AND tables.revision = coalesce(given.revision, tables.revision)
        FROM tables WHERE tables.number = given.table_number {{lock}}
    ), 1 = 0)
)
{{announce}}
"""


def insert_rows(database: Database, connection: Connection, rows: Sequence[NewRow]) -> bool:
    """Whether they went in: all of them do, or none. Each must be for another table."""
    # In one order, so that two servers' statements cannot deadlock.
    ordered = sorted(rows, key=lambda each: each[1])
    values = [(number, revision, *astuple(row)) for _, number, revision, row in ordered]
    given, parameters = database.as_query(_GIVEN, values)
    announce, announced = database.announcing_rows(id for id, *_ in rows)
    statement = _APPEND.format(
        given=given,
        lock=database.skip_locked if len(rows) > 1 else "",  # one table must not hold up the rest
        announce=announce,
    )
    return connection.exec_driver_sql(statement, parameters + announced).rowcount == len(rows)
