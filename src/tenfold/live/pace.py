"""How long the computer waits before a move, so that people can read what is on screen."""

from typing import Any, Literal, TypeAlias

from msgspec import Struct

from tenfold.core.seat import Seat
from tenfold.table.chronicle import Entry, entries_of
from tenfold.table.version import TableVersion

Speed: TypeAlias = Literal["quick", "reading", "slow"]

# Times are in beats of the host's `pace_ms`. At 0.7 s a beat, prose gets 200 words a minute.
_BEATS_A_SPOKEN_WORD = 0.43
_BEATS_A_TOLD_WORD = 0.1
"""The chronicle's own sentences repeat, so people only glance at them."""
_BYTES_A_WORD = 6
"""Bytes, since some scripts have no spaces, and say more with each letter."""
_STEPS_ON_SCREEN = 3
_PATIENCE: dict[Speed, int] = {"quick": 0, "reading": 1, "slow": 2}
_MOST_BEATS = 60
_ONLOOKER = Seat("onlooker", "An onlooker", "spectator")
"""Only public words count, or the length of a pause would hint at a secret."""


class Pace(Struct, frozen=True):
    """`quick` leaves no time for reading, and `slow` twice as much as `reading`."""

    speed: Speed = "reading"
    paused: bool = False


def time_to_move(current: TableVersion[Any], speed: Speed, beat: float, since: float) -> float:
    """When the computer may make a move that fell due at `since`, in seconds since 1970.

    More talk puts it off, but only so far.
    """
    patience, read_by = _PATIENCE[speed], 0.0
    for step in current.recent[-_STEPS_ON_SCREEN:]:
        beats = sum(map(_beats_to_read, entries_of(current.game, step, _ONLOOKER, current.undos)))
        read_by = max(read_by, step.row.time + beats * patience * beat)
    return min(max(read_by, since), since + _MOST_BEATS * patience * beat) + beat


def _beats_to_read(entry: Entry) -> float:
    spoken, told = len(entry.say.encode()), len(entry.text.encode())
    return (spoken * _BEATS_A_SPOKEN_WORD + told * _BEATS_A_TOLD_WORD) / _BYTES_A_WORD
