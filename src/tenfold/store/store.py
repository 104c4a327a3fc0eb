"""The store: every table of one installation."""

import time
from collections.abc import Collection
from contextlib import AbstractContextManager
from importlib.util import find_spec
from pathlib import Path
from typing import Any, Self

from msgspec import Struct
from sqlalchemy import Connection, Select, bindparam, case, func, select, update

from tenfold.core.refusal import Unavailable
from tenfold.core.text import printable
from tenfold.store import bulk, format
from tenfold.store.bulk import PRACTICE
from tenfold.store.daily import DailyBackups
from tenfold.store.database import Database, OnChange
from tenfold.store.ids import is_id, new_id, no_such_table
from tenfold.store.location import locate
from tenfold.store.log import StoredLog, parts_of
from tenfold.store.schema import log, tables
from tenfold.store.sqlite import Sqlite
from tenfold.table.log import VersionConflict
from tenfold.table.table import Table

_AT_A_TIME = 1_000

# A table's version is read from its log, so that a command has only one row to write.
_latest = select(log).where(log.c.table_number == tables.c.number).order_by(log.c.version.desc())
_version = _latest.with_only_columns(log.c.version).limit(1).scalar_subquery()
_since_created = case((log.c.time > tables.c.created, log.c.time), else_=tables.c.created)
_played = _latest.with_only_columns(_since_created).limit(1).scalar_subquery().label("played")
_retitled = _latest.with_only_columns(log.c.title).where(log.c.title.is_not(None)).limit(1)
_title = func.coalesce(_retitled.scalar_subquery(), tables.c.title)
_with_id = tables.c.id == bindparam("table_id")
_info = select(
    *tables.c["id", "game"], _title, tables.c.created, _played, func.coalesce(_version, 0)
).where(tables.c.id.is_not(None))
_by_latest = _info.order_by(_played.desc(), tables.c.number.desc())
_is_practice = tables.c.creator.startswith(PRACTICE)

_ALL = _by_latest.where(~_is_practice)
_PRACTICE = _by_latest.where(_is_practice).add_columns(tables.c.creator)
_INFO = _info.where(_with_id)
_NUMBER = select(tables.c.number).where(_with_id)
_CREATOR = select(tables.c.creator).where(_with_id)
_ROSTER = select(tables.c.revision, tables.c.roster).where(_with_id)
_WRITE_ROSTER = update(tables).where(
    _with_id, tables.c.revision == bindparam("previous"), format.IS_PRESENT
)
_HEADS = select(tables.c.id, func.coalesce(_version, 0), tables.c.revision).where(
    tables.c.id.in_(bindparam("ids", expanding=True))
)


class TableInfo(Struct, frozen=True):
    id: str
    game: str
    title: str
    created: float
    played: float
    """The time of its latest command, or of its arrival here if that is later."""
    version: int


class Head(Struct, frozen=True):
    """How far a table's log and roster have got."""

    version: int
    revision: int


