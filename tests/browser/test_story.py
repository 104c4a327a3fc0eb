"""Three seats on phones, with typing as their only voice."""

import io
import json
import re

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.people import DESKTOP, PHONE, TV

SPEECH = (
    'The old man sets down his knife. "Get in out of the rain, all of you. I know why you have '
    "come, and I will tell you now that the last three who asked me about that gate are buried "
    'behind it. Sit. Eat first."'
)
FIGHTER = "--influences 2 --life 1"
SCENES = {
    "ascend": ("the-night-gate", "Wren", "Ash", "", ["test Wren Stealth"]),
    "rev03": ("the-toll-bridge", "Mara", "Tobin", FIGHTER, ["begin", "advance"]),
}
COVERED_FOCUS = """() => {
  const focused = document.activeElement;
  const { x, y, width, height } = focused.getBoundingClientRect();
  const onTop = document.elementFromPoint(x + width / 2, y + height / 2);
  const cover = onTop?.closest(".panel-foot, h2");
  return cover && !cover.contains(focused) && focused.outerHTML;
}"""


def words(person, text):
    return person.page.locator("#entries .entry-say", has_text=text)


def reads(person, text):
    """All of it is on the screen, with no tap."""
    expect(words(person, text)).to_be_in_viewport(ratio=0.99)


def watcher(person, gm):
    """A TV on a cable, which has the Game Master's cookie."""
    tv = person(TV)
    tv.context.add_cookies(gm.context.cookies())
    tv.page.goto(f"{gm.page.url}/tv")
    return tv.live()


@pytest.mark.parametrize("game", SCENES)
def test_a_scene_of_talk_is_followed_without_the_chronicle(group, person, game):
    scene, first, second, sheet, play = SCENES[game]
    gm, ann, ben = group(scene, first, second, gm_device=PHONE)
    ben.record()
    tv = watcher(person, gm)
    gm.line(f'add "PLANTED voice" --hidden {sheet}')
    gm.say(SPEECH)
    for each in (ann, ben, tv):
        reads(each, SPEECH)
    ann.say("We only want shelter.")
    expect(ben.latest.locator(".entry-text")).to_have_text(f"{first}:")
    ben.say("/me bars the door.")
    expect(ann.latest).to_contain_text(f"{second} bars the door.")
    ben.say("/ooc Back in five.")
    expect(gm.page.locator(".entry-ooc")).to_be_in_viewport()
    gm.say("Leave while you can.", voice="As PLANTED voice (unnamed)")
    expect(ben.latest.locator(".entry-text")).to_have_text("Someone unseen:")
    reads(ben, "We only want shelter.")

    gm.say(f"/w {first} The PLANTED knife is yours.", voice="Narrate")
    gm.say("A log falls in the grate.")
    reads(ann, "A log falls")
    ann.check_accessibility()
    ann.tap("A private note")
    reads(ann, "The PLANTED knife")
    expect(ann.button("A private note")).to_be_hidden()

    ann.say("My name is Mistake.")
    reads(ben, "Mistake")
    expect(ben.latest.get_by_label("Correct or withdraw")).to_have_count(0)
    box = ann.open(ann.latest.get_by_label("Correct or withdraw")).get_by_role("textbox")
    box.fill("My name is Regret.")
    ann.tap("Correct")
    reads(ben, "Regret")
    ben.open("Menu", "Search").get_by_label("Words to find").fill("regret")
    expect(ben.open("Find").locator("#found")).to_contain_text("My name is Regret.")
    gm.open(gm.latest.get_by_label("Correct or withdraw"))
    gm.tap("Withdraw")
    for each in (ann, ben, tv):
        expect(each.page.locator("body")).not_to_contain_text(re.compile("Mistake|Regret"))
    ben.tap("Close")

    tray = ann.open("Dice tray")
    for die in ("d6", "+1", "d6"):
        ann.tap(die)
    expect(tray.get_by_label("Dice")).to_have_value("2d6+1")
    ann.tap("Roll")
    expect(ben.latest).to_contain_text("Ann rolls 2d6+1")

    gm.line(*play)
    expect(ben.page.locator("#stage")).to_be_visible()
    expect(ben.page.locator("[data-ui-told] .entry-say")).to_be_in_viewport(ratio=0.99)
    gm.say(SPEECH.replace("old man", "widow"))
    reads(ben, "The widow")
    ben.say("Not today.")
    reads(ann, "Not today.")
    gm.check_accessibility()
    for each in (gm, ann, ben):
        expect(each.page.locator("#chronicle-toggle")).to_have_attribute("aria-pressed", "false")
    assert "PLANTED" not in ben.received + tv.received + tv.page.content()


def test_someone_returning_sees_what_they_missed_and_back_keeps_them_at_the_table(group):
    gm, ann = group("the-night-gate", "Wren")
    page, table = ann.page, ann.page.url
    ann.tap("Chronicle")
    ann.open("Menu", "Rules")
    page.go_back()
    expect(page.locator("#panel-title")).to_have_text("Menu")
    page.go_back()
    expect(page.locator("#panel")).to_be_hidden()
    page.go_back()
    expect(page.locator("#chronicle-toggle")).to_have_attribute("aria-pressed", "false")
    assert page.url == table

    page.goto(ann.url)
    gm.line("say First of many.", *(f"say Line {number}." for number in range(42)))
    page.goto(table)
    expect(page.locator("[data-ui-since]")).to_contain_text("First of many.")
    expect(page).to_have_title(re.compile(r"^\(3\d\) "))
    ann.tap(page.get_by_role("button", name="unread"))
    reads(ann, "First of many.")


