"""All that Rev03's rules do beyond the usual attack, with no command typed."""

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
    rung,
    scene,
    target,
    way,
)


def test_the_choices_of_an_action(group):
    gm, ben = group(scene(foe("Ogre"), foe("Imp")), "Tobin")
    gm.line("option player_dice on", "begin", "adjust Tobin --hex 9")
    form(ben).get_by_label("Fireball").check()
    more(ben, {"Several targets": True, "Real die": 7})
    target(ben, "Imp").check()
    expect(way(ben, "Roll")).to_contain_text("4 Will")
    ben.tap(way(ben, "Roll"))
    expect(way(ben, "Settle")).to_contain_text("4 hits on 2 targets")
    more(ben, {"Place an effect": True})
    form(ben).get_by_label("Effect", exact=True).fill("Burning")
    fill(form(ben), {"Hits dealt": -1, "Who bears it": "Imp"})
    ben.tap(way(ben, "Settle"))
    expect(card(ben, "Imp")).to_contain_text("Burning, 3 Ticks, deals −1")

    gm.line("adjust Tobin --hex 9")
    more(ben, {"For someone": "Imp", "Real die": 5})
    expect(way(ben, "Roll")).to_contain_text("heals")
    ben.tap(way(ben, "Roll"))
    expect(way(ben, "Settle")).to_be_visible()
    more(ben, {"Cure": "Burning"})
    ben.tap(way(ben, "Settle"))
    expect(card(ben, "Imp")).not_to_contain_text("Burning")

    gm.line("adjust Tobin --hex 9")
    more(ben, {"For someone": "Mara", "Set-up": "hits", "Real die": 8})
    ben.tap(way(ben, "Roll"))
    ben.tap(way(ben, "Settle"))
    expect(card(ben, "Mara")).to_contain_text("banked hits 2")

    gm.line("adjust Tobin --hex 9")
    more(ben, {"Weapon": "none", "Real die": 8})
    ben.tap(way(ben, "Roll"))
    ben.tap(way(ben, "Settle, moving Ogre"))
    expect(rung(ben, 0).locator(".waiting")).to_contain_text("Ogre")
    assert fares(gm, "Ogre")["hits"] == 4 + 6

    gm.line("adjust Tobin --hex 9", "adjust Imp --hex 9", "act Imp mastery --on Tobin --buy")
    expect(form(ben)).to_have_accessible_name("Tobin's defence")
    more(ben, {"Real dice": "28"})
    ben.tap(way(ben, "Buy"))
    expect(ben.page.get_by_label("Rolled 2")).to_be_visible()
    expect(ben.page.locator("#banner")).to_contain_text("Tobin controls: 2 hits on Imp")


def test_the_primes_tools(person):
    gm = person(DESKTOP).host(scene(foe("Imp", count=30)))
    expect(gm.page.locator("#dock form")).to_have_count(0)
    gm.open("Someone acts", "Mara")
    more(gm, {"Difficulty": "3", "Kind": "Extra-Normal"})
    expect(way(gm, "Roll")).to_contain_text("2 Will 70% to succeed")
    gm.check_accessibility()
    gm.tap(way(gm, "Roll"))
    expect(gm.page.locator("#banner")).to_contain_text("difficulty 3")
    gm.tap(way(gm, "Settle"))

    dialog = gm.open("Set it up first")
    dialog.get_by_label("Tobin").uncheck()
    fill(dialog, {"Stakes": "The ford", "Surprised side": "raiders", "Passing hits": True})
    gm.tap("Begin")
    expect(gm.page.locator("#banner")).to_contain_text("passing hits The ford")
    expect(rung(gm, 0).locator(".token")).to_have_count(30)
    gm.open("Prime")
    gm.tap("Join the challenge")
    expect(rung(gm, 4)).to_contain_text("Tobin")

    dialog = gm.open("Tobin")
    dialog.get_by_text("Effects", exact=True).click()
    dialog.get_by_label("Effect", exact=True).fill("Dazed")
    gm.tap("Place the effect")
    gm.tap("Lift Dazed")
    dialog.get_by_text("Adjust token").click()
    fill(dialog, {"Source": 4, "Hits": 3, "Hex": "6"})
    gm.tap("Adjust")
    gm.open("Tobin").get_by_text("Difficulty of").click()
    gm.tap("Roll a d6")
    gm.open("Tobin").get_by_text("Hand to the computer").click()
    gm.tap(way(gm, "Hand to guard"))
    tobin = fares(gm, "Tobin")
    assert (tobin["hex"], tobin["source"], tobin["hits"], tobin["effects"]) == (6, 4, 3, [])
    assert (tobin["difficulty"], tobin["pilot"]["tactic"]) == ("d6", "guard")

    gm.open("Mara")
    gm.tap("Yield")
    expect(card(gm, "Mara")).to_contain_text("not in the challenge")
    gm.open("Prime")
    gm.tap("End the challenge")
    expect(gm.button("Begin a challenge")).to_be_visible()


