"""Keeping a SQLite file whole by itself, and noticing when it is taken away.

SQLite commits to a `-wal` file, and a checkpoint copies that into the database file.

Before 3.51.3, SQLite can corrupt the file if a checkpoint starts on a WAL that is already fully
copied while another connection, finding it so, starts it afresh (the WAL-reset bug). So automatic
checkpoints are off, ours take turns under a lock that all processes share, and each begins with a
write of its own: it never meets a WAL that is fully copied.
"""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from filelock import FileLock

from tenfold.core.refusal import Unavailable
from tenfold.store import database

DURABLE = (
    "PRAGMA synchronous = FULL",
    "PRAGMA fullfsync = ON",  # on macOS, a plain fsync leaves the data in the drive's cache
    "PRAGMA wal_autocheckpoint = 0",
)
REPLACED = (
    "The database file has been replaced or deleted since Tenfold opened it, so nothing can be "
    "stored. Start Tenfold again."
)
_READER_SECONDS = 0.05
"""How long a checkpoint waits for other connections. Moves wait for it meanwhile."""

_Stamp = tuple[str, int]
"""The row of `checkpoints`."""


class SqliteFile:
    """Nothing is checked before `open`."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._wal = Path(f"{path}-wal")
        self._lock = FileLock(f"{path}-lock", mode=0o600)
        self._connection: sqlite3.Connection | None = None
        self._inode: tuple[int, int] | None = None
        self._seen: tuple[int, int, int] | None = None
        """The file's size and times when its stamp was last read."""
        self._stamp: _Stamp | None = None
        self._is_overwritten = False

    def open(self) -> None:
        found = self._path.stat()
        self._connection = sqlite3.connect(
            self._path, timeout=database.WAIT_SECONDS, isolation_level=None, check_same_thread=False
        )
        try:
            for setting in (*DURABLE, f"PRAGMA busy_timeout = {_READER_SECONDS * 1000:.0f}"):
                self._connection.execute(setting)
        except sqlite3.Error as error:
            raise Unavailable(f"The database failed ({error}).") from None
        self._inode = found.st_dev, found.st_ino
        self.must_not_be_overwritten()

    def close(self) -> None:
        if self._connection:
            self._connection.close()
        self._connection = self._inode = None

    def has_wal(self) -> bool:
        try:
            return self._wal.stat().st_size > 0
        except OSError:
            return False

    def must_be_in_place(self) -> None:
        if self._inode and not self._status():
            raise Unavailable(REPLACED)
        self.must_not_be_overwritten()

    def must_not_be_overwritten(self) -> None:
        """`cp` writes into the same inode, so there only the contents tell."""
        if not self._is_overwritten and (status := self._status()) and status != self._seen:
            with self._locked():
                self._look_inside()
        if self._is_overwritten:
            raise Unavailable(REPLACED)

    def checkpoint(self, *, empty: bool) -> bool:
        """Whether the WAL is now empty. The caller keeps this process's writers out."""
        if not self._connection:
            return True
        with self._locked():
            if not self._is_overwritten and self._status() not in (None, self._seen):
                self._look_inside()
            if self._is_overwritten:
                self._discard_wal()
                return True
            # Beside a file that has taken this one's place, a WAL with anything in it is damage.
            mode = "TRUNCATE" if empty or not self._status() else "RESTART"
            try:
                self._connection.execute("UPDATE checkpoints SET number = number + 1")
                ((is_busy, _, _),) = self._connection.execute(f"PRAGMA wal_checkpoint({mode})")
            except sqlite3.Error:
                return False  # locked or full, which whoever writes next is told
            if self._status():
                self._look_inside()
            return mode == "TRUNCATE" and not is_busy

    def _status(self) -> tuple[int, int, int] | None:
        """None unless the path leads to the file that was opened."""
        try:
            found = self._path.stat()
        except OSError:
            return None
        if (found.st_dev, found.st_ino) != self._inode:
            return None
        return found.st_size, found.st_mtime_ns, found.st_ctime_ns

    def _look_inside(self) -> None:
        """Another process's checkpoint raises the stamp. Only a copy lowers or changes it."""
        status, known = self._status(), self._stamp
        try:
            stamp = self._read_stamp()
        except sqlite3.Error:
            if known:
                raise Unavailable(REPLACED) from None
            stamp = None  # a crash cut a checkpoint short, and the WAL has the rest
        if known and not (stamp and stamp[0] == known[0] and stamp[1] >= known[1]):
            self._is_overwritten = True
        else:
            self._seen, self._stamp = status, stamp

    def _read_stamp(self) -> _Stamp | None:
        """From the file alone, without its WAL. Python's `open` would drop SQLite's locks."""
        with closing(sqlite3.connect(f"{self._path.as_uri()}?immutable=1", uri=True)) as alone:
            # A checkpoint that a reader held back can leave the file shorter than its header says.
            # SQLite takes that for damage, except with this setting.
            alone.execute("PRAGMA writable_schema = ON")
            if not alone.execute("PRAGMA table_info(checkpoints)").fetchall():
                return None
            stamp: _Stamp | None = alone.execute("SELECT file, number FROM checkpoints").fetchone()
            return stamp

    def _discard_wal(self) -> None:
        """Its pages belong to the old contents, and closing would write them into the new."""
        with suppress(OSError):
            os.truncate(self._wal, 0)
            self._wal.unlink()
            Path(f"{self._path}-shm").unlink()

    @contextmanager
    def _locked(self) -> Iterator[None]:
        try:
            self._lock.acquire(timeout=database.WAIT_SECONDS, poll_interval=0.002)
        except TimeoutError:
            raise Unavailable(database.BUSY) from None
        except OSError as error:
            raise Unavailable(f"The database cannot be locked ({error.strerror}).") from None
        try:
            yield
        finally:
            self._lock.release()
