"""Which signals a seat has chosen."""

from msgspec import Struct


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
    def uses_page(self) -> bool:
        return self.sound or self.vibration or self.notification
