"""Sending, editing and deleting messages, and what Discord's refusals mean."""

import asyncio
import hashlib
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from io import BytesIO

import aiohttp
import discord
from msgspec import Struct

from tenfold.discord.buttons import Row, view_of

PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    attach_files=True,
    pin_messages=True,
    read_message_history=True,
)
OUTAGES = (discord.HTTPException, aiohttp.ClientError, OSError)
"""Whatever a request can fail with. A timeout is an `OSError`."""
_REQUEST_SECONDS = 60
_UNKNOWN_CHANNEL, _UNKNOWN_MESSAGE, _TOO_OLD_TO_EDIT, _ARCHIVED = 10003, 10008, 30046, 50083
_REFUSED = "-# Discord refused this message. The table has it in the browser."
_LIMITED = "Discord is limiting the bot's messages. The channel will catch up."
_SILENT = "Discord is not answering. The channel will catch up."
PASSING = (_LIMITED, _SILENT)
"""The troubles that nobody has to mend."""


class Attachment(Struct, frozen=True):
    name: str
    data: bytes
    alt: str = ""


class Message(Struct, frozen=True):
    text: str
    rows: Sequence[Row] = ()
    files: Sequence[Attachment] | None = ()
    """None keeps those that an edited message has."""
    mentions: str = ""
    """The one user whom it may notify."""

    def uploads(self) -> list[discord.File]:
        return [
            discord.File(BytesIO(each.data), each.name, description=each.alt or None)
            for each in self.files or ()
        ]


class Place:
    """A channel, or someone's direct messages. discord.py waits out the rate limits."""

    def __init__(self, client: discord.Client, id: int) -> None:
        self.channel = client.get_partial_messageable(id)

    @classmethod
    async def of_user(cls, client: discord.Client, user: str) -> "Place":
        async with asyncio.timeout(_REQUEST_SECONDS):
            return cls(client, (await client.create_dm(discord.Object(int(user)))).id)

    async def send(self, message: Message, *identity: object) -> int:
        """For some minutes, Discord posts nothing more with the same `identity`."""
        nonce = hashlib.blake2b(repr((self.channel.id, identity)).encode(), digest_size=12)
        try:
            return await self._send(message, nonce.hexdigest())
        except discord.HTTPException as refusal:
            if refusal.status not in (400, 413):
                raise
            # A server's own filter, say. Trying again would hold up the channel for ever.
            return await self._send(Message(_REFUSED, message.rows), nonce.hexdigest())

    async def _send(self, message: Message, nonce: str) -> int:
        users = [discord.Object(int(message.mentions))] if message.mentions else []
        async with asyncio.timeout(_REQUEST_SECONDS):
            sent = await self.channel.send(
                message.text,
                view=view_of(message.rows),
                files=message.uploads(),
                nonce=nonce,
                allowed_mentions=discord.AllowedMentions(
                    everyone=False, users=users, roles=False, replied_user=False
                ),
                suppress_embeds=True,
            )
        return sent.id

    async def edit(self, id: int, message: Message) -> bool:
        """False if it has been deleted, or Discord will not have it changed so."""

        def editing() -> Awaitable[object]:
            return self.channel.get_partial_message(id).edit(
                content=message.text,
                view=view_of(message.rows),
                attachments=discord.utils.MISSING if message.files is None else message.uploads(),
            )

        try:
            await self._change(editing)
        except discord.HTTPException as refusal:
            if refusal.status == 400 or refusal.code in (_UNKNOWN_MESSAGE, _TOO_OLD_TO_EDIT):
                return False
            raise
        return True

    async def delete(self, id: int) -> None:
        with suppress(discord.NotFound):
            await self._change(self.channel.get_partial_message(id).delete)

    async def pin(self, id: int) -> None:
        await self._change(self.channel.get_partial_message(id).pin)

    async def _change(self, change: Callable[[], Awaitable[object]]) -> None:
        """Nothing can change in a thread that has been archived, until a message reopens it."""
        async with asyncio.timeout(_REQUEST_SECONDS):
            try:
                await change()
            except discord.HTTPException as refusal:
                if refusal.code != _ARCHIVED:
                    raise
                await self.channel.send("-# Catching up.", silent=True)
                await change()

    async def written_by(self, user: int, after: int, most: int) -> list[discord.Message]:
        """Among the `most` messages that follow another, the ordinary ones of one user."""
        async with asyncio.timeout(_REQUEST_SECONDS):
            return [
                each
                async for each in self.channel.history(limit=most, after=discord.Object(after))
                if each.author.id == user and each.type is discord.MessageType.default
            ]


def in_words(failure: Exception) -> str:
    """Why the channel cannot be written to, for its Game Master."""
    if isinstance(failure, discord.NotFound) and failure.code == _UNKNOWN_CHANNEL:
        return "The channel has been deleted. Link another with a new code."
    if isinstance(failure, discord.Forbidden):
        return (
            "The bot may not write in the channel. Allow it View Channel, Send Messages and "
            "Read Message History there, and it will catch up."
        )
    if isinstance(failure, discord.HTTPException) and failure.status == 429:
        return _LIMITED
    return _SILENT
