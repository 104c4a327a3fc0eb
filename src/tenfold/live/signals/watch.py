"""Watching one table for the seats that it waits for, and signalling them."""

import asyncio
import logging
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import Any, TypeAlias

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from tenfold.core.refusal import Refusal
from tenfold.core.seat import Seat
from tenfold.live.address import table_link
from tenfold.live.config import Config
from tenfold.live.roster import Roster, seat_key
from tenfold.live.signals.choice import Choice, Topic
from tenfold.live.signals.following import Follower
from tenfold.live.signals.ntfy import Note, Ntfy
from tenfold.live.signals.waits import WORDS, Kind, Timing, Waits, Way
from tenfold.store.waits import StoredWaits, WaitRecord
from tenfold.table.table import Table

log = logging.getLogger("tenfold")

Mention: TypeAlias = Callable[[str, Kind, float], None]
"""Takes a seat's id, the kind of signal, and a time that tells this one from others."""

_TRIAL_SECONDS = 60
"""A trial that the bot has not sent by then is forgotten."""


class Signal(Struct, frozen=True):
    """The latest signal of a wait that is still going on."""

    kind: Kind
    since: int
    """The version at which the wait began."""
    words: str


class _Due(Struct, frozen=True):
    seat: str
    way: Way
    kind: Kind


