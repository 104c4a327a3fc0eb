"""The scene editor: its saving, its marks, and the controls that come from types."""

from playwright.sync_api import expect

from tests.browser.people import DESKTOP


def editing(person, example, device=DESKTOP):
    """A Game Master in the editor of a copy of a bundled scene."""
    gm = person(device).host(example)
    [scene] = gm.api("GET", "/scenes")["scenes"]
    gm.page.goto(f"{gm.page.url}/scenes/{scene['id']}")
    return gm


def stored(gm):
    expect(gm.page.locator("#save-state")).to_have_text("Saved")
    id = gm.page.get_attribute("body", "data-scene")
    return gm.context.request.get(f"{gm.url}/api/tables/{gm.table_id}/scenes/{id}").json()["scene"]


def open_character(gm, name):
    gm.page.locator(".character strong", has_text=name).click()
    expect(gm.page.locator("[data-open] .character")).to_contain_text(name)


def test_edits_are_marked_estimated_and_kept_in_the_shape_of_a_file(person):
    gm = editing(person, "the-toll-bridge")
    page, before = gm.page, stored(gm)
    expect(page.locator("#estimate-chance")).to_be_visible()
    chance = page.locator(".chance-figure").first.inner_text()
    open_character(gm, "Bandit")
    assert stored(gm) == before

    will = page.locator("#sheet").get_by_label("Will", exact=True)
    will.fill("99")
    expect(will).to_have_accessible_description(
        "99 is too high. Write a whole number from 1 to 30."
    )
    expect(will).to_be_focused()
    gm.check_accessibility()
    page.reload()
    page.get_by_role("button", name="1 mistake to mend").click()
    expect(will).to_be_focused()
    expect(will).to_have_value("99")
    will.fill("")
    page.get_by_label("How many").fill("12")
    expect(page.locator(".mark")).to_have_count(0)
    expect(page.locator(".chance-figure").first).not_to_have_text(chance)
    place = int(page.get_attribute("[data-open]", "data-open"))
    assert stored(gm)["cast"][place] == before["cast"][place] | {"count": "12"}

    page.get_by_label("heroes are ready-made").uncheck()
    page.get_by_label("One of the party").select_option("Yes")
    expect(page.locator(".mark.warning")).to_contain_text("The party would be on 2 sides")
    gm.tap("Keep as a template")
    gm.tap("Remove Bandit")
    gm.tap("From the campaign")
    page.get_by_role("button", name="Add five of Bandit").click()
    expect(page.locator("[data-open] strong")).to_have_text("Bandit × 5")
    gm.tap("Put back Bandit")
    expect(page.locator(".mark.mistake")).to_contain_text("in the cast twice")
    gm.tap(gm.button("Remove Bandit").first)

    page.get_by_label("Surprised").select_option("bandits")
    page.get_by_role("heading", name="House rules").click()
    page.get_by_label("Hits for 7").fill("5")
    expect(page.locator("#rule-results")).to_contain_text("this scene's own")
    page.get_by_label("Surprise", exact=True).fill("3")
    gm.tap("Leave surprise as the table has it")
    gm.check_accessibility()
    page.get_by_label("Title").fill("The Toll Again")
    page.get_by_role("button", name="Play: ").click()
    results = gm.live().open("Menu", "House rules").locator("#rule-results")
    expect(page.locator("h1")).to_contain_text("The Toll Again")
    expect(results.get_by_label("Hits for 7")).to_have_value("5")
    expect(page.locator("#rule-surprise")).not_to_contain_text("own")
    results.get_by_label("Hits for 8").fill("7")
    gm.tap("Set results")
    assert [row["hits"] for row in gm.catch_up()["rules"]["results"][7:9]] == [5, 7]


def test_nothing_is_lost_to_a_second_device_a_dropped_connection_or_a_closed_tab(person):
    gm = editing(person, "the-salt-petition")
    page, phone = gm.page, person(storage_state=gm.context.storage_state())
    phone.page.goto(address := page.url)

    gm.context.set_offline(True)
    page.get_by_label("Your notes").fill("Written on the train.")
    page.get_by_label("Title").fill("From the laptop")
    expect(page.locator("#save-state")).to_contain_text("No connection")
    phone.page.get_by_label("Title").fill("From the phone")
    phone.tap("Add to long conflicts")
    expect(phone.page.get_by_label("Name", exact=True).last).to_be_focused()
    phone.page.keyboard.type("Outrun the tide")
    assert stored(phone)["conflicts"][-1]["name"] == "Outrun the tide"
    phone.check_accessibility()

    page.close()
    gm.context.set_offline(False)
    gm.page = page = gm.context.new_page()
    page.goto(address)
    expect(page.get_by_role("alertdialog")).to_contain_text("From the phone")
    gm.tap("Keep mine")
    expect(page.get_by_label("Your notes")).to_have_value("Written on the train.")
    expect(page.get_by_role("heading", name="Outrun the tide")).to_be_visible()
    expect(phone.page.get_by_label("Title")).to_have_value("From the laptop")
    assert page.evaluate("Object.keys(localStorage).filter((key) => key.includes('scenes'))") == []

    # A save that arrives, and whose answer is lost, must not conflict with the next.
    def lose_the_answer(route):
        route.fetch()
        route.abort()

    page.route("**/api/tables/*/scenes/*", lose_the_answer)
    page.get_by_label("Title").fill("Half")
    expect(page.locator("#save-state")).to_contain_text("No connection")
    page.unroute_all(behavior="wait")
    page.get_by_label("Title").fill("Half and whole")
    assert stored(gm)["title"] == "Half and whole"


def test_the_rules_are_searched_and_filtered_by_origin(person):
    gm = person().host("the-toll-bridge")
    panel = gm.open("Menu", "Rules")
    shown = panel.locator("#rules > details:visible")
    everything = shown.count()
    panel.get_by_label("House", exact=True).check()
    expect(panel.get_by_role("status").filter(has_text="found")).to_contain_text(f"of {everything}")
    assert 0 < shown.count() == panel.locator("#rules > [data-kinds~=house]").count() < everything
    panel.get_by_label("Search the rules").fill("STACK_limit")
    expect(shown).to_have_id("rule-R35")
    gm.line("say A push leaves the search as it is.")
    gm.check_accessibility()
    expect(shown).to_have_id("rule-R35")


def test_scenes_are_copied_dragged_removed_and_brought_back(person):
    gm = person(DESKTOP)
    gm.unlock()
    gm.button("Copy Borrowed Light to change it").click()
    page, titles = gm.page, gm.page.locator(".scenes strong")
    expect(titles).to_have_count(3)
    first, second, third = titles.all_inner_texts()
    gm.tap(f"Duplicate {first}")
    gm.tap(f"Remove {second}")
    expect(titles).to_have_text([first, f"{first} (copy)", third])
    page.get_by_text("Removed scenes (1)").click()
    gm.tap(f"Bring back {second}")
    expect(titles).to_have_count(4)
    rows = page.locator(".scenes > li")
    rows.nth(3).drag_to(rows.first, target_position={"x": 40, "y": 4})
    expect(page.locator(".scenes .hex")).to_have_text(["1", "2", "3", "4"])
    page.get_by_label("The campaign's name").fill("Our Light")
    gm.tap("Rename")
    expect(page).to_have_title("Our Light · Tenfold")
    expect(titles).to_have_text([third, first, f"{first} (copy)", second])
