"""The API's description, its reference page, and what is compressed."""

import json
import re
from pathlib import Path

import jsonschema_rs
import pytest

from tenfold.core.scene_files import examples
from tenfold.web.api.openapi import _tidied
from tests.support.client import Client, call
from tests.support.server import HOST_KEY

KEPT = Path(__file__).parents[2] / "docs/openapi.json"


@pytest.fixture(scope="module")
def document(server):
    return call(server, "GET", "/api/openapi.json").json()


def validator(document, name):
    schema = {"$ref": f"#/components/schemas/{name}", "components": document["components"]}
    return jsonschema_rs.Draft202012Validator(schema)


def test_the_file_in_the_docs_is_current(document):
    assert document == json.loads(KEPT.read_bytes()), "Run: make openapi"


def test_a_schema_is_named_by_its_type_and_its_game(document):
    names = set(document["components"]["schemas"])
    assert {"AscendView", "AscendSheet", "Rev03View", "Rev03Sheet", "Offer", "Undo"} <= names
    assert [name for name in names if not re.fullmatch(r"[A-Z][A-Za-z0-9]*[a-z]", name)] == []
    assert set(re.findall(r"#/components/schemas/([^\"]+)", json.dumps(document))) == names


def test_two_types_of_one_name_are_numbered():
    link = {"$ref": "#/components/schemas/b_Card"}
    schemas = {"a_Card": {"title": "Card", "items": link}, "b_Card": {"title": "Card"}}
    assert _tidied({"components": {"schemas": schemas}})["components"]["schemas"] == {
        "Card": {"title": "Card", "items": {"$ref": "#/components/schemas/Card2"}},
        "Card2": {"title": "Card"},
    }


@pytest.mark.parametrize("example", {game: name for name, game in examples().items()}.values())
def test_real_views_and_offers_fit_the_description(server, document, example):
    gm = Client.admitted(server, call(server, "POST", f"/api/tables?example={example}", HOST_KEY))
    views, requests = validator(document, "AnyView"), validator(document, "CommandRequest")
    views.validate(view := gm.view())
    assert not views.is_valid(view | {"cast": 3})
    for offer in view["offers"]:
        requests.validate({"command": offer["command"]})
    assert not requests.is_valid({"command": {"type": "undo", "twice": True}})
    assert not requests.is_valid({"command": {"type": "cheat"}})


def test_an_operation_has_its_body_its_query_and_its_errors(document):
    scene = document["paths"]["/api/tables/{table_id}/scene"]["post"]
    assert [each["name"] for each in scene["parameters"]] == [
        *("table_id", "name", "example", "namesakes", "Idempotency-Key")
    ]
    assert (scene["security"], scene["requestBody"]["required"]) == ([{"seat": []}], False)
    assert list(scene["responses"]) == ["200", "default"]
    assert "Problem" in str(scene["responses"]["default"])


def test_the_reference_has_every_operation_and_type_and_needs_no_other_host(server, document):
    page = call(server, "GET", "/api/reference").text
    ids = set(re.findall(r' id="([^"]+)"', page))
    operations = [each for path in document["paths"].values() for each in path.values()]
    assert {each["operationId"] for each in operations} | {*document["components"]["schemas"]} < ids
    links = set(re.findall(r'(?:href|src)="([^"]+)"', page))
    assert {link[1:] for link in links if link[0] == "#"} <= ids
    for link in (link for link in links if link[0] != "#"):
        assert re.match(r"/(?!/)", link)
        assert call(server, "GET", link).is_success


def test_pages_and_files_are_compressed_on_request_but_not_play_or_invitations(server, gm):
    def encoding(path, accepted="gzip"):
        response = gm.fetch(path, headers={"Accept-Encoding": accepted})
        assert len(response.content) > 500
        return response.headers.get("content-encoding")

    style = re.search(r"/static/\S+?\.css", gm.fetch("/").text)[0]
    for path in ("/", style, f"/t/{gm.table_id}", "/api/openapi.json"):
        assert (encoding(path), encoding(path, "identity")) == ("gzip", None)
    assert encoding(f"/api/tables/{gm.table_id}") is None
    assert encoding(f"/t/{gm.table_id}/panels/invite") is None
