"""What a host gets without reading the manual: the key, proxies, cookies, HTTP and stopping."""

import asyncio
import json
import os
import signal
import socket
import sqlite3
import subprocess
import sys
from contextlib import closing
from http.cookies import SimpleCookie

import pytest

from tenfold.core.refusal import Invalid
from tenfold.store.ids import new_id
from tenfold.web.server.network import read_proxies
from tenfold.web.server.run import listen
from tests.support.client import DUEL, Client, call, closed_with
from tests.support.server import HOST_KEY, Server, until


def test_wrong_host_keys_are_slowed_and_logged_for_their_address_alone(tmp_path):
    with Server(tmp_path / "tenfold.db", "--proxy=localhost") as server:

        def unlock(key, address):
            return call(server, "POST", "/api/host", key, {"X-Forwarded-For": address}).status_code

        assert {unlock("an-old-key", "192.0.2.1") for _ in range(20)} == {401}
        statuses = [unlock(f"mistyped-{number}", "192.0.2.2") for number in range(30)]
        assert statuses[:10] == [401] * 10
        assert statuses.count(429) > 10
        assert unlock(HOST_KEY, "192.0.2.1") == 204
        until(lambda: unlock(HOST_KEY, "192.0.2.2") == 204)
        assert "A wrong host key came from 192.0.2.2" in server.log
        assert "mistyped" not in server.log

        for number in range(12):  # a page that only looks at the key counts as a try too
            headers = {"X-Forwarded-For": "192.0.2.3", "Cookie": f"tenfold-host={number}"}
            assert call(server, "GET", "/", headers=headers).is_success
        assert 429 in [unlock(f"mistyped-{number}", "192.0.2.3") for number in range(3)]


def test_the_hosts_browser_is_not_kept_out_by_wrong_keys_from_its_address(tmp_path):
    def listing(cookie):
        headers = {"Cookie": f"tenfold-host={cookie}"}
        return call(server, "GET", "/api/tables", headers=headers).status_code

    def use_up_the_tries():
        until(lambda: call(server, "POST", "/api/host", new_id()).status_code == 429)

    def is_refused(cookie):
        use_up_the_tries()
        return listing(cookie) == 429

    with Server(tmp_path / "tenfold.db") as server:
        cookie = call(server, "POST", "/api/host", HOST_KEY).cookies["tenfold-host"]
        from_the_key_alone = cookie.partition(".")[0]  # as earlier versions gave it out
        assert listing(from_the_key_alone) == 200
        for _ in range(2):
            use_up_the_tries()
            assert [listing(cookie) for _ in range(3)] == [200] * 3
            # What a guess at the key leads to stays as slow to try as the key.
            until(lambda: is_refused(from_the_key_alone), 10)
            until(lambda: is_refused(from_the_key_alone + ".made-up"), 10)
            server.restart()
            assert listing(cookie) == 200


@pytest.mark.parametrize("flag", ["--proxy=127.0.0.1", "--public-url=https://tables.example.org"])
def test_a_server_that_others_can_reach_refuses_a_short_key(tmp_path, flag):
    with pytest.raises(AssertionError, match="host key is too short"):
        Server(tmp_path / "tenfold.db", flag, key="change-me").start().kill()


def test_a_short_key_works_only_from_this_computer(tmp_path):
    with Server(tmp_path / "tenfold.db", key="a") as server:
        assert "The host key is short" in server.log
        ways = ({}, {"X-Forwarded-For": "192.0.2.1"}, {"Host": "tables.example.org"})
        answers = [call(server, "GET", "/api/tables", "a", headers) for headers in ways]
        assert [each.status_code for each in answers] == [200, 403, 403]


def test_a_proxy_is_honoured_or_refused():
    assert read_proxies("") == []
    assert read_proxies("LocalHost, 127.0.0.1/8") == ["127.0.0.1/32", "::1/128", "127.0.0.0/8"]
    for unusable in ("nginx", "127.0.0.1:80", "10.0.0.0/33"):
        with pytest.raises(Invalid, match=unusable):
            read_proxies(unusable)


def cookies_in(response):
    found = SimpleCookie()
    for line in response.headers.get_list("set-cookie"):
        found.load(line)
    return found


@pytest.mark.parametrize("scheme", ["http", "https"])
def test_cookies_and_links_follow_the_pages_own_origin(server, scheme):
    site, proxied = f"{scheme}://tables.example.org", {"Host": "tables.example.org"}
    created = call(server, "POST", "/api/tables", HOST_KEY, proxied | {"Origin": site}, json=DUEL)
    gm, given = Client.admitted(server, created), cookies_in(created)
    from_page = proxied | {"Referer": f"{site}/t/{gm.table_id}"}
    assert gm.ok("GET", "/invitation", headers=from_page)["play"].startswith(f"{site}/join/")
    assert f"{site}/join/" in gm.fetch(f"/t/{gm.table_id}/panels/invite", headers=from_page).text

    bookmark = proxied | {"Cookie": "; ".join(f"{k}={v.value}" for k, v in given.items())}
    renewed = cookies_in(call(server, "GET", f"/t/{gm.table_id}", headers=bookmark))
    for cookie in (each[f"tenfold-seat-{gm.table_id}"] for each in (given, renewed)):
        assert (cookie.value, bool(cookie["secure"])) == (gm.token, scheme == "https")
        assert int(cookie["max-age"]) > 365 * 24 * 60 * 60