def test_a_fight_is_followed_by_ear_and_by_keyboard(group):
    gm, ann = group("the-toll-bridge", "Mara")
    page, voice = ann.page, ann.page.locator("#voice")
    gm.line(f"add Troll --side bandits {FIGHTER}")
    expect(voice).to_contain_text("Troll enters.")
    gm.line("begin", "advance")
    expect(voice).to_contain_text("Your move.")
    expect(voice).not_to_contain_text("Waiting for")
    page.keyboard.press("w")
    expect(page.get_by_role("alert")).to_contain_text(re.compile(r"Tobin.*hex"))

    gm.line("say The bridge sways.", *(f"adjust Tobin --hex {2 + n % 2}" for n in range(24)))
    reads(gm, "The bridge sways.")
    gm.line("hold Mara")
    gm.page.locator("#chronicle-scroll").focus()
    for key in ("ArrowUp", "ArrowRight", "Enter"):
        gm.page.keyboard.press(key)
    expect(gm.page.locator("#panel-title")).to_have_text("Why?")
    for key in ("Escape", "Home", "Tab"):
        gm.page.keyboard.press(key)
    expect(gm.page.get_by_label("Speak as")).to_be_focused()

    ann.open("Cast", "Mara Played by Ann")
    for key in ["Tab"] * 25 + ["Shift+Tab"] * 20:
        page.keyboard.press(key)
        assert not page.evaluate(COVERED_FOCUS)


def test_a_right_to_left_name_keeps_its_place_in_a_sentence(person):
    gm = person(DESKTOP).host({"game": "ascend", "cast": [{"name": "שרה"}, {"name": "דוד"}]})
    gm.line("say --as שרה שלום, Wren!", "call שרה דוד --group")
    expect(words(gm, "Wren")).to_have_css("direction", "rtl")
    status = gm.page.locator("#status-line")
    sara, david = (status.locator("bdi", has_text=name) for name in ("שרה", "דוד"))
    assert sara.bounding_box()["x"] < david.bounding_box()["x"]


def test_pictures_and_a_crowd_fit_a_phone_and_a_tv(group, person):
    cast = [{"name": "Wren"}, {"name": "Guard", "difficulty": 1, "count": 29}]
    gm, ann = group({"game": "ascend", "cast": cast}, "Wren")
    tv = watcher(person, gm)
    Image.new("RGB", (640, 480), "teal").save(file := io.BytesIO(), "PNG")
    picture = gm.api("POST", "/pictures", data=file.getvalue())["id"]
    handout = {"type": "handout", "title": "The map", "text": "Go **north**.", "picture": picture}
    gm.api("POST", "/commands", data={"command": handout | {"to": ["Wren"]}})
    expect(ann.latest.locator("strong")).to_have_text("north")
    expect(ann.page.get_by_alt_text("The map")).to_have_js_property("naturalWidth", 640)
    ann.api("PUT", "/characters/1/portrait", data=file.getvalue())
    expect(tv.page.locator("#company-1 .hex")).to_have_css(
        "background-image", re.compile("pictures")
    )
    expect(tv.page.locator("#company-30")).to_be_in_viewport(ratio=1)
    assert "The map" not in tv.received
    ann.check_accessibility()
    tv.check_accessibility()

    # A token whose picture is gone has its initials.
    gm.api("DELETE", f"/pictures/{gm.catch_up()['cast'][0]['portrait']}")
    late = watcher(person, gm)
    expect(late.page.locator("#company-1 .hex")).not_to_have_css("color", "rgba(0, 0, 0, 0)")


def test_a_long_scene_keeps_its_latest_entries_and_any_words_that_are_unread(group):
    gm, ann = group("the-night-gate", "Wren")
    entries = ann.page.locator("#entries")
    gm.line("note The guard is your cousin. --to Wren", *["roll d6"] * 70)
    ann.catch_up()
    expect(entries).to_contain_text("The guard is your cousin.")
    ann.tap("A private note")
    expect(ann.page.locator("#unread-note")).to_be_hidden()
    ann.say("I know him.")
    gm.line(*(f"say Line {number}." for number in range(5)))
    expect(entries).not_to_contain_text("The guard is your cousin.")
    assert entries.locator(".entry").count() <= 64
    ann.page.locator("#earlier").click()
    expect(entries).to_contain_text("The guard is your cousin.")


@pytest.mark.parametrize(
    ("scene", "hero"), [("the-night-gate", "Wren"), ("the-toll-bridge", "Mara")]
)
def test_a_new_entry_does_not_restyle_the_old_ones(group, browser, scene, hero):
    gm, ann = group(scene, hero)
    gm.line(*(f"say Line {number}." for number in range(55)))
    ann.catch_up()
    browser.start_tracing(page=ann.page, categories=["devtools.timeline"])
    gm.line("say One more.")
    reads(ann, "One more.")
    events = json.loads(browser.stop_tracing())["traceEvents"]
    restyled = [each["args"].get("elementCount", 0) for each in events if "args" in each]
    assert 0 < max(restyled) < 50
