"""Keeping one channel in step with its table. Nothing at the table ever waits for it."""

import asyncio
import logging
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress

import discord
from msgspec import Struct

from tenfold.core.refusal import Refusal
from tenfold.core.seat import GAME_MASTER
from tenfold.discord import sending
from tenfold.discord.board import Board
from tenfold.discord.feed import Feed
from tenfold.discord.ledger import Ledger
from tenfold.discord.mentions import Mentions
from tenfold.discord.sending import OUTAGES, Message, Place
from tenfold.discord.text import Line, one_message
from tenfold.live.channels import Link
from tenfold.live.hub import Hub
from tenfold.live.room import Room
from tenfold.live.roster import seat_key
from tenfold.live.signals.waits import Kind
from tenfold.store.channels import Channels
from tenfold.table.log import VersionConflict

log = logging.getLogger("tenfold")


class Timing(Struct, frozen=True):
    """In seconds."""

    quiet: float = 0.8
    """A burst ends when the table has been still for this long."""
    burst: float = 3
    """The longest that an entry waits for its burst to end."""
    turn: float = 0.1
    """The least between two channels' turns. With many busy tables their bursts grow, so the bot
    stays under Discord's 50 requests a second and leaves the processor to play."""
    board: float = 4
    """The least between two edits of a board."""
    retry: float = 2
    """The first wait after a failure. It doubles, up to 32 times as long."""
    poll: float = 3
    """Between looks for links that other servers have changed, and between stamps of the lease."""
    lease: float = 15


async def is_set_within(event: asyncio.Event, seconds: float | None) -> bool:
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            await event.wait()
    return event.is_set()


class Turns:
    """What a bot's relays share."""

    def __init__(self, timing: Timing) -> None:
        self.timing = timing
        self.painter = ThreadPoolExecutor(1)
        """One thread draws every board, so that play never has to share with many."""
        self._next = 0.0

    async def wait(self) -> None:
        now = time.monotonic()
        due = max(now, self._next)
        self._next = due + self.timing.turn
        await asyncio.sleep(due - now)


class Relay:
    def __init__(self, client: discord.Client, hub: Hub, table_id: str, turns: Turns) -> None:
        self._mentions = Mentions(client)
        self._client = client
        self._hub = hub
        self._table_id = table_id
        self._timing = turns.timing
        self._turns = turns
        self._channels = Channels(hub.store.database)
        self._changed = asyncio.Event()
        self._relinked = asyncio.Event()
        self._link: Link | None = None
        self._failures = 0

    def _mention(self, seat_id: str, kind: Kind, moment: float) -> None:
        self._mentions.add(seat_id, kind, moment)
        self._changed.set()

    def follow(self, link: Link) -> None:
        """Take note of the link as it is stored now."""
        if link != self._link:
            self._link = link
            self._relinked.set()
            self._changed.set()

    async def run(self) -> None:
        """After any failure it starts again from what is stored."""
        while True:
            self._relinked.clear()
            try:
                await self._keep_current(await self._hub.room(self._table_id))
                continue
            except (VersionConflict, *OUTAGES):
                pass
            except Refusal as refusal:
                log.warning("Table %s: Discord has to wait. %s", self._table_id, refusal.message)
            except Exception:
                log.exception("Table %s: its Discord channel met a fault.", self._table_id)
            await is_set_within(self._relinked, self._timing.retry * 2 ** min(self._failures, 5))
            self._failures += 1

    async def _keep_current(self, room: Room) -> None:
        """Until the room closes or the link changes."""
        rollbacks = room.rollbacks
        record = await asyncio.to_thread(self._channels.of_table, room.id)
        if not record.channel:
            raise VersionConflict
        ledger = Ledger(self._channels, record)
        feed, board = (
            Feed(self._client, room, ledger),
            Board(self._client, ledger, self._turns.painter),
        )
        await feed.resume()
        with ExitStack() as following:
            room.listeners[self._changed.set] = ""
            following.callback(room.listeners.pop, self._changed.set)
            following.enter_context(room.signals.mentioning(self._mention))
            for member in ledger.link.seated(room.roster):
                if (seat := room.seat_for(seat_key(member.seat))) and not seat.is_gm:
                    following.enter_context(room.presence.connected(seat, room.roster))
            board_due = 0.0
            while not (room.gone or self._relinked.is_set()) and room.rollbacks == rollbacks:
                await self._turns.wait()
                self._changed.clear()
                shows = board.version != room.table.version and time.monotonic() >= board_due
                await self._catch_up(room, ledger, feed, board, shows)
                self._failures = 0
                if shows:
                    board_due = time.monotonic() + self._timing.board
                await self._wait(None if board.version == room.table.version else board_due)

    async def _catch_up(
        self, room: Room, ledger: Ledger, feed: Feed, board: Board, shows: bool
    ) -> None:
        await feed.plan()
        try:
            await feed.tell_channel()
            await self._mentions.send(room, ledger.link)
            if shows:
                await board.show(room.table.current)
        except OUTAGES as failure:
            await self._report(room, ledger, sending.in_words(failure))
            if isinstance(failure, discord.Forbidden | discord.NotFound):
                await feed.tell_users()  # those do not need the channel
            raise
        await feed.tell_users()
        await self._report(room, ledger, board.trouble)

    async def _wait(self, deadline: float | None) -> None:
        """For a change, and then for the end of its burst."""
        if not await is_set_within(self._changed, deadline and deadline - time.monotonic()):
            return
        ends = time.monotonic() + self._timing.burst
        while (left := ends - time.monotonic()) > 0:
            self._changed.clear()
            if not await is_set_within(self._changed, min(left, self._timing.quiet)):
                return

    async def _report(self, room: Room, ledger: Ledger, trouble: str) -> None:
        """Once: in the log, on the page, and to the Game Master's user if it needs mending."""
        if trouble == ledger.progress.trouble:
            return
        await ledger.save(trouble=trouble)
        if not trouble:
            log.info("Table %s: its Discord channel is current again.", room.id)
            return
        log.warning("Table %s: %s", room.id, trouble)
        users = [each.user for each in ledger.link.members if each.seat == GAME_MASTER.id]
        if users and trouble not in sending.PASSING:
            text = one_message([Line(room.table.state.title, "small"), Line(trouble)], "…")
            with suppress(*OUTAGES):
                place = await Place.of_user(self._client, users[0])
                await place.send(Message(text), room.id, trouble)
