"""What people without the host key may store: how many tables, and how much in each."""

import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from tenfold.core.refusal import TooLarge
from tenfold.live import keys
from tenfold.live.config import Limits
from tenfold.live.errors import TooMany
from tenfold.live.rates import Rates
from tenfold.store import PRACTICE, Store
from tenfold.table.log import Damaged, Log, MemoryLog, Row, Snapshot
from tenfold.table.preparation.documents import Document, Kind, Listing, Preparation, everything_in
from tenfold.table.table import Table

_ROW_BYTES = 200
"""About what a row takes beside its events."""
_ORDINARY_BYTES = 5_000
_PRACTICE_FULL = (
    "A practice table has no room for that. To go on, export it from the menu, "
    "and import it on the first page."
)
_FULL_TODAY = (
    "This table has stored a great deal today. Ordinary moves can go on, with a pause "
    "between them. Try anything longer later."
)


class Creator(str):
    """Whose quota a table counts against, as the store has it. The host's is empty."""

    @classmethod
    def at(cls, address: str, host_key: str) -> "Creator":
        """A visitor. The store keeps no addresses, so this stands for theirs."""
        return cls(keys.derived(host_key, f"creator {address}"))

    @property
    def is_practice(self) -> bool:
        return self.startswith(PRACTICE)

    @property
    def practising(self) -> "Creator":
        """The same visitor, as the creator of a practice table."""
        return Creator(PRACTICE + self)

    @property
    def visitor(self) -> "Creator":
        """The same visitor, as the creator of an ordinary table."""
        return Creator(self.removeprefix(PRACTICE))


HOST = Creator()


def _size_of(part: Row | Snapshot | None) -> int:
    if isinstance(part, Row):
        return _ROW_BYTES + len(part.events.encode()) + len(part.key or "")
    return len(part.state.encode()) if part else 0


def stored_size(table: Table[Any]) -> int:
    """What a table that is still in memory will take in the store."""
    snapshots = table.log.snapshots if isinstance(table.log, MemoryLog) else []
    prepared = sum(_ROW_BYTES + each.size for each in everything_in(table.log.preparation))
    return sum(map(_size_of, table.log.rows(0))) + sum(map(_size_of, snapshots)) + prepared


class Quotas:
    """None of these binds the host. Any thread may call them."""

    def __init__(self, store: Store, limits: Limits) -> None:
        self.table_bytes = Rates.daily(limits.table_bytes)
        self._uploads = Rates.daily(limits.address_bytes)
        self._store = store
        self._limits = limits
        self._lock = threading.Lock()
        self._arriving: list[str] = []

    def accept_upload(self, creator: Creator, size: int) -> None:
        if creator and self._uploads.left(creator) < size:
            raise TooMany("This address has uploaded a great deal today. Try again later.")
        self.charge_upload(creator, size)

    def charge_upload(self, creator: Creator, size: int) -> None:
        self._uploads.charge(creator, size)

    @contextmanager
    def reserving_table(self, creator: Creator) -> Iterator[None]:
        """Counts a table while it is being stored, so that a rush cannot pass a quota."""
        if creator == HOST:
            yield
            return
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


class _LimitedPreparation:
    """A save counts for what it adds, so saving as one types costs only what was typed."""

    def __init__(self, inner: Preparation, spend: Callable[[Callable[[], int]], None]) -> None:
        self._inner = inner
        self._spend = spend

    def put(self, *documents: Document) -> bool:
        self._spend(lambda: sum(map(self._growth, documents)))
        return self._inner.put(*documents)

    def _growth(self, new: Document) -> int:
        old = self.get(new.kind, new.id)
        return new.size - old.size if old else new.size + _ROW_BYTES

    def listings(self, kind: Kind) -> Sequence[Listing]:
        return self._inner.listings(kind)

    def documents(self, kind: Kind) -> Sequence[Document]:
        return self._inner.documents(kind)

    def get(self, kind: Kind, id: str) -> Document | None:
        return self._inner.get(kind, id)

    def remove(self, id: str, *kinds: Kind) -> None:
        self._inner.remove(id, *kinds)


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
        self.preparation = _LimitedPreparation(log.preparation, self._spend)

    def append(self, row: Row, snapshot: Snapshot | None = None) -> None:
        self.check(row)
        if snapshot and not self._has_room_for(row, snapshot):
            snapshot = None  # it is only a cache
        self._log.append(row, snapshot)
        self.charge(row, snapshot)

    def check(self, row: Row) -> None:
        """Refuse a row that passes the limit. Only for a practice table does it read the store."""
        if self.creator != HOST:
            size = _size_of(row)
            self._must_have_left(size, is_ordinary=size <= _ORDINARY_BYTES)

    def _must_have_left(self, size: int, *, is_ordinary: bool) -> None:
        left, kept_back = self._bytes_left()
        if size > left - (0 if is_ordinary else kept_back):
            raise TooLarge(_PRACTICE_FULL) if self.creator.is_practice else TooMany(_FULL_TODAY)

    def _spend(self, growth: Callable[[], int]) -> None:
        """On preparation, which never uses what is kept back for play."""
        if self.creator != HOST and (size := growth()) > 0:
            self._must_have_left(size, is_ordinary=False)
            self._allowance.charge(self._id, size)

    def charge(self, row: Row, snapshot: Snapshot | None = None) -> None:
        """Count what has been stored."""
        if self.creator != HOST:
            self._allowance.charge(self._id, _size_of(row) + _size_of(snapshot))

    def _has_room_for(self, row: Row, snapshot: Snapshot) -> bool:
        if self.creator.is_practice:  # its log is short enough to replay whole
            return False
        left, kept_back = self._bytes_left()
        return self.creator == HOST or _size_of(row) + _size_of(snapshot) <= left - kept_back

    def _bytes_left(self) -> tuple[float, float]:
        """What may still be written, and how much of that only ordinary moves may use.

        A practice table has a total. Any other has an allowance that refills all day, of which
        half is kept back, so its group can play on whatever has been pasted in.
        """
        if not self.creator.is_practice:
            return self._allowance.left(self._id), self._allowance.burst / 2
        for row in self._log.rows(self._counted):  # another server's rows count too
            self._counted, self._size = row.version, self._size + _size_of(row)
        return self._limits.guide_bytes - self._size, 0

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
