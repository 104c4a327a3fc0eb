"""Ascend at the live table, with a Game Master and two players."""

from playwright.sync_api import expect

from tests.browser.ascend import chip, choose, form, open_figure, previews, roll, send, shows
from tests.browser.people import TV


def test_a_whole_scene(group):
    gm, ann, ben = group("the-night-gate", "Wren", "Ash")
    gm.line("option player_dice on")

    # A called Test, with help, against an Adversary and toward the long conflict.
    ben.open("Help a Hero")
    choose(ben, "Owes Wren a life")
    previews(ben, "8d10 at Target 3", "98% to pass", "Without 97%")
    send(ben, "Offer help")
    panel = gm.open("Call for a Test")
    choose(gm, "Wren", "Stealth")
    panel.get_by_label("Against").select_option(label="Guard")
    panel.get_by_label("Toward").select_option(label="Free the ferryman")
    panel.get_by_label("Successes needed").fill("2")
    previews(gm, "Wren Stealth 8d10 at Target 1 50%")
    gm.check_accessibility()
    send(gm, "Call")
    expect(ann.page.locator("#status-line[data-yours]")).to_be_visible()
    shows(ben, "#calls", "Wren Stealth", "Difficulty 1", "needs 2 Successes")
    choose(ann, "Patient", "Grey cloak")
    previews(ann, "4d10 at Target 1", "1 helping", "18% to pass")
    ann.check_accessibility()
    roll(ann, "0 1 2 10")
    shows(ben, "#tray", "solid pass", "3 Successes")
    dice = "Dice: 0 (success), 1 (success), 2, 0 (success)"
    expect(ben.page.locator("#tray").get_by_role("img")).to_have_accessible_name(dice)
    shows(ben, "#conflicts", "Successes 3 of 7")
    expect(form(ann).locator("input:checked")).to_have_count(0)

    # A vote, which the Game Master grants, opens a third Trait.
    ben.open("Award")
    send(ben, "Vote to award Wren")
    shows(gm, "#prompts", "1 of 2 votes")
    gm.tap("Award Wren")
    shows(ann, "#dock", "up to 3")
    choose(ann, "Locks", "Patient", "Loyal to Ash", "Afraid")
    form(ann).get_by_label("Against").select_option(label="Ash")
    previews(ann, "6d10 at Target 3", "2.4 Successes on average")

    # Hero against Hero.
    roll(ann, "1 9 9 9 9 9")
    expect(ben.button("Ash concedes")).to_be_visible()
    choose(ben, "Boats", "Hot-headed")
    previews(ben, "25% to win")
    roll(ben, "40")
    shows(gm, "#tray", "Ash prevails over Wren, 2 to 1")
    shows(gm, ".throw.passed", "Ash Boats")
    gm.open("Hero against Hero")
    previews(gm, "that Wren wins")
    send(gm, "Call")
    ann.tap("Wren concedes")
    shows(ben, "#tray", "Wren concedes to Ash.")

    # An inner conflict is tied, chosen, and kept on the sheet.
    panel = ann.open("Inner conflict")
    for side, faces in zip(panel.locator(".priority").all(), ("0 9", "0 9 9"), strict=True):
        side.get_by_text("More for this side").click()
        side.get_by_label("Real dice").fill(faces)
    previews(ann, "21% that Patient prevails")
    ann.check_accessibility()
    send(ann, "Roll")
    shows(ben, "#tray", "Wren is torn between Patient and Loyal to Ash")
    ann.tap("Choose Loyal to Ash")
    open_figure(ben, "Wren")
    shows(ben, "#moments", "Loyal to Ash was fundamental, and Patient was sacrificed.")
    ben.page.keyboard.press("Escape")

    # A group Test of a Skill that two Heroes lack. The Game Master rolls for the one unplayed.
    panel = gm.open("Group Test")
    choose(gm, "Boats")
    panel.get_by_label("Difficulty").fill("1")
    send(gm, "Call")
    previews(ann, "The Target is -1, so no die can succeed.", "0% to pass")
    roll(ann, "0")
    shows(ben, "#dock", "Test Boats")
    roll(ben, "3")
    gm.open("Roll for Sister Maud")
    previews(gm, "no die can succeed")
    roll(gm, "5")
    shows(ann, "#tray", "The group fails. Passed: Ash.")
    expect(ann.page.locator(".throw")).to_have_count(3)

    # A condition, a second long conflict that is dropped, and the first one won.
    open_figure(gm, "Ash")
    form(gm).get_by_label("A new condition").fill("soaked")
    gm.tap("Add it")
    shows(ann, "#heroes", "soaked")
    gm.tap("Clear soaked from Ash")
    expect(ann.page.locator("#heroes")).not_to_contain_text("soaked")
    gm.page.keyboard.press("Escape")
    gm.open("Long conflict").get_by_label("Name").fill("Fight clear")
    send(gm, "Open the conflict")
    shows(ben, "#conflict-2", "Fight clear", "Successes 0 of 6", "Failures 0 of 3")
    gm.open("Long conflict")
    gm.tap("Drop Fight clear")
    expect(ben.page.locator(".conflict")).to_have_count(1)
    choose(ben, "Boats", "Raised by", "Boat hook")
    form(ben).get_by_label("Toward").select_option(label="Free the ferryman")
    form(ben).get_by_label("What does Ash do?").fill("Ash rows for <b>dear life</b>.")
    previews(ben, "Wins the long conflict 9%")
    roll(ben, "0-1-2-3-4")
    shows(ann, ".conflict.won", "Successes 7 of 7")
    shows(ann, "#tray", "overwhelming pass")
    shows(ann, "#entries", "Ash rows for <b>dear life</b>.")
    ann.page.emulate_media(color_scheme="dark")
    ann.check_accessibility()


