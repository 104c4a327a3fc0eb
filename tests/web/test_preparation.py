"""A campaign's scenes and templates, at a served table."""

from concurrent.futures import ThreadPoolExecutor
from copy import deepcopy

import pytest

from tests.support.client import DUEL, Client, call, fighter
from tests.support.server import HOST_KEY, Server

AMBUSH = {
    "title": "Ambush",
    "notes": "The abbot did it.",
    "cast": [fighter("Vex", "bandits"), fighter("Thug", "bandits", count=2)],
}


def start(server, **campaign):
    return Client.admitted(server, call(server, "POST", "/api/campaigns", HOST_KEY, json=campaign))


def titles(gm, which="scenes"):
    return [each["title"] for each in gm.ok("GET", "/scenes")[which]]


def played(gm):
    return [each["played"] for each in gm.ok("GET", "/scenes")["scenes"]]


def save(gm, opened, change, **more):
    change(scene := deepcopy(opened["scene"]))
    body = {"scene": scene, "base": opened["scene"]} | more
    return gm.send("PUT", f"/scenes/{opened['id']}", json=body)


def paths(remarks):
    return [tuple(each["path"]) for each in remarks]


def test_scenes_are_added_duplicated_reordered_removed_and_brought_back(server):
    gm = start(server, game="ascend", title="The Long Road")
    assert (gm.view()["title"], titles(gm)) == ("The Long Road", [])
    first = gm.ok("POST", "/scenes")["id"]
    for _ in range(2):
        last = gm.ok("POST", "/scenes", json={"title": "End"}, headers={"Idempotency-Key": "k"})[
            "id"
        ]
    copy = gm.ok("POST", f"/scenes?copy={first}")["id"]
    assert titles(gm) == ["Scene 1", "Scene 1 (copy)", "End"]
    gm.ok("PUT", "/scenes", json={"order": [last, first]})
    assert titles(gm) == ["End", "Scene 1 (copy)", "Scene 1"]
    assert gm.send("DELETE", f"/scenes/{copy}?forever=1").status_code == 409
    gm.ok("DELETE", f"/scenes/{copy}")
    assert (titles(gm), titles(gm, "removed")) == (["End", "Scene 1"], ["Scene 1 (copy)"])
    assert gm.send("POST", f"/scenes/{copy}/load").status_code == 409
    gm.ok("POST", f"/scenes/{copy}/restore")
    assert titles(gm) == ["End", "Scene 1 (copy)", "Scene 1"]
    gm.ok("DELETE", f"/scenes/{copy}")
    gm.ok("DELETE", f"/scenes/{copy}?forever=1")
    assert titles(gm, "removed") == []
    assert gm.view()["version"] == 1  # none of it was play


def test_a_draft_is_saved_with_each_of_its_mistakes_named(gm):
    def spoil(scene):
        scene["cast"][0] |= {"life": "lots"}
        scene["cast"][1] |= {"name": ""}
        scene |= {"rules": {"hexes": 1}, "challenge": {"surprised": "Vex"}}

    saved = save(gm, gm.ok("POST", "/scenes", json=AMBUSH), spoil).json()
    assert paths(saved["mistakes"]) == [
        ("cast", 0, "life"),
        ("cast", 1, "name"),
        ("rules", "hexes"),
    ]
    assert saved["mistakes"][0]["message"].startswith('"lots" is not a whole number.')
    assert gm.ok("GET", f"/scenes/{saved['id']}") == saved
    assert saved["scene"]["cast"][0]["life"] == "lots"
    assert gm.line("load Ambush").json()["code"] == "bad_scene"


