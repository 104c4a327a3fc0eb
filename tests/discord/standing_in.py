"""The whole service, logged in to the stand-in over loopback."""

from contextlib import AsyncExitStack, asynccontextmanager

import pytest

from tenfold.discord import service
from tenfold.live import channels
from tests.discord.club import BRISK, Seated, as_read, until
from tests.support.discord_stand_in import TOKEN, StandIn, controls, point_at, user

CHANNEL = "700000000000000001"
GIL, ANN = user("800000000000000001", "Gil"), user("800000000000000002", "Ann")


class Evening:
    def __init__(self, discord, hub, gm):
        self.discord, self.hub, self.gm = discord, hub, gm
        self._running = AsyncExitStack()

    async def start(self):
        await self._running.enter_async_context(service.running(TOKEN, self.hub, BRISK))
        await until(lambda: self.discord.sockets)

    async def stop(self):
        await self._running.aclose()
        await until(lambda: not self.discord.sockets)

    def messages(self, channel=CHANNEL):
        """Those that tell the story."""
        return [
            each
            for each in self.discord.posted(channel)
            if all(control["custom_id"].startswith("tf:reply") for control in controls(each))
        ]

    def story(self, channel=CHANNEL):
        return as_read("\n".join(each["content"] for each in self.messages(channel)))

    async def told(self, words, channel=CHANNEL):
        await until(lambda: words in self.story(channel))

    def boards(self, channel=CHANNEL):
        posted = self.discord.posted(channel)
        return [m for m in posted if any(each["label"] == "Join" for each in controls(m))]

    async def says(self, who, name, channel=CHANNEL, **options):
        return as_read((await self.discord.command(who, channel, name, **options)).reply["content"])

    async def seat(self, who, takes):
        guest = await self.gm.invite(who["username"], takes)
        await self.says(who, "link", code=await guest.code())
        return guest

    async def trouble(self, words):
        while True:
            record = await channels.record_of(self.hub, self.gm.table_id)
            trouble = channels.Progress.of(record).trouble
            if words in trouble if words else not trouble:
                return


@asynccontextmanager
async def standing_in():
    async with StandIn().running() as discord:
        with pytest.MonkeyPatch.context() as patch:
            point_at(discord.url, patch.setattr)
            yield discord


@asynccontextmanager
async def evening_of(hub, scene):
    async with standing_in() as discord:
        evening = Evening(discord, hub, await Seated.at_new_table(hub, scene))
        try:
            await evening.start()
            await evening.says(GIL, "link", code=await evening.gm.code())
            await until(lambda: any(each["pinned"] for each in evening.boards()))
            yield evening
        finally:
            await evening.stop()
