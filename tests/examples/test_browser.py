"""The installed example, from the first page to a win, in a real browser."""

from playwright.sync_api import expect

from tests.browser import conftest
from tests.browser.people import DESKTOP, TV
from tests.examples.pedlars import MARKET

browser, person, group = conftest.browser, conftest.person, conftest.group


def figure(who, character, label):
    card = who.page.get_by_role("article", name=character)
    return card.locator(f"dt:text-is('{label}') + dd")


def choose(who, group, label):
    who.tap(who.page.get_by_role("radiogroup", name=group).get_by_label(label, exact=True))


def test_it_is_on_the_first_page_and_plays_to_a_win(person):
    gm = person(DESKTOP)
    gm.unlock()
    expect(gm.page.get_by_text("come up before the shark does")).to_be_visible()
    gm.check_accessibility()
    gm.tap("Play The Lagoon")
    gm.live().line("rule goal 3", "option player_dice on")
    links = gm.api("GET", "/invitation")
    ann, tv = person(), person(TV)
    ann.record()
    ann.join(links["play"], "Ann", "Nuri")
    tv.page.goto(links["watch"])
    tv.live()

    def dive(who, *faces):
        choose(who, "Depth", str(len(faces)))
        who.page.get_by_label("Real dice").fill(",".join(map(str, faces)))
        who.tap("Dive")

    expect(ann.page.locator("#status")).to_contain_text("Your move.")
    dive(ann, 0, 5)
    expect(figure(tv, "Nuri", "In hand")).to_have_text("2")
    for each in (gm, ann, tv):
        each.check_accessibility()
    dive(ann, 9)
    expect(tv.page.locator("#status")).to_have_text("Waiting for Sefa.")
    expect(ann.button("Dive")).to_have_count(0)
    gm.tap(gm.page.locator("#undo"))
    expect(figure(ann, "Nuri", "In hand")).to_have_text("2")
    ann.tap("Surface")
    expect(gm.page.get_by_role("group", name="Sefa")).to_be_visible()
    gm.tap("Surface")
    expect(gm.page.get_by_role("group", name="Okko")).to_be_visible()
    dive(gm, 4, 8, 8)
    expect(figure(gm, "Okko", "In hand")).to_have_text("1")
    gm.line("surface Okko")
    ann.catch_up()
    dive(ann, 3)
    expect(figure(ann, "Nuri", "In hand")).to_have_text("1")
    gm.line("surface Nuri")
    for each in (gm, ann, tv):
        expect(each.page.locator("#status")).to_have_text("Nuri has won.")

    assert "Okko surfaces with a closed fist" in ann.received
    for secret in ("4 8 8", "plays safe", "champion"):
        assert secret not in ann.received


def test_nothing_in_its_menu_leads_to_a_part_that_it_lacks(group):
    (gm,) = group("the-lagoon")
    menu = gm.open("Menu")
    base = f"/t/{gm.table_id}/panels/"
    panels = [
        base + each.get_attribute("data-panel") for each in menu.locator("[data-panel]").all()
    ]
    links = [each.get_attribute("href") for each in menu.locator("a[href^='/']").all()]
    assert panels
    assert links
    for path in (*panels, *links):
        assert gm.context.request.get(gm.url + path).ok, path


def test_a_sheet_of_every_shape_is_edited_and_choices_are_sent(group):
    gm, ann = group(MARKET, "Old Meg")
    before = gm.catch_up()["cast"][0]["sheet"]
    ann.show_table()
    sheet = ann.open(ann.page.get_by_role("article", name="Old Meg").get_by_role("button"))
    ann.check_accessibility()
    sheet.get_by_label("Purse").fill("9")
    sheet.get_by_label("Licensed").uncheck()
    sheet.get_by_label("Trade").select_option("tailor")
    sheet.get_by_label("Tongues").fill("")
    sheet.get_by_label("Cart: covered").check()
    ann.tap("Save")
    changed = {"purse": 9, "licensed": False, "trade": "tailor", "tongues": []}
    changed["cart"] = {"wheels": 2, "covered": True}
    assert ann.catch_up()["cast"][0]["sheet"] == before | changed

    choose(ann, "Other", "<b>Reeve</b>")
    ann.page.locator("select[name=price]").select_option(label="7")
    ann.tap("Haggle")
    expect(ann.latest).to_have_text("Old Meg shouts 7 to <b>Reeve</b>.")

    sheet = gm.open("Cast", "Create opposition")
    sheet.get_by_label("Name", exact=True).fill("Bailiff")
    sheet.get_by_label("Purse").fill("3")
    sheet.get_by_label("Wares").fill('[{"name": "Writ"}')
    gm.tap("Create")
    expect(gm.page.locator(".toast")).to_contain_text("JSON")
    sheet.get_by_label("Wares").fill('[{"name": "Writ"}]')
    gm.tap("Create")
    assert gm.catch_up()["cast"][-1]["sheet"]["wares"] == [{"name": "Writ", "price": 1}]
