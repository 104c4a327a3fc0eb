"""Which signals a seat has chosen."""

import re
from collections.abc import Sequence

from msgspec import Struct

from tenfold.core.refusal import Illegal, Invalid
from tenfold.core.text import listed

NO_NTFY = "This server posts to no ntfy server. Its host can list one: tenfold serve --ntfy URL."
_SERVER = re.compile(
    r"((?P<scheme>https?)://)?(?P<host>([a-z0-9.-]+|\[[0-9a-f:]+\])(:[0-9]{1,5})?)/?",
    re.IGNORECASE | re.ASCII,
)
_USUAL_PORTS = {"http": ":80", "https": ":443"}
_TOPIC = re.compile(r"[A-Za-z0-9_-]{1,64}")


class Topic(Struct, frozen=True):
    """Whoever knows its name can read it and post to it, so the name never leaves the roster."""

    server: str
    name: str

    def __repr__(self) -> str:
        return f"Topic({self.server!r}, ...)"


class Choice(Struct, frozen=True, omit_defaults=True):
    sound: bool = False
    vibration: bool = False
    notification: bool = False
    discord: bool = True
    """It counts only while a Discord user has the seat."""
    discord_trial: float = 0
    """When a trial was last asked for. The bot may be on another server, which reads it here."""
    ntfy: Topic | None = None

    @property
    def on_page(self) -> tuple[str, ...]:
        """Those that an open page gives."""
        return tuple(way for way in ("sound", "vibration", "notification") if getattr(self, way))


def read_server(url: str) -> str:
    """An ntfy server's address, in the one form in which addresses are compared."""
    if not (found := _SERVER.fullmatch(url.strip())):
        raise Invalid("Write an ntfy server with no topic, as in https://ntfy.example.org")
    scheme = (found["scheme"] or "https").lower()
    return f"{scheme}://{found['host'].lower().removesuffix(_USUAL_PORTS[scheme])}"


def read_topic(typed: str, servers: Sequence[str]) -> Topic:
    """A topic's address, or its bare name on the first server. No refusal quotes it."""
    if not servers:
        raise Illegal(NO_NTFY)
    server, _, name = typed.strip().rstrip("/").rpartition("/")
    if not _TOPIC.fullmatch(name):
        raise Invalid("A topic has 1 to 64 letters, digits, hyphens and underscores.")
    if server and not (_SERVER.fullmatch(server) and read_server(server) in servers):
        raise Illegal(f"This server posts only to {listed(servers)}. Choose a topic there.")
    return Topic(read_server(server) if server else servers[0], name)
