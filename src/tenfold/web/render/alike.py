"""Working something out once for all the players who see it alike."""

from collections.abc import Callable, Iterable
from typing import Any, Concatenate, Generic, ParamSpec, TypeVar

from tenfold.core.seat import Seat
from tenfold.table.version import TableVersion

P = ParamSpec("P")
T = TypeVar("T")


class _NoCharacters(frozenset[int]):
    """An empty set, which notes the characters that it is asked about."""

    def __init__(self) -> None:
        self.asked: set[object] = set()

    def __contains__(self, id: object) -> bool:
        return not self.isdisjoint((id,))

    def isdisjoint(self, ids: Iterable[object]) -> bool:
        self.asked.update(ids)
        return True


class Alike(Generic[P, T]):
    """Wraps a function that asks nothing of a seat but what it sees, hears and knows.

    It runs once for a stranger with no characters, so what is shared can hold no secret. A seat
    gets that answer, which it may not change, unless one of its own characters was asked about.
    Only the latest is kept, since a table's seats are drawn one after another.
    """

    def __init__(self, work: Callable[Concatenate[TableVersion[Any], Seat, P], T]) -> None:
        self._work = work
        self._latest: tuple[TableVersion[Any], object, set[object], T] | None = None

    def __call__(
        self, current: TableVersion[Any], seat: Seat, *args: P.args, **named: P.kwargs
    ) -> T:
        if not seat.is_gm:
            latest = self._latest
            if latest is None or latest[0] is not current or latest[1] != (args, named):
                stranger = Seat("", "", "player", none := _NoCharacters())
                answer = self._work(current, stranger, *args, **named)
                latest = self._latest = current, (args, named), none.asked, answer
            if seat.characters.isdisjoint(latest[2]):
                return latest[3]
        return self._work(current, seat, *args, **named)
