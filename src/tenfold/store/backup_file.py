"""The form of a backup: gzipped lines of JSON.

After a header, each table is a `Contents` line and then its rows, documents and snapshots. An
`End` line comes last. Each table is a gzip member of its own, and can be checked by itself, so
damage costs only the table that it is in. Format 1 was one member, with no digests.
"""

import gzip
import hashlib
import zlib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain
from pathlib import Path
from typing import IO

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from tenfold._files import atomic_file
from tenfold.core.refusal import Invalid, NewerFormat, Unavailable
from tenfold.store.bulk import TableRecord
from tenfold.store.from_format_1 import upgraded
from tenfold.store.ids import is_id
from tenfold.table.log import Row, Snapshot, first_damage
from tenfold.table.preparation.documents import Document

FORMAT = 2
_KIND = "tenfold-backup"
_HEADER_BYTES = 1_000
_LINE_BYTES = 256_000_000
_CHUNK_BYTES = 16_384
_GZIP_START = b"\x1f\x8b\x08"
_SQLITE_START = b"SQLite format 3\0"
_SECTION_START = b'{"type":'
_DAMAGE = (EOFError, ValueError, RecursionError, gzip.BadGzipFile, zlib.error)


class Saved(Struct, frozen=True):
    """A healthy table, whole."""

    record: TableRecord
    rows: list[Row]
    snapshots: list[Snapshot]
    documents: list[Document] = []


class Lost(Struct, frozen=True):
    """A table that is damaged, or with no id, a part of a file that is."""

    id: str
    message: str


class _Header(Struct):
    kind: str
    format: int


class Contents(Struct, frozen=True, tag="table"):
    record: TableRecord = msgspec.field(name="cover")
    latest: Row | None
    """Its version is the number of rows that follow."""
    snapshots: int
    digest: str = ""
    """Of the record."""
    snapshots_digest: str = ""
    documents: int = 0
    documents_digest: str = ""


class _End(Struct, tag="end"):
    tables: int


_section = msgspec.json.Decoder(Contents | _End)
_row = msgspec.json.Decoder(Row)
_document = msgspec.json.Decoder(Document)
_snapshot = msgspec.json.Decoder(Snapshot)


def write(path: Path, tables: Iterable[Saved]) -> int:
    """The file is private, and takes its name only once it has been read back and found whole."""
    count = 0
    with atomic_file(path, private=True) as file:
        _write_member(file, [_Header(_KIND, FORMAT)])
        for table in tables:
            count += 1
            contents = Contents(
                table.record,
                table.rows[-1],
                len(table.snapshots),
                _digest(table.record),
                _digest(table.snapshots),
                len(table.documents),
                _digest(list(map(_digest, table.documents))),
            )
            _write_member(file, chain([contents], table.rows, table.documents, table.snapshots))
        _write_member(file, [_End(count)])
        if [isinstance(each, Saved) for each in read(file, str(path))] != [True] * count:
            raise Unavailable(f"{path}: The backup did not read back whole. Check the disk.")
    return count


def read(file: IO[bytes], source: str) -> Iterator[Saved | Lost]:
    """One table at a time is in memory."""
    format = _format_of(file)
    if format is None and next(_contents(file), None) is None:
        raise Invalid(
            f"{source}: This is not a backup made by `tenfold backup`. "
            "For one exported table, use `tenfold import`."
        )
    if format and format > FORMAT:
        raise NewerFormat(
            f"{source}: This backup is in format {format}, from a newer Tenfold. "
            f"This one reads up to format {FORMAT}. Upgrade Tenfold to restore it."
        )
    if format == 1 and None in _lines(file):
        raise Invalid(
            f"{source}: This backup fails its checksum, and is too old to show which of its "
            "tables are whole. Use another copy."
        )
    count, expected, is_whole = 0, None, format is not None
    for section, lines in _sections(file):
        if isinstance(section, Contents):
            count += 1
            yield _table(section, lines, format or FORMAT, source)
        elif isinstance(section, _End):
            expected = section.tables
        else:
            is_whole = False
    if count != expected or not is_whole:
        yield Lost("", f"{source} is damaged or cut short, so tables may be missing from it.")


def contents_of(path: Path) -> list[Contents]:
    """What a backup says that it holds."""
    with path.open("rb") as file:
        return list(_contents(file))


def is_backup(path: Path) -> bool:
    """Whole or not."""
    with path.open("rb") as file:
        return _format_of(file) is not None