def test_a_description_is_heard_and_awarded_before_its_roll(group, person):
    gm, ann, ben = group("the-night-gate", "Wren", "Ash")
    assert ann.page.locator(".dock").bounding_box()["height"] < 170
    ann.check_accessibility()
    words = "I count the guard's steps as Ash once counted mine, and on the hundredth I go."
    choose(ann, "Stealth", "Patient", "Loyal to Ash")
    form(ann).get_by_label("Against").select_option(label="Guard")
    spoken = "Stealth against Guard rolls 5 dice at Target 1: 67% to pass."
    expect(form(ann).locator("[data-spoken]")).to_have_text(spoken)
    form(ann).get_by_label("What does Wren do?").fill(words)
    ann.check_accessibility()
    ann.tap("Share")
    shows(ben, "#prompt-described-1", words, "Stealth · Patient · Loyal to Ash", "Award")
    for each in (ann, ben, gm):
        each.check_accessibility()
    ben.tap("Vote to award Wren")
    shows(ann, "#prompts", "1 of 2 votes")
    gm.tap("Award Wren")
    ann.page.reload()
    shows(ann.live(), "#prompts", "Add a Trait")
    choose(ann, "Afraid")
    previews(ann, "6d10 at Target 1")
    ann.tap("Roll against Guard")
    expect(ben.page.locator("#tray .die")).to_have_count(6)
    expect(ben.page.locator("#entries").get_by_text(words)).to_be_in_viewport()
    expect(form(ann).locator("input:checked")).to_have_count(0)
    ben.check_accessibility()

    # The story takes the stage back. A hidden opponent is revealed with his first use.
    gm.say("A stair creaks overhead.")
    expect(ben.page.locator("#tray")).to_be_hidden()
    gm.open("Call for a Test").get_by_label("Against").select_option(label="Captain Orrel")
    choose(gm, "Ash")
    form(gm).get_by_label("Reveal Captain Orrel with this").check()
    send(gm, "Call")
    shows(ben, "#entries", "calls on Ash for a Test against Captain Orrel")

    # An inner conflict is put to a player, who picks the Skills.
    gm.open("Pose an inner conflict")
    choose(gm, "Patient", "Loyal to Ash")
    form(gm).get_by_label("What is at stake?").fill("Ash is cornered, and the lock is nearly open.")
    gm.check_accessibility()
    send(gm, "Put it to the player")
    ben.check_accessibility()
    ann.open("Answer for Wren").get_by_label("What is at stake?").fill("I keep my hands still.")
    send(ann, "Share it first, for an award")
    shows(ben, "#prompt-described-1", "I keep my hands still.", "Award")
    panel = ann.open("Answer for Wren")
    choose(ann, "Locks", within=panel.locator(".priority").first)
    previews(ann, "that Patient prevails")
    ann.check_accessibility()
    send(ann, "Roll")
    shows(gm, "#tray", "Wren's inner conflict", "Patient Locks")

    # Thirty characters all fit a TV.
    gm.line("cancel", "add Watchman --count 18 --difficulty 1", "add Monk --count 6 --party yes")
    gm.line("test Ash Boats --trait Hot-headed")
    screen = person(TV)
    screen.page.goto(gm.api("GET", "/invitation")["watch"])
    figures = screen.live().page.locator("#stage .figure")
    expect(figures).to_have_count(30)
    screen.check_accessibility()
    expect(figures.last).to_be_in_viewport(ratio=1)
    gm.check_accessibility()


