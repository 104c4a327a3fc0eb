"""Someone in the stand-in for Discord, for tests whose own thread belongs to Playwright."""

from contextlib import contextmanager

from anyio.from_thread import start_blocking_portal

from tests.discord.club import as_read
from tests.support.discord_stand_in import StandIn, controls, user
from tests.support.server import until


@contextmanager
def stand_in():
    with (
        start_blocking_portal() as portal,
        portal.wrap_async_context_manager(StandIn().running()) as discord,
    ):
        discord.portal = portal
        yield discord


class Member:
    """`shown` is the private message that they have open, and `seen` has all such messages."""

    def __init__(self, discord, id, name, channel):
        self.discord, self.who, self.channel = discord, user(id, name), channel
        self.shown = self.form = None
        self.seen = []
        self.taps = self._answered = 0

    def posted(self, channel=None):
        return self.discord.portal.call(self.discord.posted, channel or self.channel)

    def reads(self, words, channel=None):
        """The latest message with these words, once there is one."""

        def found():
            return [each for each in self.posted(channel) if words in as_read(each["content"])]

        return until(found, 30)[-1]

    def called(self):
        """The latest mention, once there is one that has not been answered."""

        def mentions():
            return [each for each in self.posted() if f"<@{self.who['id']}>" in each["content"]]

        *_, latest = until(lambda: mentions()[self._answered :], 30)
        self._answered, self.taps = len(mentions()), 0
        return latest

    def slash(self, name, **options):
        return self._got(lambda: self.discord.command(self.who, self.channel, name, **options))

    def tap(self, label, message=None):
        message = message or self.shown
        found = [each for each in controls(message) if label in each.get("label", "")]
        assert found, (label, message)
        self.taps += 1
        return self._got(lambda: self.discord.tap(self.who, message, found[0]))

    def fill(self, **answers):
        boxes = [
            {"type": 18, "component": {"type": 4, "custom_id": name, "value": value}}
            for name, value in answers.items()
        ]
        data = {"custom_id": self.form["custom_id"], "components": boxes}
        payload = self.discord.interaction(self.who, self.channel, 5, data, self.shown)
        return self._got(lambda: self.discord.answered(payload))

    def _got(self, doing):
        exchange = self.discord.portal.call(doing)
        assert exchange.callback, "The bot took more than 3 s."
        if exchange.reply:
            self.shown = exchange.reply
            self.seen += [exchange.reply, *exchange.followups]
        else:
            self.form = exchange.callback["data"]
        return as_read(self.shown["content"])
