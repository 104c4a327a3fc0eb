"""A whole scene of each game, with a restart of the server in the middle."""

import pytest
from selenium.webdriver.common.keys import Keys

from tests.other_browsers.windows import Window
from tests.support.client import Client, fighter

FORD = {
    "game": "rev03",
    "party": "wardens",
    "cast": [
        fighter("Mara", "wardens", influences=6, will=20),
        fighter("Ogre", "raiders", influences=1, endurance=4),
    ],
}
GATE = {
    "game": "ascend",
    "cast": [{"name": "Wren", "skills": {"Locks": 3}, "traits": {"Patient": 2}}],
    "conflicts": [{"name": "Open the gate", "goal": 4, "limit": 3}],
}


@pytest.fixture
def group(driver, server):
    """Seats a Game Master at a desk and a player in a narrow window."""
    windows = []

    def seat(scene, character):
        host = Client.open_table(server, scene)
        host.play("option player_dice on")
        invitation = host.ok("GET", "/invitation")["play"]
        windows.append(gm := Window(driver, host.ok("POST", "/seats/gm/handover")["url"], 1280))
        gm.tap("Take the seat")
        gm.sit_down()
        # Another name for the same server keeps the two seats' cookies apart.
        windows.append(ann := Window(driver, invitation.replace("127.0.0.1", "localhost"), 500))
        ann.type("#join [name=name]", "Ann" + Keys.ENTER)
        ann.sit_down()
        ann.tap(f"Play {character}")
        ann.shows("#voice-choice option:checked", f"As {character}")
        return gm, ann

    yield seat
    faults = [each.run("return window.faults") for each in windows]
    for each in windows:
        each.close()
    assert not any(faults)


def restart(server, *windows):
    """Firefox delays a socket after failed ones, so none may be tried while the server is down."""
    server.stop()
    for each in windows:
        each.connection_is("lost")
        each.until(lambda each=each: each.run("return window.probes") >= 3, "probes")
        assert each.run("return window.sockets") == 0
    server.start()
    for each in windows:
        each.connection_is("live")


def test_a_rev03_fight(group, server):
    gm, ann = group(FORD, "Mara")

    def strike():
        gm.tap("Advance to the next call")
        ann.tap("Buy", ".way")
        ann.tap("Settle", ".way")

    gm.tap("Begin a challenge")
    strike()
    gm.shows(".sides", "2/4 hits")
    restart(server, gm, ann)
    strike()
    gm.tap("End the challenge")
    ann.shows("#entries", "Ogre is out")
    ann.shows("#entries", "The challenge ends")


def test_an_ascend_conflict(group, server):
    gm, ann = group(GATE, "Wren")

    def pick_the_lock():
        for name in ("Locks", "Patient"):
            ann.tap(name, "#dock .chip")
        ann.choose("#dock [name=conflict]", "Open the gate")
        if not ann.run("return document.querySelector('#dock details[open]')"):
            ann.tap("With real dice", "summary")
        ann.type("#dock [name^=roll]", "12")
        ann.tap("Roll")

    pick_the_lock()
    gm.shows("#conflicts", "Successes 2 of 4")
    restart(server, gm, ann)
    gm.tap("Undo", answering="Ann's step")
    ann.shows("#conflicts", "Successes 0 of 4")
    gm.tap("Redo")
    ann.shows("#conflicts", "Successes 2 of 4")
    pick_the_lock()
    gm.shows("#entries", "Open the gate is won")
