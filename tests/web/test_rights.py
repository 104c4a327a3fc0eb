"""Every route, tried by everyone. The routes come from the app, so a new one cannot be missed."""

import json
import re

import pytest
from litestar import Litestar
from litestar.routes import HTTPRoute

from tenfold.core.registry import installed_games
from tenfold.web.pages.panels import PANELS
from tenfold.web.pages.seat_panels import SEAT_PANELS
from tenfold.web.render.areas import area_of
from tenfold.web.server.app import ROUTES
from tests.support import random_play
from tests.support.client import Client, call, closed_with, pushed
from tests.support.pictures import picture
from tests.support.random_play import HIDDEN, NOTED, ON_SHEET
from tests.support.server import HOST_KEY, Server

OUTSIDERS = {"stranger", "removed player", "GM of another table"}
HOST, GM = {"host"}, {"GM"}
PLAYERS = {"GM", "player"}
SEATED = {*PLAYERS, "spectator"}
ANYONE = OUTSIDERS | SEATED | HOST

CONFLICT = {"conflicts": [{"name": "Escape", "goal": 2, "limit": 2}]}
TABLE = "/api/tables/{table_id}"
SCENE = TABLE + "/scenes/{scene_id}"
PICTURE = TABLE + "/pictures/{picture_id}"
ENTRIES = TABLE + "/journals/{journal_id}/entries"
PREPARED, IN_JOURNAL = "Next-weeks-twist", "Idas-own-doubts"
ALLOWED = {
    "GET /": ANYONE,
    "GET /healthz": ANYONE,
    "HEAD /healthz": ANYONE,
    "GET /api/openapi.json": ANYONE,
    "GET /api/reference": ANYONE,
    "GET /odds": ANYONE,
    "GET /api/odds": ANYONE,
    "GET /api/odds.csv": ANYONE,
    "GET /starters/{game}": ANYONE,
    "GET /kit/{game}": ANYONE,
    "GET /static/{build}/{name}": ANYONE,
    "GET /join/{table_id}": ANYONE,
    "GET /t/{table_id}": SEATED | HOST,  # the host gets only a way back to the GM's seat
    "GET /t/{table_id}/tv": SEATED,
    "GET /t/{table_id}/standings": SEATED,
    "GET /t/{table_id}/kit": SEATED,
    "GET /t/{table_id}/replay": SEATED,
    "GET /t/{table_id}/panels/why": SEATED,
    "GET /t/{table_id}/chronicle": SEATED,
    "GET /t/{table_id}/panels/{name}": SEATED,
    "GET /t/{table_id}/panels/dice": SEATED,
    "GET /t/{table_id}/panels/search": SEATED,
    "GET /t/{table_id}/panels/words": GM,  # for the Game Master's words
    "GET /t/{table_id}/panels/pace": GM,
    "GET /t/{table_id}/panels/discord": PLAYERS,
    "GET /t/{table_id}/panels/signals": PLAYERS,
    "GET /signal-worker.js": ANYONE,
    "GET /t/{table_id}/campaign": GM,
    "GET /t/{table_id}/stats": GM,
    "GET /t/{table_id}/scenes/{scene_id}": GM,
    "GET /t/{table_id}/scenes/{scene_id}/characters": GM,
    "GET /t/{table_id}/scenes/{scene_id}/pictures": GM,
    "POST /api/guides/{game}": ANYONE,
    "POST /api/host": HOST,
    "GET /api/tables": HOST,
    "POST /api/tables": HOST,
    "POST /api/imports": HOST,
    "POST /api/campaigns": HOST,
    f"GET {TABLE}": SEATED,
    f"GET {TABLE}/chronicle": SEATED,
    f"GET {TABLE}/chronicle.md": SEATED,
    f"GET {TABLE}/chronicle.html": SEATED,
    f"GET {TABLE}/rules": SEATED,
    f"GET {TABLE}/versions/{{version}}": SEATED,
    f"GET {TABLE}/versions/{{version}}/why/{{place}}": SEATED,
    f"GET {TABLE}/seats": SEATED,
    f"GET {TABLE}/characters/{{character_id}}/sheet": SEATED,
    f"GET {TABLE}/export": GM,
    f"GET {TABLE}/invitation": GM,
    f"POST {TABLE}/commands": GM,  # for another player's character
    f"POST {TABLE}/lines": GM,
    f"POST {TABLE}/sheets": PLAYERS,
    f"POST {TABLE}/scene": GM,
    f"POST {TABLE}/estimate": GM,
    f"GET {TABLE}/stats": GM,
    f"GET {TABLE}/stats.csv": GM,
    f"GET {TABLE}/stats.html": GM,
    f"GET {TABLE}/discord": PLAYERS,
    f"PUT {TABLE}/discord": GM,
    f"DELETE {TABLE}/discord": GM,
    f"DELETE {TABLE}/seats/{{seat_id}}/discord": GM,
    f"GET {TABLE}/cast": GM,
    f"GET {TABLE}/search": SEATED,
    f"POST {TABLE}/sheets/preview": SEATED,
    f"GET {TABLE}/signals": PLAYERS,
    f"PUT {TABLE}/signals": PLAYERS,
    f"POST {TABLE}/signals/trial": PLAYERS,
    f"PUT {TABLE}/reminder": GM,
    f"GET {TABLE}/bookmark": PLAYERS,
    f"PUT {TABLE}/bookmark": PLAYERS,
    f"GET {TABLE}/pace": SEATED,
    f"PUT {TABLE}/pace": GM,
    f"GET {TABLE}/campaign": GM,
    f"GET {TABLE}/scenes": GM,
    f"POST {TABLE}/scenes": GM,
    f"PUT {TABLE}/scenes": GM,
    f"GET {SCENE}": GM,
    f"PUT {SCENE}": GM,
    f"DELETE {SCENE}": GM,
    f"POST {SCENE}/restore": GM,
    f"POST {SCENE}/load": GM,
    f"GET {TABLE}/templates": GM,
    f"POST {TABLE}/templates": GM,
    f"DELETE {TABLE}/templates/{{template_id}}": GM,
    f"GET {TABLE}/pictures": GM,
    f"POST {TABLE}/pictures": PLAYERS,
    f"GET {PICTURE}": GM,  # one that has not been shown
    f"DELETE {PICTURE}": GM,
    f"PUT {TABLE}/characters/{{character_id}}/portrait": GM,
    f"GET {TABLE}/journals": PLAYERS,
    f"POST {ENTRIES}": GM,  # in another player's journal
    f"PUT {ENTRIES}/{{entry_id}}": GM,
    f"DELETE {ENTRIES}/{{entry_id}}": GM,
    f"POST {TABLE}/seats": set(),  # without the code
    f"POST {TABLE}/seats/{{seat_id}}/handover": GM,
    f"POST {TABLE}/handover": set(),  # without the code
    f"POST {TABLE}/names": set(),  # without the code
    f"POST {TABLE}/returns": set(),  # without the code
    f"POST {TABLE}/ticket": set(),  # without a request's token
    f"GET {TABLE}/returns": GM,
    f"PUT {TABLE}/returns/{{request_id}}": GM,
    f"DELETE {TABLE}/seats/{{seat_id}}/devices": GM,
    f"GET {TABLE}/former-players": GM,
    f"PUT {TABLE}/former-players": GM,
    "GET /t/{table_id}/panels/former-players": GM,
    f"POST {TABLE}/invitation": GM,
    f"POST {TABLE}/gm": HOST,
    f"PUT {TABLE}/characters/{{character_id}}/seat": GM,
    f"DELETE {TABLE}/seats/{{seat_id}}": GM,
    f"DELETE {TABLE}/guide": GM,
    f"DELETE {TABLE}": GM | HOST,
    f"SOCKET {TABLE}/socket": SEATED,
    f"SOCKET {TABLE}/tv/socket": SEATED,
    "SOCKET /t/{table_id}/socket": SEATED,
    "SOCKET /t/{table_id}/tv/socket": SEATED,
}
"""Who gets through, when the seat and the character that a request names are another player's."""


