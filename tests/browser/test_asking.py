"""The page asks before it does what may not be meant, and slips of the hand change nothing."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.people import DESKTOP


def fighter(name, side, **more):
    return {"name": name, "side": side, "influences": 3, "life": 2, **more}


UNSAID = {"game": "rev03", "cast": [fighter("Baron", "villains"), fighter("Mara", "wardens")]}


def test_what_looks_like_a_command_is_not_published_unasked(group):
    gm, ann = group("the-night-gate", "Wren")
    question, latest = gm.page.get_by_role("alertdialog"), ann.latest
    for line in ("Note the PLANTED key", "Add PLANTED", "ad PLANTED --hidden"):
        gm.say(line)
        expect(question).to_contain_text(line)
        gm.page.keyboard.press("Enter")
        expect(question).to_have_count(0)
    for story in ("Hold the line!", "Rain — and more rain.", "Test your luck, she says."):
        gm.say(story)
        expect(latest).to_contain_text(story)
    gm.say("rest now, friends")
    gm.tap("Tell everyone")
    expect(latest).to_contain_text("rest now, friends")
    gm.say("Note The PLANTED key fits.")
    gm.tap("Make it a private note")
    expect(gm.page.get_by_role("textbox", name="Note")).to_have_value("The PLANTED key fits.")
    gm.tap("Keep the note")
    gm.say('add Assassin --hidden --notes "PLANTED"')
    gm.tap("Run it as a command")
    expect(gm.page.locator("#entries")).to_contain_text("Assassin")
    ann.catch_up()
    assert "PLANTED" not in ann.received


def test_the_enter_that_confirms_an_input_method_sends_nothing(person):
    gm = person(DESKTOP).host("the-night-gate")
    box = gm.page.get_by_label("Narration or command")
    box.fill("雨")
    box.dispatch_event("keydown", {"key": "Enter", "keyCode": 229})
    box.fill("雨が降る")
    box.press("Enter")
    expect(gm.page.locator(".entry-narration .entry-say")).to_have_text(["雨が降る"])


def test_a_wheel_leaves_a_number_alone(person):
    gm = person(DESKTOP).host("the-night-gate")
    goal = gm.open("Long conflict").get_by_label("Goal")
    goal.click()
    gm.page.mouse.wheel(0, 100)
    expect(goal).not_to_be_focused()
    expect(goal).to_have_value("6")


@pytest.mark.parametrize("typed", ["305", "3-0-5", "3,0,5"])
def test_real_dice_are_read_as_a_number_pad_types_them(person, typed):
    wren = {"name": "Wren", "skills": {"Locks": 3}, "traits": {"Patient": 3}}
    gm = person(DESKTOP).host({"game": "ascend", "cast": [wren]})
    dialog = gm.open("Test as Wren")
    dialog.get_by_role("checkbox", name="Patient").check()
    dialog.get_by_text("With real dice").click()
    dialog.get_by_label("Real dice").fill(f"{typed}x")
    gm.tap("Roll")
    expect(dialog.get_by_role("alert")).to_be_visible()
    expect(dialog.get_by_role("alert")).not_to_contain_text("$")
    dialog.get_by_label("Real dice").fill(typed)
    gm.tap("Roll")
    expect(dialog).to_have_count(0)
    assert gm.catch_up()["tests"][0]["dice"] == [3, 0, 5]


def test_the_game_master_is_asked_who_the_party_is(person):
    gm = person().host(UNSAID)
    ann = person().join(gm.api("GET", "/invitation")["play"], "Ann")
    expect(ann.page.locator("#welcome")).to_contain_text("has yet to say who the party is")
    expect(gm.page.locator("#welcome")).to_contain_text("Who is the party?")
    gm.check_accessibility()
    story = gm.open("Menu", "Scene, chapter, rest")
    expect(story).not_to_contain_text("The Toll Bridge")
    gm.tap("wardens: Mara")
    expect(story).to_contain_text("The Toll Bridge")
    expect(ann.button("Play Mara")).to_be_visible()
    expect(ann.button("Play Baron")).to_have_count(0)


def test_what_the_game_master_creates_joins_the_party_only_if_they_say_so(person):
    gm = person().host("the-night-gate")
    gm.open("Cast")
    for button, name in (("Create a character", "Spy"), ("Add to the party", "Kit")):
        gm.open(button).get_by_label("Name", exact=True).fill(name)
        gm.open("Create")
    expect(gm.page.locator("#cast-False")).to_contain_text("Spy")
    expect(gm.page.locator("#cast-True")).to_contain_text("Kit")


def test_a_scene_asks_before_it_ends_a_fight_or_drops_a_namesake(person, tmp_path):
    gm = person().host("the-toll-bridge")
    version = gm.line("begin")["version"]
    story = gm.open("Menu", "Scene, chapter, rest")
    gm.agrees = False
    gm.tap("The Dawn Duel")
    assert "load another scene?" in gm.questions[0]
    assert gm.catch_up()["version"] == version
    gm.agrees = True
    scene = tmp_path / "twin.yaml"
    scene.write_text("game: rev03\ncast: [{name: Mara, party: false, influences: 2, life: 1}]")
    story.get_by_label("Upload a scene").set_input_files(scene)
    gm.tap(gm.page.get_by_role("alertdialog").get_by_role("button").first)
    assert sum("Mara" in each["name"] for each in gm.catch_up()["cast"]) == 2


def test_undo_names_its_step_and_asks_before_taking_back_someone_elses(group):
    gm, ann = group("the-night-gate", "Wren")
    undo, redo = gm.page.locator("#undo"), gm.page.locator("#redo")
    gm.line("say A slip.")
    gm.tap(undo)
    expect(gm.page.get_by_role("alert")).to_contain_text("A slip.")
    assert not gm.questions
    ann.line("test Wren Stealth")
    gm.catch_up()
    gm.agrees = False
    gm.tap(undo)
    assert "Ann" in gm.questions[0]
    assert gm.catch_up()["tests"]
    gm.agrees = True
    gm.tap(undo)
    expect(ann.page.locator(".entry-roll")).to_have_count(0)
    gm.tap(redo)
    expect(ann.page.locator(".entry-roll")).to_have_count(1)
    expect(redo).to_have_count(0)


def test_a_typed_undo_asks_as_the_button_does(group):
    gm, ann = group("the-night-gate", "Wren")
    ann.line("test Wren Stealth")
    expect(gm.page.locator("#undo")).to_have_attribute("data-confirm", re.compile("Ann"))
    gm.agrees = False
    gm.page.get_by_label("Speak as").select_option("command")
    gm.page.get_by_label("Narration or command").fill("Undo")
    gm.page.get_by_label("Narration or command").press("Enter")
    assert "Ann" in gm.questions[0]
    assert gm.catch_up()["tests"]
