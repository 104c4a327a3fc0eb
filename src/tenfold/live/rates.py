"""How much a seat, a table or an address may ask for, over time and at once."""

import time
from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Self

from tenfold.live.errors import TooMany

_DAY_SECONDS = 24 * 60 * 60
_LEAST_SWEPT = 1_000


class Rates:
    """Allows `rate` a second for each key, and `burst` at once.

    Litestar's limiter counts only HTTP requests, and this also counts sockets and bytes.
    """

    def __init__(self, rate: float, burst: int) -> None:
        self.burst = burst
        self._rate = rate
        self._paid_until: dict[object, float] = {}
        self._sweep_at = _LEAST_SWEPT

    @classmethod
    def daily(cls, amount: int) -> Self:
        return cls(amount / _DAY_SECONDS, amount)

    def left(self, key: object) -> float:
        owed = self._paid_until.get(key, 0) - time.monotonic()
        return self.burst - max(0, owed) * self._rate

    def charge(self, key: object, weight: int) -> None:
        paid_until = max(time.monotonic(), self._paid_until.get(key, 0))
        self._paid_until[key] = paid_until + weight / self._rate
        if len(self._paid_until) > self._sweep_at:
            self._sweep()

    def spend(self, key: object, weight: int = 1) -> None:
        if self.left(key) < 1:
            raise TooMany("That is too many requests. Wait a moment, and try again.")
        self.charge(key, weight)

    def _sweep(self) -> None:
        """Forget the keys that have their whole burst again."""
        now = time.monotonic()
        for key, until in self._paid_until.copy().items():  # another thread may be charging
            if until < now:
                self._paid_until.pop(key, None)
        self._sweep_at = max(_LEAST_SWEPT, 2 * len(self._paid_until))


class UsageCounter:
    """How much of something is held now, by whatever has a limit on it."""

    def __init__(self) -> None:
        self._held: Counter[object] = Counter()

    def has_room(self, limits: Mapping[object, int], amount: int = 1) -> bool:
        return all(self._held[key] + amount <= most for key, most in limits.items())

    def add(self, keys: Iterable[object], amount: int) -> None:
        for key in keys:
            self._held[key] += amount
            if not self._held[key]:
                del self._held[key]
