"""Being called to the table, leaving a standing answer, and coming back on another device."""

import pytest
from playwright.sync_api import expect

from tests.browser.people import DESKTOP
from tests.support.chromium import INSECURE_HOST
from tests.support.client import DUEL
from tests.support.ntfy import Ntfy
from tests.support.server import Server, until

# Each call still reaches the browser's own function.
NOTE_SIGNALS = """window.given = [];
const note = (holder, name, what) => {
  const own = holder[name];
  holder[name] = function (...args) {
    given.push(what(this, args));
    return own.apply(this, args);
  };
};
note(OscillatorNode.prototype, "start", (tone) => `tone ${tone.context.state}`);
note(Navigator.prototype, "vibrate", () => "vibration");"""
# The headless shell denies every notification, so there this stands in for the system's tray.
TRAY = """if (Notification.permission === "denied") {
  Object.defineProperty(Notification, "permission", { value: "granted" });
  Notification.requestPermission = async () => "granted";
  const close = () => sessionStorage.removeItem("tray");
  Object.assign(ServiceWorkerRegistration.prototype, {
    showNotification: async (title, { body }) =>
      (sessionStorage.tray = JSON.stringify([{ title, body }])),
    getNotifications: async () =>
      JSON.parse(sessionStorage.tray ?? "[]").map((each) => ({ ...each, close })),
  });
}"""
SHOWN = """async () => {
  const shown = await (await navigator.serviceWorker.getRegistration())?.getNotifications();
  return (shown ?? []).map((each) => `${each.title}: ${each.body}`);
}"""
LOADED = "() => performance.getEntriesByType('resource').map((each) => each.name).join()"


@pytest.fixture(scope="module")
def ntfy():
    with Ntfy() as running:
        yield running


@pytest.fixture(scope="module")
def server(tmp_path_factory, ntfy):
    database = tmp_path_factory.mktemp("signals") / "tenfold.db"
    with Server(database, f"--ntfy={ntfy.url}", signal_ms=100) as running:
        yield running


def test_a_player_chooses_tries_and_gets_each_signal(group, person, ntfy):
    gm, ann = group(DUEL | {"title": "The Ford"}, "Mara")
    page = ann.page
    assert "signal" not in page.evaluate(LOADED)
    ann.context.grant_permissions(["notifications"])
    page.add_init_script(NOTE_SIGNALS + TRAY)
    page.reload()
    ann.live()
    panel = ann.open("Menu", "Your turn")
    expect(panel).to_contain_text("This server has no Discord bot.")
    expect(panel).to_contain_text("It plays once you have touched the page.")
    for name in ("sound", "vibration", "notification"):
        with page.expect_response("**/signals"):
            panel.get_by_label(f"A {name}").check()
        ann.tap(f"Try the {name}")
    until(lambda: page.evaluate(SHOWN) == ["The Ford: This is how the table will call you."], 15)
    ann.check_accessibility()
    topic = panel.get_by_label("Your topic").input_value()
    ann.tap("Save the topic")
    ann.tap("Try ntfy")
    assert ntfy.words(topic) == ["This is how the table will call you."]
    assert topic not in page.content() + gm.received

    page.evaluate("given.length = 0")
    gm.line("begin", "adjust Mara --hex top")
    until(lambda: page.evaluate(SHOWN) == ["The Ford: It is your move."], 15)
    assert page.evaluate("given") == ["tone running", "tone running", "vibration"]
    page.reload()
    ann.live().open("Menu")
    until(lambda: "signals.js" in page.evaluate(LOADED), 15)
    assert page.evaluate("given") == []
    ann.line("hold Mara")
    until(lambda: page.evaluate(SHOWN) == [], 15)

    panel = gm.open("Menu", "Your turn")
    expect(panel).to_contain_text("This device cannot vibrate.")
    expect(panel.get_by_label("A vibration")).to_be_disabled()
    with gm.page.expect_response("**/reminder"):
        panel.get_by_label("Remind an awaited seat once").select_option(label="After a day")
    assert ann.api("GET", "/signals")["reminder_seconds"] == 86_400
    gm.check_accessibility()

    plain = person(url=ann.url.replace("127.0.0.1", INSECURE_HOST))
    plain.join(gm.api("GET", "/invitation")["play"].replace("127.0.0.1", INSECURE_HOST), "Ben")
    expect(plain.open("Menu", "Your turn")).to_contain_text("only at an HTTPS address")


def test_a_player_leaves_a_standing_answer_and_returns_on_another_device(group, person):
    gm, ann = group(DUEL, "Mara")
    gm.line("begin", "adjust Mara --hex top", "adjust Rusk --hex top")
    ann.show_table().open("Mara")
    ann.page.get_by_text("Standing answer, for slow games").click()
    always = ann.page.get_by_role("button", name="Always allow")
    ann.tap(always)
    expect(always).to_have_attribute("aria-pressed", "true")
    with ann.page.expect_response("**/commands"):
        ann.page.get_by_label("Settle with the suggested numbers").check()
    ann.check_accessibility()
    left = gm.line("say Seen already.")["version"]
    ann.catch_up()
    link = ann.api("POST", f"/seats/{ann.page.get_attribute('body', 'data-seat')}/handover")["url"]
    url = f"{ann.url}/api/tables/{ann.table_id}/bookmark"
    ann.page.goto("about:blank")
    until(lambda: ann.context.request.get(url).json()["version"] == left, 15)

    gm.line("say While you were out.", "act Rusk mastery --on Mara --roll 5")
    until(lambda: gm.catch_up()["phase"] == "settlement", 15)
    gm.line("settle", *(f"say Line {number}." for number in range(45)))
    laptop = person(DESKTOP)
    laptop.page.goto(link.replace("127.0.0.1", "localhost"))
    laptop.page.get_by_role("button").first.click()
    laptop.live()
    expect(laptop.page.locator("[data-ui-since]")).to_contain_text("While you were out.")
    expect(laptop.page.locator("#unread")).to_be_visible()
