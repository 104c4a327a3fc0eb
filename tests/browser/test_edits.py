"""Two people with one sheet open: nobody's edit is lost or misplaced."""

import pytest
from playwright.sync_api import expect

from tests.browser.people import DESKTOP

WREN = {"name": "Wren", "about": "Quiet.", "skills": {"Stealth": 2, "Weaponry": 3, "Locks": 2}}
SCENE = {"game": "ascend", "cast": [WREN, {"name": "Ash"}]}


@pytest.fixture
def opened(group):
    """The Game Master, Wren's player, and Wren's sheet on the player's phone."""
    gm, ann = group(SCENE, "Wren")
    return gm, ann, ann.open("Cast", "Wren Played by Ann")


def edit(person, character="Wren", **sheet):
    command = {"type": "edit", "character": character, "sheet": sheet}
    person.api("POST", "/commands", data={"command": command})


def skills_of(person):
    sheet = person.catch_up()["cast"][0]["sheet"]
    return {skill["name"]: skill["rating"] for skill in sheet["skills"]}


def names_in(sheet):
    names = sheet.locator("#rows-skills [data-key]")
    return names.evaluate_all("(all) => all.map((each) => each.value)")


def add_skill(person, name):
    person.tap("Add a Skill")
    person.page.keyboard.type(name)


def save(person):
    person.button("Save").click()
    expect(person.page.get_by_text("Saved.")).to_be_visible()


@pytest.mark.parametrize("is_shown", [True, False], ids=["pushed", "not yet pushed"])
def test_rows_that_two_people_add_and_change_are_all_kept(opened, is_shown):
    gm, ann, sheet = opened
    add_skill(ann, "Swimming")
    if not is_shown:
        ann.page.route("**/panels/sheet*", lambda route: route.abort())
    other = gm.open("Cast", "Wren Played by Ann")
    other.get_by_label("Locks rating").select_option("4")
    add_skill(gm, "Climbing")
    save(gm)
    if is_shown:
        expect(sheet.get_by_label("Locks rating")).to_have_value("4")
        assert names_in(sheet) == ["Stealth", "Weaponry", "Locks", "Climbing", "Swimming"]
    save(ann)
    assert skills_of(gm) == WREN["skills"] | {"Locks": 4, "Climbing": 2, "Swimming": 2}


def test_a_value_stays_on_its_row_when_the_one_above_goes(opened):
    gm, ann, sheet = opened
    sheet.get_by_label("Weaponry rating").select_option("1")
    edit(gm, skills={"Stealth": None})
    expect(sheet.get_by_label("Stealth rating")).to_have_count(0)
    save(ann)
    assert skills_of(gm) == {"Weaponry": 1, "Locks": 2}


def test_where_both_changed_one_thing_both_values_are_shown(opened):
    gm, ann, sheet = opened
    sheet.get_by_label("About").fill("Afraid of heights.")
    sheet.get_by_label("Weaponry rating").select_option("1")
    edit(gm, name="Robin", about="Fearless.", skills={"Weaponry": None})
    expect(sheet.get_by_label("Name", exact=True)).to_have_value("Robin")
    question = ann.page.get_by_role("alertdialog")
    ann.button("Save").click()
    expect(question.locator("dd")).to_have_text(["Afraid of heights.", "Fearless."])
    ann.check_accessibility()
    ann.tap("Back to the sheet")
    expect(sheet.get_by_label("About")).to_have_value("Afraid of heights.")
    ann.button("Save").click()
    ann.button("Take theirs", question).click()
    expect(question.locator("dd")).to_have_text(["1", "(none)"])
    ann.tap("Keep mine")
    assert skills_of(gm) == {"Stealth": 2, "Locks": 2, "Weaponry": 1}
    assert gm.catch_up()["cast"][0]["about"] == "Fearless."


def test_a_change_that_was_seen_before_it_was_changed_again_is_no_conflict(opened):
    gm, ann, sheet = opened
    edit(gm, skills={"Locks": 4})
    expect(sheet.get_by_label("Locks rating")).to_have_value("4")
    sheet.get_by_label("Locks rating").select_option("2")
    save(ann)
    assert skills_of(gm)["Locks"] == 2


