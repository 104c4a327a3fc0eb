"""The campaign's cast, previews and approvals, through the API."""

SHEET = {"influences": 4, "life": 2}


def test_only_the_game_master_can_search_the_campaigns_cast(gm):
    ann = gm.invite("Ann", "Mara")
    gm.play("edit Rusk --notes Keeps the Zindle ledger.", "offstage Rusk")
    assert [(e["name"], e["offstage"]) for e in gm.ok("GET", "/cast")] == [
        ("Mara", False),
        ("Rusk", True),
    ]
    assert [each["name"] for each in gm.ok("GET", "/cast?q=LEDGER+keeps")] == ["Rusk"]
    assert ann.send("GET", "/cast").status_code == 403
    gm.play("enter Rusk")
    panel = f"/t/{gm.table_id}/panels/cast"
    assert ann.fetch(f"{panel}?q=Zindle").text == ann.fetch(panel).text


def test_a_preview_counts_grants_and_changes_nothing(gm):
    ann = gm.invite("Ann", "Mara")
    version = gm.play("rule budget {influences: 20}", "grant Mara influences")["version"]

    def preview(sheet, **more):
        return ann.send("POST", "/sheets/preview", json={"sheet": sheet, **more})

    assert preview(SHEET).json()["rolls"]
    assert preview(SHEET).json()["budget"][0]["left"] == -4
    assert preview(SHEET, character=gm.id_of("Mara")).json()["budget"][0]["left"] == -3
    assert "9 is too high" in preview(SHEET | {"life": 9}).json()["problem"]
    assert preview(SHEET, character=gm.id_of("Rusk")).status_code == 403
    assert gm.view()["version"] == version


def test_an_approved_character_belongs_to_the_player_who_wrote_it(gm):
    ann, ben = gm.invite("Ann"), gm.invite("Ben")
    gm.play("option approve_sheets on")
    ann.play("add Ivy --influences 3 --life 2")
    ben.play("add Bram --influences 3 --life 2")
    assert [each["name"] for each in ann.view()["reviews"]] == ["Ivy"]
    gm.ok("DELETE", f"/seats/{ben.seat}")
    gm.play("approve Ivy", "approve Bram")
    assert ann.view()["seat"]["characters"] == [gm.id_of("Ivy")]
    assert gm.invite("Cy", "Bram").view()["seat"]["characters"] == [gm.id_of("Bram")]


def test_an_offstage_row_shows_wounds(gm):
    gm.play("edit Rusk --endurance 9", "adjust Rusk --hits 5", "offstage Rusk")
    assert "5/9 hits" in gm.fetch(f"/t/{gm.table_id}/panels/cast").text
