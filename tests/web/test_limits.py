import re
import secrets
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from itertools import count
from pathlib import Path

import ifaddr
import pytest
from msgspec.structs import asdict

from tenfold.core.refusal import Unavailable
from tenfold.live.config import Limits
from tenfold.web.server.network import lan_addresses
from tests.support.client import DUEL, Client, call, closed_with, pushed
from tests.support.server import HOST_KEY, Server, until

SMALL = {
    "address_tables": 3,
    "address_bytes": 100_000,
    "import_bytes": 60_000,
    "table_bytes": 100_000,
    "seat_rate": 1,
    "seat_burst": 400,
    "seat_sockets": 2,
    "spectator_sockets": 2,
    "address_sockets": 4,
    "sockets": 6,
    "seats": 2,
    "characters": 1,
}
_numbers = count(1)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """It takes this test for its proxy, so that a request can say whose it is."""
    database = tmp_path_factory.mktemp("open") / "tenfold.db"
    with Server(database, "--open", "--proxy=127.0.0.1", **SMALL) as running:
        yield running


def somewhere():
    return {"X-Forwarded-For": f"192.0.2.{next(_numbers)}"}


def create(server, headers, key=None, scene=DUEL):
    return call(server, "POST", "/api/tables", key, headers, json=scene)


def refusal(response):
    return response.status_code, response.json()["code"]


def test_an_address_has_its_quota_of_tables_even_in_a_rush(server):
    club = somewhere()
    with ThreadPoolExecutor(12) as pool:
        rush = list(pool.map(lambda _: create(server, club), range(12)))
    opened = [Client.admitted(server, each) for each in rush if each.status_code != 429]
    while (answer := create(server, club)).is_success:
        opened.append(Client.admitted(server, answer))
    assert (len(opened), refusal(answer)) == (3, (429, "too_many"))
    assert create(server, somewhere()).is_success
    assert create(server, club, HOST_KEY).is_success
    assert call(server, "GET", "/api/tables").status_code == 401
    opened[0].ok("DELETE")
    assert create(server, club).is_success


def test_an_ipv6_household_is_one_address(server):
    answers = [create(server, {"X-Forwarded-For": f"2001:db8::{n}"}) for n in range(1, 5)]
    assert [each.status_code for each in answers] == [201, 201, 201, 429]


def test_uploads_are_bounded_in_size_and_by_the_day(server, gm):
    export, club = gm.send("GET", "/export").content, somewhere()

    def upload(size, key=None):
        return call(server, "POST", "/api/imports", key, club, content=export.ljust(size))

    statuses = [upload(size).status_code for size in (60_001, 60_000, 60_000)]
    assert statuses == [413, 201, 429]
    assert upload(200_000, HOST_KEY).status_code == 201
    unannounced = (b" " * 100_000 for _ in range(11))
    assert refusal(gm.send("POST", "/lines", content=unannounced)) == (413, "too_large")


def test_an_open_table_can_write_only_so_much_and_still_be_played(server, gm):
    guest, essay = Client.admitted(server, create(server, somewhere())), "say " + "x" * 9_000
    assert [guest.line(essay).status_code for _ in range(7)] == [200] * 5 + [429] * 2
    assert guest.play("begin", "advance", "act Mara mastery --on Rusk", "say Still here", "undo")
    stored = [guest.line(essay[:4_000]).is_success for _ in range(20)]
    assert 5 < stored.count(True) < 15
    assert all(gm.line(essay).is_success for _ in range(15))


def test_a_table_is_created_once_for_each_key(server):
    headers = somewhere() | {"Idempotency-Key": secrets.token_hex(16)}
    with ThreadPoolExecutor(3) as pool:
        answers = list(pool.map(lambda _: create(server, headers).json(), range(3)))
    assert answers == [create(server, headers).json()] * 3
    assert Client(server, *answers[0].values()).view()["version"] == 1
    assert refusal(create(server, headers, scene={"game": "ascend"})) == (409, "stale")
    assert refusal(create(server, {"Idempotency-Key": "1"})) == (400, "invalid")


def test_a_seat_that_asks_too_often_slows_only_itself(gm):
    ann = gm.invite("Ann")
    answers = [ann.send("GET", "/chronicle.md") for _ in range(12)]
    assert (answers[0].status_code, refusal(answers[-1])) == (200, (429, "too_many"))
    assert answers[-1].headers["retry-after"]
    assert gm.line("begin").is_success


def test_seats_and_characters_are_bounded(gm):
    ann, _ = gm.invite("Ann"), gm.invite("Bo")
    assert refusal(gm.follow(gm.ok("GET", "/invitation")["play"], "Cy")) == (429, "too_many")
    add = "add Pip --influences 2 --life 1"
    assert [ann.line(add, key=key).status_code for key in "aab"] == [200, 200, 429]