def routes():
    for route in Litestar(ROUTES, openapi_config=None, logging_config=None).routes:
        methods = route.methods - {"OPTIONS"} if isinstance(route, HTTPRoute) else {"SOCKET"}
        yield from (f"{each} {re.sub(r':[a-z]+}', '}', route.path)}" for each in sorted(methods))


class Company:
    """A table with secrets, where Ida plays Ann, and all the others who might come asking."""

    def __init__(self, server, game):
        self.server, self.game = server, game
        self.scene = random_play.scene(installed_games()[game]) | {"title": "Private affairs"}
        self.gm = gm = Client.open_table(server, self.scene)
        self.ida, removed = gm.invite("Ida", takes="Ann"), gm.invite("Kit", takes="Cy")
        self.removed = removed
        removed.play(f"note {NOTED}")
        gm.ok("DELETE", f"/seats/{removed.seat}")
        gm.play(f"note {NOTED}", "say Overheard", "hide Foe", "undo")
        self.prepared = self._prepare()
        said = next(e for e in gm.ok("GET", "/chronicle")["entries"] if e["say"] == "Overheard")
        self.queries = {
            "search": {"q": "e"},
            "words": {"version": said["version"], "id": said["words"]},
        }
        self.tokens = {
            "stranger": None,
            "removed player": removed.token,
            "GM of another table": Client.open_table(server).token,
            "spectator": gm.invite().token,
            "player": gm.invite("Jon", takes="Bo").token,
            "host": HOST_KEY,
            "GM": gm.token,
        }
        self.codes = [link.partition("#")[2] for link in gm.ok("GET", "/invitation").values()]

    def _prepare(self):
        gm, journal = self.gm, self.ida.seat
        gm.play("title Private affairs")  # or the host's list would show a loaded scene's
        drawn = gm.ok("POST", "/pictures", content=picture())["id"]
        scene = {"title": PREPARED, "notes": PREPARED, "picture": drawn}
        sheet = self.scene["cast"][0] | {"name": PREPARED}
        entry = self.ida.ok("POST", f"/journals/{journal}/entries", json={"text": IN_JOURNAL})
        code = gm.ok("GET", "/invitation")["play"].partition("#")[2]
        gm.ok("POST", "/returns", json={"code": code, "seat": self.ida.seat})
        return {
            "request_id": gm.ok("GET", "/returns")[0]["id"],
            "picture_id": drawn,
            "scene_id": gm.ok("POST", "/scenes", json=scene)["id"],
            "template_id": gm.ok("POST", "/templates", json={"sheet": sheet})["id"],
            "journal_id": journal,
            "entry_id": entry["id"],
        }

    def everything(self):
        paths = ("", "/seats", "/invitation", "/scenes", "/templates", "/pictures", "/journals")
        return [self.gm.ok("GET", path) for path in paths]

    def ask(self, who, route, query=None, **parts):
        method, path = route.split()
        parts = {
            "table_id": self.gm.table_id,
            "seat_id": self.ida.seat,
            "character_id": 1,
            "version": 1,
            "place": 0,
            "game": self.game,
            "build": "any",
            "name": "icon.svg" if path.startswith("/static") else "cast",
            **self.prepared,
        } | parts
        body = None if method in ("GET", "HEAD") else self._body(method, path.rpartition("/")[2])
        sent = {"content" if isinstance(body, bytes) else "json": body}
        query = query or self.queries.get(path.rpartition("/")[2])
        return call(
            self.server, method, path.format(**parts), self.tokens[who], params=query, **sent
        )

    def _body(self, method, ending):
        if ending == "imports":
            return self.gm.ok("GET", "/export")
        return {
            "tables": self.scene,
            "campaigns": {"game": self.game},
            "scenes": {"order": [self.prepared["scene_id"]]} if method == "PUT" else self.scene,
            "{scene_id}": {"scene": self.scene},
            "templates": {"character": 1},
            "pictures": picture(colour="blue"),
            "portrait": picture(colour="blue"),
            "entries": {"text": "Mine"},
            "{entry_id}": {"text": "Mine", "version": 1},
            "preview": {"sheet": self.scene["cast"][0]},
            "discord": {"open": True},
            "pace": {"paused": True},
            "signals": {"sound": True},
            "trial": {"signal": "ntfy"},
            "reminder": {"seconds": 60},
            "bookmark": {"version": 1},
            "scene": {"game": self.game},
            "estimate": self.scene | (CONFLICT if self.game == "ascend" else {}),
            "commands": {"command": {"type": "edit", "character": 1, "sheet": {"about": "Mine"}}},
            "lines": {"line": "edit Ann --about Mine"},
            "sheets": self.scene["cast"][0] | {"name": f"Copy {self.gm.view()['version']}"},
            "seats": {"code": "", "name": "Lou"},
            "seat": {"seat": None},
            "handover": {"code": ""},
            "names": {"code": ""},
            "returns": {"code": "", "seat": self.ida.seat},
            "ticket": {"token": self.ida.token},
            "{request_id}": {"admit": True},
            "former-players": {"id": self.removed.seat, "seat": self.ida.seat},
        }.get(ending)

    def check_secrets(self, who, text):
        secrets = [] if who == "GM" else [HIDDEN, ON_SHEET, NOTED, *self.codes]
        if who != "GM":
            secrets += [PREPARED, IN_JOURNAL, self.prepared["picture_id"]]
        if who in OUTSIDERS:
            secrets += ["Private affairs", "Overheard", self.ida.seat]
        secrets += [self.ida.token, *filter(None, self.tokens.values())]
        assert not [secret for secret in secrets if secret in text], who


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """One Game Master asks here far more often than a seat may."""
    with Server(tmp_path_factory.mktemp("rights") / "tenfold.db", seat_rate=10_000) as running:
        yield running


