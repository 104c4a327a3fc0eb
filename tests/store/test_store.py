from concurrent.futures import ThreadPoolExecutor

import pytest
from msgspec.structs import replace
from sqlalchemy import event

from tenfold import export_table, import_table
from tenfold.core.commands import Load, Say
from tenfold.core.refusal import Invalid, Stale
from tenfold.core.seat import GAME_MASTER
from tenfold.store import PRACTICE, Head, NoSuchTable, Store
from tenfold.store.ids import new_id
from tenfold.table.latest import latest_story
from tenfold.table.log import Diverged, Row, Snapshot, VersionConflict
from tests.store.stored import TITLE, in_memory, opened, row_counts, sql


def test_a_table_is_stored_whole(store, database, small_batches):
    table = in_memory(205)
    id = store.create(table, roster='{"seats": []}', creator="a")
    with Store.open(database) as other:
        assert other.log(id).rows(0) == table.log.rows(0)
        assert [other.log(id).snapshot(v) for v in (99, 199, None)] == [None, *table.log.snapshots]
        assert opened(other, id).state == table.state
        assert other.roster(id) == (0, '{"seats": []}')
        info = other.info(id)
    assert (info.id, info.game, info.title, info.version) == (id, "rev03", TITLE, 205)


def test_tables_are_listed_by_latest_play_and_counted_by_creator(store):
    first, second, third = (store.create(in_memory(), creator=who) for who in "aab")
    log = store.log(first)
    log.append(Row(2, "gm", store.info(third).created + 1, "[]").after(log.rows(0)[0]))
    assert [info.id for info in store.tables()] == [first, third, second]
    assert [store.count(who) for who in (None, "a", "b", "\0")] == [3, 2, 1, 0]


def test_practice_tables_are_listed_apart(store):
    ordinary, practice = (store.create(in_memory(), creator=who) for who in ("", f"{PRACTICE}a"))
    assert store.tables() == [store.info(ordinary)]
    assert store.practice_tables() == [(store.info(practice), f"{PRACTICE}a")]


def test_a_practice_table_that_became_ordinary_is_listed_and_not_cleared(store):
    kept, cleared = (store.create(in_memory(), creator=f"{PRACTICE}a") for _ in "ab")
    store.make_ordinary(kept, "a")
    for id in (kept, cleared, cleared):
        store.clear_practice(id)
    assert (store.tables(), store.practice_tables()) == ([store.info(kept)], [])


def test_a_table_is_listed_under_its_present_title(store):
    table = opened(store, id := store.create(in_memory()))
    table.commit(Load({"game": "rev03", "title": "The Ford"}))
    table.play("say Later")
    copy = store.create(import_table(export_table(table)))
    assert [info.title for info in store.tables()] == ["The Ford", "The Ford"]
    for each in (table, opened(store, copy)):
        each.play("undo"), each.play("undo")
    assert store.info(id).title == store.info(copy).title == TITLE


def test_an_unknown_id_is_refused_whatever_it_holds(store):
    store.create(in_memory())
    for id in ("", new_id(), "\0", "\ud800", "%", "' OR 1=1 --", "x" * 100_000):
        for call in (store.info, store.log, store.roster, store.delete):
            with pytest.raises(NoSuchTable):
                call(id)
        with pytest.raises(NoSuchTable):
            store.write_roster(id, 1, "")
        assert store.heads([id]) == {}


def test_a_deleted_table_is_gone_even_for_those_who_had_it_open(store, database, small_batches):
    kept = store.create(in_memory())
    table = opened(store, id := store.create(in_memory(101)))
    store.delete(id)
    assert row_counts(database) == [1, 1, 0]
    assert list(store.heads([id, kept])) == [kept]
    store.create(in_memory(101))
    for line in ("say Anyone there?", "undo"):
        with pytest.raises(NoSuchTable):
            table.play(line)


