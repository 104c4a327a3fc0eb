"""A table whose game is not installed is kept whole until the game is back."""

import pytest

from tenfold.core.refusal import GameMissing
from tests.store.stored import TITLE, everything, in_memory, put_back, rooms_of, save, sql


def test_it_is_listed_says_so_and_is_backed_up(store, database, spare, file):
    id = store.create(in_memory(120))
    sql(database, "UPDATE tables SET game = 'chess'")
    assert [(each.game, each.title, each.version) for each in store.tables()] == [
        ("chess", TITLE, 120)
    ]
    with pytest.raises(GameMissing, match='"chess", is not installed'):
        rooms_of(store, [id])
    assert save(store, file).saved == 1
    assert put_back(spare, file) == ["added"]
    assert everything(spare) == everything(store)