@pytest.mark.parametrize("way", ["Escape", "Close", "Back", "reload"])
def test_a_typed_sheet_is_there_on_coming_back(opened, way):
    gm, ann, sheet = opened
    sheet.get_by_label("About").fill("Afraid of heights.")
    sheet.get_by_label("Weaponry rating").select_option("1")
    ann.tap("Remove Stealth")
    add_skill(ann, "Swimming")
    address = ann.page.url
    if way == "reload":
        ann.page.goto(ann.url)
    elif way == "Escape":
        ann.page.keyboard.press(way)
    else:
        ann.tap(way)
    edit(gm, about="Fearless.", skills={"Climbing": 1})
    if way == "reload":
        ann.page.goto(address)
    else:
        ann.open(*["Cast"] * (way != "Back"), "Ash No player yet")
        expect(sheet).not_to_contain_text("Afraid")
        ann.open("Back", "Wren Played by Ann")
    expect(sheet.get_by_label("About")).to_have_value("Afraid of heights.")
    assert names_in(sheet) == ["Weaponry", "Locks", "Climbing", "Swimming"]
    ann.button("Save").click()
    ann.tap(ann.button("Keep mine", ann.page.get_by_role("alertdialog")))
    assert skills_of(gm) == {"Weaponry": 1, "Locks": 2, "Climbing": 1, "Swimming": 2}
    ann.open("Wren Played by Ann")
    expect(ann.page.locator("#panel-draft")).to_be_hidden()


def test_a_draft_is_kept_for_its_own_character_until_it_is_discarded(person):
    gm = person(DESKTOP).host(SCENE)
    about = gm.open("Cast", "Wren No player yet").get_by_label("About")
    about.fill("A slip.")
    gm.open("Back", "Ash No player yet")
    expect(about).to_have_value("")
    gm.open("Back", "Wren No player yet")
    expect(about).to_have_value("A slip.")
    gm.open("Discard it")
    expect(about).to_have_value("Quiet.")


def test_weapons_merge_by_name_and_by_field(group):
    weapons = {"Sling": {"max_hits": 1}, "Axe": {"max_hits": 3}}
    mara = {"name": "Mara", "party": True, "influences": 3, "life": 2, "weapons": weapons}
    gm, ann = group({"game": "rev03", "cast": [mara]}, "Mara")
    rows = ann.open("Cast", "Mara Played by Ann").locator("#sheet-weapons [data-row]")
    rows.last.get_by_label("Most hits").fill("5")
    edit(gm, "Mara", weapons={"Sling": None, "Axe": {"max_reset": 4}})
    expect(rows).to_have_count(1)
    save(ann)
    [axe] = gm.catch_up()["cast"][0]["sheet"]["weapons"]
    assert (axe["name"], axe["max_hits"], axe["max_reset"]) == ("Axe", 5, 4)


def test_a_typed_sheet_outlasts_a_loan_of_its_character(opened):
    gm, ann, sheet = opened
    sheet.get_by_label("About").fill("Afraid of heights.")
    seat = {"seat": ann.catch_up()["seat"]["id"]}
    gm.api("PUT", "/characters/1/seat", data={"seat": None})
    expect(ann.button("Save")).to_have_count(0)
    gm.api("PUT", "/characters/1/seat", data=seat)
    expect(sheet.get_by_label("About")).to_have_value("Afraid of heights.")


def test_one_row_that_two_people_add_in_different_case_is_asked_about(opened):
    gm, ann, sheet = opened
    ann.tap("Add a Skill")
    sheet.locator("#rows-skills [data-key]").last.fill("Swimming")
    edit(gm, name="Robin", skills={"swimming": 5})
    expect(sheet.get_by_label("Name", exact=True)).to_have_value("Robin")
    ann.button("Save").click()
    expect(ann.page.get_by_role("alertdialog").locator("dd")).to_have_text(["2", "5"])
    ann.tap("Keep mine")
    assert skills_of(gm)["Swimming"] == 2