def test_a_version_or_a_key_is_taken_once_and_no_gap_can_form(store):
    log = store.log(store.create(in_memory()))
    (first,) = log.rows(0)
    log.append(stored := Row(2, "gm", 1.5, "[]", key="k").after(first))
    rival = Row(2, "ann", 2, "[]").after(first)
    for row in (rival, Row(3, "gm", 2, "[]", key="k").after(stored)):
        with pytest.raises(VersionConflict):
            log.append(row, Snapshot(row.version, "{}"))
    for version, previous in ((4, stored), (4, None), (3, rival), (3, None)):
        with pytest.raises(Diverged, match="earlier state"):
            log.append(Row(version, "gm", 2, "[]").after(previous))
    assert (log.rows(1), log.snapshot()) == ([stored], None)
    log.append(Row(3, "ann", 2, "[]", key="k").after(stored))
    assert log.row_with_key("gm", "k") == stored


def test_a_key_counts_once_across_tables_and_an_odd_one_is_refused(store):
    id = store.create(in_memory())
    one, other = opened(store, id), opened(store, id)
    assert one.commit(Say("Hi"), key="k") == other.commit(Say("Hi"), key="k")
    with pytest.raises(Stale):
        other.commit(Say("Bye"), key="k")
    for key in ("\0", "\ud800", "k" * 501):
        with pytest.raises(Invalid, match="key"):
            one.commit(Say("Hi"), key=key)
    assert store.info(id).version == 2


def test_concurrent_writers_each_count_once(store, database):
    id = store.create(in_memory())

    def play(store, name):
        table = opened(store, id)
        for number in range(30):
            table.commit(Say(f"{name}{number}"))
            table.commit(Say(f"shared{number}"), key=f"shared{number}")

    with Store.open(database) as other, ThreadPoolExecutor() as pool:
        list(pool.map(play, (store, store, other), "abc"))
    rows = store.log(id).rows(0)
    assert [row.version for row in rows] == list(range(1, 122))
    assert len({row.events for row in rows}) == 121


def test_undo_reads_back_with_and_without_snapshots(store, database):
    table = opened(store, id := store.create(in_memory(98)))
    for line in ("chapter Two", "chapter Three", "chapter Four", "undo", "undo", "say Again"):
        table.play(line)
    assert table.state.chapter == 2
    assert table.log.rewinds() == [(102, 100), (103, 99)]
    assert table.log.snapshot().version == 100

    def seen(current):  # an index may hold more or fewer spare steps
        return replace(current, index=None), latest_story(current, GAME_MASTER)

    assert seen(opened(store, id).current) == seen(table.current)
    sql(database, "DELETE FROM snapshots")
    assert seen(opened(store, id).current) == seen(table.current)


def test_a_roster_follows_its_revisions(store):
    id = store.create(in_memory(3))
    store.write_roster(id, 1, "Жанна")
    for revision in (0, 1, 3):
        with pytest.raises(VersionConflict):
            store.write_roster(id, revision, "Жанна")
    assert store.roster(id) == (1, "Жанна")
    assert store.heads([*(new_id() for _ in range(2_500)), id]) == {id: Head(3, 1)}


def test_no_read_of_one_table_scans_or_sorts(tmp_path):
    with Store.open(str(tmp_path / "t.db")) as store:
        id = store.create(in_memory())
        ran = []
        event.listen(store.database.engine, "after_cursor_execute", lambda *a: ran.append(a[2:4]))
        opened(store, id).commit(Say("Hi"))
        store.log(id).row_with_key("gm", "k"), store.info(id), store.heads([id]), store.count("a")
        with store.database.engine.connect() as connection:
            steps = [
                step.detail
                for statement, values in ran.copy()
                for step in connection.exec_driver_sql(f"EXPLAIN QUERY PLAN {statement}", values)
            ]
    assert [s for s in steps if s.startswith(("SCAN log", "SCAN tab", "SCAN snap", "USE TE"))] == []
    assert all(
        any(index in step for step in steps) for index in ("log_keys", "log_undos", "log_titles")
    )
