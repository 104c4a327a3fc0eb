"""What a seat may do about its own signals."""

import asyncio
import time
from typing import Literal

from msgspec import Struct
from msgspec.structs import asdict, replace

from tenfold.core.refusal import Forbidden, Illegal, Invalid
from tenfold.live import channels
from tenfold.live.access import SeatAccess
from tenfold.live.roster import Roster
from tenfold.live.signals.choice import NO_NTFY, Choice, read_topic
from tenfold.live.signals.watch import Signal
from tenfold.store.leases import Lease

LONGEST_REMINDER = 30 * 24 * 60 * 60
_TRIAL_WEIGHT = 100
"""A trial counts as this many requests, since it reaches someone else's server."""
_NO_DISCORD = "No Discord user has this seat. To tie yours to it, choose Menu, then Discord."
_NO_PRACTICE = "A practice table cannot post to ntfy."


class SignalsChange(Struct, forbid_unknown_fields=True):
    """What is left out stays as it is."""

    sound: bool | None = None
    vibration: bool | None = None
    notification: bool | None = None
    discord: bool | None = None
    ntfy: str | None = None
    """A topic's address, or its name on the first server. Empty turns ntfy off."""


class Signals(Struct):
    """One seat's signals."""

    sound: bool
    vibration: bool
    notification: bool
    discord: bool
    ntfy: str
    """The server that has the seat's topic, if it has one. The topic is never shown."""
    ntfy_servers: tuple[str, ...]
    unavailable: dict[str, str]
    """Why the server cannot send `discord` or `ntfy` to this seat."""
    reminder_seconds: int
    signal: Signal | None
    """While play waits for a seat that has chosen a sound, a vibration or a notification."""


async def signals_of(access: SeatAccess) -> Signals:
    room, choice = access.room, _choice(access)
    reasons = {"discord": await _why_no_discord(access), "ntfy": _why_no_ntfy(access)}
    return Signals(
        choice.sound,
        choice.vibration,
        choice.notification,
        choice.discord,
        choice.ntfy.server if choice.ntfy else "",
        access.hub.config.ntfy,
        {way: why for way, why in reasons.items() if why},
        room.roster.reminder_seconds,
        room.signals.latest(access.seat),
    )


async def choose(access: SeatAccess, wanted: SignalsChange) -> None:
    _choice(access)
    changes = {name: value for name, value in asdict(wanted).items() if value is not None}
    if wanted.ntfy is not None:
        if wanted.ntfy and (why := _why_no_ntfy(access)):
            raise Illegal(why)
        changes["ntfy"] = read_topic(wanted.ntfy, access.hub.config.ntfy) if wanted.ntfy else None
    await _change(access, changes)


async def try_out(access: SeatAccess, way: Literal["discord", "ntfy"]) -> None:
    """Returns once ntfy has taken the trial, or once the bot has been asked."""
    topic = _choice(access).ntfy
    access.spend(_TRIAL_WEIGHT)
    if why := _why_no_ntfy(access) if way == "ntfy" else await _why_no_discord(access):
        raise Illegal(why)
    if way == "discord":
        await _change(access, {"discord_trial": time.time()})
    elif topic:
        await access.hub.ntfy.send(access.room.signals.note(topic, "trial"))
    else:
        raise Illegal("This seat has no topic yet. Save one first.")


async def set_reminder(access: SeatAccess, seconds: int) -> None:
    access.seat.must_be_gm("set the table's reminder")
    if not 0 <= seconds <= LONGEST_REMINDER:
        raise Invalid(
            f"A reminder takes up to {LONGEST_REMINDER} seconds (30 days), or 0 for none."
        )
    await access.room.change_roster(lambda roster: replace(roster, reminder_seconds=seconds))


def _choice(access: SeatAccess) -> Choice:
    if access.seat.role == "spectator":
        raise Forbidden("Play never waits for a spectator, so there is nothing to signal.")
    return access.room.roster.record(access.seat.id).signals


async def _change(access: SeatAccess, changes: dict[str, object]) -> None:
    def changed(roster: Roster) -> Roster:
        id = access.seat.id
        return roster.with_signals(id, replace(roster.record(id).signals, **changes))

    await access.room.change_roster(changed)


def _why_no_ntfy(access: SeatAccess) -> str:
    if not access.hub.config.ntfy:
        return NO_NTFY
    return _NO_PRACTICE if access.room.creator.is_practice else ""


async def _why_no_discord(access: SeatAccess) -> str:
    if not await asyncio.to_thread(Lease(access.hub.store.database, channels.LEASE).note):
        return "This server has no Discord bot. Its host can start one: tenfold serve --discord."
    return "" if await channels.user_of(access.hub, access.room.id, access.seat.id) else _NO_DISCORD
