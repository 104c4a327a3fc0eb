"""Rev03's forms send what they showed, and fit a small phone."""

from playwright.sync_api import expect

from tests.browser.people import DESKTOP
from tests.browser.rev03_table import (
    card,
    fares,
    fill,
    foe,
    form,
    more,
    open_sheet,
    scene,
    target,
    way,
)

SMALL_TEXT = """() => [...document.querySelectorAll(".arena *, #dock *")]
  .filter((each) => [...each.childNodes].some((node) => node.nodeType === 3 && node.data.trim()))
  .filter((each) => !each.closest("svg") && each.getBoundingClientRect().width > 1)
  .filter((each) => { const size = parseFloat(getComputedStyle(each).fontSize);
    return size > 0 && size < 11; })
  .map((each) => each.textContent)"""

COVERED = """form => [...form.querySelectorAll(".chip, .button")]
  .filter((each) => each.checkVisibility() && !each.closest(".strip > :not(:first-child)"))
  .filter((each) => { const { x, y, width, height } = each.getBoundingClientRect();
    return [y + 2, y + height - 2].some(
      (at) => !each.contains(document.elementFromPoint(x + width / 2, at))); })
  .map((each) => each.textContent)"""


def test_a_set_up_is_both_against_someone_and_for_someone(group):
    gm, ben = group(scene(foe("Ogre"), foe("Imp")), "Tobin")
    gm.line("option player_dice on", "begin", "adjust Tobin --hex 9")
    more(ben, {"Set-up": "hits", "For someone": "Mara", "Real die": 8})
    expect(target(ben, "Ogre")).to_be_checked()
    target(ben, "Imp").check()
    ben.tap(way(ben, "Roll"))
    action = gm.catch_up()["action"]
    assert (action["targets"][0]["name"], action["helps"]["name"]) == ("Imp", "Mara")

    expect(way(ben, "Settle")).to_be_visible()
    more(ben, {"Place an effect": True})
    form(ben).get_by_text("More", exact=True).click()
    ben.tap(way(ben, "Settle"))
    expect(form(ben).get_by_label("Effect", exact=True)).to_be_focused()
    ben.page.keyboard.type("Dazed")
    ben.tap(way(ben, "Settle"))
    expect(card(ben, "Imp")).to_contain_text("Dazed")


def test_a_target_that_falls_is_not_swapped_for_another(group):
    gm, ben = group(scene(foe("Ogre"), foe("Imp")), "Tobin")
    gm.line("begin", "adjust Tobin --hex 9")
    form(ben).get_by_label("Charm").check()
    gm.line("adjust Ogre --hits 99")
    expect(ben.page.get_by_text("Ogre can no longer be chosen.")).to_be_visible()
    expect(target(ben, "Imp")).not_to_be_checked()
    ben.tap(way(ben, "Roll"))
    assert gm.catch_up()["action"] is None
    target(ben, "Imp").check()
    ben.tap(way(ben, "Roll"))
    assert gm.catch_up()["action"]["targets"][0]["name"] == "Imp"


def test_the_primes_forms(person):
    gm = person(DESKTOP).host(scene(foe("Ogre", tactic="guard"), foe("Imp", tactic="spender")))
    dialog = gm.open("Set it up first")
    for name in ("Mara", "Tobin", "Ogre", "Imp"):
        dialog.get_by_label(name, exact=True).uncheck()
    gm.tap("Begin")
    expect(dialog).to_contain_text("Nobody is chosen")
    gm.page.keyboard.press("Escape")

    gm.open("Tactic for raiders")
    gm.tap(way(gm, "Hand over"))
    assert [fares(gm, name)["pilot"]["tactic"] for name in ("Ogre", "Imp")] == ["guard", "spender"]

    gm.line("adjust Mara --hits 5")
    dialog = gm.open("Mara")
    dialog.get_by_text("Adjust token").click()
    fill(dialog, {"Hits": "+2", "Source": "-1"})
    gm.tap("Adjust")
    assert (fares(gm, "Mara")["hits"], fares(gm, "Mara")["source"]) == (7, 8)


def test_two_people_edit_one_characters_weapons(group):
    gm, ben = group(scene(), "Tobin")
    gm.line("edit Tobin --weapon Sling=2 --weapon Knife=1")
    ben.catch_up()
    dialog = open_sheet(ben, "Tobin")
    dialog.get_by_label("Most hits").nth(1).fill("5")
    gm.line("edit Tobin --weapon Staff=none --weapon Knife=4 --weapon Axe=6")
    ben.catch_up()
    ben.tap("Save")
    weapons = fares(gm, "Tobin")["sheet"]["weapons"]
    assert {each["name"]: each["max_hits"] for each in weapons} == {
        "Sling": 5,
        "Knife": 4,
        "Axe": 6,
    }


def test_a_call_can_be_read_and_reached_on_the_smallest_phone(group):
    gm, ben = group(scene(foe("Ogre"), foe("Imp")), "Tobin")
    ben.page.set_viewport_size({"width": 320, "height": 568})
    gm.line("begin", "adjust Tobin --hex 9 --hits 3", "adjust Ogre --hex 9")
    for prompt, line in (("call", "act Ogre mastery --on Tobin --buy"), ("defence", "allow Tobin")):
        expect(form(ben)).to_have_accessible_name(f"Tobin's {prompt}")
        ben.check_accessibility()
        assert not ben.page.evaluate(SMALL_TEXT)
        assert not form(ben).evaluate(COVERED)
        expect(ben.page.locator("#banner")).to_be_in_viewport(ratio=1)
        expect(ben.page.locator(".ladder > .top")).to_be_in_viewport(ratio=1)
        gm.line(line)
