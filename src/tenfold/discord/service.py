"""Running the bot beside a server. Whatever happens to it, the tables play on."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

import discord

from tenfold.core.refusal import Unavailable
from tenfold.discord.bot import Bot
from tenfold.discord.relay import Timing
from tenfold.discord.sending import OUTAGES
from tenfold.live import channels
from tenfold.live.hub import Hub
from tenfold.store.leases import Lease

log = logging.getLogger("tenfold")

_LONGEST_WAIT = 300
"""Between logins. Discord resets a token that has had 1,000 in a day."""
_BAD_TOKEN = (
    "Discord refused the token in TENFOLD_DISCORD_TOKEN, so the bot is off. The tables play on. "
    "Reset the token on the Bot page of Discord's developer portal, and start Tenfold again."
)


class Service:
    """Of the servers that share a database, the one that holds the lease runs the bot."""

    def __init__(self, token: str, hub: Hub, timing: Timing) -> None:
        self._token = token
        self._hub = hub
        self._timing = timing
        self._lease = Lease(hub.store.database, channels.LEASE, timing.lease)
        self._invitation = ""

    async def run(self) -> None:
        try:
            while not await self._take_a_turn():
                log.warning("The Discord bot has stopped here, as it could not keep its lease.")
        finally:
            with suppress(Unavailable):
                await asyncio.to_thread(self._lease.release)

    async def _take_a_turn(self) -> bool:
        """Wait for the lease, and run the bot while it lasts. True if the bot can never run."""
        if not await self._hold():
            log.info("Another server has the Discord bot. This one takes over if that one stops.")
            while not await self._hold():
                await asyncio.sleep(self._timing.poll)
        online = asyncio.create_task(self._stay_online())
        try:
            # Well before another server would take over, this one has stopped.
            async with asyncio.timeout(patience := self._timing.lease * 2 / 3) as deadline:
                while not (await asyncio.wait([online], timeout=self._timing.poll))[0]:
                    asked = asyncio.get_running_loop().time()
                    if await self._hold():
                        deadline.reschedule(asked + patience)
        except TimeoutError:
            return False
        finally:
            online.cancel()
            await asyncio.wait([online])
        return True

    async def _hold(self) -> bool:
        with suppress(Unavailable):
            return await asyncio.to_thread(self._lease.hold, self._invitation)
        return False

    async def _stay_online(self) -> None:
        wait = self._timing.retry
        while True:
            try:
                await self._connect()
            except discord.LoginFailure:
                log.error(_BAD_TOKEN)
                return
            except (*OUTAGES, discord.DiscordException) as failure:
                log.warning("Discord cannot be reached (%s). Trying again.", type(failure).__name__)
            except Exception:
                log.exception("The Discord bot met a fault. Trying again.")
            await asyncio.sleep(wait)
            wait = min(2 * wait, _LONGEST_WAIT)

    async def _connect(self) -> None:
        """discord.py reconnects by itself, so this ends only when that has failed for good."""
        async with Bot(self._hub, self._timing) as bot:
            await bot.login(self._token)
            self._invitation = bot.invitation
            log.info("The Discord bot is on. To add it to a server, open %s", bot.invitation)
            relaying = asyncio.create_task(bot.relay())
            try:
                await bot.connect()
            finally:
                relaying.cancel()
                await asyncio.wait([relaying])


@asynccontextmanager
async def running(token: str, hub: Hub, timing: Timing | None = None) -> AsyncIterator[None]:
    # Its own warnings are of reconnecting and of rate limits, which it deals with.
    logging.getLogger("discord").setLevel(logging.ERROR)
    service = asyncio.create_task(Service(token, hub, timing or Timing()).run())
    try:
        yield
    finally:
        service.cancel()
        await asyncio.wait([service])
