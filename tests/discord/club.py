"""A table with its Game Master outside Discord, and the bot running against simcord."""

import asyncio
import re
from contextlib import asynccontextmanager

import discord
import simcord

from tenfold import parse_scene
from tenfold.discord.bot import Bot
from tenfold.discord.relay import Timing
from tenfold.live import channels, moves, seats, tables
from tenfold.live.access import SeatAccess
from tenfold.live.quotas import HOST
from tenfold.table.table import Table

BRISK = Timing(quiet=0.01, burst=0.5, turn=0, board=0, retry=0.02, poll=0.05, lease=5)
SECRET = "Zanzibar"


async def until(condition, seconds=30):
    """The first true answer."""
    async with asyncio.timeout(seconds):
        while not (answer := condition()):
            await asyncio.sleep(0.01)
    return answer


def as_read(text):
    """What a person sees of a message, without its escapes."""
    return re.sub(r"\\(.)", r"\1", text).replace("\u200b", "")


class Seated:
    """A seat as the browser and the API have it: by a token."""

    def __init__(self, hub, grant):
        self.hub, self.grant, self.table_id = hub, grant, grant.id

    @classmethod
    async def at_new_table(cls, hub, scene):
        scene = parse_scene(scene) if isinstance(scene, str) else scene
        return cls(hub, await tables.open_table(hub, lambda: Table.start(scene), HOST))

    async def access(self):
        return await SeatAccess.open(self.hub, self.table_id, self.grant.token)

    async def play(self, *lines):
        for line in lines:
            await moves.play_line(await self.access(), line)

    async def invite(self, name, takes):
        code = seats.invitation_code(await self.access(), "player")
        guest = Seated(self.hub, await seats.join(self.hub, self.table_id, code, name))
        await seats.assign(await guest.access(), takes, guest.grant.seat)
        return guest

    async def code(self):
        link = channels.Link.of(await channels.record_of(self.hub, self.table_id))
        return channels.code_for(self.hub, (await self.access()).room, link, self.grant.seat)

    @property
    def table(self):
        return self.hub.rooms[self.table_id].table


class Person:
    """Someone in the channel. `shown` is the private message that they have open."""

    def __init__(self, club, name):
        self.club = club
        self.user = club.env.create_user(name)
        self.member = club.guild.add_member(self.user)
        self.shown = self.result = None
        self.taps = self.answered = 0
        self.seen = []

    @property
    def text(self):
        return as_read(self.shown.content)

    @property
    def controls(self):
        return [each for row in self.shown.components for each in row["components"]]

    @property
    def direct(self):
        return as_read("\n".join(each.content for each in self.user.dm_channel.history()))

    def _got(self, result):
        self.result, self.taps = result, self.taps + 1
        if not result.modal:
            self.shown = result.response
            assert self.shown.ephemeral
            self.seen += [self.text, repr(self.controls), *(m.content for m in result.followups)]
        return self.text if self.shown else ""

    async def slash(self, subcommand, **options):
        return self._got(
            await self.member.slash(self.club.channel, f"tenfold {subcommand}", **options)
        )

    async def suggested(self, subcommand, option, typed=""):
        found = await self.member.autocomplete(
            self.club.channel, f"tenfold {subcommand}", option, typed
        )
        self.seen.append(repr(found))
        return {each["name"]: each["value"] for each in found}

    async def press(self, message, label):
        """A button of a message in the channel."""
        return self._got(await self.member.click(message, label=label))

    async def tap(self, label):
        found = [each for each in self.controls if each.get("label", "").startswith(label)]
        assert found, (label, self.controls)
        return self._got(await self.member.click(self.shown, custom_id=found[0]["custom_id"]))

    async def pick(self, *labels):
        """Tap each option's button, or else choose them all in a list."""
        buttons = [each for each in self.controls if each["custom_id"].startswith("tf:set")]
        if any(labels[0] in each["label"] for each in buttons):
            for words in labels:
                await self.tap(
                    next(c["label"] for c in self.controls if words in c.get("label", ""))
                )
            return self.text
        self.taps += len(labels)  # one more opens the list
        for select in self.controls:
            options = select.get("options", ())
            values = [next((o["value"] for o in options if w in o["label"]), None) for w in labels]
            if all(values):
                chosen = self.member.select(self.shown, values, custom_id=select["custom_id"])
                return self._got(await chosen)
        raise AssertionError((labels, self.controls))

    async def fill(self, **answers):
        return self._got(await self.member.submit_modal(self.result, answers))

    async def called(self):
        """The latest mention, once there is one that has not been answered."""

        def new():
            return self.mentions[self.answered :]

        *_, latest = await until(new)
        self.answered, self.taps = len(self.mentions), 0
        return latest

    @property
    def mentions(self):
        return [each for each in self.club.messages if self.user.mention in each.content]


class Club:
    def __init__(self, env, hub, gm):
        self.env, self.hub, self.gm = env, hub, gm
        self.guild = env.create_guild()
        self.channel = self.guild.create_text_channel("table")
        self.relaying = asyncio.create_task(env.bot.relay())

    @property
    def messages(self):
        return [m for m in self.channel.history() if m.type is discord.MessageType.default]

    @property
    def board(self):
        (pinned,) = self.channel.pinned_messages()
        return pinned

    @property
    def story(self):
        return as_read("\n".join(each.content for each in self.messages if not each.pinned))

    async def told(self, words):
        await until(lambda: words in self.story)
        return next(each for each in reversed(self.messages) if words in as_read(each.content))

    async def boarded(self, words):
        await until(lambda: self.channel.pinned_messages() and words in as_read(self.board.content))

    async def player(self, name, takes):
        person = Person(self, name)
        await person.slash("join")
        await person.pick(takes)
        assert f"You play {takes}." in await person.tap(f"Play {takes}")
        return person

    async def stop(self):
        self.relaying.cancel()
        await asyncio.wait([self.relaying])

    async def restart(self):
        await self.env.restart_bot(Bot(self.hub, BRISK))
        self.relaying = asyncio.create_task(self.env.bot.relay())


@asynccontextmanager
async def club_for(hub, scene):
    """The table is linked, by a Game Master who is `club.host` in Discord."""
    gm = await Seated.at_new_table(hub, scene)
    async with simcord.run(Bot(hub, BRISK), settle_timeout=30) as env:
        club = Club(env, hub, gm)
        try:
            club.host = Person(club, "Gil")
            assert "You are here as Game Master" in await club.host.slash(
                "link", code=await gm.code()
            )
            await until(club.channel.pinned_messages)
            yield club
        finally:
            await club.stop()
