"""Several people at once, on connections that come and go."""

from playwright.sync_api import expect

from tests.browser.people import DESKTOP
from tests.support.server import Server

MARKUP = '<img src=x onerror="document.title=1">&amp;{{7*7}}</textarea>'


def test_a_page_finds_its_way_back_after_a_restart(person, tmp_path):
    with Server(tmp_path / "restart.db") as server:
        gm, ann = person(DESKTOP, server.url).host("the-night-gate"), person(url=server.url)
        ann.join(gm.api("GET", "/invitation")["play"], "Ann", "Wren")
        gm.page.get_by_label("Narration or command").fill("Half a thought")
        server.kill()
        expect(ann.page.get_by_text("Connection lost.")).to_be_visible()
        server.start()
        expect(ann.live().page.get_by_text("Connection lost.")).to_be_hidden()
        gm.live().page.keyboard.press("Enter")
        expect(ann.latest.locator(".entry-say")).to_have_text("Half a thought")
        expect(ann.page.locator(".entry-scene")).to_have_count(1)
        ann.page.reload()
        assert ann.live().catch_up()["seat"]["name"] == "Ann"


def test_a_phone_that_was_away_catches_up(group):
    gm, ann = group("the-night-gate", "Wren")
    gm.line("say A slip of the tongue.")
    ann.catch_up()
    ann.context.set_offline(True)
    expect(ann.page.get_by_text("Connection lost.")).to_be_visible()
    gm.line("undo", "say While you were out.")
    ann.context.set_offline(False)
    expect(ann.latest).to_contain_text("While you were out.")
    expect(ann.page.locator("#entries")).not_to_contain_text("A slip")
    expect(gm.page.locator(".entry.undone")).to_contain_text("A slip")


def test_typing_choices_and_focus_survive_other_peoples_moves_and_a_reload(group):
    gm, ann, ben = group("the-night-gate", "Wren", "Ash")
    note = ann.open("Menu", "Private note")
    note.get_by_label("Ash").check()
    note.get_by_role("textbox").fill("Meet me at the ")
    gm.line("edit Ash --name Ashe", "test Wren Stealth")
    expect(note.get_by_label("Ashe")).to_be_checked()
    ann.page.keyboard.type("boat.")
    ann.page.reload()
    expect(note.get_by_label("Ashe")).to_be_checked()
    ann.tap("Keep the note")
    expect(ben.page.locator(".entry-note")).to_contain_text("Meet me at the boat.")


def test_an_open_sheet_takes_in_changes_to_the_fields_that_were_left_alone(group):
    gm, ann = group("the-night-gate", "Wren")
    sheet = ann.open("Cast", "Wren Played by Ann")
    sheet.get_by_label("About").fill("Afraid of heights.")
    gm.line("edit Wren --name Robin --about Fearless")
    expect(sheet.get_by_label("Name", exact=True)).to_have_value("Robin")
    expect(sheet.get_by_label("About")).to_have_value("Afraid of heights.")


def test_the_chronicle_pages_back_and_keeps_the_readers_place(person):
    gm = person(DESKTOP).host({"game": "ascend"})
    for number in range(60):
        gm.context.request.post(
            f"{gm.url}/api/tables/{gm.table_id}/lines",
            headers={"Origin": gm.url},
            data={"line": f"say Line {number}."},
        )
    gm.page.reload()
    lines = gm.live().page.locator(".entry-narration")
    expect(lines).to_have_count(30)
    gm.tap("Show earlier entries")
    expect(lines).to_have_count(60)
    expect(gm.page.locator("#earlier")).to_be_hidden()
    lines.nth(10).scroll_into_view_if_needed()
    place = lines.nth(10).bounding_box()["y"]
    gm.line("say One more.", "undo")
    expect(lines).to_have_count(61)
    assert abs(lines.nth(10).bounding_box()["y"] - place) < 2


