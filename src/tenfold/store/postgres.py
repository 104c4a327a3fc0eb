"""What is particular to PostgreSQL. Only this module and the listener need psycopg."""

import logging
import os
import secrets
from collections.abc import Iterable, Sequence
from contextlib import AbstractContextManager
from typing import Any

import msgspec
import psycopg
from sqlalchemy import URL, Text, Update, bindparam, func
from sqlalchemy.sql.elements import NamedColumn

from tenfold.core.refusal import Unavailable
from tenfold.store import database, format
from tenfold.store.database import BUSY, FULL, READ_ONLY, Database, NoDatabase, OnChange
from tenfold.store.listener import CHANNEL, listening

_logger = logging.getLogger("tenfold.store")

_MIGRATION_LOCK = int.from_bytes(b"Tenfold")
_OUT_OF_REACH = "The database cannot be reached. Try again in a moment."
_TYPES = {int: "integer", float: "double precision", str: "text"}
_EXPLANATIONS = {
    "25006": READ_ONLY,
    "40P01": BUSY,
    "42501": "The database's user lacks a permission that Tenfold needs.",
    "42P07": "Another program's tables are in the way. Give Tenfold a database of its own.",
    "53100": FULL,
    "55P03": BUSY,
    "57014": BUSY,
}


class Postgres(Database):
    begin_writing = "BEGIN"
    begin_reading = "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY"
    skip_locked = "FOR KEY SHARE SKIP LOCKED"

    def __init__(self, url: URL) -> None:
        wait = round(database.WAIT_SECONDS * 1000)
        defaults = {
            "application_name": "tenfold",
            "client_encoding": "utf8",
            "connect_timeout": "5",
            # A server that vanishes without a word is noticed within 15 seconds.
            "keepalives_idle": "5",
            "keepalives_interval": "2",
            "keepalives_count": "5",
            "tcp_user_timeout": "15000",
        }
        settings = [f"SET lock_timeout = {wait}", f"SET statement_timeout = {3 * wait}"]
        super().__init__(url.update_query_dict(defaults | dict(url.query)), settings)
        self._sender = secrets.token_hex(8)
        self._passwords = (url.password, url.query.get("password"), os.environ.get("PGPASSWORD"))
        self._starting = True

    def announcing(self, statement: Update) -> Update:
        message = f"{self._sender} " + bindparam("table_id", type_=Text)
        return statement.returning(func.pg_notify(CHANNEL, message))

    def announcing_rows(self, table_ids: Iterable[str]) -> tuple[str, tuple[object, ...]]:
        # Every row says the same, which PostgreSQL delivers once.
        return f"RETURNING pg_notify('{CHANNEL}', %s)", (" ".join([self._sender, *table_ids]),)

    def as_query(
        self, columns: Sequence[NamedColumn[Any]], rows: Sequence[tuple[object, ...]]
    ) -> tuple[str, tuple[object, ...]]:
        # One parameter however many rows, so that the server plans the statement only once.
        fields = ", ".join(
            f"(item ->> {place})::{_TYPES[column.type.python_type]}"
            for place, column in enumerate(columns)
        )
        query = f"SELECT {fields} FROM jsonb_array_elements(%s::jsonb) AS item"
        return query, (msgspec.json.encode(rows).decode(),)

    def watch(self, on_change: OnChange) -> AbstractContextManager[object]:
        def heard(message: str | None) -> None:
            if message is None:
                on_change(None)
                return
            sender, *table_ids = message.split(" ")
            if sender != self._sender:
                for table_id in table_ids:
                    on_change(table_id)

        return listening(self._connect_outside_pool, heard)

    def _connect_outside_pool(self) -> psycopg.Connection[Any]:
        _, arguments = self.engine.dialect.create_connect_args(self.engine.url)
        return psycopg.connect(autocommit=True, **arguments)

    def give_way(self, seconds: float) -> None:
        """Writers of different tables do not wait for each other."""

    def explain(self, error: BaseException) -> str:
        """The server's own words name hosts and users, so after the start they go to the log."""
        detail = str(error).strip().partition("\n")[0]
        for password in filter(None, self._passwords):
            detail = detail.replace(str(password), "***")
        lost = isinstance(error, psycopg.OperationalError | psycopg.InterfaceError)
        fallback = _OUT_OF_REACH if lost else "The database failed."
        plain = _EXPLANATIONS.get(getattr(error, "sqlstate", None) or "", fallback)
        if self._starting:
            return f"{plain} PostgreSQL says: {detail}"
        _logger.warning("PostgreSQL says: %s", detail)
        return plain

    def make_ready(self, *, create: bool) -> None:
        name = "The PostgreSQL database"
        with self.read_transaction() as connection:
            found = format.stored_format(connection, name)
            encoding = connection.exec_driver_sql("SHOW server_encoding").scalar_one()
        if not found and not create:
            raise NoDatabase(f"{name} holds nothing of Tenfold's. Check TENFOLD_DB.")
        if encoding not in ("UTF8", "SQL_ASCII"):
            raise Unavailable(f"{name} is in {encoding}. Create one with the encoding UTF8.")
        if found < format.FORMAT:
            with self._transaction_in_any_format() as connection:
                # A migration may take far longer than a command, and so may waiting for one.
                connection.exec_driver_sql("SET LOCAL statement_timeout = '10min'")
                connection.exec_driver_sql("SET LOCAL lock_timeout = '1min'")
                connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})")
                if format.stored_format(connection, name) < format.FORMAT:
                    format.migrate(connection)
        self._starting = False
