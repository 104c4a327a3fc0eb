"""Rev03 at the live table: the track, the prompts, and how few taps they take."""

from itertools import combinations

from playwright.sync_api import expect

from tests.browser.people import TV
from tests.browser.rev03_table import card, fares, fill, foe, form, more, rung, scene, target, way


def test_a_whole_scene_with_its_taps_counted(group):
    gm, ann, ben = group(scene(foe("Ogre", endurance=9), foe("Imp", minion=True)), "Mara", "Tobin")
    gm.tap("Begin a challenge")
    expect(rung(ben, 6)).to_contain_text("Mara")
    gm.taps = 0
    gm.tap("Advance to the next call")
    expect(ann.page.locator("#status-line")).to_have_attribute("data-yours", "")
    expect(ben.page.locator("#status-line")).to_have_text("Waiting for Mara to act or Hold.")
    assert gm.taps == 1
    expect(ann.page.locator(".track")).to_be_in_viewport(ratio=1)
    expect(form(ann)).to_be_in_viewport(ratio=1)
    expect(way(ann, "Roll")).to_contain_text("1 Will 60% to succeed")
    ann.check_accessibility()

    ann.taps = 0  # an attack in which nothing is left as it was offered
    ann.tap(form(ann).get_by_label("Design"))
    ann.tap(target(ann, "Imp"))
    ann.tap(way(ann, "Buy"))
    expect(ben.page.locator(".levels [aria-current]")).to_contain_text("Contested Mundane")
    expect(ben.page.locator(".results [aria-current]")).to_contain_text("6 yellow")
    expect(way(ann, "Settle")).to_contain_text("2 hits on Imp · Mara to hex 2")
    ann.tap(way(ann, "Settle"))
    assert ann.taps == 4
    expect(rung(ben, 2)).to_contain_text("Mara")
    expect(card(ben, "Imp")).to_contain_text("out")
    expect(card(ben, "Mara").locator(".source i")).to_have_count(5)
    expect(card(ben, "Mara").locator(".exerted")).to_have_text("Design 4")

    gm.open("Tactic for raiders")
    gm.page.get_by_label("Point at").select_option(label="Tobin")
    gm.tap(way(gm, "Hand to spender"))
    gm.tap("Ticks run by themselves")
    ben.tap("Keep Holding")
    expect(form(ben)).to_have_accessible_name("Tobin's defence")  # the Ogre cost no taps
    expect(way(ben, "Allow it")).to_contain_text("0% unhurt, takes 2.0")
    ben.check_accessibility()
    ben.tap(way(ben, "Allow it"))
    expect(card(ann, "Tobin")).to_contain_text("2/12 hits")

    expect(form(ann)).to_have_accessible_name("Mara's call")
    expect(rung(ann, 9).locator(".holding")).to_contain_text("Tobin")
    expect(card(ben, "Mara").locator(".expended i")).to_have_count(2)
    gm.open("Tactic for raiders")
    gm.tap("Take back")
    ben.tap("Stop Holding")
    assert fares(gm, "Ogre")["pilot"] is None
    assert not fares(gm, "Tobin")["keeps_holding"]

    ann.tap(way(ann, "Buy"))
    expect(form(ann)).to_have_accessible_name("Mara's settlement")
    more(ann, {"Declared hits": 9, "What happens": "One clean stroke."})
    ann.tap(way(ann, "Settle"))
    expect(gm.page.locator("#dock")).to_contain_text("Hits: 9, where the table has 2")
    gm.check_accessibility()
    gm.tap("Veto")
    expect(ann.page.locator("#status-line")).to_contain_text("Mara: settle the action.")
    ann.tap(way(ann, "Settle"))
    gm.tap("Consent")
    gm.tap("End the challenge")
    expect(ben.page.locator("#entries")).to_contain_text("One clean stroke.")
    expect(ben.page.locator(".ladder .token")).to_have_count(0)
    assert fares(gm, "Ogre")["out"]


