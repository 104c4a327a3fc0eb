"""What is made for sharing holds no secret unless it is asked for."""

import pytest
import yaml

from tests.support.client import Client
from tests.support.server import Server

SCENE = {
    "game": "ascend",
    "notes": "Plot-of-the-scene",
    "cast": [
        {"name": "Wren", "skills": {"Locks": 2}, "notes": "Note-on-Wren", "party": True},
        {"name": "Twin-in-hiding", "skills": {"Locks": 1}, "hidden": True, "party": True},
        {"name": "Guard", "difficulty": 1, "notes": "Note-on-Guard"},
    ],
}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("downloads") / "tenfold.db") as running:
        yield running


@pytest.fixture
def host(server):
    return Client.open_table(server, SCENE)


def found(response, *words):
    assert response.is_success, response.text
    return [word for word in words if word in response.text]


@pytest.mark.parametrize("path", ["/chronicle.md", "/chronicle.html"])
def test_the_story(host, path):
    ann = host.invite("Ann", takes="Wren")
    ann.play("note Whispered", "say Spoken")
    words = ("Spoken", "Whispered", "Twin", "Plot")
    assert found(host.send("GET", path), *words) == ["Spoken"]
    assert found(ann.send("GET", path), *words) == ["Spoken"]
    assert found(host.send("GET", f"{path}?secrets=1"), *words) == list(words)
    assert found(ann.send("GET", f"{path}?secrets=1"), *words) == ["Spoken", "Whispered"]
    assert host.send("GET", f"{path}?secrets=perhaps").json()["code"] == "invalid"


def test_a_characters_file(host):
    path = f"/characters/{host.id_of('Wren')}/sheet"
    plain, whole = (yaml.safe_load(host.send("GET", path + q).text) for q in ("", "?secrets=1"))
    assert "notes" not in plain
    assert whole == plain | {"notes": "Note-on-Wren", "party": True}
    ann = host.invite("Ann", takes="Wren")
    assert not found(ann.send("GET", f"{path}?secrets=1"), "Note-on-Wren")


def test_a_printed_sheet_says_that_it_holds_the_award(host):
    path = f"/t/{host.table_id}/kit?part=sheets"
    assert not found(host.fetch(path), "Holds the award")
    host.play("award Wren")
    assert found(host.fetch(path), "Holds the award")


def test_the_kit(host):
    path, words = f"/t/{host.table_id}/kit", ("Wren", "Twin-in-hiding", "Note-on-Guard")
    assert found(host.fetch(path), *words) == ["Wren"]
    assert found(host.fetch(f"{path}?part=sheets"), *words) == ["Wren"]
    assert found(host.fetch(f"{path}?part=opposition"), *words) == ["Note-on-Guard"]
    assert found(host.fetch(f"{path}?secrets=1"), *words) == list(words)
    assert found(host.invite("Ann").fetch(f"{path}?secrets=1"), *words, "secrets") == ["Wren"]
