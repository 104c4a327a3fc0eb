"""The pages and pushes as text, without a browser."""

import json
import re
from urllib.parse import urljoin

import httpx
import pytest
from markupsafe import escape
from msgspec.structs import replace

from tenfold.core.registry import game_called, installed_games
from tenfold.core.scene_files import example
from tenfold.core.seat import GAME_MASTER, Seat
from tenfold.live.room import SeatContext
from tenfold.live.roster import SPECTATOR, Roster
from tenfold.table.table import Table
from tenfold.table.version import MOST_UNATTENDED
from tenfold.web.pages.panels import PANELS
from tenfold.web.render.areas import area_of
from tenfold.web.render.drawing import TEMPLATES
from tenfold.web.render.screen import Screen
from tests.support.server import HOST_KEY, Server

SCENES = ["the-night-gate", "the-toll-bridge"]
GM_PANELS = {"seats", "screen", "story", "estimate", "invite", "watch"}


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    database = tmp_path_factory.mktemp("pages") / "tenfold.db"
    with Server(database) as server, httpx.Client(base_url=server.url) as client:
        yield client


def bearer(token):
    return {"Authorization": f"Bearer {token}"}


def seats_at(client, scene):
    """A new table's id, and the headers of its Game Master, a player and a spectator."""
    given = {"params": {"example": scene}} if isinstance(scene, str) else {"json": scene}
    made = client.post("/api/tables", headers=bearer(HOST_KEY), **given).json()
    api, seats = f"/api/tables/{made['id']}", [bearer(made["token"])]
    for link in client.get(f"{api}/invitation", headers=seats[0]).json().values():
        knock = {"code": link.partition("#")[2], "name": "Ann"}
        seats.append(bearer(client.post(f"{api}/seats", json=knock).json()["token"]))
    client.cookies.clear()
    return made["id"], *seats


@pytest.mark.parametrize("scene", SCENES)
def test_each_seat_gets_its_own_panels_and_nothing_that_the_policy_forbids(client, scene):
    id, gm, *others = seats_at(client, scene)
    sheets = [f"sheet?character={number}" for number in (1, 4)]
    for name in {*PANELS, *GM_PANELS, *sheets} - {"guide"}:  # only a guided scene has that
        path = f"/t/{id}/panels/{name}"
        assert client.get(path).status_code == 401
        assert client.get(path, headers=gm).status_code == 200
        assert not re.search(
            r"<script(?![^>]* src=)|<style|\sstyle=", client.get(path, headers=gm).text
        )
        for seat in others:
            refused = name in GM_PANELS or (name == "sheet" and seat is others[1])
            assert client.get(path, headers=seat).status_code == (403 if refused else 200), name


@pytest.mark.parametrize(
    ("path", "status"),
    [
        ("/nowhere", 404),
        ("/join/nothing", 404),
        ("/static/x/js/nothing.js", 404),
        ("/starters/chess", 400),
        ("/t/ID/panels/nothing", 404),
        ("/t/ID/panels/handover", 400),
        ("/t/ID/panels/sheet?character=Wren", 400),
        ("/t/ID/chronicle?before=soon", 400),
    ],
)
def test_a_wrong_address_gets_a_page_that_says_so(client, path, status):
    id, gm, *_ = seats_at(client, SCENES[0])
    response = client.get(path.replace("ID", id), headers=gm)
    assert response.status_code == status
    assert re.search(r'id="message">[^<]+', response.text)


@pytest.mark.parametrize("scene", SCENES)
def test_a_first_load_is_under_150_kb_and_its_files_are_kept(client, scene):
    id, gm, *_ = seats_at(client, scene)
    waiting, sizes = [f"/t/{id}"], {}
    while waiting:
        response = client.get(path := waiting.pop(), headers=gm).raise_for_status()
        sizes[path] = response.num_bytes_downloaded
        assert ("immutable" in response.headers["cache-control"]) == path.startswith("/static")
        links = re.findall(r'"((?:/static|\.\.?)/[^"]+\.(?:js|css|svg))"', response.text)
        waiting += {urljoin(path, link) for link in links} - sizes.keys()
    assert any(path.endswith("morph.js") for path in sizes)
    assert sum(sizes.values()) < 150_000


@pytest.mark.parametrize("game", installed_games().values(), ids=installed_games())
def test_the_house_rules_panel_can_send_back_every_value_that_it_shows(game):
    table = Table.start(example(SCENES[list(installed_games()).index(game.name)]))
    before = table.state.rules
    for setting in game.rulebook.in_force(before):
        table.play(f"rule {setting.key} {setting.value}")
    assert table.state.rules == before


class Viewer:
    def __init__(self, table, seat=GAME_MASTER):
        self.table, self.seat, self.roster, self.screen = table, seat, Roster.new(), Screen()

    def push(self):
        context = SeatContext("id", self.table.current, self.seat, self.roster)
        return json.loads(b"".join(self.screen.update(context)))


