"""A stored table whose game is not installed, and a game that fails to load."""

import sqlite3
from contextlib import closing

import pytest

from tests.support.client import Client, call, closed_with
from tests.support.server import HOST_KEY, Server


@pytest.fixture
def served(tmp_path):
    """The Game Masters of such a table and of an ordinary one."""
    with Server(tmp_path / "tenfold.db") as server:
        orphan, other = Client.open_table(server), Client.open_table(server)
        with closing(sqlite3.connect(server.database)) as database, database:
            database.execute("update tables set game = 'marbles' where id = ?", [orphan.table_id])
        yield orphan, other


def test_it_is_listed_and_says_so_while_other_tables_play_on(served):
    orphan, other = served
    server, id = orphan.server, orphan.table_id
    listed = call(server, "GET", "/api/tables", HOST_KEY).json()
    assert {each["id"]: each["game"] for each in listed}[id] == "marbles"
    assert "Its game, marbles, is not installed" in call(server, "GET", "/", HOST_KEY).text

    for answer in (orphan.send("GET"), orphan.line("tick"), orphan.send("GET", "/export")):
        assert (answer.status_code, answer.json()["code"]) == (409, "game_not_installed")
        assert "marbles" in answer.json()["message"]
    for path in (f"/t/{id}", f"/t/{id}/tv", f"/join/{id}"):
        page = orphan.fetch(path)
        assert (page.status_code, "is not installed" in page.text) == (409, True)
    assert call(server, "GET", f"/t/{id}", HOST_KEY).status_code == 409
    with orphan.socket() as socket:
        assert closed_with(socket, silently=True) == 4409
    assert other.play("begin")["version"] == 2

    assert call(server, "DELETE", f"/api/tables/{id}", HOST_KEY).status_code == 204
    assert orphan.send("GET").status_code == 404


def test_a_game_that_fails_to_load_is_named_in_the_log_and_left_out(tmp_path, monkeypatch):
    (info := tmp_path / "marbles-1.dist-info").mkdir()
    (info / "METADATA").write_text("Metadata-Version: 2.1\nName: marbles\nVersion: 1\n")
    (info / "entry_points.txt").write_text("[tenfold.games]\nmarbles = no_such_module:GAME\n")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    with Server(tmp_path / "tenfold.db") as server:
        assert "marbles" in server.log
        assert "no_such_module" in server.log
        page = call(server, "GET", "/").text
        assert ("Learn Ascend" in page, "marbles" in page) == (True, False)