def test_a_call_an_ambush_and_a_blow_that_the_prime_describes(group):
    gm, ann = group(scene(foe("Ogre", hidden=True)), "Mara")
    assert ann.page.locator("#dock").bounding_box()["height"] < 115
    form(ann).get_by_label("Design").check()
    expect(ann.page.locator("#voice")).to_contain_text("Rolling costs no Will: 60% to succeed")
    ann.tap("Not now")
    expect(way(ann, "Roll")).to_be_hidden()

    dialog = gm.open("Call on someone")
    fill(dialog, {"Mara": True, "What is at stake": "Pick this lock.", "5": True})
    gm.check_accessibility()
    gm.tap("Call")
    expect(ann.page.locator("#status-line")).to_contain_text("Your move. Mara: act or decline.")
    expect(form(ann)).to_contain_text("at difficulty 5: Pick this lock.")
    expect(way(ann, "Roll")).to_contain_text("50% to succeed")
    ann.check_accessibility()
    ann.tap("Decline")
    expect(ann.page.locator("#entries")).to_contain_text("Mara declines.")

    gm.line("begin", "adjust Ogre --hex top")
    expect(card(ann, "Mara")).to_contain_text("hex 6")
    gm.tap("Reveal and buy")
    expect(ann.page.locator("#banner")).to_contain_text("Ogre: Mastery against Mara")
    gm.tap("Undo")
    expect(card(ann, "Ogre")).to_have_count(0)

    gm.open("Prime")
    gm.tap(gm.page.get_by_text("Leave the settling to me"))
    gm.page.keyboard.press("Escape")
    gm.line("reveal Ogre", "hand Ogre --tactic spender")
    form(gm).get_by_label("What happens").fill("The club comes down like a felled tree.")
    gm.tap(way(gm, "Settle"))
    expect(ann.page.locator("#entries").get_by_text("like a felled tree")).to_be_in_viewport()


def test_an_attack_by_keyboard_alone(group):
    gm, ann = group(scene(), "Mara")
    gm.line("begin", "advance")
    ann.page.reload()
    keys = ann.live().page.keyboard
    for key in ("Tab", "Enter", "Tab", "Tab", "Tab", "ArrowRight"):  # skip link, Holds, Influence
        keys.press(key)
    expect(form(ann).get_by_label("Sleight")).to_be_checked()
    keys.press("Enter")
    expect(way(ann, "Settle")).to_be_focused()
    assert gm.catch_up()["action"]["attempt"]["influence"] == "sleight"
    keys.press("Enter")
    expect(rung(ann, 9).locator(".token")).to_have_count(0)


def test_a_choice_half_made_outlasts_other_peoples_moves(group):
    gm, ben = group(scene(foe("Ogre"), foe("Imp")), "Tobin")
    gm.line("begin", "adjust Tobin --hex 9", "adjust Ogre --hex 9")
    ben.tap(ben.page.locator("#token-4"))
    form(ben).get_by_label("Fireball").check()
    more(ben, {"What they try": "He draws breath"})
    expect(way(ben, "Roll")).to_contain_text("3 Will")
    gm.line("act Ogre mastery --on Mara --roll 5")
    expect(way(ben, "Roll")).to_be_disabled()
    gm.line("settle")
    expect(way(ben, "Roll")).to_be_enabled()
    expect(way(ben, "Roll")).to_contain_text("3 Will")
    expect(form(ben).get_by_label("What they try")).to_be_focused()
    expect(form(ben).get_by_label("What they try")).to_have_value("He draws breath")
    expect(target(ben, "Imp")).to_be_checked()

    gm.line("adjust Tobin --source 4", "option show_odds off")
    expect(way(ben, "Roll")).to_have_text("Roll against Imp 3 Will")
    expect(way(ben, "Buy")).to_be_disabled()
    expect(way(ben, "Buy")).to_contain_text("costs 6 Will and Tobin has 4")
    assert "%" not in ben.page.locator("#dock").text_content()


