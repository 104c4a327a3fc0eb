"""A club's database and backups, written in format 1, in the hands of this Tenfold."""

import gzip
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import psycopg
import pytest
from sqlalchemy import create_engine

from tenfold.core.commands import Say
from tenfold.core.refusal import Invalid, Unavailable
from tenfold.core.registry import installed_games
from tenfold.store import Store, format
from tenfold.store.daily import own_backups
from tenfold.store.location import locate
from tenfold.store.restore import restore_from_own
from tenfold.table.log import Damaged
from tenfold.table.table import Table
from tests.cli.running import tenfold
from tests.store.stored import everything, outsider, put_back, sql, step

CLUB = Path(__file__).with_name("format_1_club")
CAMPAIGN = "campagn23456"


@pytest.fixture
def old(database, monkeypatch):
    """The club in format 1, on each kind of database."""
    if "://" not in database:
        return shutil.copyfile(CLUB / "club.db", database)
    engine = create_engine(locate(database))
    with engine.begin() as connection, monkeypatch.context() as patch:
        patch.setattr(format, "REVISIONS", format.REVISIONS[:1])
        format.migrate(connection)
    engine.dispose()
    frozen = sqlite3.connect(f"{(CLUB / 'club.db').as_uri()}?immutable=1", uri=True)
    with closing(frozen), outsider(database) as target:
        for name in ("tables", "log"):
            for row in frozen.execute(f"SELECT * FROM {name}"):
                target.execute(f"INSERT INTO {name} VALUES ({', '.join(['%s'] * len(row))})", row)
    return database


def campaign(store):
    return Table(installed_games()["ascend"], store.log(CAMPAIGN))


def test_the_migration_keeps_the_tables_that_a_group_made_its_own(old):
    with Store.open(old) as store:
        assert {info.id: info.title for info in store.tables()} == {
            CAMPAIGN: "The Ford",
            "ended2345678": "The Gate",
            "seated234567": "The Gate",
            "advanced2345": "The Ford",
        }
        assert [info.id for info, _ in store.practice_tables()] == ["strangers234"]
        assert campaign(store).commit(Say("Two"), key="key-1").row.version == 4
        campaign(store).play("say Four")


def test_an_old_backup_gives_what_the_migration_gives(old, tmp_path):
    with Store.open(old) as store, Store.open(str(tmp_path / "new.db")) as new:
        assert put_back(new, CLUB / "club.backup") == ["added"] * 5
        assert everything(new) == everything(store)
        assert put_back(store, CLUB / "club.backup") == ["present"] * 5


@pytest.mark.parametrize(
    "change",
    [
        "DELETE FROM log WHERE {}",
        "UPDATE log SET events = substr(events, 1, 20) WHERE {}",
        "UPDATE log SET events = replace(events, 'narrated', 'narrate') WHERE {}",
    ],
)
def test_older_damage_is_noticed_and_an_old_backup_repairs_it(old, change, tmp_path):
    sql(old, change.format(step(CAMPAIGN, 3)))
    with Store.open(old) as store:
        with pytest.raises(Damaged, match="step 3"):
            campaign(store)
        said = tenfold("backup", tmp_path / "b", env={"TENFOLD_DB": old}, status=1).stderr
        assert f"{CAMPAIGN} is damaged at step 3" in said
        assert put_back(store, CLUB / "club.backup") == ["repaired"] + ["present"] * 4
        assert campaign(store).version == 8


def test_a_format_1_server_that_is_left_running_cannot_store_a_step(old):
    append = (
        'INSERT INTO log (table_number, version, seat, time, events, rewind, "key", request) '
        "VALUES (1, {}, 'gm', 1, '[]', NULL, NULL, '')"
    )
    with outsider(old) as server:
        server.execute(append.format(9))
        Store.open(old).close()
        # It would take a broken constraint for a lost race, and try again for ever.
        with pytest.raises((sqlite3.OperationalError, psycopg.ProgrammingError)):
            server.execute(append.format(10))


def test_sqlite_is_copied_before_it_is_migrated(tmp_path):
    path = shutil.copyfile(CLUB / "club.db", tmp_path / "club.db")
    whole = ("PRAGMA user_version", "SELECT * FROM tables", "SELECT * FROM log")
    before = [sql(str(path), query) for query in whole]
    with Store.open(str(path)) as store:
        (copy,) = own_backups(path)
        assert copy.name == "before-format-2.db"
        assert [sql(str(copy), query) for query in whole] == before
        sql(str(path), f"DELETE FROM log WHERE {step(CAMPAIGN, 3)}")
        assert restore_from_own(store.database, CAMPAIGN)[0] == copy
        assert campaign(store).version == 8


def test_sqlite_is_not_migrated_without_its_copy(tmp_path):
    path = shutil.copyfile(CLUB / "club.db", tmp_path / "club.db")
    (tmp_path / "club.db-backups").write_text("In the way")
    with pytest.raises(Unavailable, match="no copy"):
        Store.open(str(path))
    assert sql(str(path), "PRAGMA user_version") == [(1,)]


def test_an_old_backup_with_a_gap_gives_its_other_tables(tmp_path):
    lines = gzip.decompress((CLUB / "club.backup").read_bytes()).splitlines(keepends=True)
    (file := tmp_path / "gap.backup").write_bytes(gzip.compress(b"".join(lines[:4] + lines[5:])))
    with Store.open(str(tmp_path / "t.db")) as store:
        lost, *rest = put_back(store, file)
    assert (f"{CAMPAIGN} is damaged at step 3" in lost, rest) == (True, ["added"] * 4)


def test_an_old_backup_that_fails_its_only_checksum_is_refused(tmp_path):
    data = bytearray((CLUB / "rev03.backup").read_bytes())
    data[-6] ^= 1
    (file := tmp_path / "bad.backup").write_bytes(data)
    with Store.open(str(tmp_path / "t.db")) as store, pytest.raises(Invalid, match="checksum"):
        put_back(store, file)
