"""The two outer tables of the Challenge Track: the levels, and the results."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from tenfold.rev03.sheet import MOST_HITS

Hits: TypeAlias = Annotated[int, Meta(ge=0, le=MOST_HITS)]
Colour: TypeAlias = Literal["critical failure", "red", "yellow", "green", "critical success"]

LEVELS = (
    "Uncontested Mundane",
    "Contested Mundane",
    "Uncontested Extra-Normal",
    "Contested Extra-Normal",
)

FUMBLE = 0
LOWEST_SUCCESS = 4
BOUGHT = 6
CRITICAL = 9
FIRM = 6

COLOURS: tuple[Colour, ...] = (
    "critical failure",
    *("red", "red", "red"),
    *("yellow", "yellow", "yellow"),
    *("green", "green"),
    "critical success",
)


class Result(Struct, frozen=True, gc=False):
    """One row of the result table."""

    hits: Hits
    movement: Annotated[int, Meta(ge=-FIRM, le=FIRM)]
    """In favour if positive, against if negative."""


RESULTS = (
    Result(0, -FIRM),
    Result(0, -3),
    Result(0, -2),
    Result(0, -1),
    Result(2, 0),
    Result(2, 0),
    Result(2, 0),
    Result(4, 1),
    Result(6, 2),
    Result(8, FIRM),
)


def level_of(*, contested: bool, extra: bool) -> int:
    return 2 * extra + contested


def is_firm(row: int) -> bool:
    return row in (FUMBLE, CRITICAL)


def a_result(result: int) -> str:
    return f"{'an' if result == 8 else 'a'} {result}"
