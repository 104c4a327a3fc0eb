"""Moves of many tables that wait together go into one commit, and one's trouble is its own."""

import asyncio
from queue import Queue

import psycopg
import pytest
from sqlalchemy import event

from tenfold.core.commands import Say
from tenfold.core.refusal import Invalid, Stale, Unavailable
from tenfold.core.seat import GAME_MASTER
from tenfold.store import NoSuchTable, Store
from tenfold.store.append import MOST_ROWS
from tenfold.store.log import append_together
from tests.store.stored import TITLE, in_memory, opened, outsider, rooms_of, say, sql, step


def stored_tables(store, count=3):
    ids = [store.create(in_memory(2)) for _ in range(count)]
    return ids, [opened(store, id) for id in ids]


def next_rows(tables):
    return [(each.log, each.propose(Say(TITLE), GAME_MASTER, key="k").step.row) for each in tables]


def versions(store, ids):
    return [store.info(id).version for id in ids]


def says(room, text="Hello", key=None):
    return room.play(Say(text), lambda: GAME_MASTER, key)


def together(*moves):
    async def play():
        return await asyncio.gather(*moves, return_exceptions=True)

    return asyncio.run(play())


def commits_of(store):
    commits = []
    store.database.on_write = lambda: commits.append(None)
    return commits


def test_rows_stored_together_read_back_exactly(store):
    rows = next_rows(stored_tables(store)[1])
    assert append_together(store.database, rows)
    assert [log.rows(2) for log, _ in rows] == [[row] for _, row in rows]


@pytest.mark.parametrize("trouble", ["moved on", "other history", "new seats", "deleted", "key"])
def test_if_one_row_may_not_go_in_none_does(store, database, trouble):
    ids, tables = stored_tables(store)
    rows = next_rows(tables)
    if trouble == "moved on":
        say(store, ids[1], "First")
    elif trouble == "other history":
        sql(database, f"UPDATE log SET digest = 'other' WHERE {step(ids[1], 2)}")
    elif trouble == "new seats":
        tables[1].log.revision = 0
        store.write_roster(ids[1], 1, "seats")
    elif trouble == "deleted":
        store.delete(ids[1])
    else:
        sql(database, f"UPDATE log SET key = 'k' WHERE {step(ids[1], 2)}")
    assert not append_together(store.database, rows)
    assert versions(store, ids[::2]) == [2, 2]
    assert append_together(store.database, rows[::2])


def test_moves_that_wait_together_share_a_commit(store):
    ids, _ = stored_tables(store, MOST_ROWS + 2)
    rooms, commits = rooms_of(store, ids), commits_of(store)
    steps = together(*map(says, rooms))
    assert len(commits) == 2
    assert [store.log(id).rows(2) for id in ids] == [[each.row] for each in steps]


def test_each_move_of_a_shared_commit_gets_its_own_answer(store):
    ids, _ = stored_tables(store, 6)
    fine, behind, deleted, repeated, misused, unprintable = rooms_of(store, ids)
    say(store, behind.id, "From another server")
    store.delete(deleted.id)
    answers = together(
        says(fine),
        says(behind),
        says(deleted),
        says(repeated, "Line 1", "key-1"),
        says(misused, "Something else", "key-1"),
        says(unprintable, key="\0"),
    )
    outcomes = [type(each) if isinstance(each, Exception) else each.row.version for each in answers]
    assert outcomes == [3, 4, NoSuchTable, 2, Stale, Invalid]
    assert versions(store, [*ids[:2], *ids[3:]]) == [3, 4, 2, 2, 2]


def test_a_commit_that_fails_is_shown_at_no_table_and_a_retry_is_still_answered(store):
    ids, _ = stored_tables(store)
    first, second, retrying = rooms = rooms_of(store, ids)
    read_only = (
        "SET default_transaction_read_only = on" if store.is_postgres else "PRAGMA query_only = 1"
    )
    event.listen(store.database.engine, "checkout", lambda driver, *_: driver.execute(read_only))
    *refused, repeat = together(says(first), says(second), says(retrying, "Line 1", "key-1"))
    assert [(type(each), "read-only" in each.message) for each in refused] == [
        (Unavailable, True)
    ] * 2
    assert repeat.row.version == 2
    assert [room.table.version for room in rooms] == versions(store, ids) == [2, 2, 2]


def test_a_move_whose_sender_gives_up_is_still_taken_in(store):
    (room,) = rooms_of(store, stored_tables(store, 1)[0])

    async def give_up_and_play_on():
        loop, sending = asyncio.get_running_loop(), asyncio.create_task(says(room, "One"))
        store.database.on_write = lambda: loop.call_soon_threadsafe(sending.cancel)
        await asyncio.wait([sending])
        return sending.cancelled(), await says(room, "Two")

    ((gave_up, last),) = together(give_up_and_play_on())
    assert (gave_up, last.row.version, room.table.version) == (True, 4, 4)


@pytest.fixture
def on_postgres(postgres):
    postgres.start()
    with Store.open(url := postgres.new_database()) as store:
        yield store, url


def test_a_locked_table_holds_up_no_other(on_postgres):
    store, url = on_postgres
    locked, free = rooms_of(store, stored_tables(store, 2)[0])

    async def play_and_then_unlock():
        first = await says(free)
        assert locked.table.version == 2
        other.execute("COMMIT")
        return first

    with outsider(url) as other:
        other.execute(f"BEGIN; SELECT FROM tables WHERE id = '{locked.id}' FOR UPDATE")
        steps = together(says(locked), play_and_then_unlock())
    assert [each.row.version for each in steps] == [3, 3]


def test_a_shared_commit_whose_answer_is_lost_counts_once(on_postgres):
    def lose_the_answer(cursor, statement, values, context):
        if losses:
            losses.pop()
            cursor.execute(statement, values)
            cursor.connection.close()
            raise psycopg.OperationalError("The connection was lost.")

    store, _ = on_postgres
    ids, _ = stored_tables(store)
    rooms, losses = rooms_of(store, ids), [1]
    event.listen(store.database.engine, "do_execute", lose_the_answer)
    steps = together(*map(says, rooms))
    assert not losses
    assert [each.row.version for each in steps] == versions(store, ids) == [3, 3, 3]


def test_other_servers_hear_of_every_table_in_a_commit(on_postgres):
    (store, url), heard = on_postgres, Queue()
    ids, tables = stored_tables(store)
    with Store.open(url) as other, other.watch(heard.put):
        assert heard.get(timeout=20) is None
        assert append_together(store.database, next_rows(tables))
        assert {heard.get(timeout=20) for _ in ids} == set(ids)
