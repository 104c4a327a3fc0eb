import json
import socket

import httpx
import psutil
import pytest

from tenfold import lab
from tenfold.core.scene_files import parse_scene
from tests.support.client import DUEL, Client, fighter
from tests.support.lab_workers import workers
from tests.support.server import Server, until

WREN = {"name": "Wren", "skills": {"Stealth": 4}, "traits": {"Patient": 1}}
HEIST = {
    "game": "ascend",
    "cast": [WREN],
    "conflicts": [
        {"name": "Slip in", "goal": 1, "limit": 1},
        {"name": "Rob", "goal": 9, "limit": 1},
    ],
}
BRAWL = {
    "game": "rev03",
    "cast": [fighter("Warden", "us", count=8, party=True), fighter("Rat", "them", count=8)],
}


def sharpening(gm, query=""):
    headers = {"Authorization": f"Bearer {gm.token}", "Accept": "application/x-ndjson"}
    url = f"{gm.server.url}/api/tables/{gm.table_id}/estimate{query}"
    return httpx.stream("POST", url, headers=headers, timeout=60, verify=False)


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def test_an_estimate_is_a_simulation_of_the_table_and_changes_nothing(gm):
    before = gm.view()
    found = gm.ok("POST", "/estimate")
    same = lab.simulate(parse_scene(DUEL), found["runs"], seed=0, workers=1)
    assert found["chance"] == same.win["wardens"]
    assert found["interval"] == list(same.interval["wardens"])
    assert [(e["name"], e["out"]) for e in found["party"]] == [("Mara", same.cast[0].out)]
    assert gm.view() == before


def test_a_prepared_scene_meets_the_party_as_it_stands(gm):
    gm.play("edit Mara --endurance 1")
    wolf = b"game: rev03\ncast: [{name: Wolf, side: wild, influences: 5, life: 3, endurance: 60}]"
    found = gm.ok("POST", "/estimate?name=wolf.yaml", content=wolf)
    assert [each["name"] for each in found["party"] + found["others"]] == ["Mara", "Wolf"]
    assert found["chance"] < 0.1
    assert gm.ok("POST", "/estimate?example=the-toll-bridge")["title"] == "The Toll Bridge"
    assert [each["name"] for each in gm.view()["cast"]] == ["Mara", "Rusk"]


def test_both_ends_of_a_fight_sharpen_to_the_exact_chance(gm):
    gm.play("edit Mara --endurance 2", "edit Rusk --endurance 2")
    with sharpening(gm) as answer:
        found = [json.loads(line) for line in answer.iter_lines()]
    assert [each["final"] for each in found] == [False] * (len(found) - 1) + [True]
    assert [each["runs"] for each in found] == sorted({each["runs"] for each in found})
    cast = [each | {"endurance": 2} for each in DUEL["cast"]]
    exact = lab.solve(parse_scene(DUEL | {"cast": cast})).win["wardens"]
    plain, sharp = found[-1]["plays"]
    assert plain["interval"][0] < exact < plain["interval"][1]
    assert sharp["party"][0]["tactic"] == "sharp"
    assert found[-1]["range"] == sorted([plain["chance"], sharp["chance"]])


def test_a_long_conflict_is_exact_at_once(server):
    with sharpening(Client.open_table(server, HEIST), "?conflict=rob") as answer:
        (found,) = [json.loads(line) for line in answer.iter_lines()]
    exact = pytest.approx(float(lab.conflict_odds(lab.pool_odds(1, 4), goal=9, limit=1).wins))
    assert (found["chance"], found["interval"], found["final"]) == (exact, [exact, exact], True)
    assert (found["conflict"], found["conflicts"]) == ("Rob", ["Slip in", "Rob"])


@pytest.mark.parametrize(
    ("scene", "lines", "status", "words"),
    [
        ({"game": "rev03"}, [], 409, "Nobody is in this story"),
        ({"game": "rev03", "cast": DUEL["cast"][:1]}, [], 409, "two"),
        (DUEL, ["begin", "yield Rusk"], 409, "already decided"),
        ({"game": "ascend", "cast": [WREN]}, [], 409, "no open long conflict"),
        (
            DUEL | {"cast": [fighter(s, s, count=100, party=s == "A") for s in "AB"]},
            [],
            413,
            "tenfold estimate",
        ),
    ],
)
def test_with_nothing_to_estimate_it_says_so(server, scene, lines, status, words):
    gm = Client.open_table(server, scene)
    for line in lines:
        gm.play(line)
    answer = gm.send("POST", "/estimate")
    assert (answer.status_code, words in answer.json()["message"]) == (status, True), answer.text


def test_a_bad_upload_is_refused_with_its_line(gm):
    answer = gm.send("POST", "/estimate?name=mine.yaml", content=b"game: rev03\nkast: []")
    assert answer.status_code == 400
    assert "mine.yaml, line 2" in answer.json()["message"]


def test_deleting_the_table_ends_its_estimate(server):
    gm = Client.open_table(server, BRAWL)
    with sharpening(gm) as answer:
        gm.ok("DELETE")
        assert json.loads([*answer.iter_lines()][-1])["code"] == "no_such_table"


def test_workers_come_when_asked_heal_and_go_when_nobody_looks(tmp_path):
    with Server(tmp_path / "db", idle_seconds=1) as server:
        gm = Client.open_table(server, BRAWL)
        assert not workers(server)
        with sharpening(gm) as answer:
            lines = answer.iter_lines()
            next(lines)
            (first,) = workers(server)
            assert first.nice() > psutil.Process(server.process.pid).nice()
            first.kill()
            while workers(server) in ([], [first]):
                assert json.loads(next(lines))["runs"]
            assert not json.loads(next(lines))["final"]
        until(lambda: not workers(server), seconds=12)  # it would have sharpened for 20


def test_odds_that_take_long_hold_up_no_estimate_and_stop_with_their_asker(tmp_path):
    with Server(tmp_path / "db") as server:
        gm = Client.open_table(server)
        with socket.create_connection(("127.0.0.1", server.port)) as asker:
            asker.sendall(b"GET /odds?game=rev03 HTTP/1.1\r\nHost: here\r\n\r\n")
            (worker,) = until(lambda: workers(server))
            worker.suspend()  # so it takes as long as any question could
            assert gm.ok("POST", "/estimate")["runs"]
            assert is_alive(worker)
        until(lambda: not is_alive(worker), seconds=8)


@pytest.mark.parametrize("end", [Server.stop, Server.kill])
def test_no_worker_outlives_its_server(tmp_path, end):
    with Server(tmp_path / "db") as server:
        with sharpening(Client.open_table(server, BRAWL)):
            (worker,) = workers(server)
            if end is Server.kill:
                end(server)
        end(server)
        until(lambda: not is_alive(worker), seconds=10)


def test_another_server_estimates_from_the_latest_move(server, gm):
    with Server(server.database) as other:
        assert gm.at(other).ok("POST", "/estimate")["party"][0]["name"] == "Mara"
        gm.play("begin", "yield Rusk")
        assert "already decided" in gm.at(other).send("POST", "/estimate").text


def test_an_estimate_names_more_than_two_sides(gm):
    gm.play("add Bear --influences 3 --life 1")
    (remark,) = gm.ok("POST", "/estimate")["remarks"]
    assert remark.startswith("There are 3 sides")
    with sharpening(gm, "?format=html") as answer:
        assert remark in json.loads(next(answer.iter_lines()))["html"]
