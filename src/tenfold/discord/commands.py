"""`/tenfold`. Every answer is private: the channel hears of a move from the chronicle."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable
from typing import Any, TypeAlias

import discord
from discord import app_commands
from discord.app_commands import autocomplete, command, describe, rename

from tenfold.core.commands import Command, Note
from tenfold.core.names import fold
from tenfold.core.seat import Seat
from tenfold.core.talk.commands import Chat, RollDice
from tenfold.core.text import listed, quoted
from tenfold.discord import reading, suggestions
from tenfold.discord.menus import Choices, Reply
from tenfold.discord.sending import PERMISSIONS
from tenfold.discord.text import Line, Markup
from tenfold.discord.visit import Visit
from tenfold.live import channels, seats
from tenfold.live.access import SeatAccess
from tenfold.live.address import join_link
from tenfold.table.table import Table

Interaction: TypeAlias = discord.Interaction[Any]
_ONLY_NEARBY = (
    "This server is not on the internet, so the link works only where the server is. "
    "Its host can change that with tenfold serve --share."
)


@app_commands.guild_only()
class Tenfold(app_commands.Group, name="tenfold", description="Play at this channel's table."):
    @command(description="Link this channel to a table, or yourself to your seat.")
    @describe(code="From Menu, then Discord, on the table's page")
    async def link(self, interaction: Interaction, code: str) -> None:
        visit = Visit(interaction)

        async def work() -> Reply:
            name = getattr(interaction.channel, "name", "") or ""
            access = await channels.redeem(
                visit.hub, code, visit.user, channel=visit.channel, name=name, moment=interaction.id
            )
            interaction.client.notice_links()
            title = access.room.table.state.title
            lines = [Line(f"This channel shows {title}. You are here as {access.seat.name}.")]
            if access.seat.is_gm and (missing := _missing(interaction)):
                lines.append(Line(f"The bot still needs {listed(missing)} here.", "strong"))
            return Reply.of(*lines, Line("Your choices are under /tenfold play.", "small"))

        await visit.answer(work)

    @command(description="Stop showing the table in this channel. For the Game Master.")
    async def unlink(self, interaction: Interaction) -> None:
        async def work(visit: Visit, access: SeatAccess) -> Reply:
            await channels.unlink(access)
            interaction.client.notice_links()
            return Reply.of(Line("This channel is unlinked. The table goes on in the browser."))

        await self._seated(interaction, work)

    @command(description="Take a seat at the table, and then take or make a character.")
    @describe(name="What the table calls you, if not your name here")
    async def join(self, interaction: Interaction, name: str = "") -> None:
        visit = Visit(interaction)
        await visit.answer(lambda: visit.join(name))

    @command(description="See what you may do now, with the odds.")
    @describe(choice="Go straight to one of your choices")
    @autocomplete(choice=suggestions.menus)
    async def play(self, interaction: Interaction, choice: str = "") -> None:
        def chosen(choices: Choices) -> Reply:
            for key, menu in choices.menus.items():
                if choice == key or fold(choice) in fold(menu.title):
                    return choices.page(key)
            return choices.listing(Line(f"You cannot choose {quoted(choice)} now."))

        async def work(visit: Visit, access: SeatAccess) -> Reply:
            return await (visit.choosing(access, chosen) if choice else visit.opening(access))

        await self._seated(interaction, work)

    @command(description="Show a character's sheet, to you alone.")
    @describe(character="By default, your own")
    @autocomplete(character=suggestions.characters)
    async def sheet(self, interaction: Interaction, character: str = "") -> None:
        await self._show(interaction, lambda t, seat: reading.sheet(t.current, seat, character))

    @command(description="Roll any dice, or with none named, open your character's roll.")
    @describe(dice="Such as 2d6+1", secret="Only you and the Game Master see it")
    async def roll(self, interaction: Interaction, dice: str = "", secret: bool = False) -> None:
        if dice:
            await self._send(interaction, RollDice(dice, secret))
        else:
            await self._seated(interaction, Visit.opening)

    @command(description="Narrate, or speak as a character. /me and /ooc work here too.")
    @describe(text="What happens, or what is said", voice="The character who speaks")
    @rename(voice="as")
    @autocomplete(voice=suggestions.voices)
    async def narrate(self, interaction: Interaction, text: str, voice: str = "") -> None:
        await self._send(interaction, Chat(text, voice or None), text)

    @command(description="Pass a private note. The Game Master can read it too.")
    @describe(to="A player, or a character's player", text="The note")
    @autocomplete(to=suggestions.readers)
    async def whisper(self, interaction: Interaction, to: str, text: str) -> None:
        await self._send(interaction, Note(text, (to,)), text)

    @command(description="Explain a roll: its arithmetic, and the rules that decided it.")
    @describe(roll="By default, the latest")
    @autocomplete(roll=suggestions.rolls)
    async def why(self, interaction: Interaction, roll: str = "") -> None:
        await self._show(interaction, lambda table, seat: reading.explanation(table, seat, roll))

    @command(description="Type any line, as at the terminal. With none, list them.")
    @describe(text="Such as: undo")
    @autocomplete(text=suggestions.lines)
    async def line(self, interaction: Interaction, text: str = "") -> None:
        if text:
            await self._send(interaction, text, text)
        else:
            await self._show(
                interaction, lambda table, _: (Line(v.usage) for v in table.game.verbs)
            )

    @command(description="Read what happened lately, with what was for you alone.")
    async def recap(self, interaction: Interaction) -> None:
        await self._show(interaction, lambda table, seat: reading.recap(table.current, seat))

    @command(description="Get a private link that opens your seat in a browser.")
    async def browser(self, interaction: Interaction) -> None:
        async def work(visit: Visit, access: SeatAccess) -> Reply:
            (address := visit.hub.config.address).must_be_reachable()
            code = await seats.hand_over(access, access.seat.id, keep=True)
            link = join_link(address.site, access.room.id, code)
            return Reply.of(
                Markup(f"<{link}>"),
                Line(
                    "Whoever opens this link has your seat, so keep it to yourself. It works once."
                ),
                *([] if address.public else [Line(_ONLY_NEARBY, "small")]),
            )

        await self._seated(interaction, work)

    async def _seated(
        self,
        interaction: Interaction,
        work: Callable[[Visit, SeatAccess], Awaitable[Reply]],
        typed: str = "",
    ) -> None:
        visit = Visit(interaction)

        async def seated() -> Reply:
            return await work(visit, await visit.access())

        await visit.answer(seated, typed)

    async def _send(self, interaction: Interaction, order: Command | str, typed: str = "") -> None:
        await self._seated(interaction, lambda visit, access: visit.play(access, order), typed)

    async def _show(
        self, interaction: Interaction, read: Callable[[Table[Any], Seat], Iterable[Line]]
    ) -> None:
        async def work(visit: Visit, access: SeatAccess) -> Reply:
            table, seat = access.room.table, access.seat
            return await asyncio.to_thread(lambda: Reply.of(*read(table, seat)))

        await self._seated(interaction, work)


def _missing(interaction: Interaction) -> list[str]:
    """The permissions that the bot lacks in a channel, as Discord's settings name them."""
    lacking = discord.Permissions(PERMISSIONS.value & ~interaction.app_permissions.value)
    in_thread = isinstance(interaction.channel, discord.Thread)
    lacking.update(**{"send_messages" if in_thread else "send_messages_in_threads": False})
    names = (name.replace("read_messages", "view_channel") for name, lacks in lacking if lacks)
    return [name.replace("_", " ").title() for name in names]
