"""A campaign from its first page to its file, with no file written by hand."""

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.people import DESKTOP
from tests.support.server import Server

SECRET = "The abbot opened the gate"


def saved(gm):
    expect(gm.page.locator("#save-state")).to_have_text("Saved")


def new_scene(gm, title, opening):
    gm.button("Add a scene").click()
    gm.page.get_by_label("Title").fill(title)
    gm.page.get_by_label("Opening").fill(opening)
    expect(gm.page.get_by_role("heading", level=1)).to_have_text(title)


def new_character(gm, kind, name):
    gm.tap(kind)
    expect(gm.page.locator("#sheet [name='sheet.name']")).to_be_focused()
    gm.page.keyboard.type(name)
    expect(gm.page.locator("[data-open] strong")).to_have_text(name)


def back_to_campaign(gm):
    gm.page.get_by_role("link", name="The Salt Road").click()


def prepare(gm, game, picture):
    page = gm.page
    page.get_by_label(f"Your own {game} campaign").fill("The Salt Road")
    gm.button(f"Start your {game} campaign").click()

    new_scene(gm, "The Ford", "The river is **high**.")
    page.get_by_label("Your notes").fill("Let Voss get away.")
    new_character(gm, "Add a hero", "Wren")
    new_character(gm, "Add opposition", "Voss")
    page.get_by_label("Upload the portrait").set_input_files(picture)
    expect(page.get_by_role("img", name="The portrait")).to_be_visible()
    gm.tap("Add an item")
    page.keyboard.type("Abbey key")
    gm.tap("Add a passage or handout")
    expect(page.get_by_label("Heading")).to_be_focused()
    page.keyboard.type("The letter")
    page.get_by_role("textbox", name="Text").fill(f"*{SECRET}.*")
    saved(gm)
    gm.check_accessibility()
    back_to_campaign(gm)

    new_scene(gm, "The Abbey", "Voss waits in the nave.")
    new_character(gm, "Add opposition", "Voss")
    gm.tap("Bring back the same one")
    expect(page.locator("[data-open]")).to_contain_text("comes back as they left")
    back_to_campaign(gm)

    new_scene(gm, "The Inn", "A quiet night.")
    back_to_campaign(gm)
    gm.button("Move The Inn up").press("Enter")
    expect(page.locator(".scenes strong")).to_have_text(["The Ford", "The Inn", "The Abbey"])
    expect(gm.button("Move The Inn up")).to_be_focused()
    gm.check_accessibility()


def first_evening(gm, ann, ben, picture):
    gm.button("Play: The Ford").click()
    link = gm.live().api("GET", "/invitation")["play"]
    ben.record()
    ann.join(link, "Ann", "Wren")
    ben.join(link, "Ben")
    expect(gm.open("Screen")).to_contain_text("Let Voss get away.")
    gm.tap("Only Ann: The letter")
    expect(ann.open("Journal").locator("em")).to_have_text(f"{SECRET}.")
    ann.page.get_by_label("A new entry").fill("I trust nobody.")
    ann.tap("Write it down")
    expect(ann.page.locator("#journal-entries")).to_contain_text("I trust nobody.")
    ann.page.get_by_text("Change this entry").click()
    ann.page.get_by_role("textbox", name="The entry", exact=True).fill("I trust nobody at all.")
    ann.tap("Save")
    expect(ann.page.locator("#journal-entries .prose")).to_have_text("I trust nobody at all.")
    ann.check_accessibility()
    gm.check_accessibility()
    gm.open("A new handout").get_by_label("Heading").fill("A sketch")
    gm.page.get_by_label("A picture, if you like").set_input_files(picture)
    expect(gm.page.locator("[name=picture]")).not_to_have_value("")
    gm.check_accessibility()
    gm.tap("Show it")
    expect(ann.page.get_by_alt_text("The picture of A sketch")).to_be_attached()
    gm.line('give Voss "Abbey key" --to Wren')
    gm.page.get_by_label("Rest first").check()
    gm.page.get_by_label("The new chapter's title").fill("Nightfall")
    gm.tap("On to The Inn")
    assert [each["name"] for each in gm.catch_up()["cast"]] == ["Wren"]
    expect(ben.open("Journal")).not_to_contain_text("The letter")
    ben.catch_up()
    for secret in (SECRET, "get away", "in the nave", "trust nobody"):
        assert secret not in ben.received
    ben.context.unroute_all(behavior="ignoreErrors")


@pytest.mark.parametrize("game", ["Ascend", "Rev03"])
def test_a_campaign_is_prepared_played_over_two_evenings_and_handed_on(person, tmp_path, game):
    Image.radial_gradient("L").convert("RGB").save(picture := tmp_path / "voss.jpg")
    with Server(tmp_path / "ours.db") as server:
        gm, ann, ben = person(DESKTOP, server.url), person(url=server.url), person(url=server.url)
        gm.unlock()
        prepare(gm, game, picture)
        first_evening(gm, ann, ben, picture)

        server.restart()
        gm.page.goto(server.url)
        gm.page.get_by_role("link", name="The Salt Road").click()
        gm.live().open("Screen")
        gm.tap("On to The Abbey")
        view = gm.catch_up()
        wren, voss = view["cast"]
        assert view["chapter"] == 2
        assert (voss["name"], voss["items"], len(wren["items"])) == ("Voss", [], 1)
        ann.page.reload()
        expect(ann.live().open("Journal")).to_contain_text(SECRET)
        gm.open("Journal")
        gm.tap("Ann")
        expect(gm.page.locator("#journal-entries")).to_contain_text("I trust nobody at all.")
        gm.page.goto(f"{server.url}/t/{gm.table_id}/kit?secrets=1")
        expect(gm.page.locator(".carried")).to_contain_text("Abbey key")
        expect(gm.page.locator(".foe .portrait")).to_have_js_property("naturalWidth", 256)
        gm.page.goto(gm.page.url.replace("kit?secrets=1", "campaign"))
        with gm.page.expect_download() as download:
            gm.page.get_by_role("link", name="Download the campaign").click()
        download.value.save_as(file := tmp_path / download.value.suggested_filename)
        for each in (gm, ann, ben):
            each.page.close()

    assert "trust nobody" not in file.read_text()
    other = person()
    other.unlock()
    other.page.get_by_label("Upload a scene or a campaign").set_input_files(file)
    expect(other.page.locator(".scenes strong")).to_have_text(["The Ford", "The Inn", "The Abbey"])
    other.check_accessibility()
    other.page.get_by_role("link", name="The Ford").click()
    expect(other.page.get_by_role("textbox", name="Text")).to_have_value(f"*{SECRET}.*")
    other.tap(other.page.locator("#open-1"))
    expect(other.page.get_by_role("img", name="The portrait")).to_have_js_property(
        "naturalWidth", 256
    )
    other.check_accessibility()