def test_a_double_tap_counts_once(person):
    gm = person(DESKTOP).host("the-night-gate")
    version = gm.line("say One.", "say Two.")["version"]
    gm.button("Undo").dblclick(delay=120)
    expect(gm.page.locator(".entry.undone")).to_have_count(1)
    assert gm.line("say Three.")["version"] == version + 2


def test_a_move_whose_answer_is_lost_is_sent_again_and_counts_once(person):
    gm = person(DESKTOP).host("the-night-gate")
    version = gm.catch_up()["version"]

    def lose_the_answer(route):
        route.fetch()
        route.abort()

    gm.page.route("**/commands", lose_the_answer, times=1)
    gm.say("Once.")
    expect(gm.page.get_by_label("Narration or command")).to_have_value("")
    assert gm.catch_up()["version"] == version + 1


def test_results_are_announced(group):
    gm, ann = group("the-night-gate", "Wren")
    gm.line("call Wren --skill Stealth")
    expect(ann.page.locator("#voice")).to_contain_text("Your move.")
    gm.line("test Wren Stealth --roll 1")
    expect(ann.page.locator("#voice")).to_contain_text("Wren tests Stealth")
    expect(ann.page.locator("#entries .dice")).to_have_attribute("aria-label", "Dice: 1 (success)")


def test_users_text_stays_text(person):
    cast = [{"name": MARKUP, "about": MARKUP}]
    gm = person(DESKTOP).host({"game": "ascend", "title": MARKUP, "intro": MARKUP, "cast": cast})
    ann = person().join(gm.api("GET", "/invitation")["play"], MARKUP, MARKUP)
    gm.say(MARKUP)
    expect(ann.latest.locator(".entry-say")).to_have_text(MARKUP)
    expect(ann.page.get_by_role("heading", level=1)).to_have_text(MARKUP)
    ann.check_accessibility()
    expect(gm.open("Menu", "Seats", MARKUP).get_by_label("About")).to_have_value(MARKUP)
    ann.page.goto(ann.url)
    expect(ann.page.get_by_role("link", name=MARKUP)).to_be_visible()
    for each in (gm, ann):
        expect(each.page.locator("img")).to_have_count(0)


def test_a_planted_secret_is_in_no_byte_that_a_player_receives(group):
    cast = [
        {"name": "Wren", "notes": "PLANTED notes"},
        {"name": "Guard", "difficulty": 1, "tools": {"PLANTED knife": 1}},
        {"name": "PLANTED spy", "hidden": True},
    ]
    gm, ann = group({"game": "ascend", "notes": "PLANTED", "cast": cast}, "Wren", record=True)
    gm.line("note PLANTED", 'test "PLANTED spy" Lying --untrained', "undo", "say In the open.")
    ann.page.reload()
    ann.live().open("Cast", "Guard", "Back", "Wren Played by Ann")
    ann.tap("Close")
    ann.open("Menu", "Private note")
    assert "In the open." in ann.received
    assert "PLANTED" in gm.received
    assert "PLANTED" not in ann.received


def test_the_game_master_is_told_of_a_latecomer(group, person):
    [gm] = group("the-night-gate")
    cy = person().join(gm.api("GET", "/invitation")["play"], "Cy")
    expect(gm.page.locator("#cues")).to_contain_text("Cy has no character yet.")
    cy.tap("Play Ash")
    expect(gm.page.locator("#cues")).to_be_empty()


def test_a_borrower_reads_none_of_the_owners_notes(group):
    gm, ann, ben = group("the-night-gate", "Wren", "Ash")
    ann.line("note PLANTED")
    expect(ann.page.locator(".entry-note")).to_contain_text("PLANTED")
    wren = next(each["id"] for each in gm.catch_up()["cast"] if each["name"] == "Wren")
    loan = {"seat": ben.catch_up()["seat"]["id"], "lend": True}
    gm.api("PUT", f"/characters/{wren}/seat", data=loan)
    for each in (ann, ben):
        each.page.reload()
        each.live().catch_up()
    expect(ann.page.locator(".entry-note")).to_contain_text("PLANTED")
    assert "PLANTED" not in ben.received
