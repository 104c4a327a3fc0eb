"""The replay, and the panel behind each "Why?" in the chronicle."""

import pytest
from playwright.sync_api import expect

from tenfold.core.registry import installed_games
from tests.browser.people import DESKTOP
from tests.support import random_play
from tests.support.client import DUEL
from tests.support.random_play import HIDDEN, NOTED, ON_SHEET

FIGHT = ["begin", "advance", "act Mara mastery --on Rusk --buy", "allow Rusk", "settle"]


def shows_step(someone, version):
    expect(someone.page.locator("#place")).to_have_attribute("data-version", str(version))


def test_why_gives_the_house_value_of_the_time_and_leads_to_the_replay(person):
    gm = person().host(DUEL)
    gm.line("rule buy_costs [1, 2, 3, 4]", *FIGHT, "rule buy_costs [6, 7, 8, 9]", "say Well!")
    page = gm.page
    gm.tap("Chronicle")
    expect(page.locator(".entry-narration .why, .entry-scene .why")).to_have_count(0)
    panel = gm.open(page.locator(".entry-roll .why"))
    expect(panel.locator("#why-working")).to_contain_text("Buying costs 2 Will.")
    values = panel.locator("#why-values")
    expect(values).to_contain_text("this table's own buy_costs: [1, 2, 3, 4]")
    expect(values).to_contain_text("Since changed to [6, 7, 8, 9]")
    expect(panel.locator("#cited-R16 .stated")).to_be_visible()
    expect(panel.locator("#cited-R17 .house")).to_be_visible()
    gm.check_accessibility()
    panel.get_by_role("link", name="Replay from here").click()
    shows_step(gm, 5)
    expect(page.locator(".levels [aria-current]")).to_contain_text("buy 2")
    expect(gm.open(page.locator("#step .why"))).to_contain_text("Buying costs 2 Will.")


def test_the_game_master_steps_through_the_track_while_play_goes_on(person):
    gm = person(DESKTOP).host(DUEL)
    gm.line(*FIGHT, "undo")
    page, will = gm.page, gm.page.locator("#standing-1 .source")
    gm.open("Menu").get_by_role("link", name="Replay").click()
    shows_step(gm, 7)
    page.keyboard.press("ArrowLeft")
    expect(page.locator("#step .undone").first).to_be_visible()
    expect(page.locator(".h4 #token-1")).to_be_visible()
    expect(will).to_have_text("Source 5")
    assert not page.locator(".stage button, [data-command]").count()
    gm.check_accessibility()
    page.get_by_role("slider").fill("3")
    expect(page.locator(".top #token-1")).to_be_visible()
    expect(will).to_have_text("Source 9")
    gm.tap("First step")
    shows_step(gm, 1)
    gm.tap("Next step")
    expect(page.locator("#step")).to_contain_text("A challenge begins")
    url = f"{gm.url}/api/tables/{gm.table_id}/lines"
    gm.context.request.post(url, headers={"Origin": gm.url}, data={"line": "say Meanwhile"})
    shows_step(gm, 2)
    page.keyboard.press("End")
    expect(page.locator("#step")).to_contain_text("Meanwhile")
    page.reload()
    shows_step(gm, 8)


@pytest.mark.parametrize("game", installed_games())
def test_a_player_replays_without_a_byte_of_any_secret(group, person, game):
    gm, ann = group(random_play.scene(installed_games()[game]), "Ann")
    moves = {
        "rev03": ["begin", "advance"],
        "ascend": ["test Ann Lore --against Shade", f'test Foe "Art {ON_SHEET}"'],
    }
    gm.line(*moves[game], "reveal @8", f"say {NOTED}", "undo", "undo", f"note {NOTED}")
    gm.line("hide Foe", "reveal Shade", "say Done")
    cookies, ann = ann.context.cookies(), person()  # a browser that saw none of it live
    ann.context.add_cookies(cookies)
    ann.record()
    ann.page.goto(f"{ann.url}/t/{gm.table_id}/replay?version=1")
    for version in (2, 3, 10, 11) if game == "rev03" else (2, 10, 11):
        assert "Shade" not in ann.received or version == 11
        ann.tap("Next step")
        shows_step(ann, version)
    ann.page.get_by_role("slider").fill("4")  # undone
    shows_step(ann, 3)
    ann.check_accessibility()
    assert "Shade" in ann.received
    assert not [each for each in (HIDDEN, NOTED, ON_SHEET, "Foe") if each in ann.received]