def test_the_sheet_editor(person):
    gm = person().host(scene())
    before = fares(gm, "Tobin")["sheet"]
    open_sheet(gm, "Tobin")
    gm.check_accessibility()
    gm.tap("Save")
    assert fares(gm, "Tobin")["sheet"] == before

    gm.page.reload()
    dialog = gm.live().open("Cast", "Create a character")
    gm.tap("Add a specialty")
    gm.tap("Add a weapon")
    dialog.get_by_text("Habits").click()
    fill(dialog, {"Name": "Wolf", "Poise": "5", "Minion": True, "How many": 2, "Tactic": "guard"})
    fill(dialog, {"Specialty": "Howl", "Wheel": "spirit", "Weapon": "Fangs"})
    gm.tap("Create")
    sheet = fares(gm, "Wolf 2")["sheet"]
    assert (sheet["influences"]["poise"], sheet["endurance"], sheet["tactic"]) == (5, 2, "guard")
    assert sheet["specialties"] == [{"name": "Howl", "wheel": "spirit", "influence": "mastery"}]
    assert sheet["weapons"] == [{"name": "Fangs", "max_hits": None, "max_reset": None}]


def test_a_renamed_specialty_stays_the_habit(person):
    gm = person().host(scene())
    gm.line("edit Tobin --attacks-with Fireball")
    fill(open_sheet(gm, "Tobin"), {"Specialty": "Firebolt"})
    gm.tap("Save")
    assert fares(gm, "Tobin")["sheet"]["attacks_with"] == "Firebolt"


def test_a_prompt_shows_what_it_will_send_and_what_has_happened(group):
    gm, ben = group(scene(foe("Ogre"), foe("Imp")), "Tobin")
    gm.line("option player_dice on", "begin", "adjust Tobin --hex 9 --hits 3")
    expect(form(ben)).to_contain_text("3/")
    more(ben, {"For someone": "Mara", "Several targets": True, "Real die": 5})
    target(ben, "Ogre").check()
    target(ben, "Imp").check()
    expect(way(ben, "Roll")).to_contain_text("2 Will")
    form(ben).get_by_label("Several targets").uncheck()
    expect(way(ben, "Roll")).to_contain_text("1 Will")
    ben.tap(way(ben, "Roll"))
    expect(way(ben, "Settle").get_by_text("2 hits")).to_be_visible()
    more(ben, {"Declared hits": 9})
    ben.tap(way(ben, "Settle"))
    gm.line("veto")
    expect(ben.latest).to_be_visible()
    expect(ben.latest).to_contain_text("turns")
    expect(way(ben, "Settle").get_by_text("2 hits")).to_be_hidden()
    expect(way(ben, "Settle").get_by_text("on the terms under More")).to_be_visible()


def test_aiming_never_makes_a_secret_roll_public(person):
    gm = person(DESKTOP).host(scene(foe("Ogre")))
    gm.open("Someone acts", "Mara")
    more(gm, {"Secret roll": True})
    target(gm, "Ogre").check()
    expect(way(gm, "Roll")).to_be_disabled()
    expect(form(gm).get_by_label("Secret roll")).to_be_checked()
