"""Which seats see a table alike, so that what they see is worked out once for them all."""

from collections.abc import Callable
from typing import Any, TypeAlias, TypeVar

from msgspec import Struct

from tenfold.core.seat import Role, Seat
from tenfold.live.room import SeatContext
from tenfold.live.roster import Roster
from tenfold.table.version import TableVersion

T = TypeVar("T")
_Audience: TypeAlias = tuple[Seat, dict[object, Any]]
"""Its seat, and what each function gave for it."""


class AudienceKey(Struct, frozen=True, gc=False):
    """Seats with equal keys see, hear and know the same things."""

    role: Role
    secrets: frozenset[int]
    """The characters that these seats run, and know more about than everyone does."""

    def seat(self, players: tuple[Seat, ...]) -> Seat:
        """A seat that stands for the whole audience, with nothing that is one person's own."""
        others = len(players)
        return Seat("audience", "The audience", self.role, self.secrets, others, players=players)


def _secret_characters(current: TableVersion[Any]) -> set[int]:
    """Those who are hidden or have a closed sheet, now or in the recent steps."""
    found = {each.who.id for each in current.state.cast if each.who.confidants}
    for step in current.recent:
        if step.known_secrets != ():
            found.update(step.known_secrets or step.secrets())
    return found


def _players(roster: Roster) -> tuple[Seat, ...]:
    """For a spectator, whose seat lists none."""
    held = (roster.owners | roster.loans).items()
    return tuple(
        Seat(each.id, each.name, characters=frozenset(id for id, by in held if by == each.id))
        for each in roster.players
    )


class _Shared:
    """What has been worked out for the audiences of one table at one version."""

    def __init__(self, context: SeatContext) -> None:
        self.current, self.roster = context.current, context.roster
        self._secrets = _secret_characters(context.current)
        self._audiences: dict[AudienceKey, _Audience] = {}

    def audience_of(self, seat: Seat) -> _Audience:
        key = AudienceKey(seat.role, seat.characters & self._secrets)
        if (audience := self._audiences.get(key)) is None:
            audience = self._audiences[key] = key.seat(seat.players or _players(self.roster)), {}
        return audience


# A table's seats are drawn one after another, so only the latest is worth its memory.
_latest: tuple[SeatContext, _Shared, _Audience] | None = None


def _audience_of(context: SeatContext) -> _Audience:
    global _latest
    latest = _latest
    shared = latest and latest[1]
    if not (shared and shared.current is context.current and shared.roster is context.roster):
        shared = _Shared(context)
    _latest = latest = context, shared, shared.audience_of(context.seat)
    return latest[2]


def per_audience(work: Callable[[TableVersion[Any], Seat], T]) -> Callable[[SeatContext], T]:
    """Have a function run once for each audience of a version, however many seats it has.

    The function gets the audience's seat, which can say what it sees, hears and knows. Leave
    whatever is a seat's own, such as its offers, out of it. Callers must not change the result.
    """

    def shared_work(context: SeatContext) -> T:
        latest = _latest
        seat, results = latest[2] if latest and latest[0] is context else _audience_of(context)
        if work not in results:
            results[work] = work(context.current, seat)
        result: T = results[work]
        return result

    return shared_work
