"""How far each seat has read."""

from collections.abc import Mapping

from sqlalchemy import insert, select, update

from tenfold.store.database import Database
from tenfold.store.schema import bookmarks, tables

_VERSION = select(bookmarks.c.version).join_from(bookmarks, tables)


def read(database: Database, table_id: str, seat: str) -> int:
    found = database.read(_VERSION.where(tables.c.id == table_id, bookmarks.c.seat == seat))
    return int(found[0].version) if found else 0


def write(database: Database, versions: Mapping[tuple[str, str], int]) -> None:
    """Versions by table and seat, in one commit. A deleted table's are dropped."""
    ids = select(tables.c.id, tables.c.number).where(tables.c.id.in_({id for id, _ in versions}))
    with database.transaction() as connection:
        numbers = dict(connection.execute(ids).all())
        for (id, seat), version in versions.items():
            if number := numbers.get(id):
                own = (bookmarks.c.table_number == number) & (bookmarks.c.seat == seat)
                moving = update(bookmarks).where(own).values(version=version)
                if not connection.execute(moving).rowcount:
                    row = {"table_number": number, "seat": seat, "version": version}
                    connection.execute(insert(bookmarks), row)
