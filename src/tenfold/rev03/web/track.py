"""The Challenge Track of one view, ready to draw."""

from functools import lru_cache
from typing import Literal, TypeAlias

from msgspec import Struct

from tenfold.plugin.text import fold
from tenfold.rev03.house import Rules
from tenfold.rev03.rules.results import COLOURS, LEVELS, Colour, is_firm
from tenfold.rev03.view import View

Mark: TypeAlias = Literal["", "awaited", "acting", "targeted"]

_SIDE_STYLES = 6
_WING = 3  # the tokens that fit in one line beside a hex on a phone
_CROWD = 12  # with more on one wing, the track can be taller than the screen


class Token(Struct, frozen=True, gc=False):
    id: int
    name: str
    side: int
    """Picks a colour and a shape."""
    hidden: bool = False
    holding: bool = False
    waiting: bool = False
    pictured: bool = False


Wings: TypeAlias = tuple[list[tuple[Token, Mark]], ...]
"""The tokens to the left of a hex's number and those to its right, or nothing at all."""


class Level(Struct, frozen=True):
    number: int
    name: str
    roll: int
    buy: int
    lit: bool


class ResultRow(Struct, frozen=True):
    number: int
    colour: Colour
    hits: int
    movement: int
    firm: bool
    lit: bool


class Track(Struct, frozen=True):
    """Each of the three runs from the top down."""

    levels: tuple[Level, ...]
    hexes: dict[int, Wings]
    rows: tuple[ResultRow, ...]

    @property
    def is_crowded(self) -> bool:
        return any(len(wing) > _CROWD for wings in self.hexes.values() for wing in wings)


def tokens_of(view: View) -> dict[int, Token]:
    """A token for everyone whom the seat can see, on the track or not."""
    # The party comes first and the hidden last, so that every seat sees a side drawn alike.
    ranked = sorted(view.cast, key=lambda each: (each.hidden, not each.party))
    styles: dict[str, int] = {}
    sides = {
        side: styles.setdefault(fold(side), len(styles) % _SIDE_STYLES)
        for side in dict.fromkeys([each.side for each in ranked])
    }
    return {
        each.id: Token(
            each.id,
            each.name,
            sides[each.side],
            each.hidden,
            each.held,
            each.waiting,
            bool(each.portrait),
        )
        for each in view.cast
    }


def track_of(view: View, tokens: dict[int, Token]) -> Track:
    marks: dict[int | None, Mark] = dict.fromkeys(view.awaited, "awaited")
    level = row = None
    if action := view.action:
        marks = {target.id: "targeted" for target in action.targets}
        marks[action.actor.id] = "acting"
        level = action.attempt.level
        row = action.row
        if suggestion := action.suggestion:  # a graze reads no row
            row = None if suggestion.reading.line == "graze" else suggestion.reading.row
    on_hex: dict[int, list[tuple[Token, Mark]]] = {hex: [] for hex in reversed(view.rules.track)}
    for each in view.cast:
        if each.hex is not None:
            on_hex[each.hex].append((tokens[each.id], marks.get(each.id, "")))
    hexes = {hex: _wings(here) if here else () for hex, here in on_hex.items()}
    return Track(_levels(view.rules, level), hexes, _rows(view.rules, row))


def _wings(here: list[tuple[Token, Mark]]) -> Wings:
    """The first side faces the others, unless a crowd needs the room on both wings."""
    here.sort(key=lambda each: each[0].side)
    split = [token.side for token, _ in here].count(0)
    if max(split, len(here) - split) > _WING:
        split = len(here) // 2
    return here[:split], here[split:]


@lru_cache(maxsize=256)
def _levels(rules: Rules, lit: int | None) -> tuple[Level, ...]:
    return tuple(
        Level(
            level, name, rules.price(level, buy=False), rules.price(level, buy=True), level == lit
        )
        for level, name in enumerate(LEVELS)
    )[::-1]


@lru_cache(maxsize=256)
def _rows(rules: Rules, lit: int | None) -> tuple[ResultRow, ...]:
    return tuple(
        ResultRow(row, COLOURS[row], result.hits, rules.movement_of(row), is_firm(row), row == lit)
        for row, result in enumerate(rules.results)
    )[::-1]
