"""The log of a table, which only grows, and the form it takes in memory."""

import bisect
import hashlib
from collections.abc import Iterable, Sequence
from typing import Protocol

from msgspec import Struct
from msgspec.structs import replace

from tenfold.core.refusal import Refusal, Unavailable
from tenfold.core.text import printable
from tenfold.table.preparation.documents import MemoryPreparation, Preparation

COMPUTER = "computer"
"""The seat under which Ticks that run by themselves and computer-run characters are logged."""
_BLAKE = hashlib.blake2b(digest_size=8)


class Row(Struct, frozen=True):
    """One command's outcome. Versions count from 1 without gaps."""

    version: int
    seat: str
    """The id of the person's seat."""
    time: float
    """Seconds since 1970, UTC."""
    events: str
    """A JSON array."""
    rewind: int | None = None
    """For an undo or a redo, the earlier version from which play goes on."""
    key: str | None = None
    """The idempotency key, if the command came with one."""
    request: str = ""
    """A hash of the command, to tell a retry from a reused key."""
    name: str = ""
    """The person's name at the time. Format 1 kept none."""
    title: str | None = None
    """The table's title, if this step changed it. Lists of tables read it here."""
    parent: str = ""
    """The digest of the step that this one followed."""
    digest: str = ""

    def after(self, previous: "Row | None") -> "Row":
        """This row as a log takes it: tied to the step before, and with its digest."""
        row = replace(
            self,
            time=float(self.time),
            name=printable(self.name),
            title=self.title and printable(self.title),
            parent=previous.digest if previous else "",
        )
        return replace(row, digest=row._digest())

    @property
    def is_intact(self) -> bool:
        return self.digest == self._digest()

    def follows(self, previous: "Row | None") -> bool:
        version, digest = (previous.version, previous.digest) if previous else (0, "")
        return self.version == version + 1 and self.parent == digest

    def _digest(self) -> str:
        # Part of the stored format. It leaves out the parent, so that after a damaged step the
        # later ones can still be told to be good, and joined to a backup's.
        text = f"{self.version} {self.time} {self.rewind} {self.seat}\n{self.name}\n{self.events}"
        hash = _BLAKE.copy()  # quicker than setting one up
        hash.update(text.encode("utf-8", "surrogatepass"))
        return hash.hexdigest()


def first_damage(rows: Iterable[Row], previous: Row | None = None) -> int | None:
    """The first step after `previous` that is missing, changed or from another history."""
    version, digest = (previous.version, previous.digest) if previous else (0, "")
    for row in rows:  # `follows` and `is_intact` in place: opening a table asks this of every row
        version += 1
        if (
            row.version != version
            or row.parent != digest
            or row.digest != (digest := row._digest())
        ):
            return version
    return None


class Snapshot(Struct, frozen=True):
    """The state at one version, as JSON. Only a cache: the rows can always rebuild it."""

    version: int
    state: str


class VersionConflict(Exception):
    """Another writer has taken the row's version, or its seat's key."""


class Diverged(Unavailable):
    """The log no longer holds the step that a row follows, as after a failover or a restore."""


class Damaged(Refusal):
    """A step of a table's log is missing or changed, so the table cannot be played."""

    code = "damaged"


class Log(Protocol):
    """A log that cannot be read or written raises `Unavailable`."""

    @property
    def preparation(self) -> Preparation:
        """What is kept beside it."""

    def append(self, row: Row, snapshot: Snapshot | None = None) -> None:
        """Store both for good, or neither. Raises `VersionConflict` or `Diverged`."""

    def rows(self, after: int, upto: int | None = None) -> Sequence[Row]:
        """The rows with `after < version <= upto`, oldest first. Raises `Damaged`."""

    def row_with_key(self, seat: str, key: str) -> Row | None: ...

    def snapshot(self, upto: int | None = None) -> Snapshot | None:
        """The latest snapshot that is not past `upto`."""

    def replace_snapshots(self, snapshots: Sequence[Snapshot]) -> None:
        """Keep these, oldest first, and no others. They are a cache, so this may do nothing."""

    def rewinds(self) -> Sequence[tuple[int, int]]:
        """The version and the target of each undo and redo, oldest first."""

    def damaged(self, step: int) -> Damaged:
        """The refusal for a step that cannot be read. It names the table and the remedy."""


class MemoryLog:
    """For scripts and programs, where nothing is stored unless asked."""

    def __init__(self, rows: Sequence[Row] = (), snapshots: Sequence[Snapshot] = ()) -> None:
        self._rows: list[Row] = []
        self._keyed: dict[tuple[str, str], Row] = {}
        self.snapshots = list(snapshots)
        self.preparation = MemoryPreparation()
        for row in rows:
            self.append(row)

    def append(self, row: Row, snapshot: Snapshot | None = None) -> None:
        if row.version <= len(self._rows) or (row.seat, row.key) in self._keyed:
            raise VersionConflict
        self._rows.append(row)
        if row.key is not None:
            self._keyed[row.seat, row.key] = row
        if snapshot:
            self.snapshots.append(snapshot)

    def rows(self, after: int, upto: int | None = None) -> Sequence[Row]:
        return self._rows[after:upto]

    def row_with_key(self, seat: str, key: str) -> Row | None:
        return self._keyed.get((seat, key))

    def snapshot(self, upto: int | None = None) -> Snapshot | None:
        latest = len(self._rows) if upto is None else upto
        count = bisect.bisect_right(self.snapshots, latest, key=lambda each: each.version)
        return self.snapshots[count - 1] if count else None

    def replace_snapshots(self, snapshots: Sequence[Snapshot]) -> None:
        self.snapshots = list(snapshots)

    def rewinds(self) -> Sequence[tuple[int, int]]:
        return [(row.version, row.rewind) for row in self._rows if row.rewind is not None]

    def damaged(self, step: int) -> Damaged:
        return Damaged(f"Step {step} is damaged.")
