"""Putting a backup's tables back, while people play. No step that is stored is ever thrown away."""

import hashlib
import shutil
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct
from msgspec.structs import replace
from sqlalchemy import Connection, bindparam, delete, func, insert, literal, select, update

from tenfold.core.refusal import Invalid, Refusal, Unavailable
from tenfold.store import backup_file, bulk
from tenfold.store.append import ROW_COLUMNS
from tenfold.store.backup import survey
from tenfold.store.backup_file import Lost, Saved
from tenfold.store.daily import own_backups
from tenfold.store.database import Database
from tenfold.store.ids import id_from
from tenfold.store.location import is_part_of
from tenfold.store.log import Part
from tenfold.store.preparation import StoredPreparation
from tenfold.store.schema import damaged_rows, log, snapshots, tables
from tenfold.store.store import Store
from tenfold.table.log import Row, first_damage

_ASIDE = ("table_number", "version", "seat", "name", "time", "rewind", "events")
_TRIES = 5


class Restored(Struct, frozen=True):
    """What became of one table in a backup."""

    id: str
    how: Literal["added", "copied", "forwarded", "repaired", "present"]
    version: int
    """The step that the table is now at."""
    copy: str = ""
    """The new id, if the stored table has other play."""
    reached: int = 0
    """The step that the stored table had reached."""
    documents: int = 0
    """How many scenes, templates, pictures and journal entries a stored table got back."""


class _Stored(Struct, frozen=True):
    """A table as it is in the database, unchecked."""

    number: int
    record: bulk.TableRecord
    rows: list[Row]
    last_snapshot: int

    @property
    def version(self) -> int:
        return self.rows[-1].version if self.rows else 0

    @property
    def is_damaged(self) -> bool:
        return bool(first_damage(self.rows)) or self.version < max(1, self.last_snapshot)


def restore(database: Database, path: Path, only: str = "") -> Iterator[Restored | Lost]:
    """Each table arrives whole, and a restore that was interrupted can be run again.

    With `only`, just the tables whose ids start so.
    """
    if is_part_of(database.file, path):
        raise Invalid(f"{path} is the database itself. Name a backup, or a copy of it.")
    bulk.clear_abandoned(database)
    for table in _read(path):
        if isinstance(table, Lost):
            if table.id.startswith(only):
                yield table
        elif table.record.id.startswith(only):
            yield _restore_table(database, table)


def restore_from_own(database: Database, only: str) -> tuple[Path, list[Restored]] | None:
    """Use the newest of Tenfold's own backups that has the table whole."""
    for path in own_backups(database.file) if database.file else []:
        with suppress(Invalid):  # an older one may be readable
            if done := [
                each for each in restore(database, path, only) if isinstance(each, Restored)
            ]:
                return path, done
    return None


def _read(path: Path) -> Iterator[Saved | Lost]:
    try:
        if backup_file.is_database(path):
            yield from _read_database(path)
        else:
            with path.open("rb") as file:
                yield from backup_file.read(file, str(path))
    except OSError as error:
        raise Invalid(f"{path}: The backup cannot be read ({error.strerror or error}).") from None


def _read_database(path: Path) -> Iterator[Saved | Lost]:
    """It may need migrating, so a copy is opened."""
    with tempfile.TemporaryDirectory() as scratch:
        copy = shutil.copyfile(path, Path(scratch, "copy.db"))
        with suppress(FileNotFoundError):
            shutil.copyfile(f"{path}-wal", f"{copy}-wal")
        try:
            with Store.open(str(copy), create=False) as store:
                found = survey(store.database)
                yield from found.saved()
        except Refusal as refusal:
            raise Invalid(
                f"{path}: {refusal.message.rpartition(copy.name)[2].lstrip(': ')}"
            ) from None
    yield from (Lost(each.id, f"In {path}, table {each.id} is damaged.") for each in found.damaged)


def _restore_table(database: Database, saved: Saved) -> Restored:
    id = original = saved.record.id
    version, tries = len(saved.rows), 0
    while stored := _stored(database, id):
        if _has_other_play(stored, saved.rows) and not stored.is_damaged:
            # A copy's id follows from where the histories part, so a second restore finds it.
            parted = next(b for a, b in zip(stored.rows, saved.rows, strict=False) if a != b)
            id = id_from(hashlib.blake2b(f"{id} {parted.digest}".encode()).digest())
        elif done := _bring_up(database, stored, saved):
            return _with_preparation(database, stored.number, saved, done)
        elif (tries := tries + 1) == _TRIES:
            raise Unavailable(f"Table {id} keeps changing. Pause its play, and restore again.")
    parts: list[Part] = [*saved.rows, *saved.snapshots, *saved.documents]
    bulk.add_table(database, replace(saved.record, id=id), parts)
    return (
        Restored(id, "added", version)
        if id == original
        else Restored(original, "copied", version, id)
    )


