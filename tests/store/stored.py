"""Tables in a store, and ways to look at them from outside."""

import sqlite3
from contextlib import closing

import psycopg

from tenfold.core.commands import Load, Say
from tenfold.core.registry import game_called
from tenfold.live.commits import Writers
from tenfold.live.config import Config
from tenfold.live.rates import Rates
from tenfold.live.room import Room
from tenfold.live.signals.ntfy import Ntfy
from tenfold.live.thinking import Thinkers
from tenfold.store import backup, restore
from tenfold.table.log import MemoryLog
from tenfold.table.table import Table

TITLE = "Ælin’s 李 🎲"
_SCENE = {"game": "rev03", "title": TITLE, "cast": [{"name": "Mara", "influences": 3, "life": 2}]}


def in_memory(steps=1):
    table = Table(game_called("rev03"), MemoryLog())
    table.commit(Load(_SCENE))
    for step in range(1, steps):
        table.commit(Say(f"Line {step}"), key=f"key-{step}")
    return table


def opened(store, id):
    return Table(game_called("rev03"), store.log(id))


def rooms_of(store, ids):
    """As one server holds them."""
    config = Config("key")
    shared = Writers(store), Thinkers(config.limits), Rates.daily(10**6), Ntfy(config.ntfy, 1)
    return [Room(id, store, config, *shared) for id in ids]


def everything(store):
    return {
        info.id: (info, store.roster(info.id), (log := store.log(info.id)).rows(0), log.snapshot())
        for info in store.tables()
    }


def save(store, file):
    return backup.backup(store.database, file)


def put_back(store, file, only=""):
    """What became of each table, or the message for what was lost."""
    results = restore.restore(store.database, file, only)
    return [getattr(each, "how", None) or each.message for each in results]


def say(store, id, *lines):
    table = opened(store, id)
    for line in lines:
        table.commit(Say(line))
    return table


def step(id, version):
    """An SQL condition for one row of a table."""
    return f"version = {version} AND table_number = (SELECT number FROM tables WHERE id = '{id}')"


def outsider(database):
    """Another program's connection."""
    if "://" in database:
        return closing(psycopg.connect(database, autocommit=True))
    return closing(sqlite3.connect(database, isolation_level=None))


def sql(database, statement):
    with outsider(database) as connection:
        cursor = connection.execute(statement)
        return cursor.fetchall() if cursor.description else None


def row_counts(database):
    return [
        sql(database, f"SELECT count(*) FROM {t}")[0][0] for t in ("tables", "log", "snapshots")
    ]
