import gzip
import stat
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from tenfold.core.commands import Say
from tenfold.core.refusal import Invalid, Unavailable
from tenfold.store import Store, backup_file
from tests.cli.running import tenfold
from tests.store.stored import everything, in_memory, opened, put_back, save, sql, step


def test_an_installation_moves_there_and_back(store, spare, file, tmp_path, small_batches):
    id = spare.create(in_memory(120), roster="old", creator="ann")
    spare.create(in_memory())
    spare.write_roster(id, 1, "Жанна\n")
    opened(spare, id).play("undo")
    assert (save(spare, file).saved, put_back(store, file)) == (2, ["added"] * 2)
    assert everything(store) == everything(spare)
    assert stat.S_IMODE(file.stat().st_mode) == 0o600
    assert store.count("ann") == 1
    assert opened(store, id).commit(Say("Line 7"), key="key-7").row.version == 8
    opened(store, id).play("say In the new home")
    store.create(in_memory())
    with Store.open(str(tmp_path / "back.db")) as back:
        assert (save(store, file).saved, put_back(back, file)) == (3, ["added"] * 3)
        assert everything(back) == everything(store)


def test_a_backup_during_play_shows_one_moment(store, spare, file):
    ids = [store.create(in_memory(300)) for _ in range(3)]
    playing, stop = threading.Event(), threading.Event()

    def play_in_turn():
        tables = [opened(store, id) for id in ids]
        while not stop.is_set():
            for table in tables:
                table.commit(Say("More"))
            playing.set()

    with ThreadPoolExecutor() as pool:
        player = pool.submit(play_in_turn)
        try:
            assert playing.wait(20)
            save(store, file)
        finally:
            stop.set()
        player.result()
    put_back(spare, file)
    first, second, third = (opened(spare, id).version for id in ids)
    assert third + 1 >= first >= second >= third > 300


def test_a_table_whose_game_is_not_installed_is_saved(store, database, spare, file):
    id = store.create(in_memory(3))
    sql(database, "UPDATE tables SET game = 'marbles'")
    tenfold("backup", file, env={"TENFOLD_DB": database})
    put_back(spare, file)
    assert spare.info(id) == store.info(id)


def test_a_backup_replaces_nothing_but_a_backup(spare, tmp_path):
    spare.create(in_memory())
    (notes := tmp_path / "notes.txt").write_text("Mine")
    for path in (notes, tmp_path, tmp_path / "spare.db", tmp_path / "spare.db-wal"):
        with pytest.raises(Invalid, match="other than a backup"):
            save(spare, path)
    assert notes.read_text() == "Mine"
    with pytest.raises(Unavailable, match="cannot be written"):
        save(spare, tmp_path / "missing" / "file")


def test_a_backup_that_does_not_read_back_replaces_nothing(spare, file, monkeypatch):
    spare.create(in_memory(20))
    save(spare, file)
    good, write_member = file.read_bytes(), backup_file._write_member

    def on_a_bad_disk(draft, parts):
        write_member(draft, [part for part in parts if getattr(part, "version", 0) != 7])

    monkeypatch.setattr(backup_file, "_write_member", on_a_bad_disk)
    with pytest.raises(Unavailable, match="read back"):
        save(spare, file)
    assert file.read_bytes() == good
    assert not list(file.parent.glob(".*"))


def test_the_commands(database, spare, file, tmp_path):
    id = spare.create(in_memory())
    old, new = {"TENFOLD_DB": str(tmp_path / "spare.db")}, {"TENFOLD_DB": database}
    assert "Saved 1 table" in tenfold("backup", file, env=old).stdout
    assert "--force" in tenfold("backup", file, env=new, status=1).stderr
    assert "Restored 1 table" in tenfold("restore", file, env=new).stdout
    with Store.open(database) as store:
        assert store.info(id) == spare.info(id)


def test_a_run_that_finds_nothing_makes_no_database_and_replaces_no_backup(database, spare, file):
    spare.create(in_memory())
    save(spare, file)
    good, env = file.read_bytes(), {"TENFOLD_DB": database}
    assert "TENFOLD_DB" in tenfold("backup", file, "--force", env=env, status=1).stderr
    if "://" in database:
        assert sql(database, "SELECT * FROM pg_tables WHERE schemaname = 'public'") == []
    else:
        assert not Path(database).exists()
    Store.open(database).close()
    assert "No table" in tenfold("backup", file, "--force", env=env, status=1).stderr
    assert file.read_bytes() == good


def test_a_run_that_finds_damage_saves_the_rest_under_a_new_name(store, database, spare, file):
    hurt, healthy = (store.create(in_memory(9)) for _ in "ab")
    save(store, file)
    good = file.read_bytes()
    sql(database, f"DELETE FROM log WHERE {step(hurt, 4)}")
    done = tenfold("backup", file, "--force", env={"TENFOLD_DB": database}, status=1)
    assert f"Table {hurt} is damaged at step 4" in done.stderr
    assert f"Saved 1 table to {file.with_name('club-partial.backup')}" in done.stdout
    assert save(store, file).path == file.with_name("club-partial-2.backup")
    assert file.read_bytes() == good
    assert put_back(spare, file.with_name("club-partial.backup")) == ["added"]
    assert [info.id for info in spare.tables()] == [healthy]


def test_a_backup_is_an_ordinary_gzip_file(spare, file):
    spare.create(in_memory(3))
    save(spare, file)
    header, *rest = gzip.decompress(file.read_bytes()).splitlines()
    assert (header, len(rest)) == (b'{"kind":"tenfold-backup","format":2}', 5)
