"""The form of a backup: gzipped lines of JSON.

After a header, each table is a `Contents` line and then its rows and snapshots. An `End` line
comes last. Gzip's checksum catches damage.
"""

import gzip
import os
import tempfile
import zlib
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path
from typing import IO

import msgspec
from msgspec import Struct

from tenfold.core.refusal import Invalid, NewerFormat
from tenfold.store.bulk import Cover
from tenfold.store.ids import is_id
from tenfold.table.log import Row, Snapshot

FORMAT = 1
_KIND = "tenfold-backup"
_HEADER_BYTES = 1_000
_LINE_BYTES = 256_000_000
_DAMAGE = (EOFError, ValueError, RecursionError, gzip.BadGzipFile, zlib.error)


class _Header(Struct):
    kind: str
    format: int


class Contents(Struct, frozen=True, tag="table"):
    cover: Cover
    latest: Row | None
    """Its version is the number of rows that follow."""
    snapshots: int


class _End(Struct, tag="end"):
    tables: int


Saved = tuple[Contents, Iterable[Row | Snapshot]]

_section = msgspec.json.Decoder(Contents | _End)
_row = msgspec.json.Decoder(Row)
_snapshot = msgspec.json.Decoder(Snapshot)


def write(path: Path, tables: Iterable[Saved]) -> int:
    """The file is private, and takes its name only once it is whole and on the disk."""
    if path.exists() and not is_backup(path):
        raise Invalid(f"{path}: Something other than a backup is there. Choose another name.")
    handle, draft = tempfile.mkstemp(dir=path.parent, prefix=".tenfold-", suffix=".part")
    try:
        with os.fdopen(handle, "wb") as file:
            with gzip.GzipFile("", "wb", compresslevel=3, fileobj=file) as packed:
                count = _write_lines(packed, tables)
            file.flush()
            os.fsync(handle)
        Path(draft).replace(path)
    finally:
        Path(draft).unlink(missing_ok=True)
    return count


def read(file: IO[bytes], source: str) -> Iterator[Saved]:
    """Each table's parts are read as they are asked for, and passed over otherwise."""
    with gzip.GzipFile(fileobj=file, mode="rb") as packed:
        if (format := _format_of(packed)) is None:
            raise Invalid(
                f"{source}: This is not a backup made by `tenfold backup`. "
                "For one exported table, use `tenfold import`."
            )
        if format > FORMAT:
            raise NewerFormat(
                f"{source}: This backup is in format {format}, from a newer Tenfold. "
                f"This one reads up to format {FORMAT}. Upgrade Tenfold to restore it."
            )
        yield from _Reader(packed, source).tables()


def _write_lines(packed: gzip.GzipFile, tables: Iterable[Saved]) -> int:
    encode = msgspec.json.Encoder().encode_lines
    packed.write(encode([_Header(_KIND, FORMAT)]))
    count = 0
    for contents, parts in tables:
        count += 1
        packed.write(encode([contents]))
        rest = iter(parts)
        while some := list(islice(rest, 20)):
            packed.write(encode(some))
    packed.write(encode([_End(count)]))
    return count


def is_backup(path: Path) -> bool:
    if not path.is_file():
        return False
    with gzip.GzipFile(path) as packed:
        return path.stat().st_size == 0 or _format_of(packed) is not None


def _format_of(packed: gzip.GzipFile) -> int | None:
    try:
        header = msgspec.json.decode(packed.readline(_HEADER_BYTES), type=_Header)
    except _DAMAGE:
        return None
    return header.format if header.kind == _KIND else None


class _Reader:
    def __init__(self, packed: gzip.GzipFile, source: str) -> None:
        self._packed = packed
        self._damaged = Invalid(f"{source}: This backup is damaged or cut short. Use another copy.")

    def tables(self) -> Iterator[Saved]:
        count = 0
        try:
            while isinstance(section := _section.decode(self._line()), Contents):
                count += 1
                yield section, (parts := self._parts(section))
                for _ in parts:
                    pass
            if section.tables != count or self._line():  # the last read checks the checksum
                raise self._damaged
        except _DAMAGE:
            raise self._damaged from None

    def _parts(self, contents: Contents) -> Iterator[Row | Snapshot]:
        row = None
        try:
            for version in range(1, contents.latest.version + 1 if contents.latest else 1):
                yield (row := _row.decode(self._line()))
                if row.version != version:
                    raise self._damaged
            if row != contents.latest or not is_id(contents.cover.id):
                raise self._damaged
            for _ in range(contents.snapshots):
                yield _snapshot.decode(self._line())
        except _DAMAGE:
            raise self._damaged from None

    def _line(self) -> bytes:
        return self._packed.readline(_LINE_BYTES)
