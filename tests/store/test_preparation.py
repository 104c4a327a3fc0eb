"""Backups, restores and deletions take a table's preparation with them."""

import pytest
from sqlalchemy import func, select, update

from tenfold.core.registry import game_called
from tenfold.store import NoSuchTable, backup, restore
from tenfold.store.schema import documents
from tenfold.table.log import Damaged
from tenfold.table.preparation import pictures, scenes
from tenfold.table.preparation.documents import everything_in
from tenfold.table.table import Table
from tests.support.prepared import prepared


@pytest.fixture
def id(store):
    return store.create(prepared())


@pytest.fixture
def table(store, id):
    return Table(game_called("ascend"), store.log(id))


def held(store, id):
    return list(everything_in(store.log(id).preparation))


def test_a_backup_carries_it_to_another_database(store, spare, file, id):
    backup.backup(store.database, file)
    assert [each.how for each in restore.restore(spare.database, file)] == ["added"]
    assert held(spare, id) == held(store, id)
    assert len(held(spare, id)) == 9


def test_a_restore_brings_back_what_is_gone_and_keeps_later_work(store, file, id, table):
    backup.backup(store.database, file)
    first = scenes.outline(table).scenes[0].id
    scenes.save(table, first, {"title": "Later"})
    pictures.remove(table, pictures.listed(table)[0].id)
    for expected in (("forwarded", 1), ("present", 0)):
        (done,) = restore.restore(store.database, file)
        assert (done.how, done.documents) == expected
    assert (scenes.outline(table).scenes[0].title, len(pictures.listed(table))) == ("Later", 2)


def test_a_damaged_scene_is_found_and_repaired(store, file, id, table):
    backup.backup(store.database, file)
    before = scenes.opened(table, scenes.outline(table).scenes[0].id)
    with store.database.transaction() as connection:
        connection.execute(update(documents).where(documents.c.id == before.id), {"text": "{}"})
    with pytest.raises(Damaged, match="tenfold restore"):
        scenes.opened(table, before.id)
    assert [each.id for each in backup.survey(store.database).damaged] == [id]
    list(restore.restore(store.database, file))
    assert scenes.opened(table, before.id).scene == before.scene


def test_documents_go_in_together_or_not_at_all(store, id, table):
    before = held(store, id)
    for late in (before[1], before[1].revised().revised()):
        assert not table.log.preparation.put(before[0].revised(text="{}"), late)
    assert held(store, id) == before


def test_a_deleted_table_leaves_none_of_it(store, id, table):
    store.delete(id)
    with pytest.raises(NoSuchTable):
        scenes.add(table, {})
    assert store.database.read(select(func.count()).select_from(documents))[0][0] == 0
