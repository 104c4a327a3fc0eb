import json
import re
from pathlib import Path

import pytest
from websockets.exceptions import InvalidStatus

from tests.support.client import DUEL, Client, call, closed_with, pushed
from tests.support.server import HOST_KEY, Server, until


def test_a_player_commands_only_their_own_character(gm):
    ann = gm.invite("Ann", takes="Mara")
    gm.play("begin", "advance")
    assert ann.line("hold Rusk").status_code == ann.line("end").status_code == 403
    assert ann.play("hold Mara")["cast"][0]["held"]


def test_only_a_free_character_of_the_party_can_be_taken(gm):
    gm.invite("Ann", takes="Mara")
    bo = gm.invite("Bo")
    for name, status in (("Mara", 409), ("Rusk", 403)):
        taking = bo.send("PUT", f"/characters/{gm.id_of(name)}/seat", json={"seat": bo.seat})
        assert taking.status_code == status


def test_a_loan_ends_with_the_owner_back_in_charge(gm):
    ann, bo, mara = gm.invite("Ann", takes="Mara"), gm.invite("Bo"), gm.id_of("Mara")
    for borrower, runs in ((bo.seat, [[], [mara]]), (None, [[mara], []])):
        gm.ok("PUT", f"/characters/{mara}/seat", json={"seat": borrower, "lend": True})
        assert [each.view()["seat"]["characters"] for each in (ann, bo)] == runs


def test_an_undone_character_never_passes_its_owner_to_another(gm):
    ann = gm.invite("Ann")
    ann.play("add Pip --influences 2 --life 1")
    gm.play("undo", "add Ghost --hidden --influences 2 --life 1")
    assert "Ghost" not in json.dumps(ann.view())


def test_a_handover_moves_the_seat_once(server, gm):
    ann = gm.invite("Ann", takes="Mara")
    link = gm.ok("POST", f"/seats/{ann.seat}/handover")["url"]
    with ann.socket() as old_phone:
        new_phone = Client.admitted(server, gm.follow(link))
        assert closed_with(old_phone) == 4401
    assert new_phone.view()["seat"]["characters"] == [gm.id_of("Mara")]
    assert ann.send("GET").status_code == gm.follow(link).status_code == 401


def test_a_handover_names_its_seat_and_can_shut_a_lost_phone_out_at_once(server, gm):
    ann = gm.invite("Ann", takes="Mara")
    link = gm.ok("POST", f"/seats/{ann.seat}/handover")["url"]
    asked = Client(server, gm.table_id).ok("POST", "/handover", json={"code": link.split("#")[1]})
    assert asked == {"seat": ann.seat, "name": "Ann"}
    with ann.socket() as lost_phone:
        gm.ok("DELETE", f"/seats/{ann.seat}/devices")
        assert closed_with(lost_phone) == 4401
    assert Client.admitted(server, gm.follow(link)).view()["seat"]["name"] == "Ann"


def test_a_game_master_shuts_out_only_their_other_devices(server, gm):
    other = Client.admitted(server, gm.follow(gm.ok("POST", "/seats/gm/handover")["url"]))
    other.ok("DELETE", "/seats/gm/devices")
    assert [each.send("GET").status_code for each in (gm, other)] == [401, 200]


def notes_of(client):
    return set(re.findall(r"secret-\w+", client.send("GET", "/chronicle").text))


