"""The nginx configuration in docs/hosting.md, in a real nginx before two servers."""

import ssl
from contextlib import ExitStack

import httpx
import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from tests.support.client import DUEL, pushed
from tests.support.proxy import certificate, nginx
from tests.support.server import Server, free_port


class Site:
    def __init__(self, folder, servers):
        self.folder, self.servers, self.port = folder, servers, free_port()
        self.url = f"https://127.0.0.1:{self.port}"
        self.trust = ssl.create_default_context(cafile=certificate(folder))

    def browser(self, address="127.0.0.1"):
        transport = httpx.HTTPTransport(verify=self.trust, local_address=address)
        headers = {"Origin": self.url}
        return httpx.Client(base_url=self.url, transport=transport, headers=headers, timeout=30)

    def socket(self, created, origin):
        url = f"wss://127.0.0.1:{self.port}/api/tables/{created.json()['id']}/socket"
        cookie = {"Cookie": created.headers["set-cookie"].partition(";")[0]}
        return connect(url, ssl=self.trust, origin=origin, additional_headers=cookie)


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("nginx")
    with ExitStack() as stack:
        flags = (folder / "tenfold.db", "--open", "--proxy=127.0.0.1")
        site = Site(folder, [stack.enter_context(Server(*flags, address_tables=2)) for _ in "ab"])
        stack.enter_context(nginx(folder, site.port, *(each.port for each in site.servers)))
        yield site


def test_an_address_is_the_visitor_s_own_and_cannot_be_forged(site):
    with site.browser("127.0.0.2") as one, site.browser("127.0.0.3") as other:
        forged = [{"X-Forwarded-For": f"192.0.2.{number}"} for number in range(3)]
        answers = [one.post("/api/tables", json=DUEL, headers=each) for each in forged]
        assert [each.status_code for each in answers] == [201, 201, 429]
        assert other.post("/api/tables", json=DUEL).status_code == 201


def test_a_table_is_played_over_tls_and_outlives_a_server(site):
    with site.browser() as gm, site.browser() as ann:
        created = gm.post("/api/tables", json=DUEL)
        assert "; Secure" in created.headers["set-cookie"]
        id = created.json()["id"]
        table = f"/api/tables/{id}"
        link, code = gm.get(f"{table}/invitation").json()["play"].split("#")
        assert link == f"{site.url}/join/{id}"
        assert ann.post(f"{table}/seats", json={"code": code, "name": "Ann"}).status_code == 201
        assert ann.get(f"/t/{id}").status_code == 200

        elsewhere = "https://other.test"
        forged = gm.post(f"{table}/lines", json={"line": "begin"}, headers={"Origin": elsewhere})
        assert forged.status_code == 403
        with pytest.raises(InvalidStatus):
            site.socket(created, elsewhere)

        large = gm.get(f"{table}/export").content.ljust(3_000_000)
        assert gm.post("/api/imports", content=large).status_code == 201

        site.servers[0].stop()
        with site.socket(created, site.url) as phone:
            for line in ("begin", "tick", "tick"):
                assert gm.post(f"{table}/lines", json={"line": line}).status_code == 200
            pushed(phone, lambda view: view["tick"] == 2)
    kept = (site.folder / "access").read_text()
    assert id in kept
    assert not [secret for secret in (code, created.json()["token"]) if secret in kept]
