"""The panel that links a Discord channel. The bot's own tests are in tests/discord."""

import msgspec
from playwright.sync_api import expect

from tenfold.live.channels import LEASE, Link, Member
from tenfold.store import Store
from tenfold.store.channels import Channels
from tenfold.store.leases import Lease
from tests.browser.people import PHONE


def test_the_game_master_gets_a_code_and_manages_the_link(server, group):
    (gm,) = group("the-night-gate", gm_device=PHONE)

    def panel():
        gm.page.reload()
        dialog = gm.live().open("Menu", "Discord")
        gm.check_accessibility()
        return dialog

    expect(panel()).to_contain_text("no Discord bot running")
    with Store.open(server.database) as store:
        (lease := Lease(store.database, LEASE)).hold(f"{server.url}/invite-the-bot")
        expect(panel().get_by_label("The code")).to_have_value(gm.api("GET", "/discord")["code"])

        link = Link("1", "the-gate", members=(Member("2", "gm", 1),))
        channels = Channels(store.database)
        channels.write_link(channels.of_table(gm.table_id), "1", msgspec.json.encode(link).decode())
        dialog = panel()
        expect(dialog).to_contain_text("#the-gate")
        with gm.page.expect_response("**/discord"):
            dialog.get_by_label("Anyone in the channel may join").uncheck()
        assert not gm.api("GET", "/discord")["open"]
        gm.tap("Disconnect Game Master")
        expect(dialog).not_to_contain_text("In Discord")
        gm.tap("Unlink the channel")
        expect(dialog).to_contain_text("add the bot to your Discord server")
        lease.release()