def test_two_devices_changes_are_merged_by_field_and_row(gm):
    opened = gm.ok("POST", "/scenes", json=AMBUSH)
    save(gm, opened, lambda scene: scene["cast"][0].update(name="Vexa", life=3))
    save(gm, opened, lambda scene: scene["cast"].insert(0, fighter("Owl", "bandits")))
    both = save(gm, opened, lambda scene: scene["cast"][0].update(about="Sly")).json()
    cast = [(each["name"], each["life"], each.get("about")) for each in both["scene"]["cast"]]
    assert cast == [("Owl", "2", None), ("Vexa", "3", "Sly"), ("Thug", "2", None)]

    def weaken(scene):
        scene["cast"][0]["life"] = 1

    (conflict,) = save(gm, opened, weaken).json()["details"]["conflicts"]
    assert (conflict["what"], conflict["yours"], conflict["theirs"]) == ("Vex's life", "1", "3")
    settled = save(gm, opened, weaken, choices={conflict["id"]: "yours"}).json()
    assert settled["scene"]["cast"][1]["life"] == "1"


def test_a_scene_warns_of_a_namesake_and_of_a_party_on_two_sides(server):
    gm = start(server, game="rev03")  # the party is still only in the first scene
    gm.ok("POST", "/scenes", json=DUEL)
    cast = [fighter("Mara", "bandits"), fighter("Ode", "monks", party=True)]
    found = gm.ok("POST", "/scenes", json={"cast": cast})
    assert paths(found["warnings"]) == [("cast", 0, "name"), ("cast", 1, "side")]
    assert "2 sides: wardens and monks" in found["warnings"][1]["message"]
    assert gm.ok("POST", "/scenes", json=AMBUSH)["warnings"] == []


def test_a_villain_can_return_only_from_an_earlier_scene(server):
    gm = start(server, game="rev03")
    back = {"name": "Vex", "returning": True}
    early = gm.ok("POST", "/scenes", json=DUEL | {"cast": [*DUEL["cast"], back]})
    assert paths(early["warnings"]) == [("cast", 2, "name")]
    gm.ok("POST", "/scenes", json=AMBUSH)
    assert gm.ok("POST", "/scenes", json={"cast": [back]})["warnings"] == []
    assert gm.send("POST", "/templates", json={"sheet": back}).status_code == 400


def test_rows_without_a_name_or_with_the_same_one_survive_a_merge(gm):
    opened = gm.ok("POST", "/scenes", json={"cast": [{"life": 1}, {"life": 2}, *AMBUSH["cast"]]})
    save(gm, opened, lambda scene: scene["cast"].append(fighter("Vex", "cult")))
    cast = save(gm, opened, lambda scene: scene["cast"][1].update(life=3)).json()["scene"]["cast"]
    assert [(each.get("name"), each["life"]) for each in cast] == [
        *((None, "1"), (None, "3"), ("Vex", "2"), ("Thug", "2"), ("Vex", "2"))
    ]


def test_loading_is_one_step_which_undo_takes_back_without_the_preparation(gm):
    opened = gm.ok("POST", "/scenes", json=AMBUSH)
    before, key = gm.view(), {"Idempotency-Key": "next"}
    for _ in range(2):
        asked = {"rest": "heal", "chapter": "Two"}
        after = gm.ok("POST", f"/scenes/{opened['id']}/load", json=asked, headers=key)
        save(gm, opened, lambda scene: scene.update(title="Trap"))
    assert (after["version"], after["chapter"]) == (before["version"] + 1, 2)
    assert played(gm) == [True, True]
    gm.play("undo")
    assert (played(gm), titles(gm)[1]) == ([True, False], "Trap")


def test_load_takes_the_campaigns_copy_then_a_bundled_scene_and_never_a_file(server, tmp_path):
    gm = start(server, game="rev03", adventure="winter-honey", play=True)
    assert (gm.view()["title"], played(gm)) == ("Winter Honey", [True, False, False])
    second = gm.ok("GET", f"/scenes/{gm.ok('GET', '/scenes')['scenes'][1]['id']}")
    save(gm, second, lambda scene: scene.update(title="My own house"))
    assert gm.play("load winter-honey-2 --rest")["scene"]["title"] == "My own house"
    assert gm.play("load 3", "load my own HOUSE")["scene"]["title"] == "My own house"
    gm.play("load the-dawn-duel")
    assert played(gm) == [True] * 4

    (file := tmp_path / "scene.yaml").write_text("game: rev03\ntitle: On disk\n")
    assert gm.line(f"load {file}").json()["code"] == "unknown_name"
    refused = gm.invite("Ida").line("load my own hous")
    assert (refused.status_code, "house" in refused.text) == (403, False)


