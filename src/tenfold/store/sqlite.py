"""What is particular to SQLite."""

import os
import sqlite3
import threading
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from itertools import chain
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Executable, NullPool, create_engine, event
from sqlalchemy.exc import OperationalError
from sqlalchemy.sql.elements import NamedColumn

from tenfold._files import atomic_draft
from tenfold.core.refusal import Unavailable
from tenfold.store import database, format
from tenfold.store.database import BUSY, CORRUPT, FULL, READ_ONLY, Database, NoDatabase
from tenfold.store.deferred import Deferred
from tenfold.store.location import backups_folder, unused_name
from tenfold.store.sqlite_file import DURABLE, SqliteFile

_APPLICATION_ID = int.from_bytes(b"TenF")
_SETTINGS = (
    *DURABLE,
    "PRAGMA foreign_keys = ON",
    "PRAGMA journal_size_limit = 67108864",  # the WAL shrinks again after a burst of writing
)
_CHECKPOINT_SECONDS = 1.0
_EXPLANATIONS = {
    sqlite3.SQLITE_BUSY: BUSY,
    sqlite3.SQLITE_LOCKED: BUSY,
    sqlite3.SQLITE_FULL: FULL,
    sqlite3.SQLITE_READONLY: READ_ONLY,
    sqlite3.SQLITE_IOERR: "The database's disk is full or failing. Check it and try again.",
    sqlite3.SQLITE_CORRUPT: CORRUPT,
    sqlite3.SQLITE_NOTADB: "The file is not a Tenfold database, and was left untouched.",
    sqlite3.SQLITE_CANTOPEN: "The database cannot be opened. It must be a file you can write to.",
}

# Closing any handle on a file drops the process's locks on it, SQLite's among them.
_creating = threading.Lock()


