import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from tests.support.client import DUEL, Client, call, fighter, pushed
from tests.support.server import HOST_KEY

DOCS = Path(__file__).parents[2] / "docs"


def test_a_table_is_played_by_lines(gm):
    view = gm.play(
        "begin", "advance", "act Mara mastery --on Rusk --roll 7", "allow Rusk", "settle"
    )
    assert (view["version"], view["tick"]) == (6, 3)
    mara, rusk = view["cast"]
    assert (mara["hex"], mara["source"], mara["exerted"], rusk["hits"]) == (5, 8, 1, 4)
    assert gm.view() == view


def test_a_bot_can_play_from_the_offers_alone(gm):
    view = gm.play("begin")
    while not any(each["out"] for each in view["cast"]):
        order = {key: view["offers"][0][key] for key in ("command", "prompt")}
        view = gm.ok("POST", "/commands", json=order)
    assert "Only one side is left" in view["status"]


def test_a_refusal_has_a_code_and_changes_nothing(gm):
    before, response = gm.view(), gm.line("act Mra mastery")
    assert (response.status_code, response.json()["code"]) == (400, "unknown_name")
    assert "Did you mean Mara?" in response.json()["message"]
    assert gm.line("tick").status_code == 409
    assert gm.view() == before


def test_a_repeated_key_takes_effect_once_even_at_the_same_moment(gm):
    gm.play("begin")
    with ThreadPoolExecutor(8) as pool:
        answers = list(pool.map(lambda _: gm.line("tick", key="one"), range(8)))
    assert {(each.status_code, each.json()["tick"]) for each in answers} == {(200, 1)}
    assert gm.line("end", key="one").json()["code"] == "stale"


def test_two_calls_at_once_both_count_and_a_late_tap_does_not(gm):
    offers = gm.play("begin", "advance")["offers"]
    holds = [{k: o[k] for k in ("command", "prompt")} for o in offers if o["kind"] == "hold"]
    with ThreadPoolExecutor(2) as pool:
        list(pool.map(lambda order: gm.ok("POST", "/commands", json=order), holds))
    assert [each["held"] for each in gm.view()["cast"]] == [True, True]
    gm.play("tick")
    assert gm.send("POST", "/commands", json=holds[0]).json()["code"] == "stale"


@pytest.mark.parametrize(
    ("body", "status"),
    [
        (b"", 400),
        (b"\xff\xfe{", 400),
        (b'{"command": {"type": "dance"}}', 400),
        (b'{"command": {"type": "say", "text": "\\ud800"}}', 400),
        (b'{"command": {"type": "say", "text": "\xff"}}', 400),
        (b'{"command": {"type": "rule", "key": "graze", "value": ' + b"[" * 90_000, 413),
        (b" " * 1_100_000, 413),
    ],
    ids=range(7),
)
def test_a_bad_body_gets_a_clear_error(gm, body, status):
    response = gm.send("POST", "/commands", content=body)
    assert (response.status_code, set(response.json())) == (status, {"code", "message"})


def test_creating_a_table_needs_the_host_key(server):
    for key in (None, "wrong"):
        assert call(server, "POST", "/api/tables", key, json=DUEL).status_code == 401


def test_a_wrong_upload_names_its_file_and_line(server):
    scene = "game: rev03\ncast:\n  - {name: Mara, influences: 3, life: 7}\n".encode("utf-16")
    response = call(server, "POST", "/api/tables?name=mine.yml", HOST_KEY, content=scene)
    assert response.json()["message"].startswith("mine.yml, line 3, cast.Mara.life: 7 is too high")


def test_an_example_is_never_read_as_a_path(server):
    opened = call(server, "POST", "/api/tables?example=The Toll Bridge", HOST_KEY)
    assert Client.admitted(server, opened).view()["title"] == "The Toll Bridge"
    refused = call(server, "POST", "/api/tables", HOST_KEY, params={"example": __file__})
    assert refused.json()["code"] == "unknown_name"


def test_the_next_scene_keeps_the_party(gm):
    view = gm.ok("POST", "/scene", json={"game": "rev03", "cast": [fighter("Wolf", "wild")]})
    assert [each["name"] for each in view["cast"]] == ["Mara", "Wolf"]
    assert gm.send("POST", "/scene?example=the-night-gate").json()["code"] == "bad_scene"


def test_an_export_imports_whole(server, gm):
    before = gm.play("begin", "advance", "act Mara mastery --on Rusk", "undo")
    export = gm.send("GET", "/export").content
    copy = Client.admitted(server, call(server, "POST", "/api/imports", HOST_KEY, content=export))
    assert copy.view() == before | {"id": copy.table_id}


def test_a_sheet_goes_from_the_gm_of_one_table_to_a_player_at_another(server, gm):
    gm.play('edit Mara --name "No" --notes "a spy" --weapon Axe=3,')
    sheet = gm.send("GET", f"/characters/{gm.id_of('No')}/sheet").content
    player = Client.open_table(server, {"game": "rev03"}).invite("Ann")
    view = player.ok("POST", "/sheets?name=no.yaml", content=sheet)
    assert view["cast"][0]["sheet"] == gm.view()["cast"][0]["sheet"]
    assert view["seat"]["characters"] == [view["cast"][0]["id"]]


def test_a_title_cannot_break_a_header(server):
    gm = Client.open_table(server, {"game": "ascend", "title": 'a"\r\nSet-Cookie: Жанна'})
    disposition = gm.send("GET", "/chronicle.md").headers["content-disposition"]
    assert disposition.endswith("''a-Set-Cookie-%D0%96%D0%B0%D0%BD%D0%BD%D0%B0.md")


def test_the_chronicle_is_paged(gm):
    gm.play(*(f"say line {number}" for number in range(60)))
    latest = gm.ok("GET", "/chronicle")
    earlier = gm.ok("GET", "/chronicle", params={"before": latest["earlier"]})
    said = [each["say"] for each in earlier["entries"] + latest["entries"] if each["say"]]
    assert (said, earlier["earlier"]) == ([f"line {number}" for number in range(60)], None)


def test_a_deleted_table_is_gone(gm):
    gm.ok("DELETE")
    assert gm.send("GET").json()["code"] == "no_such_table"


def test_the_bot_in_the_docs_plays_its_turn(gm):
    code = re.search(r"```python\n(.*?)```", (DOCS / "api.md").read_text("utf-8"), re.S)[1]
    bot = subprocess.Popen([sys.executable, "-c", code, gm.ok("GET", "/invitation")["play"]])
    try:
        gm.play("begin", "advance")
        with gm.socket() as socket:
            assert pushed(socket, lambda view: view["action"])["action"]["actor"]["name"] == "Mara"
    finally:
        bot.kill()
        bot.wait()
