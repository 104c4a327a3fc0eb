from playwright.sync_api import expect

from tests.browser.people import DESKTOP


def test_an_adventure_starts_on_the_first_page_and_leads_from_scene_to_scene(person):
    gm = person(DESKTOP)
    gm.unlock()
    gm.button("Play Winter Honey").click()
    gm.live()
    for title in ("Winter Honey 2: A House in Mourning", "Winter Honey 3: Telling the Bees"):
        gm.page.keyboard.press("Escape")
        gm.open("Screen")
        gm.tap(f"On to {title}")
        expect(gm.page.locator("#entries")).to_contain_text(title)
    expect(gm.open("Screen").get_by_role("button", name="On to")).to_have_count(0)
