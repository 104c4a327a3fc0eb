"""`tenfold serve --discord` as a process, with the panel and the routes that link a channel."""

import asyncio
import subprocess
import sys

from selectolax.lexbor import LexborHTMLParser

from tenfold.discord.sending import PERMISSIONS
from tests.discord.club import until
from tests.discord.standing_in import ANN, CHANNEL, GIL
from tests.support.client import Client
from tests.support.discord_server import DiscordServer
from tests.support.discord_stand_in import TOKEN, StandIn, controls
from tests.support.server import until as until_true


def test_a_link_outlives_a_restart_at_another_address_and_is_in_no_export(tmp_path):
    database, thread = tmp_path / "tenfold.db", asyncio.to_thread

    def panel(seat):
        return LexborHTMLParser(seat.fetch(f"/t/{seat.table_id}/panels/discord").text)

    async def story():
        async with StandIn().running() as discord:
            with DiscordServer(database, discord) as server:
                gm = Client.open_table(server)
                await until(lambda: discord.sockets)
                await thread(until_true, lambda: gm.ok("GET", "/discord")["bot"])
                page = panel(gm)
                assert f"permissions={PERMISSIONS.value}" in page.css_first("a").attributes["href"]
                code = page.css_first("#discord-code").attributes["value"]
                await discord.command(GIL, CHANNEL, "link", code=code)
                ann = gm.invite("Ann", takes="Mara")
                await discord.command(ANN, CHANNEL, "link", code=ann.ok("GET", "/discord")["code"])
                assert "#table" in panel(ann).text()
                assert gm.invite().send("GET", "/discord").status_code == 403
                for path in ("/discord", "/seats/gm/discord"):
                    assert ann.send("DELETE", path).status_code == 403
                assert ann.send("PUT", "/discord", json={"open": False}).status_code == 403
                await until(lambda: discord.posted(CHANNEL))
                assert await thread(server.stop) == 0
                assert TOKEN not in server.log

            flags = ("--public-url=https://elsewhere.example",)
            second = DiscordServer(database, discord, *flags, signal_ms=10)
            with second as server:
                gm = gm.at(server)
                await until(lambda: discord.sockets)
                gm.play("begin", "adjust Mara --hex top")
                (call,) = await until(
                    lambda: [m for m in discord.posted(CHANNEL) if ANN["id"] in m["content"]]
                )
                assert call["allowed_mentions"] == {"parse": [], "users": [int(ANN["id"])]}
                assert (
                    "Mara attacks"
                    in (await discord.tap(ANN, call, *controls(call))).reply["content"]
                )
                link = (await discord.command(ANN, CHANNEL, "browser")).reply["content"]
                assert link.startswith("<https://elsewhere.example/join/")
                exported = gm.send("GET", "/export").text
                assert "Mara" in exported
                assert not any(id in exported for id in (CHANNEL, ANN["id"], GIL["id"]))

                gm.ok("DELETE", f"/seats/{ann.seat}/discord")
                assert "no seat" in (await discord.command(ANN, CHANNEL, "play")).reply["content"]
                assert not gm.ok("PUT", "/discord", json={"open": False})["open"]
                gm.ok("DELETE", "/discord")
                assert not gm.ok("GET", "/discord")["linked"]

    asyncio.run(asyncio.wait_for(story(), 120))


def test_it_does_not_start_without_a_token(monkeypatch):
    monkeypatch.delenv("TENFOLD_DISCORD_TOKEN", raising=False)
    command = [sys.executable, "-m", "tenfold", "serve", "--discord", "--port=0"]
    done = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert done.returncode
    assert "needs the bot's token in TENFOLD_DISCORD_TOKEN" in done.stderr
