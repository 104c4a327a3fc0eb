"""One interaction: whose it is, acknowledging it, and answering it in private."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any, TypeVar

import discord

from tenfold.core.commands import Command
from tenfold.core.refusal import Forbidden, NotFound, Refusal
from tenfold.discord import story
from tenfold.discord.buttons import Tap, view_of
from tenfold.discord.menus import Choices, Reply
from tenfold.discord.newcomers import Take
from tenfold.discord.sending import OUTAGES
from tenfold.discord.text import Line
from tenfold.live import channels, moves, seats
from tenfold.live.access import SeatAccess
from tenfold.live.channels import Link, Progress
from tenfold.live.hub import Hub
from tenfold.live.room import Room
from tenfold.store.channels import ChannelRecord, Channels

T = TypeVar("T")
log = logging.getLogger("tenfold")

_NOT_LINKED = (
    "This channel shows no table. Its Game Master can open one in a browser, choose Menu and "
    "then Discord, and type the code here with /tenfold link."
)
_FIRST_STEPS = (
    "The table cannot read this channel's chat, so speak to it with /tenfold narrate. "
    "/tenfold browser opens your seat in a browser."
)
_NO_DMS = (
    "Something was for you alone, and the bot could not send you a direct message. "
    "Read it with /tenfold recap."
)


class Visit:
    def __init__(self, interaction: discord.Interaction[Any], table_id: str = "") -> None:
        """A button names its table, since it may be in a direct message. A command does not."""
        self.hub: Hub = interaction.client.hub
        self.interaction = interaction
        self.user = str(interaction.user.id)
        self.channel = str(interaction.channel_id)
        self.record = ChannelRecord(table_id)
        self.key = f"discord-{interaction.id}"
        """With it, an interaction that is delivered twice counts once."""

    @property
    def link(self) -> Link:
        return Link.of(self.record)

    async def room(self) -> Room:
        stored, id = Channels(self.hub.store.database), self.record.table_id
        found = await asyncio.to_thread(
            stored.of_table if id else stored.of_channel, id or self.channel
        )
        if not (found and found.channel):
            raise NotFound(_NOT_LINKED)
        self.record = found
        return await self.hub.room(found.table_id)

    async def seat_id(self, room: Room) -> str:
        await room.sync()
        has_seat = self.link.seat_of(self.user, room.roster)
        if not has_seat and await channels.take_back(self.hub, room, self.user):
            self.interaction.client.notice_links()
            await self.room()
        return self.link.seat_of(self.user, room.roster)

    async def access(self) -> SeatAccess:
        room = await self.room()
        if not (seat := await self.seat_id(room)):
            raise Forbidden("You have no seat at this table. Take one with /tenfold join.")
        access = SeatAccess.of_seat(self.hub, room, seat)
        access.spend()
        return access

    async def choosing(self, access: SeatAccess, look: Callable[[Choices], T]) -> T:
        """Views and odds take a while with a large cast, so they are worked out on a thread."""
        context = access.context()
        return await asyncio.to_thread(lambda: look(Choices(context)))

    async def opening(self, access: SeatAccess, *before: Line) -> Reply:
        missed = [Line(_NO_DMS, "small")] * (self.user in Progress.of(self.record).unreachable)
        return await self.choosing(access, lambda choices: choices.opening(*before, *missed))

    async def play(self, access: SeatAccess, order: Command | str, prompt: str = "") -> Reply:
        table = access.room.table
        if isinstance(order, Take):
            await seats.assign(access, order.character, access.seat.id)
            name = table.state.by_id(order.character).name
            return await self.opening(access, Line(f"You play {name}."))
        if isinstance(order, str):
            await moves.play_line(access, order, self.key)
        else:
            await moves.play(access, order, self.key, prompt)
        return await self.outcome(access) or await self.opening(access)

    async def outcome(self, access: SeatAccess) -> Reply | None:
        """What this visit's move brought about, if it was made, and what the seat may do next."""
        table, seat = access.room.table, access.seat

        def told(choices: Choices) -> Reply | None:
            if not (row := table.log.row_with_key(seat.id, self.key)):
                return None
            return choices.opening(*story.lines(table.told([row], seat)), at_once=False)

        return await self.choosing(access, told)

    async def answer(self, work: Callable[[], Awaitable[Reply]], typed: str = "") -> None:
        """Acknowledge first: Discord allows 3 s, and takes only one of two deliveries.

        What was `typed` is given back with a refusal, so that it is not lost.
        """
        interaction = self.interaction
        # A private message is changed in place. Nothing else ever is, so no answer can be public.
        in_place = bool(interaction.message and interaction.message.flags.ephemeral)
        try:
            await interaction.response.defer(ephemeral=True, thinking=not in_place)
        except OUTAGES:
            return  # answered already, or too late: its sender is told that nothing was done
        try:
            reply = await work()
        except Refusal as refusal:
            reply = await self._refused(refusal, typed)
        except Exception:
            log.exception("A Discord interaction failed.")
            reply = Reply.of(Line("Tenfold has a fault. The server's log has more."))
        with suppress(*OUTAGES):
            first, *rest = reply.messages
            await interaction.edit_original_response(content=first, view=view_of(reply.rows))
            for text in rest:
                await interaction.followup.send(text, ephemeral=True)

    async def _refused(self, refusal: Refusal, typed: str) -> Reply:
        """A tap that is refused leads back to the seat's choices, if it has any."""
        why = Line(refusal.message, "strong")
        if typed:
            back = [[Tap("open", self.record.table_id).button("Your choices")]]
            lines = why, Line("You wrote:", "small"), Line(typed, "quote")
            return Reply.of(*lines, rows=back if self.record.channel else ())
        if self.interaction.message:
            with suppress(Refusal):
                return await self.opening(await self.access(), why)
        return Reply.of(why)

    async def join(self, name: str = "") -> Reply:
        room = await self.room()
        if await self.seat_id(room):
            access = await self.access()
            return await self.opening(access, Line(f"You are here as {access.seat.name}."))
        if self.channel != self.link.channel:
            raise NotFound(_NOT_LINKED)
        name = name or self.interaction.user.display_name
        if seat := channels.namesake(room.roster, name):
            return Reply.of(
                Line(
                    f"Someone called {seat.name} has a seat here. If that is you, ask for it back."
                ),
                Line("If not, type /tenfold join and give it another name.", "small"),
                rows=[[Tap("back", room.id, target=seat.id).button("That is me", primary=True)]],
            )
        access = await channels.join(self.hub, room, self.link, self.user, name)
        self.interaction.client.notice_links()
        welcome = Line(f"Welcome, {access.seat.name}."), Line(_FIRST_STEPS, "small")
        return await self.opening(access, *welcome)

    async def ask_back(self, seat_id: str) -> Reply:
        room = await self.room()
        if await self.seat_id(room):
            return await self.join()
        number = await channels.ask_back(self.hub, room, self.user, seat_id)
        return Reply.of(
            Line(f"Your number is {number}.", "strong"),
            Line("Tell it to the Game Master, who can let you in from the table's page."),
            rows=[
                [Tap("back", room.id, target=seat_id).button("I have been let in", primary=True)]
            ],
        )
