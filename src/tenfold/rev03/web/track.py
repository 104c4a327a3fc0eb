"""The Challenge Track of one view, ready to draw."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Literal, TypeAlias

from msgspec import Struct

from tenfold.plugin.text import fold
from tenfold.plugin.web import Region, map_reused, region
from tenfold.rev03.house import Rules
from tenfold.rev03.rules.results import COLOURS, LEVELS, Colour, is_firm
from tenfold.rev03.sheet import MOST_HEXES
from tenfold.rev03.view import CharacterView, View

Mark: TypeAlias = Literal["", "awaited", "acting", "targeted"]

_SIDE_STYLES = 6
_WING = 3  # the tokens that fit in one line beside a hex on a phone
_CROWD = 12  # with more on one wing, the track can be taller than the screen
_HEX_IDS = [f"hex-{hex}" for hex in range(MOST_HEXES)]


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


class Rung(Struct, frozen=True):
    region: Region
    is_crowded: bool


def side_styles(cast: Sequence[CharacterView]) -> dict[str, int]:
    """By side. The party comes first and the hidden last, so that every seat sees them alike."""
    ranked = sorted(cast, key=lambda each: (each.hidden, not each.party))
    styles: dict[str, int] = {}
    return {
        side: styles.setdefault(fold(side), len(styles) % _SIDE_STYLES)
        for side in dict.fromkeys([each.side for each in ranked])
    }


def track_of(view: View, tokens: dict[int, Token]) -> tuple[dict[str, Region], bool]:
    """Its regions, and whether it is crowded."""
    marks: dict[int | None, Mark] = dict.fromkeys(view.awaited, "awaited")
    level = row = None
    if action := view.action:
        marks = {target.id: "targeted" for target in action.targets}
        marks[action.actor.id] = "acting"
        level = action.attempt.level
        row = action.row
        if suggestion := action.suggestion:  # a graze reads no row
            row = None if suggestion.reading.line == "graze" else suggestion.reading.row
    on_hex: dict[int, list[tuple[Token, Mark]]] = {hex: [] for hex in view.rules.track}
    for each in view.cast:
        if each.hex is not None:
            on_hex[each.hex].append((tokens[each.id], marks.get(each.id, "")))
    regions = {"levels": _levels(view.rules, level), "results": _results(view.rules, row)}
    is_crowded = False
    for hex, rung in zip(on_hex, map_reused(_rung, on_hex.values()), strict=True):
        regions[_HEX_IDS[hex]] = rung.region
        is_crowded = is_crowded or rung.is_crowded
    return regions, is_crowded


def _rung(here: list[tuple[Token, Mark]]) -> Rung:
    wings = _wings(here) if here else ()
    return Rung(region("rev03/rung.html", wings=wings), max(map(len, wings), default=0) > _CROWD)


def _wings(here: list[tuple[Token, Mark]]) -> Wings:
    """The first side faces the others, unless a crowd needs the room on both wings."""
    here = sorted(here, key=lambda each: each[0].side)
    split = [token.side for token, _ in here].count(0)
    if max(split, len(here) - split) > _WING:
        split = len(here) // 2
    return here[:split], here[split:]


@lru_cache(maxsize=256)
def _levels(rules: Rules, lit: int | None) -> Region:
    levels = [
        Level(
            level, name, rules.price(level, buy=False), rules.price(level, buy=True), level == lit
        )
        for level, name in enumerate(LEVELS)
    ]
    return region("rev03/levels.html", levels=levels[::-1])


@lru_cache(maxsize=256)
def _results(rules: Rules, lit: int | None) -> Region:
    rows = [
        ResultRow(row, COLOURS[row], result.hits, rules.movement_of(row), is_firm(row), row == lit)
        for row, result in enumerate(rules.results)
    ]
    return region("rev03/results.html", rows=rows[::-1])
