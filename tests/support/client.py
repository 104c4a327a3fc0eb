"""People at a served table, as the API knows them."""

import json
from functools import cache

import httpx
import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.support.server import HOST_KEY


def fighter(name, side, **more):
    return {"name": name, "side": side, "influences": 4, "life": 2} | more


DUEL = {
    "game": "rev03",
    "party": "wardens",
    "cast": [fighter("Mara", "wardens"), fighter("Rusk", "bandits")],
}


@cache
def _http():
    # One client keeps its connections. It sends no Origin, so its cookies never count for a post.
    return httpx.Client(timeout=30, verify=False)


class Client:
    """One seat, or with no token a stranger. Paths are relative to the table's."""

    def __init__(self, server, table_id, token=None, seat=None):
        self.server, self.table_id, self.token, self.seat = server, table_id, token, seat

    @classmethod
    def open_table(cls, server, scene=DUEL):
        """The Game Master of a new table."""
        return cls.admitted(server, call(server, "POST", "/api/tables", HOST_KEY, json=scene))

    @classmethod
    def admitted(cls, server, response):
        assert response.status_code == 201, response.text
        return cls(server, *(response.json()[key] for key in ("id", "token", "seat")))

    def at(self, server):
        """The same seat, through another server."""
        return Client(server, self.table_id, self.token, self.seat)

    def send(self, method, path="", **more):
        return call(self.server, method, f"/api/tables/{self.table_id}{path}", self.token, **more)

    def fetch(self, path, **more):
        """Any path of the server's, such as a page."""
        return call(self.server, "GET", path, self.token, **more)

    def ok(self, method, path="", **more):
        response = self.send(method, path, **more)
        assert response.is_success, response.text
        return response.json() if response.content else None

    def view(self):
        return self.ok("GET")

    def line(self, text, key=None):
        headers = {"Idempotency-Key": key} if key else {}
        return self.send("POST", "/lines", json={"line": text}, headers=headers)

    def play(self, *lines):
        return [self.ok("POST", "/lines", json={"line": text}) for text in lines][-1]

    def id_of(self, name):
        return next(each["id"] for each in self.view()["cast"] if each["name"] == name)

    def follow(self, link, name=""):
        """Someone else's answer on following a link to this table."""
        knock = {"code": link.partition("#")[2], "name": name}
        return Client(self.server, self.table_id).send("POST", "/seats", json=knock)

    def invite(self, name=None, takes=None):
        """A new player, or with no name a spectator."""
        link = self.ok("GET", "/invitation")["play" if name else "watch"]
        guest = Client.admitted(self.server, self.follow(link, name or ""))
        if takes:
            guest.ok("PUT", f"/characters/{self.id_of(takes)}/seat", json={"seat": guest.seat})
        return guest

    def socket(self, query="", headers=None, **more):
        url = f"ws://127.0.0.1:{self.server.port}/api/tables/{self.table_id}/socket{query}"
        headers = _bearer(self.token) | (headers or {})
        return connect(url, additional_headers=headers, max_size=None, **more)


def _bearer(token):
    return {"Authorization": f"Bearer {token}"} if token else {}


def call(server, method, path, token=None, headers=None, **more):
    _http().cookies.clear()
    headers = _bearer(token) | (headers or {})
    return _http().request(method, server.url + path, headers=headers, **more)


def pushed(socket, until):
    """The first view from a socket that meets a condition."""
    while not until(view := json.loads(socket.recv(timeout=20))):
        pass
    return view


def closed_with(socket, silently=False):
    """The code that a socket closes with. If `silently`, nothing may come before."""
    with pytest.raises(ConnectionClosed) as closed:
        pushed(socket, lambda _: silently)
    return closed.value.rcvd.code
