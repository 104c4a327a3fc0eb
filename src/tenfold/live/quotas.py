"""What people without the host key may store: how many tables, and how much in each."""

import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from tenfold.core.refusal import TooLarge
from tenfold.live.config import Limits
from tenfold.live.errors import TooMany
from tenfold.live.rates import Rates
from tenfold.store import PRACTICE, Store
from tenfold.table.log import Damaged, Log, Row, Snapshot

_ROW_BYTES = 200
"""About what a row takes beside its events."""
_ORDINARY_BYTES = 5_000


class Creator(str):
    """Whose quota a table counts against, as the store has it. The host's is empty."""

    @property
    def is_practice(self) -> bool:
        return self.startswith(PRACTICE)

    @property
    def address(self) -> str:
        return self.removeprefix(PRACTICE)


def size_of(row: Row) -> int:
    return _ROW_BYTES + len(row.events.encode()) + len(row.key or "")


class Quotas:
    def __init__(self, store: Store, limits: Limits) -> None:
        self._store = store
        self._limits = limits
        self._lock = threading.Lock()
        self._arriving: list[str] = []

    @contextmanager
    def place(self, creator: str) -> Iterator[None]:
        """Holds a place for a table while it is stored, so that a rush cannot pass a quota."""
        limits = self._limits
        with self._lock:
            arriving = self._arriving.copy()
            self._arriving.append(creator)
        try:
            for holder, count, most in (
                (
                    "address",
                    self._store.count(creator) + arriving.count(creator),
                    limits.address_tables,
                ),
                ("server", self._store.count() + len(arriving), limits.tables),
            ):
                if count >= most:
                    raise TooMany(
                        f"This {holder} has its limit of {most:,} tables. Delete one first."
                    )
            yield
        finally:
            with self._lock:
                self._arriving.remove(creator)


class LimitedLog:
    """A table's log, under the limit that its creator has now."""

    def __init__(
        self, log: Log, table_id: str, creator: Creator, limits: Limits, allowance: Rates
    ) -> None:
        self.creator = creator
        self._log = log
        self._id = table_id
        self._limits = limits
        self._allowance = allowance
        self._counted = self._size = 0

    def append(self, row: Row, snapshot: Snapshot | None = None) -> None:
        if self.creator.is_practice:
            self._append_within_total(row)
        elif self.creator:
            self._append_within_allowance(row, snapshot)
        else:
            self._log.append(row, snapshot)

    def _append_within_total(self, row: Row) -> None:
        """With no snapshot: the log is short enough to replay whole, and rows are all its size."""
        for earlier in self._log.rows(self._counted):  # another server's rows count too
            self._counted, self._size = earlier.version, self._size + size_of(earlier)
        if self._size + size_of(row) > self._limits.guide_bytes:
            raise TooLarge(
                "A practice table has no room for that. To go on, export it from the menu, "
                "and import it on the first page."
            )
        self._log.append(row)

    def _append_within_allowance(self, row: Row, snapshot: Snapshot | None) -> None:
        """The allowance refills all day, and only ordinary moves may use its second half.

        So whatever has been pasted into a table, and however old it is, its group can play on.
        """
        left = self._allowance.left(self._id)
        spare = left - self._allowance.burst / 2
        size = size_of(row)
        with_snapshot = size + (len(snapshot.state.encode()) if snapshot else 0)
        if with_snapshot <= spare:
            size = with_snapshot
        else:
            snapshot = None  # it is only a cache
        if size > (left if size <= _ORDINARY_BYTES else spare):
            raise TooMany(
                "This table has stored a great deal today. Ordinary moves can go on, with a pause "
                "between them. Try anything longer later."
            )
        self._log.append(row, snapshot)
        self._allowance.charge(self._id, size)

    def rows(self, after: int, upto: int | None = None) -> Sequence[Row]:
        return self._log.rows(after, upto)

    def row_with_key(self, seat: str, key: str) -> Row | None:
        return self._log.row_with_key(seat, key)

    def snapshot(self, upto: int | None = None) -> Snapshot | None:
        return self._log.snapshot(upto)

    def rewinds(self) -> Sequence[tuple[int, int]]:
        return self._log.rewinds()

    def replace_snapshots(self, snapshots: Sequence[Snapshot]) -> None:
        if not self.creator.is_practice:
            self._log.replace_snapshots(snapshots)

    def damaged(self, step: int) -> Damaged:
        return self._log.damaged(step)
