"""The client that Discord talks to, and the relays that it keeps running."""

import asyncio
import logging
from contextlib import suppress
from typing import Any

import discord

from tenfold.core.refusal import Unavailable
from tenfold.discord import taps
from tenfold.discord.commands import Tenfold
from tenfold.discord.relay import Relay, Timing, Turns, is_set_within
from tenfold.discord.sending import PERMISSIONS
from tenfold.live.channels import Link
from tenfold.live.hub import Hub
from tenfold.store.channels import Channels

log = logging.getLogger("tenfold")

# Or discord.py warns at each start that it cannot join voice channels.
discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


class Bot(discord.Client):
    def __init__(self, hub: Hub, timing: Timing) -> None:
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
        )
        self.hub = hub
        self.tree = discord.app_commands.CommandTree(self)
        self._timing = timing
        self._links_changed = asyncio.Event()
        self._relays: dict[str, tuple[Relay, asyncio.Task[None]]] = {}
        self.tree.add_command(Tenfold())

    @property
    def invitation(self) -> str:
        """The link that adds the bot to a Discord server. Empty until it has logged in."""
        id = self.application_id
        return discord.utils.oauth_url(id, permissions=PERMISSIONS) if id else ""

    async def setup_hook(self) -> None:
        await self.tree.sync()

    async def on_interaction(self, interaction: discord.Interaction[Any]) -> None:
        await taps.handle(interaction)

    def notice_links(self) -> None:
        """A link has changed, so do not wait for the next look."""
        self._links_changed.set()

    async def relay(self) -> None:
        """Keep a relay running for each linked table, until cancelled."""
        turns = Turns(self._timing)
        try:
            while True:
                self._links_changed.clear()
                with suppress(Unavailable):  # the hub says so in the log
                    await self._match_links(turns)
                await is_set_within(self._links_changed, self._timing.poll)
        finally:
            tasks = [task for _, task in self._relays.values()]
            for task in tasks:
                task.cancel()
            turns.painter.shutdown(wait=False, cancel_futures=True)
            await asyncio.gather(*tasks, return_exceptions=True)

    async def _match_links(self, turns: Turns) -> None:
        records = await asyncio.to_thread(Channels(self.hub.store.database).linked)
        links = {record.table_id: Link.of(record) for record in records}
        for id in self._relays.keys() - links.keys():
            self._relays.pop(id)[1].cancel()
        for id, link in links.items():
            if id not in self._relays:
                relay = Relay(self, self.hub, id, turns)
                self._relays[id] = relay, asyncio.create_task(relay.run())
            self._relays[id][0].follow(link)