def opened(stack, client, address):
    socket = stack.enter_context(client.socket(headers=address))
    socket.recv(20)
    return socket


def is_refused(client, address):
    with client.socket(headers=address) as socket:
        return closed_with(socket, silently=True) == 4429


def test_a_phone_is_never_locked_out_by_its_own_dead_sockets(gm):
    with ExitStack() as stack:
        home = somewhere()
        sockets = [opened(stack, gm, home) for _ in range(12)]
        assert {closed_with(each) for each in sockets[:-2]} == {4429}
        gm.play("begin")
        assert all(pushed(each, lambda view: view["version"] == 2) for each in sockets[-2:])


def test_sockets_are_bounded_for_spectators_an_address_and_the_server(server, gm):
    club, away, ann, bo = somewhere(), somewhere(), gm.invite("Ann"), gm.invite("Bo")
    with ExitStack() as stack:
        for _ in range(2):
            opened(stack, gm.invite(), club)
        assert is_refused(gm.invite(), away)
        first, _ = opened(stack, gm, club), opened(stack, ann, club)
        assert is_refused(bo, club)
        opened(stack, gm, club)
        assert closed_with(first) == 4429
        opened(stack, bo, away), opened(stack, bo, away)
        assert is_refused(Client.open_table(server), somewhere())


def test_a_full_server_a_flooding_address_and_an_idle_table(tmp_path):
    limits = {"tables": 2, "address_rate": 1, "address_burst": 40, "idle_seconds": 1}
    with Server(tmp_path / "tenfold.db", "--open", **limits) as server:
        idle, watched = (Client.admitted(server, create(server, {})) for _ in range(2))
        assert "This server has its limit of 2 tables" in create(server, {}).text
        with watched.socket() as socket:
            socket.recv(20)
            before = idle.play("begin")
            until(lambda: f"Table {idle.table_id} left memory, where 1 remain" in server.log)
        assert idle.view() == before
        # Without --proxy, nobody can pass for another address.
        answers = [call(server, "GET", "/healthz", headers=somewhere()) for _ in range(80)]
        assert refusal(answers[-1]) == (429, "too_many")
        assert server.log.count("Refused 127.0.0.1: That is too many requests") == 1


def test_the_log_tells_what_happened_and_holds_nothing_of_a_client_s(server):
    forged = "\x1b[2J\r\n2000-01-01 INFO Forged"
    gm = Client.open_table(server, DUEL | {"title": forged})
    ann = gm.invite(forged)
    ann.line(forged)
    with gm.socket() as phone:
        phone.send(b"\xff", text=True)
        assert closed_with(phone) == 1007
    with socket.create_connection(("127.0.0.1", server.port)) as client:
        client.sendall(f"GET /{forged} {gm.token} HTTP/1.1\r\n\r\n".encode())
        assert client.recv(12) == b"HTTP/1.1 400"
    gm.ok("DELETE", f"/seats/{ann.seat}")
    gm.ok("DELETE")
    told = re.findall(f"INFO Table {gm.table_id}:? (.*)", server.log)
    seat = f"seat {ann.seat}"
    assert told[:4] == [
        "opened, for Rev03.",
        f"a device took {seat}.",
        f"{seat} removed.",
        "deleted.",
    ]
    assert not [each for each in ("\x1b", "Forged", gm.token, ann.token) if each in server.log]


def test_the_docs_state_every_limit():
    text = (Path(__file__).parents[2] / "docs/hosting.md").read_text("utf-8")
    stated = re.findall(r"^\| `(\w+)` \| ([\d,]+) \|", text, re.M)
    assert {name: int(n.replace(",", "")) for name, n in stated} == asdict(Limits())


def test_the_likeliest_home_address_comes_first(monkeypatch):
    def adapters(**addresses):
        found = [ifaddr.Adapter(n, n, [ifaddr.IP(ip, 24, n)]) for n, ip in addresses.items()]
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)

    unusable = {"lo": "127.0.0.1", "eth1": "169.254.3.4", "eth2": ("fe80::1", 0, 0)}
    adapters(
        docker0="172.17.0.1",
        vboxnet0="192.168.56.1",
        eth0="10.0.0.5",
        wlan0="192.168.1.7",
        **unusable,
    )
    assert list(lan_addresses().values()) == ["wlan0", "eth0", "vboxnet0", "docker0"]
    adapters(tailscale0="100.64.0.2", eth0="10.0.0.5", **{"Acme VPN Adapter": "192.168.9.2"})
    assert list(lan_addresses()) == ["10.0.0.5", "192.168.9.2", "100.64.0.2"]
    adapters(**unusable)
    with pytest.raises(Unavailable, match="no network"):
        lan_addresses()
