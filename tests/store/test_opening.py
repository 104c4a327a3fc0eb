import shutil
import stat
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory

from tenfold.core.refusal import NewerFormat, Refusal, Unavailable
from tenfold.store import Store, data_folder, format, schema
from tests.store.stored import outsider, sql


def files_in(folder):
    """A -shm file is only SQLite's scratch memory, and a -lock file is empty."""
    kept = (file for file in folder.iterdir() if not file.name.endswith(("-shm", "-lock")))
    return {file.name: file.read_bytes() for file in kept}


def test_the_default_is_a_private_file_in_the_data_folder(tmp_path_factory):
    assert data_folder().is_relative_to(tmp_path_factory.getbasetemp())
    with Store.open() as store, store.database.engine.connect() as connection:
        names = ("journal_mode", "synchronous", "fullfsync", "foreign_keys", "user_version")
        found = [connection.exec_driver_sql(f"PRAGMA {name}").scalar() for name in names]
        assert found == ["wal", 2, 1, 1, 2]
        assert {stat.S_IMODE(file.stat().st_mode) for file in data_folder().iterdir()} == {0o600}


@pytest.mark.parametrize(("form", "name"), [("{}", "a %20?#é.db"), ("sqlite:///{}", "a.db")])
def test_tenfold_db_names_a_file(tmp_path, monkeypatch, form, name):
    monkeypatch.setenv("TENFOLD_DB", form.format(tmp_path / name))
    with Store.open() as store:
        assert not store.is_postgres
    assert list(files_in(tmp_path)) == [name]


def test_a_wrong_url_is_refused_without_its_password(postgres):
    right = postgres.new_database().replace("postgresql:", "postgres:")
    with Store.open(right) as store:
        assert store.is_postgres
    wrong = right.replace(postgres.password, "hunter2")
    for url in (
        wrong,
        wrong.replace("hunter2", "a@hunter2"),
        wrong.replace("postgres:", "mysql:"),
        wrong.replace(f":{postgres.port}", ":port"),
        wrong.replace("://", ":/"),
        wrong + "?no_such_option=1",
        wrong + "?connect_timeout=soon",
        "host=127.0.0.1 password=hunter2",
    ):
        with pytest.raises(Refusal) as caught:
            Store.open(url)
        assert "hunter2" not in caught.value.message


def test_postgres_without_the_extra_says_how_to_get_it(postgres, monkeypatch):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    with pytest.raises(Unavailable, match=r"tenfold\[postgres\]"):
        Store.open(postgres.url("postgres"))


def test_what_is_not_a_tenfold_database_is_left_alone(tmp_path):
    (tmp_path / "notes.txt").write_text("Not a database. " * 100)
    sql(str(tmp_path / "other.db"), "CREATE TABLE recipes (name)")
    before = files_in(tmp_path)
    for name, reason in {
        "notes.txt": "not a Tenfold database",
        "other.db": "another program's",
        "missing/t.db": "folder does not exist",
        ".": "must be a file",
    }.items():
        with pytest.raises(Unavailable, match=reason):
            Store.open(str(tmp_path / name))
    assert files_in(tmp_path) == before


@pytest.mark.parametrize("journal", ["DELETE", "WAL"])
@pytest.mark.parametrize("crashed", [False, True])
@pytest.mark.parametrize(
    "change", ["PRAGMA user_version = 3", "UPDATE alembic_version SET version_num = 'later'"]
)
def test_a_newer_file_is_refused_byte_for_byte(tmp_path, journal, crashed, change):
    (folder := tmp_path / "live").mkdir()
    Store.open(str(folder / "t.db")).close()
    with outsider(str(folder / "t.db")) as newer:
        newer.execute(f"PRAGMA journal_mode = {journal}")
        newer.execute(change)
        if crashed:
            folder = shutil.copytree(folder, tmp_path / "crashed")
    before = files_in(folder)
    with pytest.raises(NewerFormat, match="Upgrade"):
        Store.open(str(folder / "t.db"))
    assert files_in(folder) == before


def test_an_unknown_revision_is_newer(store, database):
    sql(database, "UPDATE alembic_version SET version_num = 'later'")
    with pytest.raises(NewerFormat):
        Store.open(database)


def test_the_migrations_make_the_schema(store):
    with store.database.read_transaction() as connection:
        assert compare_metadata(MigrationContext.configure(connection), schema.metadata) == []
    scripts = ScriptDirectory(Path(format.__file__).with_name("migrations"))
    assert tuple(each.revision for each in scripts.walk_revisions())[::-1] == format.REVISIONS


def test_a_migration_that_fails_leaves_nothing_half_made(database, monkeypatch):
    def interrupt(*_, **__):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr("alembic.op.create_index", interrupt)
        with pytest.raises(KeyboardInterrupt):
            Store.open(database)
    with Store.open(database) as store:
        assert store.count() == 0


def test_of_processes_that_start_together_one_migrates(database):
    program = (
        "import sys; from tenfold.store import Store; print(flush=True); input();"
        "Store.open(sys.argv[1]).ping(); print('alembic' in sys.modules)"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    starts = [subprocess.Popen([sys.executable, "-c", program, database], **pipes) for _ in "abc"]
    for process in starts:
        process.stdout.readline()
    with ThreadPoolExecutor() as pool:
        said = pool.map(lambda process: process.communicate("\n", timeout=60)[0].strip(), starts)
    assert sorted(said) == ["False", "False", "True"]


def test_threads_may_set_up_different_databases_at_once(tmp_path):
    def count(number):
        with Store.open(str(tmp_path / f"{number % 4}.db")) as store:
            return store.count()

    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(count, range(8))) == [0] * 8