def test_an_uploaded_scene_is_kept_once(gm):
    for _ in range(2):
        gm.ok("POST", "/scene", json=AMBUSH)
    assert titles(gm)[1:] == ["Ambush"]
    assert gm.send("POST", "/scenes", json={"game": "ascend"}).status_code == 400


def test_a_refused_upload_is_replaced_by_its_next_try_until_it_is_played_or_edited(gm):
    def upload(intro, name):
        scene = {"game": "rev03", "title": "Ford", "intro": intro, "cast": [fighter(name, "cult")]}
        return gm.send("POST", "/scene", json=scene).json().get("code")

    def kept():
        listed = gm.ok("GET", "/scenes")["scenes"][1:]
        return [gm.ok("GET", f"/scenes/{each['id']}") for each in listed]

    assert [upload(intro, "Mara") for intro in "aab"] == ["name_clash"] * 3
    assert [each["scene"]["intro"] for each in kept()] == ["b"]
    save(gm, kept()[0], lambda scene: scene.update(intro="edited"))
    assert [upload("c", "Mara"), upload("d", "Ogre"), upload("e", "Imp")] == [
        "name_clash",
        None,
        None,
    ]
    assert [each["scene"]["intro"] for each in kept()] == ["edited", "d", "e"]


def test_a_second_tap_on_the_next_scene_loads_nothing(gm):
    following = gm.ok("POST", "/scenes", json=AMBUSH)["id"]
    asked = {"chapter": "", "leaving": gm.ok("GET", "/scenes")["scenes"][0]["id"]}
    answers = [gm.send("POST", f"/scenes/{following}/load", json=asked).json() for _ in range(2)]
    assert (answers[1]["code"], gm.view()["chapter"]) == ("stale", 2)
    assert "Ambush is in play" in answers[1]["message"]


def test_a_template_is_a_character_that_can_be_added_again(gm):
    gm.ok("POST", "/scenes", json=AMBUSH)
    gm.play("load Ambush")
    gm.ok("POST", "/templates", json={"character": "Thug 2"})
    kept = gm.ok("POST", "/templates", json={"sheet": fighter("thug", "cult")})
    assert gm.ok("GET", "/templates") == [kept]
    add = {"type": "add", "sheet": kept["sheet"] | {"count": 5}}
    cast = gm.ok("POST", "/commands", json={"command": add})["cast"]
    assert sum(each["side"] == "cult" for each in cast) == 5
    gm.ok("DELETE", f"/templates/{kept['id']}")
    assert gm.ok("GET", "/templates") == []


@pytest.mark.parametrize("body", [b"[1]", b'"text"', b'{"a":' * 11 + b"1" + b"}" * 11])
def test_what_is_no_scene_at_all_is_refused(gm, body):
    assert gm.send("POST", "/scenes", content=body).status_code in (400, 413)
    assert len(titles(gm)) == 1


def test_writers_at_two_servers_lose_nothing(database):
    with Server(database) as one, Server(database) as other:
        gm = Client.open_table(one)
        opened = gm.ok("POST", "/scenes", json=AMBUSH)

        def write(number):
            device, row = gm.at((one, other)[number % 2]), fighter(f"Imp {number}", "imps")
            assert save(device, opened, lambda scene: scene["cast"].append(row)).is_success
            device.ok("POST", "/journals/shared/entries", json={"text": f"Day {number}"})

        with ThreadPoolExecutor(6) as writers:
            list(writers.map(write, range(12)))
        assert len(gm.ok("GET", f"/scenes/{opened['id']}")["scene"]["cast"]) == 14
        assert len(gm.at(other).ok("GET", "/journals")["journals"][0]["entries"]) == 12