def test_a_browser_with_many_seats_connects_and_sheds_those_that_are_gone(server, gm):
    older = Client.open_table(server)
    held = {f"tenfold-seat-{each.table_id}": each.token for each in (older, gm)}
    jar = held | {f"tenfold-seat-{new_id()}": "x" * 32 for _ in range(140)}

    def headers():
        return {"Cookie": "; ".join(map("=".join, jar.items())), "Origin": server.url}

    with Client(server, gm.table_id).socket(headers=headers()) as page:
        assert json.loads(page.recv(20))["id"] == gm.table_id
    for _ in range(2):
        answer = call(server, "GET", f"/t/{gm.table_id}", headers=headers())
        assert sum(len(name) + len(value) for name, value in answer.headers.raw) < 4_000
        for name in (name for name, each in cookies_in(answer).items() if not each.value):
            del jar[name]
    assert len(jar) <= 100
    assert held.keys() <= jar.keys()


def answer_to(server, *pieces):
    with socket.create_connection(("127.0.0.1", server.port), 20) as client:
        for piece in pieces:
            client.sendall(piece.encode())
        return client.makefile("rb").read().decode()


@pytest.mark.parametrize(("size", "status"), [(65_536, 200), (65_537, 400)])
def test_the_limit_on_headers_is_the_stated_one(server, size, status):
    start = "HEAD /healthz HTTP/1.1\r\nConnection: close\r\nPadding: "
    answer = answer_to(server, start.ljust(size - 4, "x") + "\r\n\r\n")
    assert answer.startswith(f"HTTP/1.1 {status}")
    assert answer.endswith("\r\n\r\n" if status == 200 else "at most 65,536 bytes.")


def test_an_upgrade_to_http_2_is_declined_and_keeps_its_body(server, gm):
    def post(line, connection):
        body = json.dumps({"line": line})
        return (
            f"POST /api/tables/{gm.table_id}/lines HTTP/1.1\r\nAuthorization: Bearer {gm.token}\r\n"
            f"Connection: {connection}\r\nUpgrade: h2c\r\nContent-Length: {len(body)}\r\n\r\n{body}"
        )

    first, last = post("begin", "Upgrade, HTTP2-Settings"), post("tick", "Upgrade, close")
    assert answer_to(server, first + last[:-5], last[-5:]).count("HTTP/1.1 200") == 2
    assert gm.view()["tick"] == 1


def test_plain_asyncio_sends_answers_without_delay():
    async def accepted():
        seen = asyncio.Queue()
        listener = listen("127.0.0.1", 0)
        async with await asyncio.start_server(lambda _, out: seen.put_nowait(out), sock=listener):
            with socket.create_connection(listener.getsockname()), closing(await seen.get()) as out:
                served = out.get_extra_info("socket")
                return served.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)

    assert asyncio.run(accepted())


def test_upload_takes_an_export_even_past_the_size_of_a_scene(server, gm):
    gm.play("say The water is high.")
    export = gm.send("GET", "/export").content
    upload = call(
        server, "POST", "/api/tables?name=ford.json", HOST_KEY, content=export.ljust(1_500_000)
    )
    assert "The water is high." in Client.admitted(server, upload).send("GET", "/chronicle").text
    assert "exported table" in gm.send("POST", "/scene?name=ford.json", content=export).text


def test_closing_the_terminal_leaves_everything_in_the_one_file(tmp_path):
    with Server(tmp_path / "tenfold.db") as server:
        gm = Client.open_table(server)
        before = gm.play("begin", "advance")
        server.process.send_signal(signal.SIGHUP)
        assert server.process.wait(30) == 0
    (tmp_path / "copy.db").write_bytes((tmp_path / "tenfold.db").read_bytes())
    with Server(tmp_path / "copy.db") as copy:
        assert gm.at(copy).view() == before


def test_a_damaged_table_says_so_everywhere_until_it_is_restored(tmp_path):
    with Server(tmp_path / "tenfold.db") as server:

        def tenfold(*words):
            environment = os.environ | {"TENFOLD_DB": server.database}
            subprocess.run([sys.executable, "-m", "tenfold", *words], env=environment, check=True)

        broken, healthy = Client.open_table(server), Client.open_table(server)
        before = broken.play("begin", "advance", "say Onward", "say And on")
        tenfold("backup", tmp_path / "good.backup")
        with closing(sqlite3.connect(server.database)) as database, database:
            database.execute("DELETE FROM log WHERE version = 3")
        assert broken.send("GET", "/chronicle").status_code == 409
        refused = [broken.send("GET"), broken.line("tick")]
        assert {(each.status_code, each.json()["code"]) for each in refused} == {(409, "damaged")}
        for answer in (*refused, broken.fetch(f"/t/{broken.table_id}")):
            assert broken.table_id in answer.text
            assert "step 3" in answer.text
        with broken.socket() as page:
            assert closed_with(page, silently=True) == 4409
        assert healthy.line("begin").is_success
        assert call(server, "GET", "/", HOST_KEY).is_success
        tenfold("restore", tmp_path / "good.backup")
        assert broken.view() == before
