"""Talking to a database: bounded waits, plain failures and a pool that heals."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path
from typing import Any, ClassVar, TypeVar

from sqlalchemy import URL, Connection, Engine, Executable, Update, create_engine, event
from sqlalchemy.exc import DBAPIError, IntegrityError, TimeoutError
from sqlalchemy.sql.elements import NamedColumn

from tenfold.core.refusal import Unavailable
from tenfold.store import format

WAIT_SECONDS = 5.0
"""The longest wait for a connection or a lock."""
_CONNECTIONS = 10

BUSY = "The database is busy or locked by another program. Try again in a moment."
FULL = "The database's disk is full, so nothing was stored. Free some space and try again."
READ_ONLY = "The database is read-only, so nothing was stored."
CORRUPT = (
    "The database file is damaged. Move it aside, and run `tenfold restore` to list the backups "
    "that Tenfold has kept."
)

OnChange = Callable[[str | None], None]
Work = Callable[[Connection], bool]

_T = TypeVar("_T")


class NoDatabase(Unavailable):
    """Nothing has been stored at a location, and the caller asked not to set it up."""


class Corrupt(Unavailable):
    """The database cannot read a part of its own file. Other parts may be whole."""


class Database(ABC):
    """Connections are in autocommit: a lone statement is a transaction, in one round trip."""

    begin_writing: ClassVar[str]
    begin_reading: ClassVar[str]
    writers: ClassVar[int] = _CONNECTIONS
    """How many threads should write. More would race for a lock, and one could lose for ever."""
    skip_locked: ClassVar[str] = ""
    """Ends a query that should leave out rows which others have locked, and not wait for them."""
    file: Path | None = None
    """Where it is, if it is one file."""

    def __init__(self, url: URL, settings: Sequence[str], **connect_args: object) -> None:
        self.engine = new_engine(url, settings, connect_args)
        self.on_write: Callable[[], None] = lambda: None

    def close(self) -> None:
        self.engine.dispose()

    def must_be_writable(self) -> None:
        """Refuse a database that is no longer the one that was opened."""
        if not self.read(format.STILL_PRESENT)[0][0]:
            raise Unavailable(format.MIGRATED_AWAY)

    def read(self, query: Executable, values: Mapping[str, object] | None = None) -> Sequence[Any]:
        def fetch(connection: Connection) -> Sequence[Any]:
            return connection.execute(query, values).all()

        with self.plain_failures():
            connection, rows = self._connect_for(fetch, fetch)
            connection.close()
            return rows

    def write(self, change: Work, landed: Work) -> bool:
        """Whether `change` took effect. It did not if it broke a constraint.

        A connection can be lost after a commit and before its answer. The change then fails when
        it is tried again, and `landed` says whether the first try is the reason.
        """

        def attempt(connection: Connection) -> bool:
            try:
                return change(connection)
            except IntegrityError:
                connection.rollback()
                return False

        with self.plain_failures(), self.turn_to_write():
            connection, done = self._connect_for(attempt, lambda new: attempt(new) or landed(new))
            connection.close()
        if done:
            self.on_write()
        else:
            self.must_be_writable()
        return done

    @contextmanager
    def transaction(self) -> Iterator[Connection]:
        """Several changes that are stored together or not at all."""
        with self._transaction_in_any_format() as connection:
            if not connection.scalar(format.STILL_PRESENT):
                raise Unavailable(format.MIGRATED_AWAY)
            yield connection
        self.on_write()

    @contextmanager
    def _transaction_in_any_format(self) -> Iterator[Connection]:
        with self.plain_failures(), self.turn_to_write(), self._begun(self.begin_writing) as inside:
            yield inside
            inside.commit()

    @contextmanager
    def read_transaction(self) -> Iterator[Connection]:
        """The whole database as it stands at one moment, while others go on writing."""
        with self.plain_failures(), self._begun(self.begin_reading) as connection:
            yield connection

    @contextmanager
    def plain_failures(self) -> Iterator[None]:
        try:
            yield
        except TimeoutError:
            raise Unavailable(BUSY) from None
        except DBAPIError as error:
            reason = self.explain(error.orig or error)
            raise (Corrupt if reason == CORRUPT else Unavailable)(reason) from None

    def _begun(self, begin: str) -> Connection:
        def start(connection: Connection) -> None:
            connection.exec_driver_sql(begin)

        return self._connect_for(start, start)[0]

    def _connect_for(
        self, work: Callable[[Connection], _T], again: Callable[[Connection], _T] | None
    ) -> tuple[Connection, _T]:
        """One dead connection retires the whole pool, so a second try gets a new one."""
        connection = self.engine.connect()
        try:
            return connection, work(connection)
        except BaseException as error:
            connection.close()
            if again and isinstance(error, DBAPIError) and error.connection_invalidated:
                return self._connect_for(again, None)
            raise

    def turn_to_write(self) -> AbstractContextManager[object]:
        return nullcontext()

    def announcing(self, statement: Update) -> Update:
        """The statement, made to wake watchers when it commits. Its values need a `table_id`."""
        return statement

    def announcing_rows(self, table_ids: Iterable[str]) -> tuple[str, tuple[object, ...]]:
        """The SQL and the parameters that end an insert into these tables' logs, likewise."""
        return "", ()

    def watch(self, on_change: OnChange) -> AbstractContextManager[object]:
        return nullcontext()

    @abstractmethod
    def as_query(
        self, columns: Sequence[NamedColumn[Any]], rows: Sequence[tuple[object, ...]]
    ) -> tuple[str, tuple[object, ...]]:
        """The SQL and the parameters of a query that gives these rows."""

    @abstractmethod
    def give_way(self, seconds: float) -> None:
        """Let others write, after a part of a long job that took this long."""

    @abstractmethod
    def explain(self, error: BaseException) -> str:
        """The driver's error in words that any player may be shown."""

    @abstractmethod
    def make_ready(self, *, create: bool) -> None:
        """Bring the database to the latest format, or refuse it and leave it as it is."""


def new_engine(url: URL, settings: Sequence[str], connect_args: Mapping[str, object]) -> Engine:
    engine = create_engine(
        url,
        connect_args=dict(connect_args),
        isolation_level="AUTOCOMMIT",
        pool_size=_CONNECTIONS,
        max_overflow=0,
        pool_timeout=WAIT_SECONDS,
        pool_use_lifo=True,
        hide_parameters=True,
    )

    @event.listens_for(engine, "connect")
    def configure(driver_connection: Any, _: object) -> None:
        for setting in settings:
            driver_connection.execute(setting)

    return engine
