"""From the printed link to a seat and a character."""

from playwright.sync_api import expect

from tests.browser.people import DESKTOP, TV
from tests.support.chromium import INSECURE_HOST
from tests.support.server import HOST_KEY, Server


def test_a_group_gets_in_over_plain_http(person, server):
    url = f"http://{INSECURE_HOST}:{server.port}"
    gm, ann = person(DESKTOP, url), person(url=url, color_scheme="dark")
    gm.unlock()
    assert HOST_KEY not in gm.page.url
    assert gm.page.evaluate("[isSecureContext, navigator.clipboard]") == [False, None]
    gm.check_accessibility()
    gm.button("Play The Night Gate").click()
    invitation = gm.live().open("Show the QR code")
    expect(invitation.get_by_role("img", name="QR code")).to_be_visible()
    gm.check_accessibility()
    gm.tap("Copy")
    link = invitation.get_by_label("The link", exact=True).input_value()

    ann.page.goto(link)
    ann.check_accessibility()
    ann.join(link, "Ann")
    ann.check_accessibility()
    ann.tap("Play Wren")
    expect(ann.page.locator("#welcome")).to_be_empty()
    expect(invitation).to_contain_text("At the table: Ann.")

    gm.tap("Close")
    gm.page.get_by_label("Narration or command").press("ControlOrMeta+v")
    gm.page.keyboard.press("Enter")
    expect(ann.latest.locator(".entry-say")).to_have_text(link)


def test_the_host_key_can_be_typed_and_leads_back_into_a_table(person):
    table_id = person().host({"game": "ascend", "title": "Lost keys"}).table_id
    host = person()
    host.page.goto(host.url)
    host.check_accessibility()
    expect(host.page.get_by_text("Lost keys")).to_have_count(0)
    host.page.get_by_label("Host key").fill("ключ")
    host.tap("Unlock")
    expect(host.page.get_by_role("alert")).to_have_text("That is not this server's host key.")
    host.page.get_by_label("Host key").fill(HOST_KEY)
    host.button("Unlock").click()
    host.page.get_by_role("button", name="Lost keys").click()
    assert host.live().table_id == table_id
    expect(host.page.locator("body")).to_have_attribute("data-role", "gm")


def test_on_an_open_server_anyone_uploads_exports_imports_and_deletes(person, tmp_path):
    scene = tmp_path / "ford.yaml"
    with Server(tmp_path / "open.db", "--open") as server:
        gm = person(url=server.url)
        gm.page.goto(server.url)
        scene.write_text("game: ascend\ntitel: The Ford\n")
        gm.page.get_by_label("Upload a scene").set_input_files(scene)
        expect(gm.page.get_by_role("alert")).to_contain_text("ford.yaml")
        scene.write_text("game: ascend\ntitle: The Ford\n")
        gm.page.get_by_label("Upload a scene").set_input_files(scene)
        gm.live().line("say The water is high.")
        with gm.page.expect_download() as download:
            gm.open("Menu").get_by_role("link", name="Export the table").click()
        download.value.save_as(export := tmp_path / download.value.suggested_filename)
        gm.button("Delete table").click()
        expect(gm.page.get_by_role("heading", name="Open a table")).to_be_visible()
        expect(gm.page.get_by_role("heading", name="Carry on")).to_have_count(0)
        gm.page.get_by_label("Import an exported table").set_input_files(export)
        expect(gm.live().page.locator("#entries")).to_contain_text("The water is high.")


def test_a_player_creates_a_character_at_an_empty_table(person):
    gm, ann = person(), person()
    gm.unlock()
    gm.button("Empty Ascend table").click()
    expect(gm.live().page.get_by_role("heading", name="Set the stage")).to_be_visible()
    gm.check_accessibility()
    link = gm.api("GET", "/invitation")["play"]
    ann.join(link, "Ann").open("Create a character").get_by_label("Name", exact=True).fill("Ælin")
    ann.tap("Create")
    expect(ann.page.locator("#welcome")).to_be_empty()
    expect(gm.open("Cast")).to_contain_text("Played by Ann")

    ann.page.goto(link)  # scanning the code again leads to the same seat
    assert ann.live().catch_up()["seat"]["name"] == "Ann"


def test_a_tv_watches_and_sees_no_secret_even_in_the_game_masters_browser(person):
    gm, tv = person(DESKTOP).host("the-night-gate"), person(TV)
    tv.page.goto(gm.api("GET", "/invitation")["watch"])
    tv.live()
    gm.line("note The ferryman is guilty.", "say Rain falls.")
    gm.page.goto(f"{gm.page.url}/tv")
    gm.live().line("note The lock is trapped.", "say Thunder.")
    for screen in (tv, gm):
        expect(screen.page.locator("#entries")).to_contain_text("Thunder.")
        for secret in ("guilty", "trapped", "Orrel"):
            assert secret not in screen.page.content()
        expect(screen.page.locator("[data-command], #composer")).to_have_count(0)
    tv.check_accessibility()
