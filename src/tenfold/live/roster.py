"""Who sits at a table, and which characters they run. It is outside undo and export."""

import secrets
import time
from typing import Literal, Self, TypeAlias, TypeVar

from msgspec import Struct, field
from msgspec.structs import replace

from tenfold.core.names import clean_name, match
from tenfold.core.refusal import Illegal, NotFound
from tenfold.core.seat import GAME_MASTER, Role, Seat
from tenfold.live import keys
from tenfold.live.errors import TooMany
from tenfold.live.pace import Pace, Speed
from tenfold.live.return_requests import ReturnRequest
from tenfold.live.signals.choice import Choice

K = TypeVar("K")
Invited: TypeAlias = Literal["player", "spectator"]

SPECTATOR = Seat("tv", "Spectator", "spectator")
_MOST_DEVICES = 20
_HANDOVER_SECONDS = 24 * 60 * 60


class SeatRecord(Struct, frozen=True):
    """A seat as it is stored."""

    id: str
    name: str
    role: Role
    tokens: tuple[str, ...] = ()
    """A hash for each device, oldest first."""
    handover: str = ""
    """The hash of a code that moves the seat to a new device, once."""
    handover_ends: float = 0
    handover_keeps: bool = False
    """The seat's other devices keep it too."""
    handover_is_own: bool = False
    """The seat's player made the code, so it is no safer than their devices."""
    away: bool = False
    """A player whose pages have all closed, or lost their connection."""
    signals: Choice = Choice()
    """It can hold a password, so a record is never sent whole."""


def seat_key(id: str) -> str:
    """Stands in for a token's hash, to reach a seat that may have no device. No hash equals it."""
    return f"seat:{id}"


class SeatGrant(Struct, frozen=True):
    """A seat at the table with this `id`, and the token that speaks for it."""

    id: str
    token: str
    seat: str