def test_notes_stay_with_people_through_a_loan_and_an_import(server, gm):
    ann, bo = gm.invite("Ann", takes="Mara"), gm.invite("Bo")
    ann.play("note secret-by")
    gm.ok("POST", "/commands", json={"command": {"type": "note", "text": "secret-to", "to": [1]}})
    gm.ok("PUT", "/characters/1/seat", json={"seat": bo.seat, "lend": True})
    assert (notes_of(ann), notes_of(bo)) == ({"secret-by", "secret-to"}, set())

    export = gm.ok("GET", "/export")
    copy = Client.admitted(server, call(server, "POST", "/api/imports", HOST_KEY, json=export))
    taker, anne = copy.invite("Cy", takes="Mara"), copy.invite("Anne")
    assert copy.ok("GET", "/former-players") == [{"id": ann.seat, "name": "Ann", "seat": None}]
    for seat, read in ((anne.seat, notes_of(ann)), (None, set())):
        copy.ok("PUT", "/former-players", json={"id": ann.seat, "seat": seat})
        assert (notes_of(anne), notes_of(taker)) == (read, set())
    present = {"id": "gm", "seat": anne.seat}
    assert copy.send("PUT", "/former-players", json=present).status_code == 404


def test_a_view_tells_nothing_of_what_other_seats_run(gm):
    ann, bo = gm.invite("Ann", takes="Mara"), gm.invite("Bo")
    assert ann.seat not in json.dumps(bo.view()["seat"])


def test_a_dropped_player_is_noticed_and_so_is_their_return_at_another_server(server, gm):
    ann, bo = gm.invite("Ann", takes="Mara"), gm.invite("Bo")

    def away():
        return [each["name"] for each in gm.ok("GET", "/seats") if each["away"]]

    with bo.socket(), Server(server.database) as other:
        with ann.socket() as phone:
            phone.recv(20)
        assert until(away) == ["Ann"]
        with ann.at(other).socket():
            until(lambda: not away())


def test_renewing_the_invitation_keeps_players_and_drops_spectators(gm):
    old, ann, tv = gm.ok("GET", "/invitation"), gm.invite("Ann"), gm.invite()
    gm.ok("POST", "/invitation")
    assert gm.follow(old["play"], "Bo").status_code == tv.send("GET").status_code == 401
    assert ann.send("GET").status_code == 200


def test_the_host_key_leads_back_to_the_gm_seat(server, gm):
    back = call(server, "POST", f"/api/tables/{gm.table_id}/gm", HOST_KEY)
    assert Client.admitted(server, back).view() == gm.view()


def test_moves_are_pushed_and_the_computer_plays_by_itself(gm):
    with gm.invite().socket() as tv:
        gm.play("begin", "hand Mara Rusk", "auto on")
        view = pushed(tv, lambda view: any(each["out"] for each in view["cast"]))
    assert view["seat"]["role"] == "spectator"
    assert view["offers"] == []


def test_the_socket_takes_no_commands(gm):
    with gm.socket() as socket:
        socket.send('{"line": "begin"}')
        assert closed_with(socket) == 1008
    assert gm.view()["version"] == 1


def test_a_cookie_works_only_from_the_same_site(server, gm):
    def begin(**origin):
        headers = {"Cookie": f"tenfold-seat-{gm.table_id}={gm.token}"} | origin
        nobody = Client(server, gm.table_id)
        return nobody.send("POST", "/lines", json={"line": "begin"}, headers=headers).status_code

    assert [begin(Origin="http://other.test"), begin(Origin="null"), begin()] == [403, 403, 401]
    assert begin(Origin=server.url) == 200
    with pytest.raises(InvalidStatus):
        gm.socket(origin="http://other.test")


def test_tokens_are_neither_stored_nor_logged_and_survive_a_restart(tmp_path):
    with Server(tmp_path / "tenfold.db") as server:
        created = call(server, "POST", "/api/tables", HOST_KEY, json=DUEL)
        assert "HttpOnly" in created.headers["set-cookie"]
        gm = Client.admitted(server, created)
        ann, code = gm.invite("Ann"), gm.ok("GET", "/invitation")["play"].partition("#")[2]
        before = ann.view()
        server.restart()
        assert ann.view() == before
        files = filter(Path.is_file, tmp_path.rglob("*"))
        kept = server.log.encode() + b"".join(map(Path.read_bytes, files))
    assert not [each for each in (gm.token, ann.token, code, HOST_KEY) if each.encode() in kept]
