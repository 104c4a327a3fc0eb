"""The backups that Tenfold keeps of a SQLite file without being asked."""

import stat
import time
from datetime import date, timedelta

import pytest

from tenfold.store import PRACTICE, Store, daily
from tenfold.store.backup_file import contents_of
from tests.cli.running import tenfold
from tests.store.stored import in_memory, opened, say, sql, step


class Calendar:
    day = date(2030, 1, 1)

    def today(self):
        return self.day


@pytest.fixture
def calendar(monkeypatch):
    monkeypatch.setattr(daily, "date", calendar := Calendar())
    return calendar


@pytest.fixture
def path(tmp_path, monkeypatch):
    monkeypatch.setenv("TENFOLD_DB", str(tmp_path / "t.db"))
    return tmp_path / "t.db"


def kept(path):
    """Each backup's name, with the steps of each table in it."""
    return {
        file.stem: [contents.latest.version for contents in contents_of(file)]
        for file in daily.own_backups(path)
    }


def created(steps=1, **options):
    with Store.open() as store:
        return store.create(in_memory(steps), **options)


def play_at(id):
    with Store.open() as store:
        say(store, id, "More")


def test_the_last_seven_days_with_a_change_are_kept(path, calendar):
    id = created()
    for day in range(2, 19):
        calendar.day += timedelta(1)
        if day % 2:
            play_at(id)
        else:
            with Store.open() as store:
                opened(store, id)
    assert kept(path) == {f"2030-01-{2 * steps - 1:02}": [steps] for steps in range(3, 10)}
    newest = daily.own_backups(path)[0]
    assert [stat.S_IMODE(each.stat().st_mode) for each in (newest, newest.parent)] == [0o600, 0o700]


def test_a_store_that_stays_open_keeps_todays_backup_fresh(path, calendar, monkeypatch):
    for name in ("_FIRST_SECONDS", "_LEAST_SECONDS"):
        monkeypatch.setattr(daily, name, 0.01)
    monkeypatch.setattr(daily, "_BYTES_A_SECOND", 10**9)
    with Store.open() as store:
        id, deadline = store.create(in_memory()), time.monotonic() + 30
        for steps in (2, 3):
            say(store, id, "More")
            while kept(path) != {"2030-01-01": [steps]}:
                assert time.monotonic() < deadline
                time.sleep(0.01)


def test_todays_backup_is_not_replaced_by_one_with_less_play(path, calendar):
    first, second, practice = created(5), created(), created(creator=f"{PRACTICE}a")
    with Store.open() as store:
        store.clear_practice(practice)
    assert kept(path) == {"2030-01-01": [5, 1]}
    with Store.open() as store:
        store.delete(first)
    play_at(second)
    path.unlink()
    created(3)
    assert kept(path) == {"2030-01-01": [5, 1], "2030-01-01-2": [2], "2030-01-01-3": [3]}


def test_a_damaged_tables_last_good_backup_outlasts_the_week_and_repairs_it(path, calendar):
    hurt, healthy, deleted = created(5), created(), created()
    sql(str(path), f"DELETE FROM log WHERE {step(hurt, 3)}")
    with Store.open() as store:
        store.delete(deleted)
    for _ in range(8):
        calendar.day += timedelta(1)
        play_at(healthy)
    assert f"Table {hurt} was repaired" in tenfold("restore").stdout
    with Store.open() as store:
        assert {info.id: opened(store, info.id).version for info in store.tables()} == {
            hurt: 5,
            healthy: 9,
        }
    assert "2030-01-09.backup" in tenfold("restore").stdout


def test_play_goes_on_where_no_backup_can_be_kept(path, caplog):
    path.with_name("t.db-backups").write_text("In the way")
    play_at(created())
    assert "No backup can be kept" in caplog.text
