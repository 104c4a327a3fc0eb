"""The database file is whole by itself, and is not written to once it has been taken away."""

import os
import shutil
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import pytest
from filelock import FileLock

from tenfold import export_table
from tenfold.core.refusal import Unavailable
from tenfold.store import Store
from tenfold.store.restore import restore_from_own
from tests.store.stored import in_memory, opened, say


@pytest.fixture
def path(tmp_path):
    return tmp_path / "t.db"


@pytest.fixture(autouse=True)
def _quick_checkpoints(monkeypatch):
    monkeypatch.setattr("tenfold.store.sqlite._CHECKPOINT_SECONDS", 0.05)


def steps_in_the_file_alone(path):
    with closing(sqlite3.connect(f"{path.as_uri()}?immutable=1", uri=True)) as alone:
        return alone.execute("SELECT count(*) FROM log").fetchone()[0]


def wait_for_empty_wal(path):
    deadline = time.monotonic() + 30
    while Path(f"{path}-wal").stat().st_size:
        assert time.monotonic() < deadline
        time.sleep(0.01)


def test_the_file_catches_up_while_the_store_is_open(path):
    with Store.open(str(path)) as store:
        say(store, store.create(in_memory()), *"abc")
        wait_for_empty_wal(path)
        assert steps_in_the_file_alone(path) == 4


def test_closing_leaves_the_file_whole_though_another_process_has_it_open(path, monkeypatch):
    monkeypatch.setattr("tenfold.store.sqlite._CHECKPOINT_SECONDS", 60)
    with Store.open(str(path)):
        with Store.open(str(path)) as store:
            store.create(in_memory(5))
        assert steps_in_the_file_alone(path) == 5


def test_only_the_holder_of_the_lock_checkpoints(path):
    """That is the guard against SQLite's WAL-reset bug. 1,000 pages would set off its own."""
    with Store.open(str(path)) as store:
        table = opened(store, store.create(in_memory()))
        wait_for_empty_wal(path)
        with FileLock(f"{path}-lock"), store.database.transaction() as connection:
            connection.exec_driver_sql("CREATE TABLE large AS SELECT zeroblob(5000000)")
            connection.commit()
            assert path.stat().st_size < 1_000_000
        wait_for_empty_wal(path)
        assert path.stat().st_size > 5_000_000
        table.play("say Still here")


def test_processes_that_write_and_checkpoint_together_lose_nothing(path):
    program = (
        "import sys; sys.path.append(''); from tests.store.stored import *;"
        "from tenfold.store import Store, sqlite;"
        "sqlite._CHECKPOINT_SECONDS = 0.002; store = Store.open(sys.argv[1]);"
        "say(store, store.create(in_memory()), *'x' * 150); store.close()"
    )
    writers = [subprocess.Popen([sys.executable, "-c", program, path]) for _ in "ab"]
    assert [writer.wait(60) for writer in writers] == [0, 0]
    assert steps_in_the_file_alone(path) == 302
    with closing(sqlite3.connect(path)) as connection:
        assert connection.execute("PRAGMA integrity_check").fetchall() == [("ok",)]


def test_a_touched_file_or_anothers_checkpoint_is_no_replacement(path):
    with Store.open(str(path)) as store:
        table = opened(store, id := store.create(in_memory()))
        with Store.open(str(path)) as other:
            say(other, id, "From a terminal")
        os.utime(path)
        table.play("say From the server")
        assert table.version == 3


@pytest.mark.parametrize("is_idle", [True, False])
@pytest.mark.parametrize("how", [os.replace, shutil.copyfile])
@pytest.mark.parametrize("source", ["older copy", "other database"])
def test_a_replaced_file_takes_no_moves_and_stays_as_it_was_put(path, how, source, is_idle):
    good = path.with_name("good.db")
    with Store.open(str(path if source == "older copy" else good)) as store:
        store.create(in_memory(3))
    if source == "older copy":
        shutil.copy(path, good)
    expected = good.read_bytes()
    with Store.open(str(path)) as store:
        table = opened(store, store.create(in_memory(50)))
        wait_for_empty_wal(path)
        with store.database._checkpoint._running:  # so the last move is only in the WAL
            if not is_idle:
                table.play("say Just before")
            how(good, path)
        for write in (lambda: table.play("say Lost"), store.ping):
            with pytest.raises(Unavailable, match="replaced or deleted"):
                write()
    assert path.read_bytes() == expected
    with Store.open(str(path)) as store:
        assert [opened(store, info.id).version for info in store.tables()] == [3]


def test_a_checkpoint_that_a_reader_holds_back_is_not_taken_for_a_replaced_file(path):
    with Store.open(str(path)) as store, closing(sqlite3.connect(path)) as reader:
        wait_for_empty_wal(path)
        with store.database._checkpoint._running:
            id = store.create(in_memory(200))
            reader.execute("BEGIN")
            reader.execute("SELECT * FROM tables").fetchall()
            table = say(store, id, "This rewrites the last page, which the reader still needs")
            store.database._file.checkpoint(empty=False)
        table.play("say Play goes on")
        reader.rollback()
        wait_for_empty_wal(path)


def test_a_deleted_file_takes_no_moves_but_its_tables_can_be_saved(path):
    with Store.open(str(path)) as store:
        table = say(store, id := store.create(in_memory()), "Kept")
        wait_for_empty_wal(path)
        path.unlink()
        with pytest.raises(Unavailable, match="replaced or deleted"):
            table.play("say Lost")
        assert b"Kept" in export_table(table)
    assert not path.exists()
    with Store.open(str(path)) as store:
        assert restore_from_own(store.database, id)
        assert opened(store, id).version == 2


@pytest.mark.skipif(not Path("/proc/locks").exists(), reason="Only Linux lists its locks.")
def test_looking_inside_the_file_keeps_sqlites_lock_on_it(path):
    with Store.open(str(path)) as store:
        store.create(in_memory())
        wait_for_empty_wal(path)
        os.utime(path)
        store.ping()
        assert f":{path.stat().st_ino} " in Path("/proc/locks").read_text()
