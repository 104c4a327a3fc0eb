from contextlib import ExitStack
from queue import Queue

import psycopg
import pytest
from sqlalchemy import event

from tenfold.core.commands import Say
from tenfold.core.refusal import Unavailable
from tenfold.store import Store
from tests.store.stored import in_memory, opened, outsider, row_counts, sql


@pytest.fixture
def url(postgres):
    postgres.start()
    return postgres.new_database()


def test_a_locked_database_refuses_a_command_and_then_recovers(database, monkeypatch):
    monkeypatch.setattr("tenfold.store.database.WAIT_SECONDS", 0.2)
    with Store.open(database) as store:
        table = opened(store, store.create(in_memory()))
        with outsider(database) as other:
            other.execute(
                "BEGIN; LOCK log IN SHARE MODE" if store.is_postgres else "BEGIN IMMEDIATE"
            )
            with pytest.raises(Unavailable, match="locked"):
                table.play("say Hello")
        assert table.version == 1
        table.play("say Hello")
        assert len(table.log.rows(0)) == 2


def test_a_full_database_keeps_what_it_acknowledged(tmp_path, small_batches):
    path = str(tmp_path / "t.db")
    with Store.open(path) as store:
        table = opened(store, id := store.create(in_memory()))
        with store.database.engine.connect() as connection:  # the pool's only connection
            connection.exec_driver_sql("PRAGMA max_page_count = 24").close()
        with pytest.raises(Unavailable, match="full"):
            store.create(in_memory(1_000))
        assert row_counts(path) == [1, 1, 0]
        with pytest.raises(Unavailable, match="full"):
            [table.commit(Say("x" * 2_000)) for _ in range(100)]
    with Store.open(path) as store:
        assert opened(store, id).version == table.version > 1


def test_a_read_only_database_says_so(store):
    table = opened(store, store.create(in_memory()))
    with store.database.engine.connect() as connection:
        connection.exec_driver_sql(
            "SET default_transaction_read_only = on"
            if store.is_postgres
            else "PRAGMA query_only = 1"
        )
    with pytest.raises(Unavailable, match="read-only"):
        table.play("say Hello")


def test_the_pool_heals_after_a_restart(postgres, url):
    with Store.open(url) as store:
        table = opened(store, store.create(in_memory()))
        with ExitStack() as several:
            for _ in range(5):
                several.enter_context(store.database.engine.connect())
        postgres.restart("immediate")
        table.play("say One")
        postgres.stop()
        try:
            with pytest.raises(Unavailable, match="cannot be reached") as caught:
                table.play("say Lost")
        finally:
            postgres.start()
        assert "127.0.0.1" not in caught.value.message
        table.play("say Two")
        assert len(table.log.rows(0)) == 3


def test_a_write_whose_answer_is_lost_counts_once(url):
    def lose_the_answer(cursor, statement, values, context):
        if losses:
            losses.pop()
            cursor.execute(statement, values)
            cursor.connection.close()
            raise psycopg.OperationalError("The connection was lost.")

    with Store.open(url) as store:
        table = opened(store, id := store.create(in_memory()))
        event.listen(store.database.engine, "do_execute", lose_the_answer)
        losses = [1]
        table.play("say Once")
        losses = [1]
        store.write_roster(id, 1, "seats")
        assert (store.info(id).version, table.version, store.roster(id)) == (2, 2, (1, "seats"))


def test_a_watcher_hears_of_others_changes_across_a_restart(postgres, url):
    heard = Queue()
    with Store.open(url) as store, Store.open(url) as other, store.watch(heard.put):
        own, id = store.create(in_memory()), other.create(in_memory())
        assert heard.get(timeout=20) is None
        opened(store, own).play("say Not news here")
        opened(other, id).play("say News")
        other.write_roster(id, 1, "seats")
        assert [heard.get(timeout=20), heard.get(timeout=20)] == [id, id]
        postgres.restart()
        assert heard.get(timeout=20) is None
        other.delete(id)
        assert heard.get(timeout=20) == id
    assert heard.empty()


def test_what_a_dead_process_left_half_copied_is_unseen_and_cleared(store, database):
    left, id = store.create(in_memory(5)), store.create(in_memory())
    sql(database, f"UPDATE tables SET id = NULL, hidden_since = 1 WHERE id = '{left}'")
    assert (store.count(), len(store.tables())) == (1, 1)
    store.delete(id)
    assert row_counts(database) == [0, 0, 0]
