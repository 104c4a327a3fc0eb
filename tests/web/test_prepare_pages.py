"""The editor draws any draft that can be stored, and the screen follows the prepared scene."""

import pytest

from tenfold.core.registry import game_called
from tenfold.core.scene import ENTRY_KEYS, OPTIONAL_KEYS, SCENE_KEYS
from tenfold.core.scene_files import example
from tests.support.client import Client

WRONG = ("", "<b>x", "-1", ["<b>x"], [{"name": ["x"]}], {"a": {"b": ["x"]}}, {"a": "<b>x"})


def page(gm, path):
    response = gm.fetch(f"/t/{gm.table_id}/{path}")
    assert response.status_code == 200, response.text
    return response.text


@pytest.mark.parametrize("name", ["the-toll-bridge", "the-salt-petition"])
def test_a_draft_with_values_of_the_wrong_shape_can_still_be_opened(server, name):
    scene = example(name).data
    game, gm = game_called(scene["game"]), Client.open_table(server, scene)
    id = gm.ok("GET", "/scenes")["scenes"][0]["id"]
    first = scene["cast"][0]
    for wrong in WRONG:
        entries = [first | dict.fromkeys(keys, wrong) for keys in (ENTRY_KEYS, OPTIONAL_KEYS)]
        entries += [first | dict.fromkeys(game.sheet_keys, wrong), wrong]
        rules = dict.fromkeys(game.rulebook.settings, wrong)
        whole = dict.fromkeys((*SCENE_KEYS[1:], *game.setup_keys), wrong)
        for draft, places in ((scene | {"cast": entries, "rules": rules}, 4), (whole, 1)):
            gm.ok("PUT", f"/scenes/{id}", json={"scene": draft})
            for place in range(places):
                assert "<b>x" not in page(gm, f"scenes/{id}?open={place}")
        for path in ("campaign", "panels/screen", f"scenes/{id}/characters"):
            page(gm, path)


def test_the_screen_has_the_latest_notes_and_the_editor_offers_who_could_return(server):
    gm = Client.open_table(server, example("the-toll-bridge").data)
    id = gm.ok("GET", "/scenes")["scenes"][0]["id"]
    scene = gm.ok("GET", f"/scenes/{id}")["scene"]
    gm.ok("PUT", f"/scenes/{id}", json={"scene": scene | {"notes": "Rusk *lies*."}})
    later = gm.ok("POST", "/scenes", json={"title": "The Inn"})["id"]
    screen = page(gm, "panels/screen")
    assert "Rusk <em>lies</em>." in screen
    assert "On to The Inn" in screen

    offered = page(gm, f"scenes/{later}/characters")
    assert "Bring back Captain Rusk" in offered
    assert not any(f"Bring back {name}" in offered for name in ("Bandit", "Mara"))
    gm.ok("POST", f"/scenes/{later}/load")
    assert "On to" not in page(gm, "panels/screen")
    assert "offstage</small>" in page(gm, f"scenes/{later}/characters")


def test_a_later_scene_is_estimated_with_the_party_of_an_earlier_one(server):
    gm, scene = Client.open_table(server, {"game": "rev03"}), example("the-toll-bridge").data
    gm.ok("POST", "/scenes", json=scene)
    foes = [each for each in scene["cast"] if each["side"] == "bandits"]
    later = gm.ok("POST", "/scenes", json={"title": "Again", "cast": foes})["id"]
    assert "Mara" in gm.send("POST", f"/estimate?scene={later}").raise_for_status().text


@pytest.mark.parametrize(
    "scene",
    [
        {"game": "rev03", "cast": [{"name": "Vesk", "influences": 3, "life": 2, "party": False}]},
        {"game": "ascend", "conflicts": [{"name": "The climb", "goal": 4, "limit": 3}]},
    ],
)
def test_ready_made_sheets_stand_in_until_there_is_a_party(server, scene):
    gm = Client.open_table(server, {"game": scene["game"]})
    id = gm.ok("POST", "/scenes", json=scene | {"title": "First"})["id"]
    assert "There is no party yet" in gm.ok("POST", f"/estimate?scene={id}")["remarks"][0]
