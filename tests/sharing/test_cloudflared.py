"""`tenfold serve --share` and `--tunnel`, with a stand-in for cloudflared."""

import sys

import httpx
import psutil
import pytest

from tenfold.cli import sharing
from tenfold.core.refusal import Invalid, Unavailable
from tenfold.store import Store
from tests.sharing.tunnels import address, has_ended, shown
from tests.support.client import DUEL, Client, call
from tests.support.server import HOST_KEY, Server, free_port, until


def test_a_quick_tunnel_from_its_start_to_a_killed_server(outside, tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("TUNNEL_HELLO_WORLD", "true")
    (tmp_path / "unrouted").touch()
    with Server(tmp_path / "t.db", "--share") as server:
        assert "can see all that passes through it" in server.log
        assert "for testing, with no promise of uptime" in server.log
        gm = Client.open_table(server)
        until((tmp_path / "turned away").exists)
        assert not shown(server)
        assert gm.send("GET", "/invitation").status_code == 503
        panel = f"/t/{gm.table_id}/panels/invite"
        assert "The tunnel is not up" in gm.fetch(panel).text
        assert "/join/" not in gm.fetch(panel).text

        (tmp_path / "unrouted").unlink()
        site, (run,) = address(server), outside.runs
        assert site == run["site"]
        assert "--grace-period 0s --protocol auto" in " ".join(run["flags"])
        assert not [name for name in run["environment"] if name.startswith("TENFOLD_")]
        link = gm.ok("GET", "/invitation")["play"]
        assert link.startswith(f"{site}/join/")

        with outside.browser(site) as stranger:
            assert stranger.post("/api/guides/rev03").status_code == 401
            assert stranger.post("/api/tables", json=DUEL).status_code == 401
            assert "guided scene" not in stranger.get("/").text
            # Whatever it claims to be, its cookies are Secure.
            plain = {"Origin": site.replace("https", "http"), "X-Forwarded-Proto": "http"}
            knock = {"code": link.partition("#")[2], "name": "Ann"}
            joined = stranger.post(f"/api/tables/{gm.table_id}/seats", json=knock, headers=plain)
            assert all("; Secure" in each for each in joined.headers.get_list("set-cookie"))
            assert stranger.get(f"/t/{gm.table_id}").status_code == 200
        assert call(server, "POST", "/api/guides/rev03").status_code == 401
        assert call(server, "POST", "/api/guides/rev03", HOST_KEY).status_code == 201
        edge = {"X-Forwarded-For": "127.0.0.1", "X-Forwarded-Proto": "http"}
        moved = httpx.get(f"{run['origin']}/odds?game=rev03", headers=edge)
        assert moved.headers["location"] == f"{site}/odds?game=rev03"

        assert gm.ok("POST", "/seats/gm/handover")["url"].startswith(site)
        assert knock["code"] not in server.log
        monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
        with Store.open(server.database) as store:
            sharing.announce(store, HOST_KEY, site)
        assert link in capsys.readouterr().out

        server.kill()
        until(lambda: has_ended(outside.runs[-1]["pid"]))


def test_a_named_tunnel_counts_each_visitor_and_outlasts_an_outage(outside, tmp_path):
    site = f"https://127.0.0.1:{(port := free_port())}"
    flags = (f"--tunnel={port}", f"--public-url={site}", "--open")
    with Server(tmp_path / "t.db", *flags, address_tables=1, tunnel_seconds=3) as server:
        assert address(server) == site
        assert "for testing" not in server.log
        with outside.browser(site, "127.0.0.2") as one, outside.browser(site, "127.0.0.3") as two:
            claims = ("X-Forwarded-For", "CF-Connecting-IP", "X-Real-IP")
            forged = [dict.fromkeys(claims, each) for each in ("127.0.0.3", "127.0.0.1")]
            answers = [one.post("/api/tables", json=DUEL, headers=each) for each in forged]
            assert [each.status_code for each in answers] == [201, 429]
            assert two.post("/api/tables", json=DUEL).status_code == 201
        # Only the tunnel's own port believes that header.
        direct = [call(server, "POST", "/api/tables", json=DUEL, headers=each) for each in forged]
        assert [each.status_code for each in direct] == [201, 429]

        gm = Client.open_table(server)
        (tmp_path / "offline").touch()
        until(lambda: gm.send("GET", "/invitation").status_code == 503)
        until(lambda: "has had no connection" in server.log)
        (tmp_path / "offline").unlink()
        assert address(server, 2) == site
        assert has_ended(outside.runs[0]["pid"])

        tunnel = psutil.Process(outside.runs[-1]["pid"])
        (tmp_path / "dashboard").touch()
        tunnel.parent().kill()  # the keeper
        until(lambda: "Sharing has stopped" in server.log)
        until(lambda: all(has_ended(run["pid"]) for run in outside.runs))
        assert gm.send("GET", "/invitation").status_code == 503
        assert gm.view()["version"] == 1


@pytest.mark.parametrize(
    ("tunnel", "ssh", "public_url", "advice"),
    [
        ("", "", "https://a.test", "add --tunnel NAME or --ssh"),
        ("mine", "far", "https://a.test", "Choose one"),
        ("mine", "", "", "--tunnel needs its HTTPS address"),
        ("", "far", "http://a.test", "--ssh needs its HTTPS address"),
        ("--hello-world", "", "https://a.test", "is a flag"),
        ("", "-v", "https://a.test", "is a flag"),
    ],
)
def test_flags_that_do_not_fit_are_refused(tunnel, ssh, public_url, advice):
    with pytest.raises(Invalid, match=advice):
        sharing.chosen_program(True, tunnel, ssh, 8010, public_url)


@pytest.mark.parametrize(("ssh", "advice"), [("", "brew install cloudflared"), ("far", "OpenSSH")])
def test_a_missing_program_is_named_with_how_to_install_it(ssh, advice, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(Unavailable, match=advice):
        sharing.chosen_program(True, "", ssh, 8010, "https://a.test" * bool(ssh))