def test_three_taps_at_once_and_by_keyboard(group):
    gm, ann, ben = group("the-night-gate", "Wren", "Ash")
    choose(ann, "Stealth", "Patient")
    previews(ann, "2d10 at Target 2", "51% to pass")
    ann.tap("Roll")
    shows(ben, "#tray", "Wren Stealth", "Patient")
    assert ann.taps == 3
    expect(ann.button("Roll")).to_be_hidden()

    # Half a choice outlasts other people's moves, a call included. A third Trait ousts the first.
    choose(ann, "Locks", "Patient", "Loyal to Ash", "Afraid")
    choose(ben, "Boats")
    gm.line("say The rain thickens.", 'test "Sister Maud" Healing', "call Wren --difficulty 2")
    previews(ann, "4d10 at Target 1")
    expect(chip(ann, "Afraid")).to_be_focused()
    expect(chip(ann, "Patient")).not_to_be_checked()
    ann.tap("Go on")

    # Both tap on one instant of the clock, and both count.
    instant = gm.page.evaluate("Date.now() + 500")
    for player in (ann, ben):
        tap = "(button, at) => { setTimeout(() => button.click(), at - Date.now()); }"
        player.button("Roll").evaluate(tap, instant)
    shows(gm, "#entries", "Wren tests Locks", "Ash tests Boats")
    assert len(gm.catch_up()["tests"]) == 4

    expect(ben.button("Roll")).to_be_hidden()
    ben.page.locator("#your-move").focus()
    for key in ("Tab", "ArrowRight", "Tab", "Tab", "Space"):
        ben.page.keyboard.press(key)
    previews(ben, "2d10 at Target 3")
    ben.page.keyboard.press("Enter")
    shows(gm, "#tray", "Ash Athletics", "Hot-headed")
    expect(chip(ben, "Weaponry")).to_be_focused()

    gm.line("option show_odds off")
    choose(ben, "Other")
    form(ben).get_by_label("An untrained Skill").fill("Juggling")
    previews(ben, "1d10 at Target 0")
    expect(form(ben)).not_to_contain_text("%")
    ben.tap("Roll")
    shows(gm, "#tray", "Ash Juggling")

    # A roll that outruns its preview still stops for the warning.
    choose(ann, "Athletics")
    previews(ann, "Target 2")
    harder = {"type": "edit", "character": "Guard", "sheet": {"difficulty": 5}}
    gm.api("POST", "/commands", data={"command": harder})
    ann.catch_up()
    form(ann).get_by_label("Against").evaluate(
        """(select) => {
          select.value = [...select.options].find((each) => each.text === "Guard").value;
          select.dispatchEvent(new Event("input", { bubbles: true }));
          select.form.querySelector(".roll").click();
        }"""
    )
    previews(ann, "no die can succeed")
    assert len(ann.catch_up()["tests"]) == 6


def test_a_form_keeps_its_terms_on_the_smallest_phone(group):
    gm, ann = group("the-salt-petition", "Ilse")
    ann.page.set_viewport_size({"width": 320, "height": 568})
    choose(ann, "Oratory")
    against, toward = form(ann).get_by_label("Against"), form(ann).get_by_label("Toward")
    for name, conflict in (("Margravine", "1"), ("Tobin", "")):
        against.select_option(label=name)
        expect(toward).to_have_value(conflict)
    gm.line("call Tobin")
    shows(ann, "#dock-changed", "Tobin can no longer be chosen")
    ann.tap("Put the dice away")

    gm.line("cancel", 'call Ilse --skill Oratory --conflict "Sway the Margravine" --need 2')
    panel = gm.open("Roll for Ilse")
    choose(ann, "Proud")
    previews(ann, "Difficulty 2")
    for part in ann.page.locator("#brief .called, #dock .roll").all():
        expect(part).to_be_in_viewport(ratio=0.99)
    ann.tap("Roll against Margravine")
    expect(panel).to_contain_text("That moment has passed")
    gm.tap(panel.locator(".roll"))
    assert len(gm.catch_up()["tests"]) == 1


def test_sheets_for_a_big_cast(person):
    cast = [{"name": "Pilgrim", "count": 198, "party": True, "traits": {"Devout": 1}}]
    gm = person().host({"game": "ascend", "cast": cast})
    gm.line("call --group")
    assert gm.page.locator("#dock button").count() < 20
    gm.line("cancel")

    panel = gm.open("Cast", "Create a character")
    panel.get_by_label("Name", exact=True).fill("Scree")
    expect(panel.get_by_label("Difficulty")).to_be_hidden()
    choose(gm, "Obstacle")
    panel.get_by_label("Difficulty").fill("1")
    gm.tap("Create")
    shows(gm, "#opposition", "Obstacle · Difficulty 1")
    gm.open("Create a character").get_by_label("Name", exact=True).fill("O'Hara")
    panel.get_by_label("Skill", exact=True).fill("Climbing")
    panel.get_by_label("Skill rating").select_option("4")
    panel.get_by_label("Trait", exact=True).fill("Stubborn")
    gm.tap("Add a Trait")
    gm.page.keyboard.type("Kind")
    gm.check_accessibility()
    gm.tap("Create")
    shows(gm, "#panel-title", "Cast")
    gm.page.keyboard.press("Escape")

    gm.open("More…").get_by_label("Find a character").fill("hara")
    gm.tap(panel.locator(".figure:visible"))
    gm.open("Roll a Test").get_by_label("Against").select_option(label="Scree")
    choose(gm, "Stubborn", "Kind")
    previews(gm, "4d10 at Target 3")
    send(gm, "Roll against Scree")
    shows(gm, "#tray", "O'Hara Climbing against Scree")