@pytest.mark.parametrize("scene", SCENES)
def test_a_push_holds_only_what_changed(scene):
    table = Table.start(example(scene))
    tv = Viewer(table, SPECTATOR)
    assert {"heading", "status", "stage"} <= tv.push()["regions"].keys()
    assert tv.push() == {}
    table.play("say Rain.")
    push = tv.push()
    assert "regions" not in push
    assert push["chronicle"]["html"].count("<li") == 1
    table.play("chapter Dusk")
    push = tv.push()
    assert list(push["regions"]) == ["heading"]


def test_an_undo_or_a_long_gap_sends_the_recent_chronicle_anew():
    table = Table.start(example(SCENES[0]))
    gm = Viewer(table)
    gm.push()
    table.play("say Oops.")
    assert "after" not in gm.push()["chronicle"]
    table.play("undo")
    assert "undone" in gm.push()["chronicle"]["html"]
    for _ in range(50):
        table.play("say Again.")
    chronicle = gm.push()["chronicle"]
    assert (chronicle["after"], chronicle["html"].count("Again.")) == (23, 30)


@pytest.mark.parametrize("game", installed_games())
def test_every_seat_can_open_every_panel_at_an_empty_table(client, game):
    id, gm, *others = seats_at(client, scene={"game": game})
    for seat in (gm, *others):
        assert client.get(f"/t/{id}", headers=seat).status_code == 200
        for name in (*PANELS, *area_of(game_called(game)).panels):
            assert client.get(f"/t/{id}/panels/{name}", headers=seat).status_code < 500, name
    assert client.get(f"/t/{id}/panels/sheet", headers=others[0]).status_code == 200


@pytest.mark.parametrize("scene", SCENES)
def test_a_player_whose_character_is_away_is_told_so_and_not_asked_for_another(scene):
    table = Table.start(example(scene))
    name = table.state.cast[0].name
    ann = Viewer(table, Seat("ann", "Ann"))
    ann.roster = Roster.new().with_player("Ben", "token", most=2)
    ann.roster = replace(ann.roster, owners={1: "ann"}, loans={1: ann.roster.players[0].id})
    assert f"{name} is lent to Ben." in ann.push()["regions"]["welcome"]
    table.play(f"bench {name}")
    assert f"{name} is on the bench." in ann.push()["regions"]["welcome"]


@pytest.mark.parametrize(
    ("name", "letters"),
    [("O'Hara", "OH"), ("Ælin Жанна 🎲", "ÆЖ"), ("Bandit 12", "B12"), ("🎲", "🎲")],
)
def test_a_token_bears_letters_where_the_name_has_any(name, letters):
    assert TEMPLATES.filters["initials"](name) == letters


def test_the_game_master_is_told_of_a_dropped_player_whose_character_is_in_play():
    table = Table.start(example(SCENES[0]))
    gm = Viewer(table)
    roster = Roster.new().with_player("Ben", "token", most=2)
    ben = roster.players[0].id
    gm.roster = roster.with_owner(1, ben)
    assert gm.push()["regions"]["cues"] == ""
    gm.roster = gm.roster.with_away({ben: True})
    assert "Ben is not connected." in gm.push()["regions"]["cues"]
    table.play("bench @1")
    assert gm.push()["regions"]["cues"] == ""


def test_only_the_downloads_that_say_so_hold_secrets(client):
    scene = {"game": "ascend", "cast": [{"name": "Wren", "skills": {"Lore": 1}, "notes": "Hush"}]}
    id, gm, player, watcher = seats_at(client, scene)
    client.post(f"/api/tables/{id}/lines", json={"line": "note Wren Hush"}, headers=gm)

    def downloads(seat):
        panels = (f"/t/{id}/panels/{name}" for name in ("menu", "sheet?character=1"))
        html = "".join(client.get(panel, headers=seat).text for panel in panels)
        links = re.findall(r'href="(/api/[^"]+)" download>.*?</svg>([^<]+)', html)
        return {label: "Hush" in client.get(link, headers=seat).text for link, label in links}

    assert {label for label, has_secret in downloads(gm).items() if has_secret} == {
        "Page with your secrets",
        "Markdown with your secrets",
        "Export the table",
        "With your notes",
    }
    assert downloads(player)["Page with your secrets"] is False
    assert downloads(watcher).keys() == {"Chronicle as a page", "Chronicle as Markdown", "Export"}


def test_the_game_master_is_awaited_once_the_computer_has_stopped():
    table = Table.start(example(SCENES[1]))
    for line in ("hand wardens", "hand bandits", "begin", "advance"):
        table.commit(table.game.parse(line))

    def status(current):
        context = SeatContext("id", current, GAME_MASTER, Roster.new())
        return json.loads(b"".join(Screen().update(context)))["regions"]["status"]

    stopped = replace(table.current, unattended=MOST_UNATTENDED)
    assert "Your move." not in status(table.current)
    assert f"Your move.</strong> {escape(stopped.view(GAME_MASTER).status)}" in status(stopped)
