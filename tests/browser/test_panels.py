"""What the Game Master does without typing a command, and the box for those who like to."""

import pytest
from playwright.sync_api import expect

from tests.browser.people import DESKTOP, PHONE


@pytest.mark.parametrize(
    ("scene", "device", "scheme"),
    [("the-night-gate", PHONE, "light"), ("the-toll-bridge", DESKTOP, "dark")],
    ids=["phone", "desktop"],
)
def test_the_panels_are_accessible(person, scene, device, scheme):
    gm = person(device, color_scheme=scheme).host(scene)
    gm.line("say Rain.", "note Hush.", "chapter Dusk", "undo")
    gm.check_accessibility()
    gm.open("Menu")
    gm.check_accessibility()
    for name in ("Seats", "Scene, chapter, rest", "Rules", "House rules", "Private note"):
        gm.open(name)
        gm.check_accessibility()
        gm.open("Back")


def test_house_rules_and_options_are_set_and_restored(group):
    gm, ann = group("the-toll-bridge", "Mara")
    seen = ann.open("Menu", "House rules").locator("#rule-buy_costs")
    gm.open("Menu").get_by_label("Players may enter real dice").check()
    expect(ann.latest).to_have_text("Players may now enter real dice.")
    cost = gm.open("House rules").locator("#rule-buy_costs input").first
    usual = cost.input_value()
    cost.fill("1")
    gm.tap("Set buy_costs")
    expect(seen.locator("input").first).to_have_value("1")
    expect(seen).to_contain_text("this table's own")
    cost.fill("7")
    gm.tap("Restore buy_costs to its usual value")
    expect(cost).to_have_value(usual)


def test_the_story_moves_on(person):
    gm = person().host("the-night-gate")
    gm.open("Menu", "Scene, chapter, rest").get_by_label("The chapter's title").fill("Dawn")
    gm.tap("Begin it")
    expect(gm.page.locator(".entry-chapter .entry-text")).to_have_text("Chapter 2: Dawn")
    gm.open("Menu", "Scene, chapter, rest").get_by_label("Heal everyone too").check()
    gm.tap("Call a rest")
    expect(gm.page.locator("#entries")).to_contain_text("Everyone rests and recovers.")
    gm.open("Menu", "Scene, chapter, rest")
    gm.tap("The Salt Petition")
    expect(gm.page.get_by_role("heading", level=1)).to_have_text("The Salt Petition")


def test_a_sheet_is_exported_removed_imported_duplicated_benched_and_hidden(group, tmp_path):
    gm, ann = group("the-night-gate", "Wren")
    cast = ann.open("Cast")
    with gm.page.expect_download() as download:
        gm.open("Cast", "Ash No player yet").get_by_role("link", name="Export").click()
    download.value.save_as(file := tmp_path / download.value.suggested_filename)
    gm.tap(gm.button("Remove", gm.page.locator("#sheet-tools")))
    expect(cast).not_to_contain_text("Ash")
    gm.page.locator("dialog").get_by_label("Import").set_input_files(file)
    gm.open("Ash No player yet")
    gm.tap("Duplicate")
    expect(cast).to_contain_text("Ash 2")
    gm.tap("Bench")
    expect(cast).to_contain_text("benched")
    gm.tap("Hide")
    expect(cast.get_by_text("Ash", exact=True)).to_have_count(0)
    gm.open("Back")
    gm.tap("Reveal Captain Orrel")
    expect(cast).to_contain_text("Captain Orrel")


def test_the_command_box_works_by_keyboard(person):
    gm = person(DESKTOP).host("the-night-gate")
    keyboard, box = gm.page.keyboard, gm.page.get_by_label("Narration or command")
    gm.page.get_by_label("Speak as").press("End")
    box.fill("test Wern Stealth")
    keyboard.press("Enter")
    expect(gm.page.get_by_role("alert")).to_contain_text("Wren")
    expect(box).to_have_value("test Wern Stealth")
    box.fill("test Wren Stealth")
    keyboard.press("Enter")
    expect(gm.page.locator(".entry-roll")).to_have_count(1)
    expect(box).to_have_value("")
    keyboard.press("ArrowUp")
    expect(box).to_have_value("test Wren Stealth")
    box.fill("help")
    keyboard.press("Enter")
    expect(gm.page.locator("dialog")).to_contain_text("say TEXT")
    keyboard.press("Escape")
    expect(box).to_be_focused()


def test_an_answer_that_comes_after_its_push_goes_back_only_once(person):
    gm = person().host("the-night-gate")
    cast = gm.open("Cast", "Ash No player yet")

    def answer_late(route):
        response = route.fetch()
        expect(cast.get_by_label("Import")).to_be_attached()
        route.fulfill(response=response)

    gm.page.route("**/commands", answer_late)
    gm.tap(gm.button("Remove", gm.page.locator("#sheet-tools")))
    expect(cast.get_by_text("Removed.")).to_be_visible()
    expect(cast).to_contain_text("Sister Maud")


def test_a_late_refusal_for_the_last_panel_leaves_the_next_one_open(person):
    gm = person().host("the-night-gate")
    cast = gm.open("Cast", "Ash No player yet")
    held = {}
    gm.page.route("**/panels/*", lambda route: held.setdefault("sheet" in route.request.url, route))
    gm.tap(gm.button("Remove", gm.page.locator("#sheet-tools")))
    with gm.page.expect_request("**/panels/sheet*"):
        gm.line("say Ash slips away.")
    held[False].continue_()
    expect(cast.get_by_label("Import")).to_be_attached()
    with gm.page.expect_event("requestfinished", lambda request: "sheet" in request.url):
        held[True].continue_()
    gm.page.unroute_all()
    gm.open("Sister Maud No player yet")


def test_redo_takes_no_room_from_the_title_on_a_phone(person):
    gm = person().host("the-night-gate")
    title = gm.page.locator("#table-title")
    gm.line("say Oops.")
    width = title.bounding_box()["width"]
    gm.line("undo")
    expect(gm.page.locator("#redo")).to_be_visible()
    assert title.bounding_box()["width"] > width - 5
