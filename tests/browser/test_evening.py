"""A Game Master and two players edit, roll and undo at the same moments, through a whole scene."""

from contextlib import contextmanager

from playwright.sync_api import expect

from tests.browser import ascend, rev03_table


@contextmanager
def overtaken(person):
    """What the person sends from the page reaches the server only after the block's other moves."""
    held = []
    person.page.route("**/commands", lambda route: held.append(route), times=1)

    def tap(button):
        with person.page.expect_request("**/commands"):
            button.click()

    yield tap
    while not held:
        person.page.evaluate("0")
    held[0].continue_()
    expect(person.page.locator("[aria-busy]")).to_have_count(0)


def alert(person):
    return person.page.get_by_role("alert")


def is_awaited(person):
    expect(person.page.locator("#status-line")).to_contain_text("Your move.")


def test_a_scene_of_ascend(group):
    hero = {"skills": {"Stealth": 3, "Locks": 2}, "traits": {"Patient": 2}}
    cast = [{"name": "Wren", **hero}, {"name": "Ash", **hero}]
    gm, ann, ben = group({"game": "ascend", "cast": cast}, "Wren", "Ash")
    gm.line("option player_dice on")
    gm.line("conflict Gate --goal 2 --limit 3", "call Wren --skill Stealth --conflict Gate")

    # Ann's roll gets in between the Game Master's slip and their undo.
    gm.line("say A slip.")
    is_awaited(ann)
    with overtaken(gm) as tap:
        tap(gm.button("Undo"))
        ascend.roll(ann, "1")
    expect(alert(gm)).to_contain_text("That moment has passed.")
    assert len(gm.catch_up()["tests"]) == 1

    # Two saves of one sheet cross, and Ben writes on through an undo and a redo.
    ben.open("Cast", "Ash Played by Ben").get_by_label("About").fill("Limps.")
    gm.tap("Undo")
    is_awaited(ann)
    gm.tap("Redo")
    ann.open("Cast", "Wren Played by Ann").get_by_label("Patient rating").select_option("3")
    gm.open("Cast", "Wren Played by Ann").get_by_label("Locks rating").select_option("4")
    with overtaken(ann) as tap:
        tap(ann.button("Save"))
        gm.open("Save")
    ben.open("Save")
    for each in (gm, ann, ben):
        each.tap("Close")

    # Ben and the Game Master both roll for Ash.
    gm.line("call Ash --skill Stealth --conflict Gate")
    is_awaited(ben)
    gm.open("Roll for Ash")
    with overtaken(gm) as tap:
        tap(gm.button("Roll toward Gate"))
        ascend.roll(ben, "1")
    expect(alert(gm)).to_contain_text("That moment has passed.")

    view = gm.catch_up()
    wren, ash = view["cast"]
    ratings = {e["name"]: e["rating"] for e in wren["sheet"]["skills"] + wren["sheet"]["traits"]}
    assert (ratings["Locks"], ratings["Patient"], ash["about"]) == (4, 3, "Limps.")
    assert [test["hero"] for test in view["tests"]] == ["Wren", "Ash"]
    assert view["conflicts"][0]["standing"] == "won"
    ascend.shows(ann, "#entries", "A slip.")


def test_a_scene_of_rev03(group):
    ogre = rev03_table.foe("Ogre", endurance=3)
    gm, ann, ben = group(rev03_table.scene(ogre), "Mara", "Tobin")
    gm.line("begin", "advance", "say A slip.")

    # Ann's attack gets in between the Game Master's slip and their undo, while Ben is editing.
    ben.open("Cast", "Tobin Played by Ben").get_by_label("Most hits").fill("5")
    is_awaited(ann)
    with overtaken(gm) as tap:
        tap(gm.button("Undo"))
        ann.tap(rev03_table.way(ann, "Buy"))
    expect(alert(gm)).to_contain_text("That moment has passed.")

    # The Game Master takes it back on purpose, thinks again, and settles just as Ann does.
    gm.catch_up()
    gm.tap("Undo")
    assert "Ann" in gm.questions[-1]
    gm.tap("Redo")
    ann.catch_up()
    ann.page.get_by_label("What happens").fill("A clean cut.")
    with overtaken(ann) as tap:
        tap(rev03_table.way(ann, "Settle"))
        gm.line("settle --hits 1")
        ann.catch_up()
    expect(alert(ann)).to_contain_text("That moment has passed.")
    expect(ann.page.get_by_label("Narration or command")).to_have_value("A clean cut.")

    # Two saves of one sheet cross, and Ben's Tobin ends the fight.
    gm.open("Cast", "Tobin Played by Ben").get_by_label("Highest reset").fill("4")
    with overtaken(ben) as tap:
        tap(ben.button("Save"))
        gm.open("Save")
    for each in (gm, ben):
        each.tap("Close")
    [staff] = rev03_table.fares(gm, "Tobin")["sheet"]["weapons"]
    assert (staff["max_hits"], staff["max_reset"]) == (5, 4)
    gm.line("adjust Mara --hex 1", "adjust Ogre --hex 1", "adjust Tobin --hex 9")
    is_awaited(ben)
    ben.tap(rev03_table.way(ben, "Buy"))
    gm.line("settle --hits 3")
    is_awaited(gm)
    gm.tap("End the challenge")
    assert rev03_table.fares(ann, "Ogre")["out"]
