"""A table in this server's memory, with its seats and whoever is listening."""

import asyncio
import logging
import time
from collections.abc import Callable, Coroutine
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

import msgspec
from msgspec import Struct

from tenfold.core.commands import Add, Approve, Command, Duplicate, Load, Redo, Undo
from tenfold.core.events import Added
from tenfold.core.refusal import Forbidden, Refusal, Unavailable, UnknownName
from tenfold.core.registry import stored_game
from tenfold.core.seat import Seat
from tenfold.core.talk.commands import Correct, Unsay
from tenfold.live.commits import Writers
from tenfold.live.computer import Computer
from tenfold.live.config import Config
from tenfold.live.practice import GuidedTable
from tenfold.live.presence import Presence
from tenfold.live.quotas import Creator, LimitedLog
from tenfold.live.rates import Rates
from tenfold.live.roster import Roster
from tenfold.live.signals.ntfy import Ntfy
from tenfold.live.signals.watch import Watch
from tenfold.live.thinking import Thinkers
from tenfold.store import Head, NoSuchTable, RosterChanged, Store
from tenfold.store.log import must_be_storable
from tenfold.store.waits import StoredWaits
from tenfold.table.history import Step
from tenfold.table.log import Damaged, VersionConflict
from tenfold.table.table import Table
from tenfold.table.version import TableVersion

T = TypeVar("T")
log = logging.getLogger("tenfold")

_NEED_A_THREAD = (Add, Approve, Correct, Duplicate, Load, Redo, Undo, Unsay)
"""Deciding these may take long, or read the log."""


class SeatContext(Struct, frozen=True):
    """One seat's look at a table. What is drawn from it must be cut to what that seat may see."""

    table_id: str
    current: TableVersion[Any]
    seat: Seat
    roster: Roster
    is_practice: bool = False
    can_be_kept: bool = True
    """False at a practice table whose Game Master may not create tables."""


class _Seating(Struct, frozen=True):
    revision: int
    roster: Roster
    by_token: dict[str, Seat]


