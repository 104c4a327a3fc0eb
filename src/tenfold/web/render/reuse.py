"""Keeping a page's work from one version of a table to the next.

A move leaves most of a state as the very same objects, so it is quick to see what it has not
touched. Each open page remembers its own last results, and so never gets another's.
"""

from collections.abc import Callable, Iterable
from contextvars import ContextVar
from functools import wraps
from typing import Any, TypeVar, TypeVarTuple

T = TypeVar("T")
Ts = TypeVarTuple("Ts")

_last: ContextVar[dict[object, Any]] = ContextVar("last")
"""For the page that is being drawn: what each function depended on last time, and what it gave."""


class Memory:
    """One page's last results. Outside `run`, nothing is reused."""

    __slots__ = ("_last",)

    def __init__(self) -> None:
        self._last: dict[object, Any] = {}

    def run(self, work: Callable[[Any], T], argument: object) -> T:
        before = _last.set(self._last)
        try:
            return work(argument)
        finally:
            _last.reset(before)


def reused(depends_on: Callable[..., object]) -> Callable[[Callable[[*Ts], T]], Callable[[*Ts], T]]:
    """Have a function run again only when what it depends on has changed.

    `depends_on` gets the same arguments, and must give all that the function reads of them.
    Callers must not change the result.
    """

    def decorate(work: Callable[[*Ts], T]) -> Callable[[*Ts], T]:
        @wraps(work)
        def reuse(*arguments: *Ts) -> T:
            last, inputs = _last.get({}), depends_on(*arguments)
            if (kept := last.get(work)) is None or kept[0] != inputs:
                kept = last[work] = inputs, work(*arguments)
            result: T = kept[1]
            return result

        return reuse

    return decorate


def map_reused(work: Callable[..., T], items: Iterable[Any], *shared: object) -> list[T]:
    """`work(item, *shared)` for each item. It runs again only for an item that has changed.

    `work` must read nothing but its arguments.
    """
    last, items = _last.get({}), list(items)
    old_shared, old_items, old_results = last.get(work, (None, (), ()))
    if old_shared == shared and len(old_items) == len(items):
        results = [
            result if item is old or item == old else work(item, *shared)
            for item, old, result in zip(items, old_items, old_results, strict=True)
        ]
    else:
        results = [work(item, *shared) for item in items]
    last[work] = shared, items, results
    return results
