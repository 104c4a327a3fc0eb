"""The keys of a scene's `rules:` block."""

import json
import re
from itertools import pairwise
from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

from tenfold.plugin import Budget, Field, Setting, budget_setting, limits
from tenfold.plugin.text import fold, whole

RATED = ("skills", "traits", "tools")
"""The parts of a sheet that hold ratings."""

# As far as a house rule can go.
MOST_SKILL = 8
MOST_TRAIT = 6
MOST_TRAITS = 6
MOST_TOOLS = 20
MOST_HELPERS = 20


class Degree(Struct, frozen=True):
    """A name for how well a Test went, such as solid (A12)."""

    name: str
    over: int
    """The fewest Successes beyond the need that earn it."""


_DEGREES = (Degree("narrow", 0), Degree("solid", 1), Degree("strong", 2), Degree("overwhelming", 3))


TraitCount: TypeAlias = Annotated[int, Meta(ge=1, le=MOST_TRAITS)]


class Rules(Struct, frozen=True):
    """The values in force at a table."""

    lowest_target: Annotated[int, Meta(ge=-9, le=9)] | None = None
    tools_per_test: Annotated[int, Meta(ge=0, le=MOST_TOOLS)] = 1
    degrees: Annotated[tuple[Degree, ...], Meta(min_length=1)] = _DEGREES
    helpers: Annotated[int, Meta(ge=0, le=MOST_HELPERS)] = 2
    highest_skill: Annotated[int, Meta(ge=1, le=MOST_SKILL)] = 5
    highest_trait: Annotated[int, Meta(ge=1, le=MOST_TRAIT)] = 3
    traits_per_test: tuple[TraitCount, TraitCount, TraitCount] = (1, 2, 3)
    """For a brief description, for a fuller one, and with the award."""
    budget: Budget = ()


USUAL_RULES = Rules()


def _read_traits_per_test(field: Field) -> tuple[int, ...]:
    counts = [item.number(1, MOST_TRAITS) for item in field.items()]
    if len(counts) != len(USUAL_RULES.traits_per_test) or counts != sorted(counts):
        field.refuse(
            "Give three numbers that never fall: for a brief description, a fuller one and the "
            "award, as in [1, 2, 3]."
        )
    return tuple(counts)


def _read_degrees(field: Field) -> tuple[Degree, ...]:
    """Names with their thresholds, names a Success apart, or thresholds for the usual names."""
    if isinstance(field.value, dict):
        degrees = [Degree(name, over.number(0, limits.DICE)) for name, over in field.named("name")]
    elif all(whole(item.name()) is not None for item in field.items()):
        overs = [item.number(0, limits.DICE) for item in field.items()]
        if len(overs) != len(_DEGREES):
            field.refuse("Give four numbers, or name the degrees, as in {bare: 0, grand: 2}.")
        degrees = [Degree(usual.name, over) for usual, over in zip(_DEGREES, overs, strict=True)]
    else:
        degrees = [Degree(item.name(), over) for over, item in enumerate(field.items())]
    if not degrees or degrees[0].over or any(a.over >= b.over for a, b in pairwise(degrees)):
        field.refuse("The degrees must start at 0 and rise, as in {bare: 0, grand: 2}.")
    if len({fold(degree.name) for degree in degrees}) < len(degrees):
        field.refuse("Two degrees have the same name. Rename one.")
    return tuple(degrees)


def _spell_degrees(degrees: tuple[Degree, ...]) -> str:
    def key(name: str) -> str:
        return name if re.fullmatch(r"[\w ]+", name) else json.dumps(name, ensure_ascii=False)

    return "{" + ", ".join(f"{key(degree.name)}: {degree.over}" for degree in degrees) + "}"


SETTINGS = (
    Setting(
        "lowest_target",
        "A6",
        "inferred",
        "The floor under every Target, or none. With 0, a die showing 0 always succeeds.",
        lambda field: None if field.is_nothing else field.number(-9, 9),
    ),
    Setting(
        "tools_per_test",
        "A8",
        "house",
        "How many Tools one Test may use.",
        lambda field: field.number(0, MOST_TOOLS),
    ),
    Setting(
        "degrees",
        "A12",
        "house",
        "Each degree's name, and how many Successes beyond the need earn it.",
        _read_degrees,
        _spell_degrees,
        written_as=dict[str, Annotated[int, Meta(ge=0, le=limits.DICE)]],
    ),
    Setting(
        "helpers",
        "A18",
        "house",
        "How many Heroes may help with one Test.",
        lambda field: field.number(0, MOST_HELPERS),
    ),
    Setting(
        "highest_skill",
        "A2",
        "stated",
        "The highest rating of a Skill. A higher one that is already on a sheet counts as this.",
        lambda field: field.number(1, MOST_SKILL),
    ),
    Setting(
        "highest_trait",
        "A2",
        "stated",
        "The highest rating of a Trait. A higher one that is already on a sheet counts as this.",
        lambda field: field.number(1, MOST_TRAIT),
    ),
    Setting(
        "traits_per_test",
        "A9",
        "stated",
        "How many Traits go with a brief description, with a fuller one, and with the award.",
        _read_traits_per_test,
        labels=("Brief", "Fuller", "Awarded"),
    ),
    budget_setting(
        "A20", RATED, "The most that a player's Skills, Traits and Tools may each add up to."
    ),
)
