"""The Game Master's page of what happened."""

from playwright.sync_api import expect

from tests.browser.people import PHONE


def test_the_game_master_sees_what_happened_and_players_do_not(group):
    gm, ann = group("the-toll-bridge", "Mara", gm_device=PHONE)
    ann.line("act Mara mastery --buy", "settle", "roll 30d10")
    gm.line("act Tobin poise --roll 7", "settle", "act Tobin charm", "undo", "title <i>Toll")
    expect(ann.open("Menu")).not_to_contain_text("What happened")
    assert ann.context.request.get(f"{ann.url}/t/{ann.table_id}/stats").status == 403

    gm.open("Menu").get_by_role("link", name="What happened").click()
    page = gm.page
    expect(page.locator("header")).to_contain_text("<i>Toll")
    expect(page.locator("header")).to_contain_text("not counting 1 undone step")
    expect(page.locator("header")).to_contain_text("bought: 1 of 2")
    expect(page.get_by_role("heading", name="d10, with real dice")).to_be_visible()
    people = page.get_by_role("group", name="Each person's share")
    expect(people.get_by_role("cell", name="50%")).to_have_count(2)
    page.get_by_text("The figures").first.click()
    gm.check_accessibility()

    page.get_by_label("A break is").select_option(label="a week")
    page.get_by_role("button", name="Count again").click()
    for link, words in (("Figures as CSV", '"break_minutes",10080'), ("Report with", "<svg")):
        with page.expect_download(timeout=60_000) as download:
            page.get_by_role("link", name=link).click()
        assert words in download.value.path().read_text(encoding="utf-8")