class Room:
    """One change at a time, each stored before anyone is told.

    The constructor uses the database, so it runs on a thread.
    """

    def __init__(
        self,
        id: str,
        store: Store,
        config: Config,
        writers: Writers,
        thinkers: Thinkers,
        allowance: Rates,
        ntfy: Ntfy,
    ) -> None:
        self.id = id
        self.listeners: dict[Callable[[], None], str] = {}
        """Each is called after a change, and for the signals of the seat whose id it has."""
        self.used = time.monotonic()
        self.gone = False
        self.rollbacks = 0
        """How often the store has lost steps that were shown, as after a failover."""
        self.presence = Presence()
        self._store = store
        self._config = config
        self._writers = writers
        self._lock = asyncio.Lock()
        self._follower: asyncio.Task[None] | None = None
        self._reporter: asyncio.Task[None] | None = None
        self._has_news = False
        self._log = store.log(id)
        game, creator = stored_game(store.info(id).game), Creator(store.creator(id))
        self._limited_log = LimitedLog(self._log, id, creator, config.limits, allowance)
        self.table: Table[Any] = GuidedTable(game, self._limited_log, lambda: self.roster.guided)
        self._read_roster()
        beat = config.limits.pace_ms / 1000
        self.computer = Computer(
            id, self.table, lambda: self.roster.pace, beat, thinkers, self._store_for_computer
        )
        waits = StoredWaits(store.database, id)
        self.signals = Watch(
            id, self.table, lambda: self.roster, config, waits, ntfy, self.listeners
        )

    @property
    def roster(self) -> Roster:
        return self._seating.roster

    @property
    def head(self) -> Head:
        return Head(self.table.version, self._seating.revision)

    @property
    def creator(self) -> Creator:
        return self._limited_log.creator

    @property
    def can_be_kept(self) -> bool:
        return not self.creator.is_practice or self.roster.hosted or self._config.open

    def seat_for(self, token_hash: str) -> Seat | None:
        return self._seating.by_token.get(token_hash)

    def context(self, seat: Seat) -> SeatContext:
        current, is_practice = self.table.current, self.creator.is_practice
        return SeatContext(self.id, current, seat, self.roster, is_practice, self.can_be_kept)

    async def play(
        self,
        command: Command,
        whose: Callable[[], Seat],
        key: str | None,
        prompt: str = "",
        line: str = "",
    ) -> Step:
        """`whose` is asked when the command's turn comes, since seats change while it waits."""

        async def play() -> Step:
            step = await self._try_shared_commit(command, whose, key, prompt, line)
            return step or await self._on_thread(
                lambda: self._commit(command, whose, key, prompt, line)
            )

        return await self._in_turn(play)

    async def change_roster(self, change: Callable[[Roster], Roster]) -> None:
        await self._in_turn_on_thread(lambda: self._write_roster(change))

    async def sync(self) -> None:
        """Take in what other servers, or a terminal, have stored."""
        # Looking first spares a reader the wait behind a writer.
        heads = await asyncio.to_thread(self._store.heads, [self.id])
        if heads.get(self.id) != self.head:
            await self._in_turn_on_thread(self._catch_up)

    def sync_soon(self) -> None:
        """The same, with nobody waiting for it."""
        self._has_news = True
        if self._follower is None or self._follower.done():
            self._follower = asyncio.create_task(self._follow())

    def report_presence(self) -> None:
        """Store who has dropped out or come back, with nobody waiting for it."""

        async def report(news: dict[str, bool]) -> None:
            with suppress(Refusal):
                await self.change_roster(lambda roster: roster.with_away(news))

        is_idle = self._reporter is None or self._reporter.done()
        if is_idle and (news := self.presence.news(self.roster)):
            self._reporter = asyncio.create_task(report(news))

    def close(self) -> None:
        """The table has been deleted, or is leaving memory."""
        self.gone = True
        self.computer.stop()
        self.signals.stop()
        for task in filter(None, (self._follower, self._reporter)):
            task.cancel()
        self._wake()

    async def _in_turn(self, work: Callable[[], Coroutine[Any, Any, T]]) -> T:
        """Do `work` once nothing else is changing the table, and then tell of any change."""
        try:
            async with asyncio.timeout(self._writers.max_wait):
                await self._lock.acquire()
        except TimeoutError:
            raise Unavailable(self._writers.busy_message) from None
        before = self.head, self.rollbacks

        def finished(job: asyncio.Future[T]) -> None:
            self._lock.release()
            if job.cancelled() or isinstance(job.exception(), NoSuchTable | Damaged):
                self.close()
            elif (self.head, self.rollbacks) != before and not self.gone:
                self._wake()
                self.computer.notice_change()
                self.signals.notice_change()

        # A write cannot be called back, so it keeps the lock even if its caller gives up.
        job = asyncio.create_task(work())
        job.add_done_callback(finished)
        return await asyncio.shield(job)

    async def _on_thread(self, work: Callable[[], T]) -> T:
        before = self.table.current

        def run() -> T:
            try:
                return work()
            finally:
                if not _continues(before, self.table.current):
                    self._note_rollback()

        return await self._writers.run(run)

    async def _in_turn_on_thread(self, work: Callable[[], T]) -> T:
        return await self._in_turn(lambda: self._on_thread(work))

    async def _try_shared_commit(
        self, command: Command, whose: Callable[[], Seat], key: str | None, prompt: str, line: str
    ) -> Step | None:
        """The quick way for an ordinary move. If it gives None, nothing was stored.

        It passes no refusal on: only the database can tell whether that one is a retry or is stale.
        """
        if isinstance(command, _NEED_A_THREAD) or self.creator.is_practice:
            return None
        try:
            seat = whose()
            proposal = self.table.propose(command, seat, key=key, prompt=prompt, line=line)
            must_be_storable(row := proposal.step.row)
            self._limited_log.check(row)
        except Refusal:
            return None
        if proposal.snapshot or _character_added(proposal.step):
            return None
        try:
            if not await self._writers.append(self._log, row, self.table.game.name):
                return None
        except Unavailable:
            # A retry gets its first answer, even while nothing new can be stored.
            repeated = partial(self.table.repeated, command, seat, key, line)
            if key and (step := await asyncio.to_thread(repeated)):
                await self._on_thread(self._catch_up)
                return step
            raise
        self._limited_log.charge(row)
        return self.table.accept(proposal)

    def _wake(self) -> None:
        for wake in self.listeners:
            wake()

    async def _follow(self) -> None:
        while self._has_news:
            self._has_news = False
            with suppress(Refusal):  # the hub's poll comes round again
                await self._in_turn_on_thread(self._catch_up)

    async def _store_for_computer(self, commit: Callable[[], None]) -> None:
        def work() -> None:
            try:
                commit()
            except RosterChanged:
                self._catch_up()

        await self._in_turn_on_thread(work)

    # The methods from here on use the database, so they run on a thread.

    def _commit(
        self, command: Command, whose: Callable[[], Seat], key: str | None, prompt: str, line: str
    ) -> Step:
        while True:
            seat, revision = whose(), self._seating.revision
            try:
                step = self.table.commit(command, seat, key=key, prompt=prompt, line=line)
            except RosterChanged:
                self._catch_up()
            except (Forbidden, UnknownName):
                self._catch_up()  # another server may only just have given this seat the character
                if self._seating.revision == revision:
                    raise
            else:
                self._give_new_character(step, seat)
                return step

    def _give_new_character(self, step: Step, seat: Seat) -> None:
        """A player owns the character that they create, even if it had to wait for approval."""
        if (added := _character_added(step)) is None:
            return
        owner = added.owner or seat.id
        if all(player.id != owner for player in self.roster.players):
            return

        def claimed(roster: Roster) -> Roster:
            # A repeated key may come after the Game Master has taken the character over.
            who = next((c.who for c in self.table.state.cast if c.id == added.who.id), None)
            is_free = who and seat.knows(who) and who.id not in roster.owners
            return roster.with_owner(added.who.id, owner) if is_free else roster

        self._write_roster(claimed)

    def _catch_up(self) -> None:
        # Moves first: then nobody is shown one that was made after they were removed.
        self.table.refresh()
        head = self._store.heads([self.id]).get(self.id)
        if head is None or head.revision != self._seating.revision:
            self._read_roster()

    def _note_rollback(self) -> None:
        self.rollbacks += 1
        log.warning(
            "Table %s: the database has gone back to version %d.", self.id, self.table.version
        )
        self._read_roster()

    def _read_roster(self) -> None:
        revision, text = self._store.roster(self.id)
        if text:
            self._use_roster(revision, msgspec.json.decode(text, type=Roster))
        else:  # the table was opened at a terminal
            with suppress(VersionConflict):
                self._store.write_roster(self.id, revision + 1, encode_roster(Roster.new()))
            self._read_roster()

    def _write_roster(self, change: Callable[[Roster], Roster]) -> None:
        while True:
            self._catch_up()
            revision, roster = self._seating.revision + 1, change(self.roster)
            with suppress(VersionConflict):
                self._store.write_roster(self.id, revision, encode_roster(roster))
                return self._use_roster(revision, roster)

    def _use_roster(self, revision: int, roster: Roster) -> None:
        if self.creator.is_practice:  # a new revision follows when it is made ordinary
            self._limited_log.creator = Creator(self._store.creator(self.id))
        self._seating = _Seating(revision, roster, roster.seats())
        self._log.revision = revision


def _character_added(step: Step) -> Added[Any] | None:
    return next((event for event in step.events if isinstance(event, Added)), None)


def _continues(before: TableVersion[Any], now: TableVersion[Any]) -> bool:
    """Whether `now` still has the last step of `before`, as far as its recent steps show."""
    gained = now.version - before.version
    if gained < 0:
        return False
    if gained >= len(now.recent) or before.last_row is None:
        return True
    return now.recent[-1 - gained].row.digest == before.last_row.digest


def encode_roster(roster: Roster) -> str:
    return msgspec.json.encode(roster).decode()
