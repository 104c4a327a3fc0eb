"""Clients that stall, at any point of a request, a download or a socket."""

import json
import resource
import select
import socket
import time
from contextlib import ExitStack, suppress

import psutil
import pytest

from tests.faults.crowd import Crowd
from tests.support.client import Client, closed_with, pushed
from tests.support.server import Server, until

UPGRADE = (
    "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
    "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n"
)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    limits = {"slow_seconds": 1, "seat_burst": 10**6, "buffer_bytes": 10_000_000}
    with Server(tmp_path_factory.mktemp("served") / "tenfold.db", **limits) as running:
        yield running


@pytest.fixture(scope="module")
def wordy(server):
    """A table whose view and export are more than the system will buffer."""
    gm = Client.open_table(server)
    for _ in range(150):
        gm.play(f"say {'🎲' * 9_000}")
    return gm


@pytest.fixture(scope="module")
def cramped(tmp_path_factory):
    def few_files():
        resource.setrlimit(resource.RLIMIT_NOFILE, (64, 200))

    server = Server(tmp_path_factory.mktemp("served") / "tenfold.db", buffer_bytes=2_000_000)
    with ExitStack() as stack:
        stack.push(server.start(preexec_fn=few_files))
        yield server


def connected(server, text=""):
    client = socket.socket()
    client.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    client.settimeout(30)
    client.connect(("127.0.0.1", server.port))
    client.sendall(text.encode())
    return client


def head(gm, method, path, more=""):
    return (
        f"{method} /api/tables/{gm.table_id}{path} HTTP/1.1\r\nHost: here\r\n"
        f"Authorization: Bearer {gm.token}\r\n{more}\r\n"
    )


def is_held(server, client):
    held = psutil.Process(server.process.pid).net_connections()
    return any(each.raddr == client.getsockname() for each in held)


def trickle_until_dropped(client):
    def is_dropped():
        try:
            client.sendall(b"a")
        except OSError:
            return True

    until(is_dropped)


def test_a_request_that_never_ends_is_dropped(server):
    gm = Client.open_table(server)
    with (
        connected(server) as silent,
        connected(server, "GET / HTTP/1.1\r\nCookie: ") as in_headers,
        connected(server, head(gm, "POST", "/lines", "Content-Length: 90000\r\n")) as in_body,
        connected(server, head(gm, "GET", "")) as second_request,
    ):
        assert gm.play("begin")["version"] == 2
        assert second_request.recv(100).startswith(b"HTTP/1.1 200")
        second_request.sendall(b"GET / HTTP/1.1\r\nCookie: ")
        assert in_body.recv(100).startswith(b"HTTP/1.1 408")
        for client in (in_headers, in_body, second_request):
            trickle_until_dropped(client)
        with suppress(ConnectionResetError):
            assert silent.recv(1) == b""


def test_endless_headers_are_cut_off(server):
    with connected(server, "GET / HTTP/1.1\r\nCookie: " + "a" * 66_000) as client:
        assert b"headers can have at most 65,536 bytes" in client.recv(1000)


def test_too_many_headers_are_refused_behind_another_request_too(tmp_path):
    first, second = (f"GET /healthz HTTP/1.1\r\nCookie: {'a' * n}\r\n\r\n" for n in (1, 3_000))
    server = Server(tmp_path / "tenfold.db", header_bytes=2_000)
    with server, connected(server, first + second) as client:
        until(lambda: b"headers can have at most 2,000 bytes" in client.recv(10_000), seconds=5)


def test_a_socket_that_is_never_read_is_dropped_and_holds_up_nobody(server, wordy):
    with connected(server, head(wordy, "GET", "/socket", UPGRADE)) as deaf, wordy.socket() as keen:
        assert deaf.recv(12) == b"HTTP/1.1 101"

        def is_dropped_after_a_move():
            version = wordy.play(f"say {'🎲' * 9_000}")["version"]
            pushed(keen, lambda view: view["version"] == version)
            return not is_held(server, deaf)

        until(is_dropped_after_a_move)


def test_a_socket_that_falls_behind_skips_to_the_latest_once_it_reads_again(tmp_path):
    with Server(tmp_path / "tenfold.db", seat_burst=10**6) as server:
        gm = Client.open_table(server)
        with gm.socket(sock=connected(server), max_queue=1) as dozing:
            for _ in range(60):
                latest = gm.play(f"say {'🎲' * 9_000}")["version"]
            versions = [0]
            while versions[-1] < latest:  # in less than a heartbeat, which would also wake it
                versions.append(json.loads(dozing.recv(timeout=5))["version"])
        assert len(versions) < latest


def test_downloads_that_are_never_read_are_dropped_and_leave_no_memory(server, wordy):
    size, process = len(wordy.send("GET", "/export").content), psutil.Process(server.process.pid)
    before = process.memory_info().rss
    with ExitStack() as stack:
        clients = []
        for _ in range(24):
            clients.append(stack.enter_context(connected(server, head(wordy, "GET", "/export"))))
            assert clients[-1].recv(12) == b"HTTP/1.1 200"
        until(lambda: not any(is_held(server, client) for client in clients))
    assert process.memory_info().rss - before < 16 * size
    assert "too much is waiting to be read" in server.log


def test_unfinished_uploads_take_only_their_share_of_memory(cramped):
    gm = Client.open_table(cramped)
    upload = head(gm, "POST", "/scene", "Content-Length: 1000000\r\n") + " " * 600_000
    with connected(cramped, upload) as one, connected(cramped, upload) as other:
        refused, *_ = select.select([one, other], [], [], 20)[0]
        assert refused.recv(12) == b"HTTP/1.1 429"
        assert gm.play("begin")["version"] == 2
    until(lambda: gm.send("POST", "/scene", content=" " * 900_000).status_code == 400)


def test_silent_clients_keep_nobody_out_however_few_files_are_allowed(cramped):
    server, gm = cramped, Client.open_table(cramped)
    with ExitStack() as stack:
        phone = stack.enter_context(gm.socket())
        for _ in range(300):
            stack.enter_context(connected(server))
            time.sleep(0.001)
        with connected(server, head(gm, "GET", "")) as newcomer:
            assert newcomer.recv(12) == b"HTTP/1.1 200"
        gm.play("begin")
        pushed(phone, lambda view: view["version"] == 2)
        assert "allows 200 open files, so this server takes 100 connections" in server.log


def test_sigterm_finishes_what_is_under_way_and_waits_for_no_silent_client(tmp_path):
    with Server(tmp_path / "tenfold.db") as server:
        gm, body = Client.open_table(server), '{"line": "begin"}'
        asking = head(gm, "POST", "/lines", "Content-Length: 17\r\nExpect: 100-continue\r\n")
        with (
            Crowd(server) as crowd,
            gm.socket() as phone,
            connected(server, asking) as slow,
            connected(server, asking) as silent,
        ):
            assert all(each.recv(100).startswith(b"HTTP/1.1 100") for each in (slow, silent))
            crowd.wait_for_moves()
            server.process.terminate()
            assert closed_with(phone) == 1012
            slow.sendall(body.encode())
            assert slow.recv(12) == b"HTTP/1.1 200"
            assert server.process.wait(30) == 0
            assert server.log.endswith("Stopped.\n")
            assert not (tmp_path / "tenfold.db-wal").exists()
            server.start()
        crowd.check(server)
        assert gm.view()["version"] == 2
