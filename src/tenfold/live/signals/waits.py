"""Since when play has waited for each seat, and which signal that calls for. It does no I/O."""

from typing import Literal, Self, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from tenfold.table.log import Row

Kind: TypeAlias = Literal["turn", "reminder", "trial"]
Way: TypeAlias = Literal["page", "discord", "ntfy"]

WORDS: dict[Kind, str] = {
    "turn": "It is your move.",
    "reminder": "The table is still waiting for you.",
    "trial": "This is how the table will call you.",
}
"""With the table's title, these are all that a signal says."""


class Timing(Struct, frozen=True):
    grace: float
    """What is answered or undone within this many seconds gets no signal."""
    reminder: float
    """0 is never."""


class Wait(Struct, frozen=True):
    """An unbroken stretch for which play waits for one seat."""

    version: int
    began: float
    heard: float
    """When the seat last did anything, if that is later. The reminder counts from here."""
    sent: dict[Way, Kind] = {}
    """The latest signal that has gone out by each way."""
    ended: float | None = None

    def due(self, way: Way, timing: Timing) -> float | None:
        """When the next signal is due. None if there will be no more."""
        if self.ended is not None:
            return None
        if way not in self.sent:
            return self.began + timing.grace
        return self._reminder_due(timing) if self.sent[way] == "turn" else None

    def signal(self, way: Way, timing: Timing, now: float) -> Kind | None:
        """What to send now. After a long outage, the reminder stands for both."""
        if (due := self.due(way, timing)) is None or now < due:
            return None
        reminder = self._reminder_due(timing)
        return "reminder" if reminder is not None and reminder <= now else "turn"

    def _reminder_due(self, timing: Timing) -> float | None:
        return self.heard + timing.grace + timing.reminder if timing.reminder else None


class Waits(Struct, frozen=True):
    """Those of a table, by seat, as of one version of its log."""

    version: int = 0
    digest: str = ""
    """That version's, since a restore can give the same number to another step."""
    seats: dict[str, Wait] = {}
    trials: dict[str, float] = {}
    """The last Discord trial that each seat was sent."""

    def after(self, row: Row, awaited: set[str], grace: float) -> Self:
        """Given the seats that play waits for after the next step."""
        seats = dict(self.seats)
        if row.rewind is not None:
            for id in awaited & seats.keys():
                # A slip that is undone at once does not make a new wait.
                if (ended := seats[id].ended) is not None and row.time - ended < grace:
                    seats[id] = replace(seats[id], ended=None)
        if row.seat in seats:
            seats[row.seat] = replace(seats[row.seat], heard=row.time)
        moved_on = replace(self, version=row.version, digest=row.digest, seats=seats)
        return moved_on.for_only(awaited, row.time)

    def for_only(self, awaited: set[str], now: float) -> Self:
        """These seats' waits begin or go on, and all others end."""
        seats = {
            id: wait if id in awaited or wait.ended is not None else replace(wait, ended=now)
            for id, wait in self.seats.items()
        }
        for id in sorted(awaited):
            if id not in seats or seats[id].ended is not None:
                seats[id] = Wait(self.version, now, now)
        return replace(self, seats=seats)

    def with_sent(self, seat: str, way: Way, kind: Kind) -> Self:
        wait = self.seats[seat]
        return replace(self, seats=self.seats | {seat: replace(wait, sent=wait.sent | {way: kind})})
