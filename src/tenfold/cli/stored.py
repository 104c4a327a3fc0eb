"""Finding and opening the tables in the store."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from tenfold.core.dice import Dice
from tenfold.core.refusal import Invalid, UnknownName
from tenfold.core.registry import stored_game
from tenfold.core.text import listed, quoted
from tenfold.store import NoDatabase, Store, TableInfo
from tenfold.store.location import backups_folder
from tenfold.table.log import Damaged
from tenfold.table.table import Table

NOTHING_YET = "No table is stored yet. Pick a scene from `tenfold examples`, and play it."


def existing() -> Store:
    """The store, for a command that has no reason to make one."""
    try:
        return Store.open(create=False)
    except NoDatabase:
        raise UnknownName(NOTHING_YET) from None


def find(store: Store, typed: str | None, *, or_latest: bool = False) -> TableInfo:
    """The table whose id starts like this. With None, the only one, or else the one played last."""
    tables = store.tables()
    if not tables:
        raise UnknownName(NOTHING_YET)
    if typed is None:
        if len(tables) > 1 and not or_latest:
            raise Invalid(
                f"{len(tables)} tables are stored, so a script must name its own: "
                "tenfold resume ID. List them with: tenfold tables"
            )
        return tables[0]
    start = typed.strip().lower()
    found = [info for info in tables if start and info.id.startswith(start)]
    if not found:
        raise UnknownName(f"There is no table {quoted(typed)}. List them with: tenfold tables")
    if len(found) > 1:
        ids = listed((info.id for info in found), "or")
        raise UnknownName(f"{len(found)} tables start with {quoted(typed)}. Write {ids}.")
    return found[0]


@contextmanager
def opened(
    typed: str | None, dice: Dice | None = None, *, or_latest: bool = False
) -> Iterator[tuple[str, Table[Any]]]:
    """A stored table with its id."""
    with existing() as store:
        info = find(store, typed, or_latest=or_latest)
        try:
            yield info.id, Table(stored_game(info.game), store.log(info.id), dice)
        except Damaged as damage:
            if not (file := store.database.file):
                raise
            raise Damaged(f"{damage.message} (They are in {backups_folder(file)}.)") from None