class Watch:
    """A move only wakes it. It looks at most once in each grace, and never holds the table's lock.

    What the server sends is first claimed in the database, so it goes out once. Pages are told
    by every server, and know a signal that they have had.
    """

    def __init__(
        self,
        table_id: str,
        table: Table[Any],
        roster: Callable[[], Roster],
        config: Config,
        stored: StoredWaits,
        ntfy: Ntfy,
        listeners: Mapping[Callable[[], None], str],
    ) -> None:
        self._table_id = table_id
        self._table = table
        self._roster = roster
        self._config = config
        self._stored = stored
        self._ntfy = ntfy
        self._grace = config.limits.signal_ms / 1000
        self._follower = Follower(table.log, self._grace)
        self._waits = Waits()
        self._seen: Roster | None = None
        self._is_used = False
        self._is_swept = False
        """The stored record asks servers to open the table, which must stop with the last topic."""
        self._mention: Mention | None = None
        self._listeners = listeners
        self._task: asyncio.Task[None] | None = None
        self._changed = asyncio.Event()
        self._hurry = asyncio.Event()

    def notice_change(self) -> None:
        if (roster := self._roster()) is not self._seen:
            self._seen = roster
            choices = [record.signals for record in roster.records]
            self._is_used = any(each.on_page or each.ntfy for each in choices)
            self._hurry.set()
        if self._is_used or self._mention or self._is_swept:
            self.look_soon()

    def look_soon(self) -> None:
        self._changed.set()
        self._task = self._task or asyncio.create_task(self._keep_looking())

    def stop(self) -> None:
        if self._task:
            self._task.cancel()

    @contextmanager
    def mentioning(self, mention: Mention) -> Iterator[None]:
        """While it lasts, this server is the one that sends the table's Discord mentions."""
        self._mention = mention
        self._hurry.set()
        self.look_soon()
        try:
            yield
        finally:
            if self._mention is mention:
                self._mention = None

    def latest(self, seat: Seat) -> Signal | None:
        """For a seat that has chosen a signal that its pages give."""
        wait = self._waits.seats.get(seat.id)
        if not (wait and wait.ended is None and (kind := wait.sent.get("page"))):
            return None
        is_awaited = self._table.current.awaited().includes(seat)
        return Signal(kind, wait.version, WORDS[kind]) if is_awaited else None

    def note(self, topic: Topic, kind: Kind) -> Note:
        site, title = self._config.address.site, self._table.state.title or "Tenfold"
        link = site and table_link(site, self._table_id)
        return Note(self._table_id, topic, title, WORDS[kind], link)

    async def _keep_looking(self) -> None:
        due: float | None = None
        while True:
            if await _is_set_by(self._changed, due):
                await _is_set_by(self._hurry, min(time.time() + self._grace, due or float("inf")))
            self._changed.clear()
            self._hurry.clear()
            try:
                due = await self._look()
            except Refusal as refusal:
                log.warning("Table %s: its signals have to wait. %s", self._table_id, refusal)
                due = time.time() + self._grace
            except Exception:
                log.exception("Table %s: its signals met a fault.", self._table_id)
                due = None

    async def _look(self) -> float | None:
        """Send what is due, and say when the next is."""
        roster, before = self._roster(), self._waits
        ways: set[Way] = {"page"}
        if self._config.ntfy:
            ways.add("ntfy")
        if mention := self._mention:
            ways.add("discord")
        if (claimed := await asyncio.to_thread(self._claim, roster, ways)) is None:
            return time.time() + self._grace
        self._waits, signals = claimed
        for due in signals:
            if due.way == "discord" and mention:
                mention(due.seat, due.kind, time.time())
            elif due.way == "ntfy" and (topic := roster.record(due.seat).signals.ntfy):
                self._post(due.seat, topic, due.kind)
        # Only a seat's own pages are woken, or others could tell that someone is awaited.
        for wake, seat_id in self._listeners.items():
            if before.seats.get(seat_id) != self._waits.seats.get(seat_id):
                wake()
        return self._next_due(self._waits, roster, ways)

    def _post(self, seat_id: str, topic: Topic, kind: Kind) -> None:
        began = self._waits.seats[seat_id].began

        def is_wanted() -> bool:
            wait, roster = self._waits.seats.get(seat_id), self._roster()
            goes_on = wait is not None and wait.ended is None and wait.began == began
            return goes_on and any(each.signals.ntfy == topic for each in roster.records)

        self._ntfy.send_soon(self.note(topic, kind), is_wanted)

    def _next_due(self, waits: Waits, roster: Roster, ways: set[Way]) -> float | None:
        timing = Timing(self._grace, roster.reminder_seconds)
        times = (waits.seats[id].due(way, timing) for id, way in _chosen(waits, roster, ways))
        return min((each for each in times if each is not None), default=None)

    # The methods from here on use the database, so they run on a thread.

    def _claim(self, roster: Roster, ways: set[Way]) -> tuple[Waits, list[_Due]] | None:
        """None if this server is behind another, and has to catch up first."""
        uses_ntfy = any(record.signals.ntfy for record in roster.records)
        is_shared = uses_ntfy or "discord" in ways
        while True:
            before = self._stored.read()
            is_stored = is_shared or bool(before and before.version)
            stored = msgspec.json.decode(before.text, type=Waits) if before else Waits()
            version = stored.version
            if version > self._table.version and self._table.log.rows(version - 1, version):
                return None
            waits, signals = self._signals_due(stored if is_stored else self._waits, roster, ways)
            record = WaitRecord(
                msgspec.json.encode(waits).decode(),
                waits.version if uses_ntfy else None,
                self._next_due(waits, roster, {"ntfy"}),
            )
            if not is_stored or record == before or self._stored.write(before, record):
                self._is_swept = uses_ntfy
                return waits, signals

    def _signals_due(
        self, waits: Waits, roster: Roster, ways: set[Way]
    ) -> tuple[Waits, list[_Due]]:
        now, timing = time.time(), Timing(self._grace, roster.reminder_seconds)
        by_key = roster.seats()
        seats = [by_key[seat_key(record.id)] for record in roster.records]
        waits = self._follower.caught_up(waits, self._table.current, seats, now)
        signals = []
        for id, way in _chosen(waits, roster, ways):
            if kind := waits.seats[id].signal(way, timing, now):
                signals.append(_Due(id, way, kind))
                waits = waits.with_sent(id, way, kind)
        for record in roster.records if "discord" in ways else ():
            asked = record.signals.discord_trial
            if asked > max(waits.trials.get(record.id, 0), now - _TRIAL_SECONDS):
                signals.append(_Due(record.id, "discord", "trial"))
                waits = replace(waits, trials=waits.trials | {record.id: asked})
        return waits, signals


def _chosen(waits: Waits, roster: Roster, ways: set[Way]) -> list[tuple[str, Way]]:
    """Each seat that has a wait, with each of these ways that it has chosen."""
    return [
        (record.id, way)
        for record in roster.records
        if record.id in waits.seats
        for way in sorted(ways)
        if _wants(record.signals, way)
    ]


def _wants(choice: Choice, way: Way) -> bool:
    return bool({"page": choice.on_page, "discord": choice.discord, "ntfy": choice.ntfy}[way])


async def _is_set_by(event: asyncio.Event, deadline: float | None) -> bool:
    with suppress(TimeoutError):
        async with asyncio.timeout(None if deadline is None else deadline - time.time()):
            await event.wait()
    return event.is_set()
