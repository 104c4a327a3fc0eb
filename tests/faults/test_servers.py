"""Several servers on one PostgreSQL, with no sticky routing."""

import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager

import psycopg
import pytest
from msgspec.structs import replace

from tenfold.store import Store
from tests.faults.crowd import Crowd
from tests.support.client import Client, closed_with, fighter, pushed
from tests.support.server import Server, until

NEVER = 10**9


@contextmanager
def started_together(*servers):
    with ExitStack() as stack, ThreadPoolExecutor() as pool:
        yield list(pool.map(stack.enter_context, servers))


@pytest.fixture(scope="module")
def pair(postgres):
    """They start on an empty database. Only the first polls: the second must be notified."""
    postgres.start()
    url = postgres.new_database()
    with started_together(Server(url), Server(url, poll_ms=NEVER)) as servers:
        yield servers


@pytest.fixture
def gm(pair):
    return Client.open_table(pair[0])


@pytest.fixture
def sql(pair):
    with psycopg.connect(pair[0].database, autocommit=True) as connection:
        yield connection.execute


NUMBER = "(SELECT number FROM tables WHERE id = %s)"


def test_servers_that_start_together_migrate_once(sql):
    assert len(sql("SELECT * FROM alembic_version").fetchall()) == 1


def test_commands_to_any_server_fall_into_one_order(pair):
    with Crowd(*pair, pause=0) as crowd:
        crowd.wait_for_moves(20)
    for server in pair:
        crowd.check(server)
    assert [gm.view() for gm in crowd.gms] == [gm.at(pair[1]).view() for gm in crowd.gms]


def test_one_key_sent_to_both_servers_at_once_counts_once(pair, gm):
    gm.play("begin")
    with ThreadPoolExecutor(8) as pool:
        answers = pool.map(lambda server: gm.at(server).line("tick", key="one"), pair * 4)
        assert {(each.status_code, each.json()["tick"]) for each in answers} == {(200, 1)}


def test_a_move_is_pushed_by_the_other_server(pair, gm):
    with gm.at(pair[1]).socket() as socket:
        socket.recv(20)
        played = gm.play("begin", "advance")
        assert pushed(socket, lambda view: view["version"] == 3) == played


def test_the_poll_heals_a_missed_notification(gm, sql):
    gm.play("say Once")
    with Store.open(gm.server.database) as store, gm.socket() as socket:
        socket.recv(20)
        [said] = store.log(gm.table_id).rows(1)
        again = replace(said, version=3).after(said)
        columns = "seat, time, rewind, key, request_hash, events, name, title"
        copied = f"SELECT table_number, 3, {columns}, %s, %s FROM log WHERE version = 2"
        sql(
            f"INSERT INTO log (table_number, version, {columns}, parent, digest) {copied} "
            f"AND table_number = {NUMBER}",
            [again.parent, again.digest, gm.table_id],
        )
        assert json.loads(socket.recv(20))["version"] == 3


def test_seats_and_removals_count_at_every_server(pair, gm):
    gm.at(pair[1]).view()
    ann = gm.invite("Ann", takes="Mara").at(pair[1])
    gm.play("begin", "advance")
    assert ann.line("hold Mara").status_code == 200
    with ann.socket() as phone:
        phone.recv(20)
        gm.ok("DELETE", f"/seats/{ann.seat}")
        assert ann.line("say Still here").status_code == 401
        assert closed_with(phone) == 4401
    with gm.at(pair[1]).socket() as socket:
        socket.recv(20)
        gm.ok("DELETE")
        assert closed_with(socket) == 4404


def test_a_removal_counts_even_before_a_server_has_heard_of_it(pair, gm, sql):
    empty = sql("SELECT roster FROM tables WHERE id = %s", [gm.table_id]).fetchone()[0]
    ann = gm.at(pair[1]).invite("Ann")
    removal = "UPDATE tables SET revision = revision + 1, roster = %s WHERE id = %s"
    sql(removal, [empty, gm.table_id])
    assert ann.line("say Still here").status_code == 401
    assert gm.view()["version"] == 1


