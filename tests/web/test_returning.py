"""Getting back to one's own seat: by a link of one's own, or by asking from an invitation."""

import time

import pytest

from tenfold.live import return_requests
from tenfold.live.errors import TooMany
from tests.support.client import Client, pushed
from tests.support.server import Server


class Visitor(Client):
    """Someone with only an invitation."""

    def __init__(self, gm, link="play"):
        super().__init__(gm.server, gm.table_id)
        self.code = gm.ok("GET", "/invitation")[link].partition("#")[2]

    def asking(self, seat):
        return self.send("POST", "/returns", json={"code": self.code, "seat": seat})

    def ask(self, seat):
        ticket = self.asking(seat).json()
        self.token, self.number = ticket["token"], ticket["number"]
        return self

    def outcome(self, **more):
        answer = self.send("POST", "/ticket", json={"token": self.token, **more})
        outcome = answer.json().get("outcome", answer.status_code)
        assert ("set-cookie" in answer.headers) == (outcome == "admitted")
        return outcome


def request_of(gm, visitor):
    (found,) = (each for each in gm.ok("GET", "/returns") if each["number"] == visitor.number)
    return f"/returns/{found['id']}"


def is_in(client):
    return client.send("GET").status_code == 200


def test_the_number_tells_a_player_from_an_impostor_at_any_server(server, gm):
    ann = gm.invite("Ann", takes="Mara")
    ann.play("note My own doubts")
    impostor, back = Visitor(gm), Visitor(gm)
    names = back.ok("POST", "/names", json={"code": back.code})
    assert [each["name"] for each in names] == ["Game Master", "Ann"]

    with Server(server.database) as other, gm.socket("?format=html") as page:
        back.server = other
        impostor.ask(ann.seat), back.ask(ann.seat)
        pushed(page, lambda message: "2 people ask for this seat" in str(message))
        assert (back.outcome(), is_in(back)) == ("waiting", False)
        assert back.token not in gm.send("GET", "/returns").text
        wrong, right = request_of(gm, impostor), request_of(gm, back)

        for _ in range(2):
            gm.ok("PUT", right, json={"admit": True})
        assert (back.outcome(), impostor.outcome()) == ("admitted", "refused")
        assert back.view()["seat"] == ann.view()["seat"]
        assert "My own doubts" in back.send("GET", "/chronicle").text
        assert gm.send("PUT", wrong, json={"admit": True}).is_client_error
        assert not is_in(impostor)

        gm.ok("DELETE", f"/seats/{ann.seat}/devices")
        assert (back.outcome(), is_in(back)) == ("refused", False)


def test_a_request_ends_with_its_sender_its_seat_or_its_invitation(gm):
    ann, ben = gm.invite("Ann"), gm.invite("Ben")
    unsure, removed, uninvited = (Visitor(gm).ask(each) for each in (ann.seat, ben.seat, "gm"))
    paths = [request_of(gm, each) for each in (unsure, removed, uninvited)]
    assert unsure.outcome(withdraw=True) == "withdrawn"
    assert gm.send("PUT", paths[0], json={"admit": True}).is_client_error
    gm.ok("DELETE", f"/seats/{ben.seat}")
    assert [each["seat"] for each in gm.ok("GET", "/returns")] == ["gm"]
    gm.ok("POST", "/invitation")
    assert [gm.send("PUT", path, json={"admit": True}).status_code for path in paths] == [404] * 3
    assert (removed.outcome(), uninvited.outcome()) == (401, 401)
    assert uninvited.asking(ann.seat).status_code == 401
    assert not any(map(is_in, (unsure, removed, uninvited)))


def test_only_an_invitation_to_play_can_ask_and_not_often(gm):
    ann, watcher, pest = gm.invite("Ann"), Visitor(gm, "watch"), Visitor(gm)
    assert watcher.send("POST", "/names", json={"code": watcher.code}).status_code == 401
    assert watcher.asking(ann.seat).status_code == 401
    assert pest.asking("tv").is_client_error
    assert pest.asking("nobody").status_code == 404
    for _ in range(3):
        assert pest.ask(ann.seat).outcome(withdraw=True) == "withdrawn"
    assert pest.asking(ann.seat).status_code == 429
    assert pest.asking("gm").status_code == 201


def test_requests_are_bounded_and_run_out(monkeypatch):
    requests = ()
    for number in range(200):
        requests = return_requests.with_request(requests, str(number), "t", f"at {number // 20}")
        if number == 19:
            with pytest.raises(TooMany, match="too often"):
                return_requests.with_request(requests, "another", "t", "at 0")
    assert len({each.number for each in requests}) == 200
    with pytest.raises(TooMany, match="Too many people"):
        return_requests.with_request(requests, "0", "t", "elsewhere")
    later = time.time() + 15 * 60 + 1
    monkeypatch.setattr(time, "time", lambda: later)
    assert len(return_requests.with_request(requests, "0", "t", "at 0")) == 1


def test_a_player_moves_or_copies_their_own_seat(gm):
    ann, watcher = gm.invite("Ann"), gm.invite()
    assert watcher.send("POST", "/seats/tv/handover").status_code == 403
    own = f"/seats/{ann.seat}/handover"
    tablet = Client.admitted(gm.server, gm.follow(ann.ok("POST", f"{own}?keep=1")["url"]))
    assert [is_in(ann), is_in(tablet), tablet.seat] == [True, True, ann.seat]
    phone = Client.admitted(gm.server, gm.follow(link := ann.ok("POST", own)["url"]))
    assert [is_in(ann), is_in(tablet), is_in(phone)] == [False, False, True]
    assert gm.follow(link).status_code == 401

    # Whoever finds the phone cannot keep a way in for later.
    kept = phone.ok("POST", own)["url"]
    gm.ok("DELETE", f"/seats/{ann.seat}/devices")
    assert gm.follow(kept).status_code == 401