class Store:
    """Any thread may call it. Whatever goes wrong with the database raises `Unavailable`."""

    def __init__(self, database: Database) -> None:
        self.database = database
        self.is_postgres = not isinstance(database, Sqlite)
        self._write_roster = database.announcing(_WRITE_ROSTER)
        self._daily = DailyBackups(database, database.file) if database.file else None

    @classmethod
    def open(cls, location: str | None = None, *, create: bool = True) -> Self:
        """Open a file or a URL, setting it up or migrating it if need be.

        Without a location it is `TENFOLD_DB`, or else a file in the user's data folder. Unless
        `create`, a location at which nothing was ever stored raises `NoDatabase`.
        """
        database = _database_at(location)
        try:
            database.make_ready(create=create)
        except BaseException:
            database.close()
            raise
        return cls(database)

    def close(self) -> None:
        try:
            if self._daily:
                self._daily.finish()
        finally:
            self.database.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def ping(self) -> None:
        self.database.must_be_writable()

    def create(
        self, table: Table[Any], *, roster: str = "", creator: str = "", id: str = ""
    ) -> str:
        """Store a copy of a table, whole or not at all, and return its id."""
        title, now = printable(table.state.title), round(time.time(), 3)
        record = bulk.TableRecord(
            id or new_id(), table.game.name, title, printable(creator), now, 0, roster
        )
        bulk.add_table(self.database, record, parts_of(table.log, table.version))
        return record.id

    def delete(self, id: str) -> None:
        if not (is_id(id) and bulk.remove_table(self.database, id)):
            raise no_such_table(id)

    def clear_practice(self, id: str) -> None:
        """Delete a practice table, unless it has become an ordinary one meanwhile."""
        bulk.remove_table(self.database, id, _is_practice)

    def make_ordinary(self, id: str, creator: str) -> None:
        """From now on a practice table is listed, and never cleared."""
        self._find(_NUMBER, id)
        changing = update(tables).where(tables.c.id == id, _is_practice)
        with self.database.transaction() as connection:
            connection.execute(changing, {"creator": printable(creator)})

    def tables(self) -> list[TableInfo]:
        """The most recently played come first."""
        return [TableInfo(*found) for found in self.database.read(_ALL)]

    def practice_tables(self) -> list[tuple[TableInfo, str]]:
        """Each with its creator, in the same order."""
        return [(TableInfo(*found[:-1]), found[-1]) for found in self.database.read(_PRACTICE)]

    def info(self, id: str) -> TableInfo:
        return TableInfo(*self._find(_INFO, id))

    def creator(self, id: str) -> str:
        return str(self._find(_CREATOR, id).creator)

    def count(self, creator: str | None = None) -> int:
        """How many tables there are, in all or by one creator."""
        query = select(func.count(tables.c.id))
        if creator is not None:
            query = query.where(tables.c.creator == printable(creator))
        return int(self.database.read(query)[0][0])

    def log(self, id: str) -> StoredLog:
        """Raises `Damaged` if the log has lost its end. Other damage is found as it is read."""
        found = StoredLog(self.database, id, self._find(_NUMBER, id).number)
        found.must_reach_its_end()
        return found

    def roster(self, id: str) -> tuple[int, str]:
        """The revision and the text of a table's seats."""
        revision, text = self._find(_ROSTER, id)
        return revision, text

    def write_roster(self, id: str, revision: int, text: str) -> None:
        """Raises `VersionConflict` unless `revision` follows the stored one."""
        values = {"table_id": id, "previous": revision - 1, "revision": revision, "roster": text}

        def change(connection: Connection) -> bool:
            return connection.execute(self._write_roster, values).rowcount == 1

        def landed(connection: Connection) -> bool:
            return tuple(connection.execute(_ROSTER, values).first() or ()) == (revision, text)

        if not (is_id(id) and self.database.write(change, landed)):
            self._find(_NUMBER, id)
            raise VersionConflict

    def heads(self, ids: Collection[str]) -> dict[str, Head]:
        """Tables that do not exist are left out."""
        wanted = [id for id in ids if is_id(id)]
        return {
            id: Head(version, revision)
            for start in range(0, len(wanted), _AT_A_TIME)
            for id, version, revision in self.database.read(
                _HEADS, {"ids": wanted[start : start + _AT_A_TIME]}
            )
        }

    def watch(self, on_change: OnChange) -> AbstractContextManager[object]:
        """Hear, on another thread, the id of each table that another `Store` changes.

        None means that any table may have changed. SQLite announces nothing: poll `heads`.
        """
        return self.database.watch(on_change)

    def _find(self, query: Select[Any], id: str) -> Any:
        if not (found := is_id(id) and self.database.read(query, {"table_id": id})):
            raise no_such_table(id)
        return found[0]


def _database_at(location: str | None) -> Database:
    place = locate(location)
    if isinstance(place, Path):
        return Sqlite(place)
    if not find_spec("psycopg"):
        raise Unavailable('PostgreSQL needs an extra: pip install "tenfold[postgres]".')
    from tenfold.store.postgres import Postgres

    return Postgres(place)
