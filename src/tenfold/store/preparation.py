"""One table's scenes, templates, pictures and journals in a database."""

from collections.abc import Sequence
from itertools import starmap

from msgspec.structs import asdict
from sqlalchemy import Connection, Integer, bindparam, delete, insert, select, update
from sqlalchemy.exc import IntegrityError

from tenfold.store.database import Database
from tenfold.store.ids import no_such_table
from tenfold.store.schema import documents, tables
from tenfold.table.preparation.documents import Document, Kind, Listing

_number = bindparam("number", type_=Integer)
_of_kind = (documents.c.table_number == _number) & (documents.c.kind == bindparam("of_kind"))
_the_one = _of_kind & (documents.c.id == bindparam("with_id"))
_whole = select(*documents.c[Document.__struct_fields__])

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
        return sorted(starmap(Document, self._database.read(_ALL, self._naming(kind))), key=_order)

    def get(self, kind: Kind, id: str) -> Document | None:
        found = id.isprintable() and self._database.read(_ONE, self._naming(kind, id))
        return Document(*found[0]) if found else None

    def put(self, *documents: Document) -> bool:
        try:
            with self._database.transaction() as connection:
                if not connection.scalar(_VISIBLE, {"number": self._number}):
                    raise no_such_table(self._id)
                # In one order, so that two servers cannot deadlock.
                for each in sorted(documents, key=lambda each: (each.kind, each.id)):
                    if not write(connection, self._number, each, each.version - 1):
                        raise _Overtaken
        except _Overtaken:
            return False
        return True

    def remove(self, id: str, *kinds: Kind) -> None:
        if id.isprintable():
            with self._database.transaction() as connection:
                connection.execute(_REMOVE, [self._naming(kind, id) for kind in kinds])

    def _naming(self, kind: Kind, id: str = "") -> dict[str, object]:
        return {"number": self._number, "of_kind": kind, "with_id": id}


def _order(each: Document | Listing) -> tuple[float, str]:
    return each.place, each.id  # here, since the database would copy every picture to sort them


def document_values(number: int, document: Document) -> dict[str, object]:
    return asdict(document) | {"table_number": number, "size": document.size}


def write(connection: Connection, number: int, document: Document, previous: int) -> bool:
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
