"""What comes next: a seat's offers, whom play waits for, and the computer's move."""

from collections.abc import Callable
from typing import Any

from msgspec import Struct

from tenfold.core.commands import Command
from tenfold.core.seat import GM_ONLY, Audience, Seat


class Offer(Struct, frozen=True):
    """Something that a seat may do now."""

    kind: str
    label: str
    command: Command
    """Accepted as it stands."""
    character: int | None = None
    prompt: str = ""
    """Names the moment. A command that echoes it is refused once that moment has passed."""
    choices: dict[str, tuple[Any, ...]] = {}
    """For some fields of the command, each value that is accepted in its place."""
    cost: int = 0


class Awaited(Struct, frozen=True):
    """Whom play waits for. It waits for nobody in free play, or while the computer is to move."""

    characters: tuple[int, ...] = ()
    """Their ids, hidden ones too. Those that the computer runs are left out."""
    gm: bool = False
    """For a decision that is the Game Master's own."""

    def includes(self, seat: Seat) -> bool:
        """The Game Master may act for anyone, but is awaited only for those without a player."""
        if not seat.is_gm:
            return not seat.characters.isdisjoint(self.characters)
        played = {id for player in seat.players for id in player.characters}
        return self.gm or not played.issuperset(self.characters)


class Move(Struct, frozen=True):
    """What the computer chooses to do, and why."""

    command: Command
    reason: str = ""
    audience: Audience = GM_ONLY
    """Who may read the reason."""


class SlowChoice(Struct, frozen=True):
    """A move of the computer's that a server chooses in another process, under a time limit."""

    choose: Callable[[], Command | Move]
    instead: Move
    """What is played if `choose` gives no answer in time."""