class Roster(Struct, frozen=True):
    """A table's seats. Each change gives a new roster, which `Room.change_roster` stores."""

    records: tuple[SeatRecord, ...] = field(name="places")
    invitation: str
    """No secret by itself: with the host key, it gives the codes in the invitation links."""
    owners: dict[int, str] = {}
    """The seat that each character belongs to."""
    loans: dict[int, str] = {}
    """The seat that runs a character for the time being."""
    former_players: dict[str, str] = {}
    """The seat that reads the notes of each person who was imported or removed."""
    guided: bool = False
    """A guide is running. Only a practice table starts so, and nothing turns it back on."""
    hosted: bool = False
    """The Game Master of a practice table has shown the host key."""
    pace: Pace = Pace()
    """The computer's. It is kept here so that an undo never starts a paused computer."""
    returns: tuple[ReturnRequest, ...] = ()
    """Those who have lately asked for their old seats, oldest first."""
    reminder_seconds: int = 600
    """How long play waits for a seat before its one reminder. 0 is never."""

    @classmethod
    def new(cls) -> Self:
        """A Game Master with no device yet, and the one seat that all who watch share."""
        records = (SeatRecord(seat.id, seat.name, seat.role) for seat in (GAME_MASTER, SPECTATOR))
        return cls(tuple(records), secrets.token_hex(8))

    @property
    def players(self) -> list[SeatRecord]:
        return [record for record in self.records if record.role == "player"]

    def record(self, id: str) -> SeatRecord:
        for record in self.records:
            if record.id == id:
                return record
        raise NotFound("That seat is not at this table.")

    def runner(self, character: int) -> str | None:
        """The id of the player's seat that runs a character."""
        return self.loans.get(character) or self.owners.get(character)

    def seats(self) -> dict[str, Seat]:
        """Each seat as the rules see it, by the hashes of its tokens and by its `seat_key`."""
        held, others = self.owners | self.loans, len(self.players)

        def seat_of(record: SeatRecord) -> Seat:
            return Seat(
                record.id,
                record.name,
                record.role,
                _held_by(held, record.id),
                others,
                owns=_held_by(self.owners, record.id),
                former_ids=_held_by(self.former_players, record.id),
            )

        players = tuple(map(seat_of, self.players))
        seats: dict[str, Seat] = {}
        for record in self.records:
            seat = replace(seat_of(record), players=players)
            ways_in = (*record.tokens, seat_key(record.id))
            seats |= dict.fromkeys(ways_in, SPECTATOR if seat.id == SPECTATOR.id else seat)
        return seats

    def code(self, role: Invited, host_key: str) -> str:
        """The secret in an invitation link. Its first letter tells the page what it is for."""
        letter = "p" if role == "player" else "w"
        return letter + keys.derived(host_key, f"invite {role} {self.invitation}")

    def renewed(self) -> Self:
        """Old invitation links stop working, and those who only watch need the new one."""
        unwatched = self._with(replace(self.record(SPECTATOR.id), tokens=()))
        return replace(unwatched, invitation=secrets.token_hex(8), returns=())

    def with_player(self, typed_name: str, token: str, most: int) -> Self:
        name = clean_name(typed_name)
        if match(name, (record.name for record in self.records)):
            raise Illegal(
                f"Someone called {name} is already here. Choose another name, or if that is you, "
                "ask for your seat back."
            )
        if len(self.players) >= most:
            raise TooMany(f"A table has at most {most} players. The Game Master can remove some.")
        record = SeatRecord(secrets.token_hex(4), name, "player", (keys.hashed(token),))
        return replace(self, records=(*self.records, record))

    def with_device(self, id: str, token: str) -> Self:
        return self.with_hashed_device(id, keys.hashed(token))

    def with_hashed_device(self, id: str, token_hash: str) -> Self:
        record = self.record(id)
        most = _MOST_DEVICES * (10 if record.role == "spectator" else 1)
        return self._with(replace(record, tokens=(*record.tokens, token_hash)[-most:]))

    def without_device(self, token_hash: str) -> Self:
        records = tuple(
            replace(record, tokens=tuple(each for each in record.tokens if each != token_hash))
            for record in self.records
        )
        return replace(self, records=records)

    def with_handover(self, id: str, code: str, *, keeps: bool, is_own: bool) -> Self:
        record = replace(
            self.record(id),
            handover=keys.hashed(code),
            handover_ends=time.time() + _HANDOVER_SECONDS,
            handover_keeps=keeps,
            handover_is_own=is_own,
        )
        return self._with(record)

    def moving(self, code: str) -> SeatRecord | None:
        """The seat that a handover's code would move now."""
        hashed, now = keys.hashed(code), time.time()
        return next(
            (p for p in self.records if p.handover == hashed and now < p.handover_ends), None
        )

    def handed_over(self, record: SeatRecord, token: str) -> Self:
        """A player's old device loses the seat, as it may be lost. The Game Master's keeps it."""
        kept = record.tokens if record.role == "gm" or record.handover_keeps else ()
        return self._with(replace(record, tokens=kept, handover="")).with_device(record.id, token)

    def shut_out(self, id: str, but: str) -> Self:
        """Every device loses the seat, but for the one whose token has that hash."""
        record = self.record(id)
        tokens = (but,) if but in record.tokens else ()
        handover = "" if record.handover_is_own else record.handover
        return self._with(replace(record, tokens=tokens, handover=handover))

    def with_away(self, away: dict[str, bool]) -> Self:
        records = tuple(replace(each, away=away.get(each.id, each.away)) for each in self.records)
        return replace(self, records=records)

    def with_signals(self, id: str, choice: Choice) -> Self:
        return self._with(replace(self.record(id), signals=choice))

    def with_pace(self, speed: Speed | None, paused: bool | None) -> Self:
        is_paused = self.pace.paused if paused is None else paused
        return replace(self, pace=Pace(speed or self.pace.speed, is_paused))

    def without(self, id: str) -> Self:
        if self.record(id).role != "player":
            raise Illegal("Only a player can be removed. To drop spectators, renew the invitation.")
        return replace(
            self,
            records=tuple(record for record in self.records if record.id != id),
            owners=_without(self.owners, id),
            loans=_without(self.loans, id),
            former_players=_without(self.former_players, id),
            returns=tuple(each for each in self.returns if each.seat != id),
        )

    def with_owner(self, character: int, id: str | None) -> Self:
        unlent = self.with_loan(character, None)
        return replace(unlent, owners=self._assigned(self.owners, character, id))

    def with_loan(self, character: int, id: str | None) -> Self:
        return replace(self, loans=self._assigned(self.loans, character, id))

    def with_former_player(self, person: str, id: str | None) -> Self:
        return replace(self, former_players=self._assigned(self.former_players, person, id))

    def _assigned(self, held: dict[K, str], what: K, id: str | None) -> dict[K, str]:
        if id is None:
            return {other: seat for other, seat in held.items() if other != what}
        if self.record(id).role != "player":
            raise Illegal("Only a player can be given that.")
        return held | {what: id}

    def _with(self, changed: SeatRecord) -> Self:
        records = tuple(changed if record.id == changed.id else record for record in self.records)
        return replace(self, records=records)


def _held_by(held: dict[K, str], id: str) -> frozenset[K]:
    return frozenset(what for what, seat in held.items() if seat == id)


def _without(held: dict[K, str], id: str) -> dict[K, str]:
    return {what: seat for what, seat in held.items() if seat != id}
