"""Pictures and journals reach only those whom they are for."""

import os
from io import BytesIO

from PIL import Image

from tests.support.client import DUEL, Client, call, fighter
from tests.support.pictures import opened, picture
from tests.support.server import HOST_KEY, Server


def upload(seat, colour):
    return seat.ok("POST", "/pictures", content=picture(size=(600, 300), colour=colour))["id"]


def sees(seat, id):
    answer, unknown = (seat.send("GET", f"/pictures/{each}") for each in (id, "0" * 24))
    assert answer.is_success or (answer.status_code, answer.text) == (404, unknown.text)
    return answer.is_success


def command(seat, **fields):
    return seat.send("POST", "/commands", json={"command": fields})


def test_a_picture_can_be_fetched_once_it_has_been_shown(gm):
    ida, jon, tv = gm.invite("Ida", takes="Mara"), gm.invite("Jon"), gm.invite()
    stage, face, letter = (upload(gm, colour) for colour in ("red", "green", "blue"))
    dragon = fighter("Dragon", "wyrms", hidden=True, portrait=face)
    scene = {"title": "Lair", "picture": stage, "cast": [dragon]}
    gm.ok("POST", "/scenes", json=scene | {"passages": [{"title": "Map", "picture": letter}]})

    def seen(seat):
        return [sees(seat, each) for each in (stage, face, letter)]

    assert (seen(gm), seen(ida)) == ([True] * 3, [False] * 3)
    gm.play("load Lair")
    assert seen(ida) == [True, False, False]
    gm.play("reveal Dragon", "passage Map --to Ida")
    assert (seen(ida), seen(jon), seen(tv)) == ([True] * 3, *[[True, True, False]] * 2)
    shown = [each["handouts"] for each in gm.ok("GET", "/journals")["journals"]]
    assert [[each["picture"] for each in handouts] for handouts in shown] == [[], [letter], []]
    gm.play("undo", "undo")
    assert seen(ida) == [True, False, False]

    small = ida.send("GET", f"/pictures/{stage}?size=small")
    assert (opened(small.content).size, small.headers["content-type"]) == ((256, 128), "image/jpeg")
    assert small.headers["cache-control"].startswith("private, max-age=")
    gm.ok("DELETE", f"/pictures/{stage}")
    assert not sees(gm, stage)


def test_a_player_gives_their_own_character_a_portrait_of_their_own(gm):
    ida, jon, secret = gm.invite("Ida", takes="Mara"), gm.invite("Jon"), upload(gm, "red")
    assert upload(ida, "red") != secret  # so the same file tells her nothing
    for sheet in ({"portrait": secret}, {"Portrait ": f" {secret}"}):
        assert command(ida, type="edit", character="Mara", sheet=sheet).status_code == 404
        assert command(ida, type="add", sheet=fighter("Spy", "wardens") | sheet).status_code == 404
    ida.ok("POST", "/sheets", json=fighter("Visitor", "wardens", portrait=secret))
    assert not sees(ida, secret)

    draft = upload(ida, "tan")
    assert (sees(ida, draft), sees(jon, draft)) == (True, False)
    path = f"/characters/{gm.id_of('Mara')}/portrait"
    assert jon.send("PUT", path, content=picture()).status_code == 403
    assert ida.send("PUT", path, content=b"<svg/>").status_code == 400
    assert sees(jon, ida.ok("PUT", path, content=picture())["cast"][0]["portrait"])


def test_pictures_count_in_a_visitors_quota_and_leave_room_for_play(tmp_path):
    noise = BytesIO()
    Image.frombytes("L", (500, 500), os.urandom(250_000)).save(noise, "PNG")
    with Server(tmp_path / "tenfold.db", "--open", table_bytes=100_000) as server:
        gm = Client.admitted(server, call(server, "POST", "/api/tables", json=DUEL))
        assert gm.send("POST", "/pictures", content=noise.getvalue()).status_code == 429
        assert gm.ok("GET", "/pictures") == []
        upload(gm, "red")
        gm.play("say We play on")


def read(seat):
    found = seat.ok("GET", "/journals")["journals"]
    return {each["name"]: [entry["text"] for entry in each["entries"]] for each in found}


def write(seat, journal, text, **more):
    return seat.send("POST", f"/journals/{journal}/entries", json={"text": text}, **more)


def test_a_journal_is_its_players_and_the_game_masters_even_after_an_import(server, gm):
    ida, jon = gm.invite("Ida"), gm.invite("Jon")
    for _ in range(2):
        private = write(ida, ida.seat, "I doubt Jon", headers={"Idempotency-Key": "a"}).json()
    write(jon, "shared", "Day one")
    assert write(jon, ida.seat, "Boo").status_code == 404
    for journal in (ida.seat, jon.seat, "shared"):
        assert jon.send("DELETE", f"/journals/{journal}/entries/{private['id']}").status_code == 404
    assert read(jon) == {"The group": ["Day one"], "Jon": []}
    assert read(gm) == {"The group": ["Day one"], "Ida": ["I doubt Jon"], "Jon": []}

    moved = call(server, "POST", "/api/imports", HOST_KEY, json=gm.ok("GET", "/export"))
    again = (gm := Client.admitted(server, moved)).invite("Ida")
    assert read(again) == {"The group": ["Day one"], "Ida": []}
    assert read(gm)["Ida"] == ["I doubt Jon"]
    gm.ok("PUT", "/former-players", json={"id": ida.seat, "seat": again.seat})
    assert read(again)["Ida"] == ["I doubt Jon"]
    again.ok("DELETE", f"/journals/{again.seat}/entries/{private['id']}")
    assert read(gm)["Ida"] == []


def test_an_entry_that_changed_meanwhile_is_not_written_over(gm):
    ida = gm.invite("Ida")
    path = f"/journals/shared/entries/{write(ida, 'shared', 'Day 1').json()['id']}"
    gm.ok("PUT", path, json={"text": "Day 1, at dusk", "version": 1})
    late = ida.send("PUT", path, json={"text": "Day one", "version": 1})
    assert (late.status_code, late.json()["details"]["text"]) == (409, "Day 1, at dusk")
    assert ida.ok("PUT", path, json={"text": "Day one, at dusk", "version": 2})["version"] == 3
