"""Telling the chronicle: the public entries to a channel, and each seat's secrets to its user.

What must be posted is stored first, with the cursor, and only then sent. A stored post holds no
text, so it always goes out as the chronicle reads now.
"""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

import discord
from msgspec.structs import replace

from tenfold.core.refusal import NotFound
from tenfold.core.seat import Seat
from tenfold.discord import story
from tenfold.discord.buttons import Tap
from tenfold.discord.ledger import Ledger
from tenfold.discord.sending import Attachment, Message, Place
from tenfold.discord.surface import surface_of
from tenfold.discord.text import Line, messages
from tenfold.live.room import Room
from tenfold.live.roster import SPECTATOR, seat_key
from tenfold.store.channels import Post
from tenfold.table.chronicle import Entry
from tenfold.table.preparation import pictures
from tenfold.table.version import TableVersion

PUBLIC = ""
"""The reader that is the channel. Every other is a user."""
_MOST_PICTURES = 4
_MOST_SEARCHED = 1_000
_TAKEN_BACK = "-# Taken back."


class Feed:
    def __init__(self, client: discord.Client, room: Room, ledger: Ledger) -> None:
        self._client = client
        self._room = room
        self._ledger = ledger
        self._channel = Place(client, int(ledger.link.channel))
        self._cursors = dict(ledger.progress.cursors)
        """Ahead of the stored ones, where there was nothing to post."""
        self._unsent: dict[tuple[str, int], Post] = {}
        self._may_have_sent = False

    async def resume(self) -> None:
        """Take up the posts that were left unsent, by this server or another."""
        unsent = await asyncio.to_thread(self._ledger.channels.unsent, self._room.id)
        self._unsent = {(post.reader, post.start): post for post in unsent}
        self._may_have_sent = any(post.reader == PUBLIC for post in unsent)

    async def plan(self) -> None:
        """Store what each reader is still to be told."""
        while True:
            posts, cursors, has_more = await asyncio.to_thread(self._next_posts)
            if posts:
                await self._ledger.save(posts, cursors=cursors)
                self._unsent |= {(post.reader, post.start): post for post in posts}
            self._cursors = cursors
            if not has_more:
                return

    async def tell_channel(self) -> None:
        for post in self._unsent_to(PUBLIC):
            if self._may_have_sent and (strays := await self._strays()):
                post = replace(post, messages=(*post.messages, *strays))
            self._may_have_sent = False
            await self._send(post, self._channel)

    async def tell_users(self) -> None:
        """A secret that cannot be delivered stays in /tenfold recap, and goes nowhere else."""
        for user in {reader for reader, _ in self._unsent} - {PUBLIC}:
            others = tuple(each for each in self._ledger.progress.unreachable if each != user)
            try:
                place = await Place.of_user(self._client, user)
                for post in self._unsent_to(user):
                    await self._send(post, place)
            except discord.HTTPException as refusal:
                if refusal.status not in (400, 403, 404):
                    raise
                given_up = [replace(post, status="sent") for post in self._unsent_to(user)]
                await self._save(given_up, unreachable=(*others, user))
            else:
                await self._ledger.save(unreachable=others)

    def _unsent_to(self, reader: str) -> list[Post]:
        """What is withdrawn goes first, as those are the oldest."""
        return [self._unsent[key] for key in sorted(self._unsent) if key[0] == reader]

    async def _strays(self) -> list[int]:
        """Messages that Discord took, although its answer never came or was never stored."""
        assert self._client.user
        latest = max(self._ledger.progress.latest, self._ledger.link.moment)
        own = await self._channel.written_by(self._client.user.id, latest, _MOST_SEARCHED)
        return [message.id for message in own if _is_story(message)]

    async def _send(self, post: Post, place: Place) -> None:
        wanted = await asyncio.to_thread(self._messages, post)
        if post.messages and not wanted:
            wanted = [Message(_TAKEN_BACK)]  # it keeps the place, for a redo
        has_outgrown = post.status == "revised" and len(wanted) > len(post.messages)
        kept = [] if has_outgrown else list(post.messages[: len(wanted)])
        for id, message in zip(kept, wanted, strict=False):
            if not await place.edit(id, message):
                kept = []
                break
        for id in post.messages[len(kept) :]:
            await place.delete(id)
        if len(kept) < len(post.messages) and wanted == [Message(_TAKEN_BACK)]:
            wanted = wanted[: len(kept)]
        revision = self._room.table.current.last_revision if post.status == "revised" else 0
        for message in wanted[len(kept) :]:
            kept.append(await place.send(message, self._room.id, post, revision))
            if len(kept) < len(wanted):
                post, revision = replace(post, messages=tuple(kept), status="new"), 0
                await self._save([post])
        await self._save([replace(post, messages=tuple(kept), status="sent")])

    async def _save(self, posts: Sequence[Post], **changes: object) -> None:
        public = (id for post in posts if post.reader == PUBLIC for id in post.messages)
        await self._ledger.save(
            posts, latest=max([self._ledger.progress.latest, *public]), **changes
        )
        for post in posts:
            self._unsent[post.reader, post.start] = post
            if post.status == "sent":
                del self._unsent[post.reader, post.start]

    # The methods from here on read the database, so they run on a thread.

    def _readers(self) -> dict[str, tuple[Seat, int]]:
        """Each one's seat, and the version after which it is told."""
        link, room = self._ledger.link, self._room
        return {PUBLIC: (SPECTATOR, link.since)} | {
            member.user: (seat, member.since)
            for member in link.members
            if (seat := room.seat_for(seat_key(member.seat)))
        }

    def _next_posts(self) -> tuple[list[Post], dict[str, int], bool]:
        posts: list[Post] = []
        cursors, has_more = {}, False
        for reader, (seat, since) in self._readers().items():
            cursors[reader] = cursor = max(since, self._cursors.get(reader, 0))
            current = self._room.table.current
            if cursor == current.version or (reader != PUBLIC and _has_no_secret(current, cursor)):
                cursors[reader] = current.version
                continue
            news = self._room.table.since(cursor, seat)
            if revised := [version for version in news.revised if version > since]:
                posts += self._revised(reader, revised, _for(seat, news.replacements))
            posts += [Post(reader, *span) for span in story.bursts(_for(seat, news.entries))]
            cursors[reader], has_more = news.upto, has_more or news.more
        return posts, cursors, has_more

    def _revised(self, reader: str, versions: list[int], now: list[Entry]) -> list[Post]:
        stored = self._ledger.channels.posts_from(self._room.id, reader, versions[0])
        touched = [p for p in stored if any(p.start <= each <= p.upto for each in versions)]
        # A step that was undone before it could be posted may since have been redone.
        untold = {entry.version for entry in story.standing(now)}.intersection(versions)
        untold -= {version for post in touched for version in range(post.start, post.upto + 1)}
        return [
            *(replace(p, status="revised") if p.status == "sent" else p for p in touched),
            *(Post(reader, version, version) for version in sorted(untold)),
        ]

    def _messages(self, post: Post) -> list[Message]:
        table = self._room.table
        if not (reader := self._readers().get(post.reader)):
            return []
        seat = reader[0]
        rows = table.log.rows(post.start - 1, min(post.upto, table.version))
        if not (entries := story.standing(_for(seat, table.told(rows, seat)))):
            return []
        heading = (
            []
            if post.reader == PUBLIC
            else [Line(f"For you alone, at {table.state.title}", "small")]
        )
        *earlier, last = messages([*heading, *story.lines(entries)])
        surface = surface_of(table.current, seat)
        labels = [label for each in entries if (label := surface.reply_to(each))]
        rows_of_buttons = [[Tap("reply", self._room.id).button(label)] for label in labels[-1:]]
        return [*map(Message, earlier), Message(last, rows_of_buttons, self._files(entries, seat))]

    def _files(self, entries: list[Entry], seat: Seat) -> list[Attachment]:
        files: list[Attachment] = []
        for entry in [each for each in entries if each.picture][:_MOST_PICTURES]:
            with suppress(NotFound):
                data = pictures.fetched(self._room.table, entry.picture, seat)
                kind = "webp" if data.startswith(b"RIFF") else "jpg"
                files.append(Attachment(f"picture-{len(files) + 1}.{kind}", data, entry.title))
        return files


def _for(seat: Seat, entries: list[Entry]) -> list[Entry]:
    """The channel has all that is public. A user is sent the secrets that others made.

    The Game Master hears every secret, and so is sent only what people wrote.
    """
    if seat.role == "spectator":
        return entries
    secrets = [entry for entry in entries if entry.secret and not entry.own]
    return [e for e in secrets if e.kind == "note" and not e.markdown] if seat.is_gm else secrets


def _has_no_secret(current: TableVersion[Any], after: int) -> bool:
    """Whether the steps in memory show that nothing since a version was secret or revised."""
    count = current.version - after
    if not 0 < count <= len(current.recent) or current.last_revision > after:
        return False
    return all(event.audience is None for step in current.recent[-count:] for event in step.events)


def _is_story(message: discord.Message) -> bool:
    """The board and a mention each have a button of their own kind."""
    buttons = (each for row in message.components for each in getattr(row, "children", ()))
    taps = (Tap.read(button.custom_id or "") for button in buttons)
    return all(tap and tap.verb == "reply" for tap in taps)