def test_the_computer_acts_once_however_many_servers_run_it(pair):
    cast = [fighter(name, name, endurance=6) for name in ("Mara", "Rusk")]
    gm = Client.open_table(pair[0], {"game": "rev03", "cast": cast})
    with gm.socket() as first, gm.at(pair[1]).socket() as second:
        gm.play("begin", "hand Mara Rusk", "auto on")
        for socket in (first, second):
            view = pushed(socket, lambda view: any(each["out"] for each in view["cast"]))
    with Store.open(pair[0].database) as store:
        rows = store.log(gm.table_id).rows(0)
    events = [event for row in rows for event in json.loads(row.events)]
    ticks = [event["tick"] for event in events if event["event"] == "ticked"]
    assert ticks == list(range(1, view["tick"] + 1))
    assert gm.view() == gm.at(pair[1]).view()


def test_players_carry_on_when_one_server_dies(pair):
    try:
        with Crowd(*pair) as crowd:
            crowd.wait_for_moves()
            pair[0].kill()
            crowd.wait_for_moves(3)
        crowd.check(pair[1])
    finally:
        pair[0].start()
    assert [gm.view() for gm in crowd.gms] == [gm.at(pair[1]).view() for gm in crowd.gms]


@pytest.mark.parametrize("mode", ["fast", "immediate"])
def test_players_and_pushes_carry_on_when_postgresql_restarts(pair, gm, postgres, mode):
    with gm.at(pair[1]).socket() as socket:
        with Crowd(*pair) as crowd:
            crowd.wait_for_moves()
            postgres.restart(mode)
            crowd.wait_for_moves()
        crowd.check(pair[1])
        gm.play("begin")
        pushed(socket, lambda view: view["version"] == 2)


def test_a_table_can_be_looked_at_while_postgresql_is_down(pair, gm, postgres):
    before = gm.play("begin")
    postgres.stop()
    try:
        refused = gm.line("tick", key="tick")
        assert (refused.status_code, refused.json()["code"]) == (503, "unavailable")
        assert refused.json()["message"].startswith("The database cannot be reached.")
        assert gm.view() == before
        assert gm.fetch(f"/t/{gm.table_id}").status_code == 200
        assert gm.fetch("/healthz").status_code == 503
        with gm.socket() as socket:
            assert json.loads(socket.recv(20)) == before
        # A phone that is told 401 gives its seat up, so "cannot tell" must not say that.
        assert Client(pair[0], gm.table_id, "unknown").send("GET").status_code == 503
    finally:
        postgres.start()
    assert gm.line("tick", key="tick").json()["tick"] == 1
    assert postgres.password not in pair[0].log


def test_a_database_that_went_back_is_followed(gm, sql):
    gm.play("begin", "tick", "tick")
    with gm.socket() as socket:
        socket.recv(20)
        sql(f"DELETE FROM log WHERE version > 2 AND table_number = {NUMBER}", [gm.table_id])
        assert closed_with(socket) == 1012
    assert gm.play("tick")["tick"] == 1


def test_no_move_is_stored_on_a_step_that_the_database_lost(pair, gm, sql):
    gm.play("begin", "say Lost")
    with gm.socket() as socket:
        socket.recv(20)
        sql(f"DELETE FROM log WHERE version > 2 AND table_number = {NUMBER}", [gm.table_id])
        gm.at(pair[1]).play("say Kept")  # the same version again, with another step
        gm.line("tick")
        assert closed_with(socket) == 1012
    for server in pair:
        told = gm.at(server).send("GET", "/chronicle").text
        assert ("Kept" in told, "Lost" in told) == (True, False)


def test_one_locked_table_holds_up_no_other(pair, gm, sql):
    other = Client.open_table(pair[0])
    before = gm.view()
    with psycopg.connect(pair[0].database) as locker, ThreadPoolExecutor(40) as pool:
        locker.execute("SELECT 1 FROM tables WHERE id = %s FOR UPDATE", [gm.table_id])
        stuck = [pool.submit(gm.line, "say Hello") for _ in range(40)]
        until(lambda: sql("SELECT 1 FROM pg_locks WHERE NOT granted").fetchall())
        with other.socket() as socket:
            other.at(pair[1]).play("begin")
            other.play("tick")
            pushed(socket, lambda view: view["version"] == 3)
        assert gm.view() == before
        assert not all(each.done() for each in stuck)
    answers = [each.result().status_code for each in stuck]
    assert gm.view()["version"] == 1 + answers.count(200)
