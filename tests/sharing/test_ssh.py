"""`tenfold serve --ssh`, through a real ssh, sshd and nginx."""

import pytest

from tenfold.cli import sharing
from tenfold.core.refusal import Invalid
from tests.sharing.tunnels import address, child, has_ended, shown
from tests.support.client import DUEL, Client, fighter, pushed
from tests.support.proxy import is_listening, nginx
from tests.support.server import Server, free_port, until

FORD = {
    "game": "rev03",
    "party": "wardens",
    "cast": [
        fighter("Mara", "wardens", influences=6, will=20),
        fighter("Ogre", "raiders", influences=1, endurance=4),
    ],
}
STRIKE = ["advance", "> act Mara mastery --on Ogre --buy", "settle"]
GATE = {
    "game": "ascend",
    "cast": [{"name": "Wren", "skills": {"Locks": 3}, "traits": {"Patient": 2}}],
    "conflicts": [{"name": "Open the gate", "goal": 4, "limit": 3}],
}
PICK = '> test Wren Locks --trait Patient --conflict "Open the gate" --roll 1,2'


def play_a_scene(outside, server, site, scene, lines, ending):
    """Lines that start with > are the player's, who is beyond the tunnel."""
    gm = Client.open_table(server, scene)
    table = f"/api/tables/{gm.table_id}"
    link, code = gm.ok("GET", "/invitation")["play"].split("#")
    assert link == f"{site}/join/{gm.table_id}"
    with outside.browser(site) as ann:
        joined = ann.post(f"{table}/seats", json={"code": code, "name": "Ann"})
        assert "; Secure" in joined.headers["set-cookie"]
        gm.ok("PUT", "/characters/1/seat", json={"seat": joined.json()["seat"]})
        with outside.socket(ann, f"/t/{gm.table_id}/socket") as page:
            for line in lines:
                if line.startswith(">"):
                    answer = ann.post(f"{table}/lines", json={"line": line[2:]})
                    assert answer.is_success, answer.text
                else:
                    gm.play(line)
            pushed(page, lambda message: ending in str(message.get("chronicle")))


def test_whole_scenes_across_a_dropped_tunnel_and_a_careless_proxy(outside, tmp_path):
    port, remote = free_port(), free_port()
    site = f"https://127.0.0.1:{port}"
    flags = ("--share", "--ssh=far", f"--remote-port={remote}", f"--public-url={site}", "--open")

    def opened_from(*addresses):
        for number, each in enumerate(addresses):
            with outside.browser(site, each) as visitor:
                forged = {"X-Forwarded-For": f"127.0.1.{number}"}
                yield visitor.post("/api/tables", json=DUEL, headers=forged).status_code

    with outside.sshd(remote), Server(tmp_path / "t.db", *flags, address_tables=1) as server:
        until(lambda: is_listening(remote))
        assert not shown(server)
        with nginx(tmp_path, port, remote, remote):
            assert address(server) == site
            fight = ["begin", *STRIKE, *STRIKE, "end"]
            play_a_scene(outside, server, site, FORD, fight, "The challenge ends")
            assert [*opened_from("127.0.0.2", "127.0.0.2", "127.0.0.3")] == [201, 429, 201]

            child(server, "ssh").kill()
            assert address(server, 2) == site
            conflict = ["option player_dice on", PICK, PICK]
            play_a_scene(outside, server, site, GATE, conflict, "is won")

        # This one passes on whatever address a visitor claims.
        child(server, "ssh").kill()
        careless = {"proxy_set_header X-Forwarded-For $remote_addr;": ""}
        with nginx(tmp_path, port, remote, remote, careless):
            address(server, 3)
            assert "The proxy does not set X-Forwarded-For" in server.log
            assert [*opened_from("127.0.0.4", "127.0.0.4")] == [201, 429]

        ssh = child(server, "ssh")
        assert server.stop() == 0
        assert has_ended(ssh.pid)
        until(lambda: not is_listening(remote))


def test_a_host_that_forwards_something_else_is_refused(outside, tmp_path):
    with outside.sshd(free_port()), (tmp_path / "ssh_config").open("a", buffering=1) as settings:
        settings.write("RemoteForward 2222 127.0.0.1:2222\n")
        with pytest.raises(Invalid, match="would publish more than Tenfold"):
            sharing.chosen_program(True, "", "far", 8010, "https://a.test")