def is_database(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(len(_SQLITE_START)) == _SQLITE_START


def _write_member(file: IO[bytes], parts: Iterable[Struct]) -> None:
    packer, encode = zlib.compressobj(3, wbits=31), msgspec.json.Encoder().encode
    for part in parts:
        file.write(packer.compress(encode(part) + b"\n"))
    file.write(packer.flush())


def _digest(value: object) -> str:
    return hashlib.blake2b(msgspec.json.encode(value), digest_size=8).hexdigest()


def _format_of(file: IO[bytes]) -> int | None:
    file.seek(0)
    try:
        with gzip.GzipFile(fileobj=file, mode="rb") as packed:
            header = msgspec.json.decode(packed.readline(_HEADER_BYTES), type=_Header)
    except _DAMAGE:
        return None
    return header.format if header.kind == _KIND else None


def _table(contents: Contents, lines: list[bytes], format: int, source: str) -> Saved | Lost:
    record, latest = contents.record, contents.latest
    if (
        not is_id(record.id)
        or latest is None
        or (format > 1 and contents.digest != _digest(record))
    ):
        return Lost("", f"{source} holds a table whose title or seats are damaged.")
    rows: list[Row] = []
    with suppress(*_DAMAGE):
        for line in lines[: latest.version]:
            rows.append(_row.decode(line))
    ends_well = rows[-1:] == [latest]
    if format == 1:
        rows, creator = upgraded(rows, record.creator, record.roster)
        record = replace(record, creator=creator)
    if (step := first_damage(rows)) or not ends_well:
        step = step or min(len(rows) + 1, latest.version)
        return Lost(record.id, f"In {source}, table {record.id} is damaged at step {step}.")
    rest = lines[len(rows) :]
    documents: list[Document] = []
    with suppress(*_DAMAGE):
        documents = list(map(_document.decode, rest[: contents.documents]))
    if contents.documents and _digest(list(map(_digest, documents))) != contents.documents_digest:
        problem = "has a damaged scene, picture or journal"
        return Lost(record.id, f"In {source}, table {record.id} {problem}.")
    with suppress(*_DAMAGE):  # snapshots are only a cache
        snapshots = list(map(_snapshot.decode, rest[len(documents) :][: contents.snapshots]))
        if _digest(snapshots) == contents.snapshots_digest:
            return Saved(record, rows, snapshots, documents)
    return Saved(record, rows, [], documents)


def _contents(file: IO[bytes]) -> Iterator[Contents]:
    return (section for section, _ in _sections(file) if isinstance(section, Contents))


def _sections(file: IO[bytes]) -> Iterator[tuple[Contents | _End | None, list[bytes]]]:
    """Each section's first line with the lines after it. None stands for damage."""
    section: Contents | _End | None = None
    lines: list[bytes] = []
    for line in _lines(file):
        if line is not None and not line.startswith(_SECTION_START):
            if section:
                lines.append(line)
            continue
        if section:
            yield section, lines
        section, lines = None, []
        with suppress(*_DAMAGE):
            section = _section.decode(line or b"")
        if section is None:
            yield None, []
    if section:
        yield section, lines


def _lines(file: IO[bytes]) -> Iterator[bytes | None]:
    """None where a member is damaged. The gzip module would give up there, and this goes on."""
    start: int | None = 0
    while start is not None:
        file.seek(start)
        unpacker, line = zlib.decompressobj(wbits=31), bytearray()
        try:
            while not unpacker.eof and (chunk := file.read(_CHUNK_BYTES)):
                *ends, rest = unpacker.decompress(chunk).split(b"\n")
                for end in ends:
                    yield bytes(line) + end
                    line.clear()
                line += rest
                if len(line) > _LINE_BYTES:
                    raise zlib.error
        except zlib.error:
            yield None
        if unpacker.eof:
            start = file.tell() - len(unpacker.unused_data)
        else:
            start = _next_member(file, start + 1)


def _next_member(file: IO[bytes], start: int) -> int | None:
    """The same bytes occur by chance inside a member, so each find is tried."""
    while True:
        file.seek(start)
        if len(chunk := file.read(_CHUNK_BYTES)) < len(_GZIP_START):
            return None
        if (place := chunk.find(_GZIP_START)) < 0:
            start += len(chunk) - len(_GZIP_START) + 1
            continue
        file.seek(start + place)
        with suppress(zlib.error):
            unpacker = zlib.decompressobj(wbits=31)
            if unpacker.decompress(file.read(_CHUNK_BYTES), len(_SECTION_START)) == _SECTION_START:
                return start + place
        start += place + 1
