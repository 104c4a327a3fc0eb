"""What is written down about a Hero, an Adversary or an Obstacle."""

from collections.abc import Iterable
from typing import Annotated, Any, Literal, TypeAlias, cast

from msgspec import Meta, Struct

from tenfold.ascend.house import MOST_SKILL, MOST_TRAIT, USUAL_RULES
from tenfold.plugin import Field, Record, limits
from tenfold.plugin.text import fold, whole

Kind: TypeAlias = Literal["hero", "adversary", "obstacle"]

KINDS: tuple[Kind, ...] = ("hero", "adversary", "obstacle")
SHEET_KEYS = ("kind", "skills", "traits", "tools", "difficulty", "conditions", "moments")
HIGHEST_TOOL = 3
HIGHEST_DIFFICULTY = 99

Difficulty: TypeAlias = Annotated[int, Meta(ge=0, le=HIGHEST_DIFFICULTY)]
"""0 is no Difficulty."""


class Rated(Struct, frozen=True, gc=False):
    """A Skill, a Trait or a Tool."""

    name: str
    rating: Annotated[int, Meta(ge=0, le=MOST_SKILL)]


class Moment(Struct, frozen=True):
    """How an inner conflict came out."""

    fundamental: str
    sacrificed: str


Ratings: TypeAlias = Annotated[tuple[Rated, ...], Meta(max_length=limits.SHEET_ENTRIES)]


class Sheet(Struct, frozen=True, cache_hash=True):
    """What is written down about a Hero, an Adversary or an Obstacle."""

    kind: Kind = "hero"
    skills: Ratings = ()
    traits: Ratings = ()
    tools: Ratings = ()
    difficulty: Difficulty = 0
    conditions: tuple[str, ...] = ()
    moments: tuple[Moment, ...] = ()
    """Oldest first."""


def find(entries: tuple[Rated, ...], typed: str) -> Rated | None:
    for entry in entries:
        if entry.name == typed:
            return entry
    wanted = fold(typed)
    return next((entry for entry in entries if fold(entry.name) == wanted), None)


def name_now(name: str, before: tuple[Rated, ...], after: tuple[Rated, ...]) -> str | None:
    """What an entry is called after an edit, or None if it is gone.

    It was renamed if as many names came as went, or if a new name stands in its place.
    """
    if kept := find(after, name):
        return kept.name
    went = [entry.name for entry in before if not find(after, entry.name)]
    came = [entry.name for entry in after if not find(before, entry.name)]
    if len(went) == len(came):
        return dict(zip(went, came, strict=True)).get(name)
    places = zip(before, after, strict=False)
    return next((new.name for old, new in places if old.name == name and new.name in came), None)


def highest(entries: Iterable[Rated], most: int) -> tuple[str, ...]:
    """The names of the best rated, best first."""
    return tuple(entry.name for entry in sorted(entries, key=lambda each: -each.rating)[:most])


def read_sheet(record: Record) -> Sheet:
    """Takes the ratings that any house rule could allow. `rules/ratings.py` has the table's."""
    difficulty = record.number("difficulty", 0, HIGHEST_DIFFICULTY, None)
    usual = "hero" if difficulty is None else "adversary"
    kind = cast(Kind, record.read("kind", lambda field: field.choice(KINDS), usual))
    if kind == "hero" and difficulty:
        record.fields["difficulty"].refuse(
            'A Hero rolls, and has no Difficulty. Remove this, or write "kind: adversary".'
        )
    return Sheet(
        kind=kind,
        skills=_ratings(record, "skills", "Skill", 0, USUAL_RULES.highest_skill, MOST_SKILL),
        traits=_ratings(record, "traits", "Trait", 1, USUAL_RULES.highest_trait, MOST_TRAIT),
        tools=_ratings(record, "tools", "Tool", 1, HIGHEST_TOOL, HIGHEST_TOOL),
        difficulty=difficulty or 0,
        conditions=read_names(record, "conditions"),
        moments=tuple(map(_moment, record.items("moments"))),
    )


def read_names(record: Record, key: str) -> tuple[str, ...]:
    """A list of names, each kept once."""
    names = [field.name() for field in record.items(key)]
    return tuple({fold(name): name for name in names}.values())


def _ratings(
    record: Record, key: str, what: str, low: int, usual: int, most: int
) -> tuple[Rated, ...]:
    def rating(field: Field) -> int:
        # What no house rule allows is refused with the usual range, which is the likely one.
        is_possible = isinstance(field.value, str) and whole(field.value) in range(low, most + 1)
        return field.number(low, most if is_possible else usual)

    return tuple(Rated(name, rating(field)) for name, field in record.named(key, what))


def _moment(field: Field) -> Moment:
    if isinstance(field.value, str):
        kept, _, lost = field.name().partition(" over ")
        if not lost:
            field.refuse(
                'Write what was fundamental over what was sacrificed: "Loyal over Patient".'
            )
        return Moment(kept, lost)
    record = field.record(Moment.__struct_fields__)
    return Moment(
        record.need("fundamental", "Loyal").name(), record.need("sacrificed", "Patient").name()
    )


def write_sheet(sheet: Sheet) -> dict[str, Any]:
    written = {
        "kind": sheet.kind,
        "skills": {entry.name: entry.rating for entry in sheet.skills},
        "traits": {entry.name: entry.rating for entry in sheet.traits},
        "tools": {entry.name: entry.rating for entry in sheet.tools},
        "difficulty": sheet.difficulty,
        "conditions": list(sheet.conditions),
        "moments": [
            {"fundamental": moment.fundamental, "sacrificed": moment.sacrificed}
            for moment in sheet.moments
        ],
    }
    return {key: value for key, value in written.items() if value}
