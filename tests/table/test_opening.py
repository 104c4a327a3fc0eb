"""A stored table opens only if its whole log is sound, wherever its last snapshot is."""

import sqlite3
from contextlib import closing

import pytest

from tenfold import Table
from tenfold.store import Store
from tenfold.table.log import Damaged
from tests.rev03.tables import table_after


@pytest.mark.parametrize(
    ("harm", "step"),
    [
        ("DELETE FROM log WHERE version = 7", 7),
        ("DELETE FROM log WHERE version = 200", 200),
        ("DELETE FROM log WHERE version = 205", 205),
        ("DELETE FROM log WHERE version > 150", 151),
        ("DELETE FROM log WHERE version = 1", 1),
        ("DELETE FROM log; DELETE FROM snapshots", 1),
        ("UPDATE log SET events = substr(events, 1, 20) WHERE version = 7", 7),
        ("UPDATE log SET events = replace(events, 'On.', 'No.') WHERE version = 7", 7),
    ],
)
def test_damage_is_named_and_never_read_as_a_game(tmp_path, harm, step):
    played, file = table_after(*["say On."] * 210), tmp_path / "tenfold.db"
    with Store.open(str(file)) as store:
        id = store.create(played)
    with closing(sqlite3.connect(file)) as database:
        database.executescript(harm)
    with Store.open(str(file)) as store, pytest.raises(Damaged, match=rf"{id} .* step {step}\."):
        Table(played.game, store.log(id))