def test_twelve_tokens_on_one_hex_of_a_house_track(group, person):
    rules = {"hexes": 10, "buy_costs": [2, 4, 6, 8], "results": {"7": {"hits": 5}}}
    gm, ann = group(scene(foe("Imp", count=12), rules=rules), "Mara")
    gm.line("begin")
    expect(rung(ann, 2).locator(".token")).to_have_count(12)
    expect(ann.page.locator(".ladder > li")).to_have_count(10)
    expect(ann.page.locator(".levels > li").first).to_contain_text("roll 3 buy 8")
    expect(ann.page.locator(".results .green").last.locator("td").first).to_have_text("5")

    ann.page.evaluate("document.getAnimations().forEach((each) => each.finish())")
    parts = [
        ann.page.locator(f".{part}").bounding_box() for part in ("levels", "ladder", "results")
    ]
    discs = [each.bounding_box() for each in rung(ann, 2).locator(".disc").all()]
    assert [each["x"] for each in parts] == sorted(each["x"] for each in parts)
    assert all(each["height"] > each["width"] for each in parts)
    assert all(each["width"] >= 22 for each in discs)
    assert not any(overlap(*pair) for pair in combinations([parts[0], parts[2], *discs], 2))
    assert not any(overlap(*pair) for pair in combinations(parts, 2))

    tv = person(TV, color_scheme="dark", storage_state=gm.context.storage_state())
    tv.page.goto(f"{gm.page.url}/tv")
    tv.live().page.evaluate(
        """() => { const animate = Element.prototype.animate; window.slid = [];
        Element.prototype.animate = function (...all) {
          slid.push(this.id); return animate.apply(this, all); }; }"""
    )
    gm.line("tick")
    expect(rung(tv, 3).locator(".token")).to_have_count(12)
    assert "token-1" in tv.page.evaluate("slid")
    expect(tv.page.locator(".arena button")).to_have_count(0)
    tv.check_accessibility()


def overlap(one, other):
    return all(
        one[at] < other[at] + other[size] and other[at] < one[at] + one[size]
        for at, size in (("x", "width"), ("y", "height"))
    )


def test_secrets_never_reach_a_player(group):
    ogre = foe(
        "Ogre", notes="Zqzqnotes", about="Zqzqabout", weapons={"Zqzqweapon": {"max_hits": 7}}
    )
    ogre["specialties"] = {"Zqzqspecialty": {"wheel": "body", "influence": "mastery"}}
    lurker = foe("Zqzqlurker", side="Zqzqside", hidden=True)
    gm, ann, ben = group(scene(ogre, lurker), "Mara", "Tobin", record=True)
    gm.line("note Zqzqprivate", "begin", "adjust Zqzqlurker --hex 9")
    expect(ann.page.locator("#status-line")).to_have_text("Waiting for the Game Master.")
    gm.line("adjust Mara --hex 9", "act Zqzqlurker mastery --on Mara --roll 5")
    expect(ann.page.locator("#banner")).to_contain_text("Someone unseen")
    gm.line("defend Mara poise --roll 9")
    ann.tap(way(ann, "Settle"))
    gm.line("adjust Ogre --hex 9", "act Ogre Zqzqspecialty --on Tobin --roll 7")
    expect(ben.page.locator("#banner")).to_contain_text("Ogre: Mastery against Tobin")
    gm.line("settle", "adjust Ogre --hex 9")
    more(gm, {"Secret roll": True, "What they try": "Zqzqsecret"})
    gm.tap(way(gm, "Roll"))
    expect(gm.page.locator("#banner")).to_contain_text("secret")
    ann.catch_up()
    expect(ann.page.locator(".track [aria-current]")).to_have_count(0)

    for player in (ann, ben):
        player.page.reload()
        player.live()
    ann.open("Ogre")
    quote = 'quote?command={"type":"act","character":%s,"influence":"zqzq","on":[%s]}'
    panels = [f"{name}?character={id}" for name in ("character", "prompt", "side") for id in "34"]
    panels += ["actors", "prime", "begin", "sheet", quote % (3, 1), quote % (1, 4), "quote"]
    api = f"/api/tables/{ann.table_id}"
    paths = [f"/t/{ann.table_id}/panels/{each}" for each in panels]
    paths += [api, f"{api}/export", f"{api}/chronicle"]
    fetch = "paths => Promise.all(paths.map(async (path) => (await fetch(path)).status))"
    assert max(ann.page.evaluate(fetch, paths)) < 500
    gm.tap("Undo")
    gm.line("adjust Zqzqlurker --hex 9")
    for player in (ann, ben):
        player.catch_up()
        assert "Someone unseen" in player.received
        assert "Zqzq" not in player.received

    gm.tap("Reveal Zqzqlurker")
    expect(rung(ann, 9)).to_contain_text("Zqzqlurker")
