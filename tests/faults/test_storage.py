"""A database that cannot be written, one shared with a terminal, and one that is moved."""

import json
import os
import shutil
import signal
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager

import psutil
import psycopg
import pytest

from tests.faults.crowd import Crowd, everything_said
from tests.support.client import DUEL, Client, call, pushed
from tests.support.server import HOST_KEY, Server

_LESS_THAN_A_PAGE = 4_000
"""Too little for any commit, and enough for the server's log."""


def tenfold(database, *words, lines=""):
    env = os.environ | {"TENFOLD_DB": database}
    command = [sys.executable, "-m", "tenfold", *map(str, words)]
    done = subprocess.run(command, env=env, input=lines, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


@pytest.fixture(scope="module")
def on_sqlite(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("served") / "tenfold.db") as server:
        yield server


@pytest.fixture(scope="module")
def on_postgres(postgres):
    postgres.start()
    with Server(postgres.new_database()) as server:
        yield server


@contextmanager
def no_file_can_grow(server):
    if not hasattr(psutil, "RLIMIT_FSIZE"):
        pytest.skip("Only Linux can limit the files of a running process.")
    process = psutil.Process(server.process.pid)
    before = process.rlimit(psutil.RLIMIT_FSIZE)
    process.rlimit(psutil.RLIMIT_FSIZE, (_LESS_THAN_A_PAGE, before[1]))
    yield
    process.rlimit(psutil.RLIMIT_FSIZE, before)


@contextmanager
def postgres_says_full(server):
    """PostgreSQL's own error for a full disk, at the last moment: the commit."""
    with psycopg.connect(server.database, autocommit=True) as connection:
        connection.execute(
            "CREATE FUNCTION no_space() RETURNS trigger LANGUAGE plpgsql "
            "AS 'BEGIN RAISE disk_full; END'"
        )
        for table in ("log", "tables"):
            connection.execute(
                f"CREATE CONSTRAINT TRIGGER no_space AFTER INSERT OR UPDATE ON {table} "
                "INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION no_space()"
            )
        yield
        connection.execute("DROP FUNCTION no_space CASCADE")


@contextmanager
def sqlite_locked(server):
    with closing(sqlite3.connect(server.database)) as connection:
        connection.execute("BEGIN IMMEDIATE")
        yield


@contextmanager
def postgres_locked(server):
    with psycopg.connect(server.database) as connection:
        connection.execute("LOCK TABLE tables, log")  # against readers too
        yield


@pytest.mark.parametrize(
    ("where", "fault", "words"),
    [
        ("on_sqlite", no_file_can_grow, "disk is full"),
        ("on_postgres", postgres_says_full, "disk is full"),
        ("on_sqlite", sqlite_locked, "busy or locked"),
        ("on_postgres", postgres_locked, "busy or locked"),
    ],
)
def test_what_cannot_be_stored_is_refused_and_shown_to_nobody(request, where, fault, words):
    server = request.getfixturevalue(where)
    gm = Client.open_table(server)
    before, link = gm.play("say Before"), gm.ok("GET", "/invitation")["play"]
    with gm.socket() as socket, ThreadPoolExecutor() as pool:
        socket.recv(20)
        with fault(server):
            attempts = [
                pool.submit(gm.line, "say Lost", key="lost"),
                pool.submit(gm.follow, link, "Ann"),
                pool.submit(call, server, "POST", "/api/tables", HOST_KEY, json=DUEL),
            ]
            assert gm.view() == before
            for refused in (each.result() for each in attempts):
                assert (refused.status_code, refused.json()["code"]) == (503, "unavailable")
                assert words in refused.json()["message"]
        assert gm.view() == before
        after = gm.play("say After")
        assert json.loads(socket.recv(20)) == after
    assert gm.line("say Lost", key="lost").status_code == 200
    assert everything_said(gm) == ["Before", "After", "Lost"]
    assert gm.follow(link, "Ann").status_code == 201
    assert words in server.log


def test_a_terminal_and_a_server_share_a_table(on_sqlite):
    gm = Client.open_table(on_sqlite)
    with gm.socket() as socket:
        gm.play("begin")
        tenfold(on_sqlite.database, "resume", gm.table_id, lines="tick\ntick\n")
        pushed(socket, lambda view: view["tick"] == 2)
    assert gm.play("tick")["tick"] == 3


def test_a_backup_taken_in_play_moves_to_postgresql_in_play(on_sqlite, on_postgres, tmp_path):
    with Crowd(on_sqlite) as moving:
        moving.wait_for_moves()
        answered = {seat: list(lines) for seat, lines in moving.acknowledged.items()}
        tenfold(on_sqlite.database, "backup", tmp_path / "backup")
    with Crowd(on_postgres) as staying:
        tenfold(on_postgres.database, "restore", tmp_path / "backup")
        staying.wait_for_moves()
    moving.check(on_sqlite)
    staying.check(on_postgres)
    for seat, lines in answered.items():
        copied = everything_said(seat.at(on_postgres))
        assert set(lines) <= set(copied)
        assert copied == everything_said(seat)[: len(copied)]
    gm, ann, _ = (seat.at(on_postgres) for seat in moving.seats[:3])
    version = gm.view()["version"]
    assert ann.line(f"say {ann.seat} 0", key=f"{ann.seat} 0").json()["version"] == version
    assert ann.play("say Moved")["version"] == version + 1
    assert gm.follow(moving.gms[0].ok("GET", "/invitation")["play"], "Cy").status_code == 201


def test_a_closed_window_leaves_one_whole_file_and_a_replaced_file_takes_no_moves(tmp_path):
    path, copy = tmp_path / "tenfold.db", tmp_path / "copy.db"
    with Server(path) as server:
        gm = Client.open_table(server)
        gm.play("say Before")
        server.process.send_signal(signal.SIGHUP)
        server.process.wait(30)
        assert not (tmp_path / "tenfold.db-wal").exists()
        shutil.copyfile(path, copy)
        server.start()
        gm.play("say After the copy")
        copy.replace(path)
        refused = gm.line("say Lost")
        assert (refused.status_code, "replaced" in refused.json()["message"]) == (503, True)
        server.stop()
        server.start()
        assert everything_said(gm) == ["Before"]