@pytest.fixture(scope="module", params=installed_games())
def company(server, request):
    """Shared by the tests that change nothing."""
    return Company(server, request.param)


def test_every_route_has_its_rights_written_down():
    assert set(routes()) == set(ALLOWED), "Say in ALLOWED who may use each route."


@pytest.mark.parametrize("route", [each for each in ALLOWED if not each.startswith("SOCKET")])
def test_a_route_gives_each_only_what_is_theirs(server, company, route):
    before = company.everything()
    for who in ANYONE - ALLOWED[route]:
        answer = company.ask(who, route)
        is_denied = route.endswith(
            ("picture_id}", "entries", "entry_id}", "words")
        )  # even that it exists
        assert answer.status_code in (401, 403, *[404] * is_denied), (who, answer.text)
        assert "set-cookie" not in answer.headers
        company.check_secrets(who, answer.text)
    assert company.everything() == before
    for who in ALLOWED[route]:
        table = company if route.startswith(("GET", "HEAD")) else Company(server, company.game)
        answer = table.ask(who, route)
        has_no_ntfy = route.endswith("trial") and "--ntfy" in answer.text
        assert answer.is_success or has_no_ntfy, (who, answer.text)
        table.check_secrets(who, answer.text)


def test_no_panel_or_sheet_gives_a_secret_away(company):
    panels = {*PANELS, *area_of(installed_games()[company.game]).panels, *SEAT_PANELS}
    seen_by_gm = ""
    for who in ("removed player", "spectator", "player", "GM"):
        for id in (2, 4, 8):  # with private notes, the Game Master's, and hidden
            sheet = f"GET {TABLE}/characters/{{character_id}}/sheet"
            answers = [company.ask(who, sheet, character_id=id)] + [
                company.ask(who, "GET /t/{table_id}/panels/{name}", {"character": id}, name=name)
                for name in panels
            ]
            for answer in answers:
                assert answer.status_code < 500
                company.check_secrets(who, answer.text)
                seen_by_gm += answer.text * (who == "GM")
    assert all(secret in seen_by_gm for secret in (HIDDEN, ON_SHEET, NOTED, *company.codes))


@pytest.mark.parametrize("query", ["", "?format=html", "?as=spectator", "?as=gm"])
def test_the_socket_gives_each_only_what_is_theirs(company, query):
    for who, token in company.tokens.items():
        with Client(company.server, company.gm.table_id, token).socket(query) as socket:
            if who not in ALLOWED[f"SOCKET {TABLE}/socket"]:
                assert closed_with(socket, silently=True) == 4401
                continue
            first = socket.recv(20)
            version = company.gm.play(f"note {NOTED}", "duplicate @8", "undo")["version"]
            latest = pushed(socket, lambda view, wanted=version: view.get("version") == wanted)
            is_public = who == "GM" and query == "?as=spectator"
            company.check_secrets("spectator" if is_public else who, first + json.dumps(latest))
            socket.send('{"line": "say Hello"}')
            assert closed_with(socket) == 1008
            assert company.gm.view()["version"] == version
