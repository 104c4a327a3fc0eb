"""A group plays through a quick tunnel, and finds its seats again when the address changes."""

import os
import signal

from playwright.sync_api import expect

from tests.browser.people import PHONE
from tests.sharing.tunnels import Outside, address
from tests.support.server import HOST_KEY, Server


def test_everyone_gets_back_in_at_a_new_address(person, tmp_path, monkeypatch):
    outside = Outside(tmp_path, monkeypatch)
    with Server(tmp_path / "t.db", "--share") as server:
        gm = person(PHONE, url=server.url).host("the-night-gate")
        ann, other = (person(ignore_https_errors=True) for _ in "ab")
        address(server)
        link = gm.open("Menu", "Invite players").get_by_label("The link", exact=True)
        old = link.input_value()
        assert old.startswith(address(server))
        ann.join(old, "Ann", "Wren").say("/w gm Do not trust Ash")
        expect(ann.page.locator("#entries")).to_contain_text("Do not trust Ash")

        os.kill(outside.runs[0]["pid"], signal.SIGKILL)
        expect(gm.page.locator("dialog")).to_contain_text("The tunnel is not up.")
        expect(link).to_have_value(new := old.replace(address(server), address(server, 2)))

        numbers = []
        for each in (other, ann):
            each.page.goto(new)
            expect(each.button("Ann")).to_be_visible()
            each.tap("Ann")
            expect(number := each.page.locator("#waiting-number")).to_be_visible()
            numbers.append(number.inner_text())
        ann.page.reload()
        expect(ann.page.locator("#waiting-number")).to_have_text(numbers[1])
        ann.check_accessibility()
        expect(gm.page.locator("#askers")).to_contain_text("2 people ask for this seat.")
        gm.check_accessibility()
        gm.tap(f"Refuse Ann, number {numbers[0]}")
        gm.page.keyboard.press("Escape")
        gm.check_accessibility()
        expect(other.page.locator("#trouble")).to_contain_text("did not let you in")
        gm.tap(f"Let in Ann, number {numbers[1]}")
        expect(ann.live().page.locator("#entries")).to_contain_text("Do not trust Ash")
        expect(ann.open("Cast")).to_contain_text("Wren")
        ann.page.keyboard.press("Escape")

        other.page.get_by_text("I am the Game Master").click()
        other.check_accessibility()
        other.tap("Ask the host")
        expect(gm.page.locator("#cue-returning")).to_contain_text("the Game Master's seat")
        other.tap("Cancel")
        expect(gm.page.locator("#cue-returning")).to_have_count(0)
        other.page.get_by_label("Host key").fill(HOST_KEY)
        other.tap("Take my seat")
        expect(other.live().open("Menu")).to_contain_text("You are here as Game Master.")

        panel = ann.open("Menu", "Use another device")
        ann.open("Keep it on this device too")
        expect(panel).to_contain_text("This device then keeps the seat.")
        ann.check_accessibility()
        other.page.goto(panel.get_by_label("The link", exact=True).input_value())
        other.tap("Take the seat on this device")
        expect(other.live().open("Menu")).to_contain_text("You are here as Ann.")
        for each in (gm, ann, other):
            each.page.close()
