"""A job that only one of a database's servers may do at a time."""

import secrets
import threading
import time

from sqlalchemy import Connection, insert, select, update

from tenfold.store.database import Database
from tenfold.store.schema import leases


class Lease:
    """Its holder stamps it again and again. Another takes it once the stamp has stood still.

    No two servers' clocks are compared, so they need not agree.
    """

    def __init__(self, database: Database, name: str, seconds: float = 0) -> None:
        self._database = database
        self._name = name
        self._seconds = seconds
        self._holder = secrets.token_hex(8)
        self._seen, self._seen_at = "", time.monotonic()
        self._in_use = threading.Lock()
        """So that a release waits for a renewal that is under way."""

    def note(self) -> str:
        """What the holder tells the other servers. Empty if nobody holds it."""
        found = self._database.read(select(leases.c.note).where(leases.c.name == self._name))
        return str(found[0].note) if found else ""

    def hold(self, note: str = "") -> bool:
        """Take or renew it, and say whether this server has it now."""
        with self._in_use:
            stamp = self._stamp()
            if stamp and not stamp.startswith(self._holder):
                if stamp != self._seen:
                    self._seen, self._seen_at = stamp, time.monotonic()
                if time.monotonic() - self._seen_at < self._seconds:
                    return False
            return self._write(stamp, self._holder + secrets.token_hex(4), note)

    def release(self) -> None:
        with self._in_use:
            if (stamp := self._stamp()) and stamp.startswith(self._holder):
                self._write(stamp, "", "")

    def _stamp(self) -> str | None:
        found = self._database.read(select(leases.c.stamp).where(leases.c.name == self._name))
        return str(found[0].stamp) if found else None

    def _write(self, before: str | None, stamp: str, note: str) -> bool:
        named, values = leases.c.name == self._name, {"stamp": stamp, "note": note}
        statement = (
            insert(leases).values(name=self._name)
            if before is None
            else update(leases).where(named, leases.c.stamp == before)
        )

        def change(connection: Connection) -> bool:
            return connection.execute(statement, values).rowcount != 0

        def landed(connection: Connection) -> bool:
            return bool(connection.scalar(select(leases.c.stamp).where(named)) == stamp)

        return self._database.write(change, landed)
