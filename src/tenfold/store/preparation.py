"""One table's scenes, templates, pictures and journals in a database."""

import hashlib
from collections.abc import Sequence
from itertools import starmap
from typing import Any

from msgspec.structs import asdict, replace
from sqlalchemy import Connection, Integer, bindparam, delete, insert, select, update
from sqlalchemy.exc import IntegrityError

from tenfold.store.database import Database
from tenfold.store.ids import no_such_table
from tenfold.store.schema import documents, tables
from tenfold.table.log import Damaged
from tenfold.table.preparation.documents import Document, Kind, Listing

_number = bindparam("number", type_=Integer)
_of_kind = (documents.c.table_number == _number) & (documents.c.kind == bindparam("of_kind"))
_the_one = _of_kind & (documents.c.id == bindparam("with_id"))
_whole = select(documents.c.digest, *documents.c[Document.__struct_fields__])

_LISTINGS = select(*documents.c[Listing.__struct_fields__]).where(_of_kind)
_ALL = _whole.where(_of_kind)
_ONE = _whole.where(_the_one)
_ADD = insert(documents)
_REVISE = update(documents).where(_the_one, documents.c.version == bindparam("previous"))
_REMOVE = delete(documents).where(_the_one)
_VISIBLE = select(tables.c.number).where(tables.c.number == _number, tables.c.id.is_not(None))


class _Overtaken(Exception):
    """Leaves a transaction, which is then rolled back."""


class StoredPreparation:
    """Nothing is held in memory, so any number of servers agree."""

    def __init__(self, database: Database, id: str, number: int) -> None:
        self._database = database
        self._id = id
        self._number = number

    def listings(self, kind: Kind) -> Sequence[Listing]:
        rows = self._database.read(_LISTINGS, self._naming(kind))
        return sorted(starmap(Listing, rows), key=_order)

    def documents(self, kind: Kind) -> Sequence[Document]:
        return sorted(map(self._checked, self._database.read(_ALL, self._naming(kind))), key=_order)

    def get(self, kind: Kind, id: str) -> Document | None:
        found = id.isprintable() and self._database.read(_ONE, self._naming(kind, id))
        return self._checked(found[0]) if found else None

    def put(self, *documents: Document) -> bool:
        try:
            with self._database.transaction() as connection:
                if not connection.scalar(_VISIBLE, {"number": self._number}):
                    raise no_such_table(self._id)
                # In one order, so that two servers cannot deadlock.
                for each in sorted(documents, key=lambda each: (each.kind, each.id)):
                    if not _write(connection, self._number, each, each.version - 1):
                        raise _Overtaken
        except _Overtaken:
            return False
        return True

    def remove(self, id: str, *kinds: Kind) -> None:
        if id.isprintable():
            with self._database.transaction() as connection:
                connection.execute(_REMOVE, [self._naming(kind, id) for kind in kinds])

    def mend(self, good: Document) -> bool:
        """Take a backup's document if ours is missing, older or damaged, and say whether it did."""
        found = self._database.read(_ONE, self._naming(good.kind, good.id))
        ours = Document(*found[0][1:]) if found else None
        if ours and ours.time >= good.time and found[0].digest == _digest_of(ours):
            return False
        return self.put(replace(good, version=ours.version + 1 if ours else 1))

    def _checked(self, row: Sequence[Any]) -> Document:
        if row[0] != _digest_of(document := Document(*row[1:])):
            raise Damaged(
                f"A {document.kind} of table {self._id} is damaged. "
                f"Whoever runs Tenfold can repair it {remedy(self._database, self._id)}"
            )
        return document

    def _naming(self, kind: Kind, id: str = "") -> dict[str, object]:
        return {"number": self._number, "of_kind": kind, "with_id": id}


def _order(each: Document | Listing) -> tuple[float, str]:
    return each.place, each.id  # here, since the database would copy every picture to sort them


def document_values(number: int, document: Document) -> dict[str, object]:
    checks = {"size": document.size, "digest": _digest_of(document)}
    return asdict(document) | checks | {"table_number": number}


def _digest_of(document: Document) -> str:
    text = f"{document.summary}\n{document.text}\n".encode(errors="surrogatepass")
    return hashlib.blake2b(text + document.data, digest_size=8).hexdigest()


def remedy(database: Database, id: str) -> str:
    """How a damaged table is repaired. Players read this too, so it names no path."""
    if database.file:
        return f"from the daily backups that it keeps, with: tenfold restore --table {id}"
    return "from a backup, with: tenfold restore FILE"


def _write(connection: Connection, number: int, document: Document, previous: int) -> bool:
    """Only over the `previous` version, or with 0 where there is none. If not, roll back."""
    values = document_values(number, document)
    if previous:
        which = {"number": number, "of_kind": document.kind, "with_id": document.id}
        for key in ("table_number", "kind", "id"):
            del values[key]
        return connection.execute(_REVISE, values | which | {"previous": previous}).rowcount == 1
    try:
        connection.execute(_ADD, values)
    except IntegrityError:
        return False
    return True
