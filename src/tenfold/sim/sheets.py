"""The sheets that a character could have for some points, and which of them play alike."""

from collections.abc import Hashable, Iterator
from typing import Any, NamedTuple, TypeAlias

import msgspec.inspect

from tenfold.core.refusal import TooLarge
from tenfold.core.text import listed

Values: TypeAlias = tuple[int, ...]
"""A number for each of a character's ratings. Their sum is what the sheet costs."""

MOST_KINDS = 1_000


class Rating(NamedTuple):
    name: str
    block: str
    """The key of the sheet that holds it with its like, or empty if it is a key itself."""
    scale: range
    now: int


class Pressure(NamedTuple):
    """What opposes a sheet, where no other sheet does."""

    label: str
    variable: str
    """As a sweep would name it."""
    values: range
    """From the scene's own upward."""
    side: str
    """The one that it favours."""


class Kind(NamedTuple):
    """Sheets that play alike."""

    values: Values
    """The cheapest, and of those the most like the character's own."""
    sheets: int


class Sheets:
    """What a search may change on one character's sheet. A game's subclass knows what matters."""

    remarks: tuple[str, ...] = ()
    """What a reader of the search would not expect."""

    def __init__(self, ratings: tuple[Rating, ...]) -> None:
        self.ratings = ratings

    def plays_as(self, values: Values) -> Hashable:
        """The same for sheets that give the same runs.

        Two that are alike must stay so if a rating at the bottom of its scale in both is raised.
        """
        return values

    @property
    def now(self) -> Values:
        return tuple(each.now for each in self.ratings)

    @property
    def lowest(self) -> Values:
        return tuple(each.scale[0] for each in self.ratings)

    def kinds(self, points: int) -> list[Kind]:
        """Of all sheets within the points. They are counted a rating at a time, not listed."""
        found = {(self.plays_as(self.lowest), sum(self.lowest)): Kind(self.lowest, 1)}
        for place in range(len(self.ratings)):
            earlier, found = found, {}
            for kind in (new for old in earlier.values() for new in self._raised(old, place)):
                if (cost := sum(kind.values)) <= points:
                    self._merge(found, (self.plays_as(kind.values), cost), kind)
            if len({way for way, _ in found}) > MOST_KINDS:
                raise TooLarge(
                    f"These points buy over {MOST_KINDS:,} sheets that play differently, which is "
                    "the limit. Give fewer points, or take some ratings off the sheet."
                )
        kinds: dict[Hashable, Kind] = {}
        for (way, _), kind in found.items():
            self._merge(kinds, way, kind)
        return list(kinds.values())

    def _raised(self, kind: Kind, place: int) -> Iterator[Kind]:
        for value in self.ratings[place].scale:
            yield Kind(with_value(kind.values, place, value), kind.sheets)

    def _merge(self, kinds: dict[Any, Kind], key: Hashable, kind: Kind) -> None:
        if other := kinds.get(key):
            values = min(kind.values, other.values, key=self.preference)
            kind = Kind(values, kind.sheets + other.sheets)
        kinds[key] = kind

    def preference(self, values: Values) -> tuple[int, int, Values]:
        """Lowest for the sheet that should stand for those like it."""
        kept = sum(value * rating.now for value, rating in zip(values, self.ratings, strict=True))
        return sum(values), -kept, tuple(-value for value in values)

    def labelled(self, values: Values) -> dict[str, int]:
        """Two ratings of one name are told apart by their blocks."""
        names = [each.name for each in self.ratings]
        return {
            each.name if names.count(each.name) == 1 else f"{each.name} ({each.block})": value
            for each, value in zip(self.ratings, values, strict=True)
        }

    def in_words(self, values: Values) -> str:
        """Such as "Wit 6 with all else at 1"."""
        ratings = [f"{name} {value}" for name, value in self.labelled(values).items()]
        raised = [
            text for text, v, low in zip(ratings, values, self.lowest, strict=True) if v > low
        ]
        if len(values) > 2 and len(set(values)) == 1:
            return f"all at {values[0]}"
        if len(ratings) - len(raised) < 2:
            return listed(ratings, most=len(ratings))
        floor = self.lowest[0] if len(set(self.lowest)) == 1 else "the lowest"
        return f"{listed(raised)} with all else at {floor}" if raised else f"all at {floor}"

    def written(self, values: Values) -> dict[str, Any]:
        """As keys of an entry in a scene's cast."""
        keys: dict[str, Any] = {}
        for each, value in zip(self.ratings, values, strict=True):
            (keys.setdefault(each.block, {}) if each.block else keys)[each.name] = value
        return keys


def with_value(values: Values, place: int, value: int) -> Values:
    return (*values[:place], value, *values[place + 1 :])


def bounded_numbers(sheet: Any) -> tuple[Rating, ...]:
    """The whole numbers of a sheet whose type gives them a least and a most."""
    fields = getattr(msgspec.inspect.type_info(type(sheet)), "fields", ())
    found = []
    for field in fields:
        number = field.type.type if isinstance(field.type, msgspec.inspect.Metadata) else field.type
        if isinstance(number, msgspec.inspect.IntType) and None not in (number.ge, number.le):
            scale = range(number.ge or 0, (number.le or 0) + 1)
            found.append(Rating(field.encode_name, "", scale, getattr(sheet, field.name)))
    return tuple(found)
