"""Tables kept for good, in SQLite or PostgreSQL. It knows no particular game."""

from tenfold.store.bulk import PRACTICE
from tenfold.store.database import NoDatabase
from tenfold.store.ids import NoSuchTable
from tenfold.store.location import data_folder
from tenfold.store.log import RosterChanged
from tenfold.store.store import Head, Store, TableInfo

__all__ = [
    "PRACTICE",
    "Head",
    "NoDatabase",
    "NoSuchTable",
    "RosterChanged",
    "Store",
    "TableInfo",
    "data_folder",
]