def _with_preparation(database: Database, number: int, saved: Saved, done: Restored) -> Restored:
    preparation = StoredPreparation(database, done.id, number)
    count = sum(preparation.mend(each) and each.kind != "thumbnail" for each in saved.documents)
    how = "forwarded" if done.how == "present" else done.how
    reached = done.reached or done.version
    return replace(done, how=how, documents=count, reached=reached) if count else done


def _stored(database: Database, id: str) -> _Stored | None:
    records = select(tables.c.number, *tables.c[bulk.TableRecord.__struct_fields__])
    with database.read_transaction() as connection:
        if not (found := connection.execute(records.where(tables.c.id == id)).first()):
            return None
        number, *record = found
        rows = select(*ROW_COLUMNS).where(log.c.table_number == number).order_by(log.c.version)
        last = select(func.max(snapshots.c.version)).where(snapshots.c.table_number == number)
        return _Stored(
            number,
            bulk.TableRecord(*record),
            [Row(*each) for each in connection.execute(rows)],
            connection.scalar(last) or 0,
        )


def _has_other_play(stored: _Stored, good: Sequence[Row]) -> bool:
    """Histories that have parted never meet again, so the last step that both hold tells."""
    shared = (row for row in reversed(stored.rows) if row.is_intact and row.version <= len(good))
    last = next(shared, None)
    return last is not None and last.digest != good[last.version - 1].digest


def _joined(good: Sequence[Row], stored: Sequence[Row]) -> list[Row]:
    """The backup's steps, and then the stored ones that came after it, as far as they are whole."""
    rows = list(good)
    for row in stored:
        if row.is_intact and row.follows(rows[-1]):
            rows.append(row)
    return rows


def _bring_up(database: Database, stored: _Stored, saved: Saved) -> Restored | None:
    """Repair a table, or bring it forward. None if someone changed it meanwhile."""
    rows = _joined(saved.rows, stored.rows)
    held, wanted = set(stored.rows), set(rows)
    wrong = [row.version for row in stored.rows if row not in wanted]
    lacking = [row for row in rows if row not in held]
    is_repair = bool(wrong) or stored.is_damaged
    record = _record_to_keep(stored, saved, is_repair=is_repair)
    if not (is_repair or lacking or record != stored.record):
        return Restored(record.id, "present", len(rows))
    number, changed = stored.number, min([*wrong, *(r.version for r in lacking), len(rows) + 1])
    with database.transaction() as connection:
        if not _claim(database, connection, stored, record):
            return None
        if wrong:
            _set_aside(connection, number, wrong)
        outdated = (snapshots.c.table_number == number) & (snapshots.c.version >= changed)
        connection.execute(delete(snapshots).where(outdated))
        states = [each for each in saved.snapshots if each.version >= changed]
        bulk.add_parts(connection, number, [*lacking, *states])
    how: Literal["repaired", "forwarded"] = "repaired" if is_repair else "forwarded"
    return Restored(record.id, how, len(rows), reached=max(stored.version, stored.last_snapshot))


def _record_to_keep(stored: _Stored, saved: Saved, *, is_repair: bool) -> bulk.TableRecord:
    """The present seats stay, unless they are unreadable or merely behind the backup's too."""
    here, there = stored.record, saved.record
    is_behind = not is_repair and stored.version <= len(saved.rows)
    if (is_behind and there.revision > here.revision) or not _is_readable(
        here.roster, there.roster
    ):
        here = replace(here, roster=there.roster, revision=max(there.revision, here.revision + 1))
    if here.creator.startswith(bulk.PRACTICE):
        here = replace(here, creator=there.creator)
    return here


def _is_readable(roster: str, saved: str) -> bool:
    try:
        return roster in ("", saved) or msgspec.json.decode(roster) is not None
    except ValueError:
        return False


def _claim(
    database: Database, connection: Connection, stored: _Stored, record: bulk.TableRecord
) -> bool:
    """Write the record, which tells other servers to look, if the table is still as it was read."""
    head = select(func.max(log.c.version)).where(log.c.table_number == stored.number)
    if (connection.scalar(head) or 0) != stored.version:
        return False
    same = (tables.c.id == bindparam("table_id")) & (tables.c.revision == stored.record.revision)
    values = {name: getattr(record, name) for name in ("roster", "revision", "creator")}
    changing = database.announcing(update(tables).where(same))
    return connection.execute(changing, values | {"table_id": record.id}).rowcount == 1


def _set_aside(connection: Connection, number: int, versions: Sequence[int]) -> None:
    which = (log.c.table_number == number) & (log.c.version == bindparam("step"))
    copies = select(*log.c[_ASIDE], literal(time.time())).where(which)
    steps = [{"step": version} for version in versions]
    connection.execute(insert(damaged_rows).from_select([*_ASIDE, "repaired"], copies), steps)
    connection.execute(delete(log).where(which), steps)
