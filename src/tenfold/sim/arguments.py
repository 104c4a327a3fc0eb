"""Checking the types of the lab's arguments, which often come from a notebook."""

from collections.abc import Callable, Mapping
from numbers import Integral
from typing import cast, get_args

from tenfold.core.arguments import must_be
from tenfold.core.names import pick
from tenfold.sim.scenario import Engine


def as_int(name: str, value: int) -> int:
    """The argument called `name` as an int. NumPy's integers will do."""
    if type(value) is int:
        return value
    if isinstance(value, bool) or not isinstance(value, Integral):
        must_be(name, value, int)
    return int(value)


def as_engine(name: str | None) -> Engine | None:
    must_be("engine", name, str, None)
    return None if name is None else cast(Engine, pick(name, get_args(Engine), "engine"))


def check_tactics(tactics: Mapping[str, object] | None) -> None:
    must_be("tactics", tactics, Mapping, None)
    for name, tactic in (tactics or {}).items():
        must_be(f"tactics[{name!r}]", tactic, str, Callable)
