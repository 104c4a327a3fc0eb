"""A first character, fair sheets and a returning villain, on phones."""

import io

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.people import DESKTOP, PHONE

SCENES = {
    "ascend": {
        "game": "ascend",
        "rules": {"budget": {"skills": 30, "traits": 20}},
        "cast": [
            {"name": "Wren", "skills": {"Stealth": 2}, "items": {"Coins": 12}},
            {"name": "Rusk", "difficulty": 2, "notes": "Keeps the ledger."},
        ],
    },
    "rev03": {
        "game": "rev03",
        "rules": {"budget": {"influences": 30, "life": 3}},
        "cast": [
            {"name": "Wren", "party": True, "influences": 3, "life": 2, "items": {"Coins": 12}},
            {"name": "Rusk", "influences": 3, "life": 2, "notes": "Keeps the ledger."},
        ],
    },
}


def named(person, name):
    return next(each for each in person.catch_up()["cast"] if each["name"] == name)


@pytest.mark.parametrize("game", SCENES)
def test_a_stranger_starts_from_a_ready_made_sheet_and_owns_it_once_approved(group, game):
    gm, ann = group(SCENES[game], None, gm_device=PHONE)
    gm.line("option approve_sheets on")
    sheet = ann.open("Cast", "Create a character")
    expect(sheet.locator(".sheet-help").first).to_be_attached()
    expect(sheet.locator("#sheet-points")).to_contain_text("left")
    ann.check_accessibility()
    sheet.locator("#ready-made button").first.click()
    expect(sheet.get_by_label("Name", exact=True)).not_to_have_value("")
    expect(sheet.locator("#sheet-rolls li").first).to_be_attached()
    expect(sheet.locator("#ready-made [aria-pressed=true]")).to_have_count(1)
    sheet.get_by_label("Name", exact=True).fill("Ivy")
    ann.tap("Send for approval")
    expect(sheet).to_contain_text("waits for the Game Master")

    expect(gm.page.locator("#reviews")).to_contain_text("Ann asks to add Ivy")
    gm.check_accessibility()
    gm.tap("Approve: Ivy")
    expect(ann.button("Ivy Played by Ann")).to_be_visible()


def test_items_a_portrait_and_a_change_that_is_taken_back(group):
    gm, ann = group(SCENES["rev03"], "Wren", gm_device=PHONE)
    sheet = ann.open("Cast", "Wren Played by Ann")
    photo = io.BytesIO()
    Image.new("RGB", (300, 400), "teal").save(photo, "PNG")
    file = {"name": "me.png", "mimeType": "image/png", "buffer": photo.getvalue()}
    sheet.get_by_label("Add a portrait").set_input_files(file)
    expect(sheet.get_by_alt_text("Portrait of Wren")).to_be_visible()
    sheet.get_by_text("Give something away").click()
    sheet.get_by_label("How many to give").fill("5")
    ann.tap("Give")
    expect(sheet.get_by_label("Coins: count")).to_have_value("7")
    ann.tap("Add an item")
    ann.page.keyboard.type("Rope")
    sheet.locator('[name="sheet.life"]').select_option("3")
    expect(sheet.locator("#sheet-points")).to_contain_text("life: 0 left")
    ann.check_accessibility()
    ann.tap("Save")

    expect(gm.page.locator("#reviews")).to_contain_text("Ann changed Wren: life from 2 to 3")
    gm.line("say Play goes on.")
    gm.tap("Take back: Wren")
    wren = named(gm, "Wren")
    assert (wren["sheet"]["life"], bool(wren["portrait"])) == (2, True)
    assert [(each["name"], each["count"]) for each in wren["items"]] == [("Coins", 7), ("Rope", 1)]


def test_a_villain_is_found_brought_on_and_copied(group):
    gm, ann = group(SCENES["ascend"], "Wren", gm_device=PHONE, record=True)
    gm.line("add Quorl --hidden --difficulty 3")
    gm.api("POST", "/commands", data={"command": {"type": "load", "scene": {"title": "Later"}}})
    cast = gm.open("Cast")
    expect(gm.button("Bring on Quorl")).to_be_visible()
    cast.locator("#cast-offstage summary").first.click()
    gm.check_accessibility()
    cast.get_by_role("searchbox").fill("LEDGER")
    expect(cast.get_by_text("1 match")).to_be_visible()
    gm.tap("Bring on Rusk")
    gm.open("Rusk")
    gm.check_accessibility()
    gm.tap("Keep as a template")
    gm.page.locator("#panel-back").click()
    cast.get_by_role("searchbox").fill("rusk")
    gm.tap("Add 5 of Rusk")
    expect(cast.get_by_text("7 matches")).to_be_visible()
    gm.check_accessibility()
    expect(ann.open("Cast")).to_contain_text("Rusk 5")
    assert "Quorl" not in ann.received
    assert "ledger" not in ann.received


def test_the_next_scene_loads_once_from_two_devices_even_in_an_action(group, person):
    (gm,) = group(SCENES["rev03"], gm_device=PHONE)
    for title in ("Two", "Three"):
        gm.api("POST", "/scenes", data={"title": title})
    gm.line("act Rusk mastery --on Wren")
    laptop = person(DESKTOP, storage_state=gm.context.storage_state())
    laptop.page.goto(gm.page.url)
    for each in (gm, laptop.live()):
        each.page.locator("[data-panel=screen]:visible").first.click()
        expect(each.button("On to Two")).to_be_visible()
    gm.tap("On to Two")
    assert "action is not settled" in gm.questions[0]
    expect(laptop.page.locator("#panel-changed")).to_contain_text("That moment has passed")
    laptop.tap("On to Two")
    assert gm.catch_up()["scene"]["title"] == "Two"
    laptop.tap("Go on")
    laptop.tap("On to Three")
    assert gm.catch_up()["scene"]["title"] == "Three"