class Sqlite(Database):
    begin_writing = "BEGIN IMMEDIATE"
    begin_reading = "BEGIN"
    writers = 2  # one decides its command while the other's goes to the disk

    def __init__(self, path: Path) -> None:
        url = URL.create("sqlite", database=str(path))
        super().__init__(url, _SETTINGS, timeout=database.WAIT_SECONDS)
        self.file = self._path = path
        self._writer = threading.Lock()
        self._file = SqliteFile(path)
        self._checkpoint = Deferred(self._fold_in_wal, lambda: _CHECKPOINT_SECONDS)
        self._was_written = False
        event.listen(self.engine, "do_connect", lambda *_: self._file.must_be_in_place())
        event.listen(self.engine, "connect", _read_any_text)

    def close(self) -> None:
        self._was_written = False
        self._checkpoint.finish()
        super().close()
        self._file.close()

    def read(self, query: Executable, values: Mapping[str, object] | None = None) -> Sequence[Any]:
        # A file that was deleted can still be read, so its tables can still be exported.
        self._file.must_not_be_overwritten()
        return super().read(query, values)

    def must_be_writable(self) -> None:
        self._file.must_be_in_place()
        super().must_be_writable()

    @contextmanager
    def turn_to_write(self) -> Iterator[None]:
        with self._write_lock():
            self._file.must_be_in_place()
            try:
                yield
            finally:
                self._was_written = True
                self._checkpoint.request()
            self._file.must_be_in_place()  # or what went into the old file would be acknowledged

    @contextmanager
    def _write_lock(self) -> Iterator[None]:
        """SQLite's own way to wait is to sleep and look again, which wastes the time between."""
        if not self._writer.acquire(timeout=database.WAIT_SECONDS):
            raise Unavailable(BUSY)
        try:
            yield
        finally:
            self._writer.release()

    def _fold_in_wal(self) -> None:
        """While play goes on the WAL is reused, which is quicker. Once it pauses, it is emptied."""
        with self._write_lock():
            is_idle, self._was_written = not self._was_written, False
            if not self._file.checkpoint(empty=is_idle):
                self._checkpoint.request()

    def as_query(
        self, columns: Sequence[NamedColumn[Any]], rows: Sequence[tuple[object, ...]]
    ) -> tuple[str, tuple[object, ...]]:
        # Not as JSON: SQLite may read a time back a last digit off, and fail its row's digest.
        one = f"({', '.join('?' * len(columns))})"
        return f"VALUES {', '.join([one] * len(rows))}", tuple(chain.from_iterable(rows))

    def give_way(self, seconds: float) -> None:
        time.sleep(seconds)

    def explain(self, error: BaseException) -> str:
        return _EXPLANATIONS.get(_code(error), f"The database failed ({error}).")

    def make_ready(self, *, create: bool) -> None:
        try:
            if create:
                self._create_file()
            with self.plain_failures():
                found = self._peek_at_format() if os.path.lexists(self._path) else 0
                if not found and not create:
                    raise NoDatabase("There is no Tenfold database here. Check TENFOLD_DB.")
                self._switch_to_wal()
            if found < format.FORMAT:
                self._migrate()
            self._file.open()
            if self._file.has_wal():  # from the migration, or from a process that was killed
                self._fold_in_wal()
        except Unavailable as failure:
            raise type(failure)(f"{self._path}: {failure.message}") from None

    def _create_file(self) -> None:
        try:
            with _creating:
                self._path.touch(mode=0o600, exist_ok=False)
        except FileExistsError:
            pass
        except FileNotFoundError:
            raise Unavailable("Its folder does not exist. Make the folder first.") from None
        except OSError as error:
            raise Unavailable(f"The database cannot be made ({error.strerror}).") from None

    def _peek_at_format(self) -> int:
        # On closing, a writable connection folds a leftover WAL into the file, and a read-only one
        # leaves a new WAL behind. So choose the kind that changes nothing.
        mode = "ro" if Path(f"{self._path}-wal").exists() else "rw"
        uri = f"{self._path.as_uri()}?mode={mode}"
        engine = create_engine(
            "sqlite://",
            creator=lambda: sqlite3.connect(uri, timeout=database.WAIT_SECONDS, uri=True),
            poolclass=NullPool,
        )
        with engine.connect() as connection:
            connection.exec_driver_sql(self.begin_reading)
            return self._format(connection)

    def _format(self, connection: Connection) -> int:
        owner, number, parts = connection.exec_driver_sql(
            "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master) "
            "FROM pragma_application_id, pragma_user_version"
        ).one()
        if owner != _APPLICATION_ID and (owner or number or parts):
            raise Unavailable("This is another program's database, and was left untouched.")
        if number > format.FORMAT:
            raise format.from_newer_tenfold(str(self._path))
        return format.stored_format(connection, str(self._path))

    def _switch_to_wal(self) -> None:
        """SQLite does not wait for this lock by itself."""
        deadline = time.monotonic() + database.WAIT_SECONDS
        while True:
            try:
                with self.engine.connect() as connection:
                    connection.exec_driver_sql("PRAGMA journal_mode = WAL").close()
                return
            except OperationalError as error:
                if _code(error.orig) != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                    raise
                time.sleep(0.01)

    def _migrate(self) -> None:
        with self._transaction_in_any_format() as connection:
            if (found := self._format(connection)) == format.FORMAT:
                return  # another process got here first
            if found:
                self._keep_copy()
            format.migrate(connection)
            connection.exec_driver_sql(f"PRAGMA application_id = {_APPLICATION_ID}")
            connection.exec_driver_sql(f"PRAGMA user_version = {format.FORMAT}")

    def _keep_copy(self) -> None:
        """The whole file, damage and all, as the older Tenfold can open it. Nobody is writing."""
        folder = backups_folder(self._path)
        try:
            folder.mkdir(mode=0o700, exist_ok=True)
            copy = unused_name(folder / f"before-format-{format.FORMAT}.db")
            with (
                atomic_draft(copy, private=True) as (draft, _),
                closing(sqlite3.connect(self._path)) as old,
                closing(sqlite3.connect(draft)) as new,
            ):
                old.backup(new)
        except (OSError, sqlite3.Error) as error:
            raise Unavailable(
                f"It needs migrating, but no copy of it can be kept in {folder} ({error}). "
                "It was left as it is."
            ) from None


def _read_any_text(connection: sqlite3.Connection, _: object) -> None:
    """Bytes that are not UTF-8 then fail their row's digest, and not the whole query."""
    connection.text_factory = lambda data: data.decode("utf-8", "surrogateescape")


def _code(error: BaseException | None) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF
