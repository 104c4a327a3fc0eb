"""A game that has no templates still gets the scene editor."""

from playwright.sync_api import expect

from tests.browser import conftest
from tests.browser.people import DESKTOP

browser, person = conftest.browser, conftest.person


def test_a_scene_of_the_example_is_prepared_and_played(person):
    gm = person(DESKTOP)
    gm.unlock()
    page = gm.page
    gm.button("Copy The Lagoon to change it").click()
    page.get_by_role("link", name="The Lagoon").click()
    gm.tap("Add a hero")
    expect(page.locator("#sheet [name='sheet.name']")).to_be_focused()
    page.keyboard.type("Tam")
    page.locator("#sheet").get_by_label("Lungs").fill("4")
    gm.tap("House rules")
    page.get_by_label("Goal").fill("7")
    gm.check_accessibility()
    gm.button("Play: The Lagoon").click()
    tam = gm.live().catch_up()["cast"][-1]
    assert (tam["name"], tam["sheet"]["lungs"]) == ("Tam", 4)
    expect(gm.open("Menu", "House rules").get_by_role("spinbutton", name="Goal")).to_have_value("7")
