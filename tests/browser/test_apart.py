"""A Game Master at home, Ann through the tunnel and Bo in Discord, across a change of address."""

from playwright.sync_api import expect

from tests.browser import ascend, rev03_table
from tests.browser.in_discord import Member, stand_in
from tests.browser.people import DESKTOP
from tests.browser.rev03_table import foe, way
from tests.sharing.tunnels import Outside, address
from tests.support.discord_server import DiscordServer
from tests.support.server import until

SECRET = "Orrel"
"""A hidden character in each scene."""
GATE, FORD = "700000000000000001", "700000000000000002"


def invitation(gm):
    link = gm.open("Menu", "Invite players").get_by_label("The link", exact=True).input_value()
    gm.page.keyboard.press("Escape")
    return link


def gather(gm, ann, discord, channel, characters):
    until(lambda: gm.api("GET", "/discord")["bot"])
    code = gm.open("Menu", "Discord").get_by_label("The code").input_value()
    gm.page.keyboard.press("Escape")
    Member(discord, "800000000000000001", "Gil", channel).slash("link", code=code)
    ann.join(invitation(gm), "Ann", characters[0])
    bo = Member(discord, "800000000000000002", "Bo", channel)
    bo.tap("Join", until(lambda: [each for each in bo.posted() if each["pinned"]])[0])
    bo.tap(characters[1])
    assert f"You play {characters[1]}." in bo.tap(f"Play {characters[1]}")
    return bo


def come_back(gm, ann, site):
    expect(ann.page.locator("body")).to_contain_text("ask for a new link")
    gm.page.reload()
    link = invitation(gm.live())
    assert link.startswith(site)
    ann.page.goto(link)
    expect(ann.button("Ann")).to_be_visible()
    ann.tap("Ann")
    expect(number := ann.page.locator("#waiting-number")).to_be_visible()
    expect(gm.page.locator("#cue-returning")).to_be_visible()
    gm.tap(f"Let in Ann, number {number.inner_text()}")
    ann.live()


def test_a_scene_of_each_game(person, tmp_path, monkeypatch):
    Outside(tmp_path, monkeypatch)
    with (
        stand_in() as discord,
        DiscordServer(tmp_path / "t.db", discord, "--share", signal_ms=200) as server,
    ):
        gm = person(DESKTOP, url=server.url).host("the-night-gate")
        ford = rev03_table.scene(foe("Ogre", endurance=4), foe("Imp"), foe(SECRET, hidden=True))
        prime = person(DESKTOP, url=server.url).host(ford)
        wren, mara = (person(ignore_https_errors=True) for _ in "ab")
        address(server)
        ash = gather(gm, wren, discord, GATE, ("Wren", "Ash"))
        tobin = gather(prime, mara, discord, FORD, ("Mara", "Tobin"))

        gm.line("option player_dice on", 'conflict "Get in" --goal 2 --limit 9')
        gm.say("The rain has begun.")
        gm.say("/w Ash The key is under the step.")
        gm.line('call Wren --conflict "Get in"')
        ascend.choose(wren, "Stealth", "Patient")
        ascend.roll(wren, "0 9")
        gm.line("call Ash --against Guard --say Keep him talking.")
        ash.reads("The key is under the step.", ash.who["id"])
        test = ash.called()

        prime.tap("Begin a challenge")
        prime.tap("Advance to the next call")
        mara.tap(rev03_table.target(mara, "Imp"))
        mara.tap(way(mara, "Buy"))
        mara.tap(way(mara, "Settle"))
        prime.tap("Advance to the next call")
        mara.tap("Keep Holding")
        prime.tap("Advance to the next call")
        attack = tobin.called()

        server.restart()
        site = address(server, 2)
        assert site != address(server)
        until(lambda: discord.sockets)

        assert "Keep him talking." in ash.tap("Choose", test)
        ash.tap("Hot-headed")
        ash.tap("Boat hook")
        ash.tap("Roll Athletics")
        assert ash.taps == 4
        come_back(gm, wren, site)
        ascend.shows(wren, "#entries", "Keep him talking.")
        ascend.choose(wren, "Locks", "Patient")
        ascend.form(wren).get_by_label("Toward").select_option(label="Get in")
        ascend.roll(wren, "0 9")
        ash.reads("Get in is won")
        ash.slash("narrate", text="We are in.")
        ascend.shows(wren, "#entries", "We are in.")

        assert "% to succeed" in tobin.tap("Choose", attack)
        tobin.tap("Target: Ogre")
        tobin.tap("Attack (buy")
        tobin.tap("Settle")
        assert tobin.taps == 4
        come_back(prime, mara, site)
        prime.line("adjust Tobin --hex top", "adjust Ogre --hex top", "act Ogre mastery --on Tobin")
        tobin.tap("Choose", tobin.called())
        tobin.tap("Allow it")
        prime.line("settle", "yield Ogre", "yield Imp", "end")
        tobin.reads("The challenge ends.")
        assert tobin.slash("browser").startswith(f"<{site}/join/")

        for each in (ash, tobin):
            each.slash("recap")
            assert SECRET not in repr([each.posted(), each.posted(each.who["id"]), each.seen])
        assert "under the step" not in repr(ash.posted()) + wren.received
        assert SECRET not in wren.received + mara.received
        assert repr(ash.posted()).count("The rain has begun.") == 1
        for each in (gm, prime, wren, mara):
            each.page.close()
