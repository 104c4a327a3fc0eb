"""How high a Skill or a Trait may be at one table (A2)."""

from collections.abc import Iterator

from msgspec.structs import replace

from tenfold.ascend.house import Rules
from tenfold.ascend.rules.arithmetic import target_for
from tenfold.ascend.sheet import HIGHEST_TOOL, Rated, Sheet, find
from tenfold.plugin import Field


def scales(rules: Rules) -> dict[str, range]:
    """The ratings that may be written in each part of a sheet."""
    return {
        "skills": range(rules.highest_skill + 1),
        "traits": range(1, rules.highest_trait + 1),
        "tools": range(1, HIGHEST_TOOL + 1),
    }


def targets(rules: Rules) -> dict[int, tuple[int, int]]:
    """Each Target that a roll can have, with a Skill and a Difficulty that give it.

    One Target below 0 stands for them all, if the house rules leave any.
    """
    ways = [(0, 1), *((skill, 0) for skill in scales(rules)["skills"])]
    return {target_for(rules, *way): way for way in ways}


def as_rolled(rules: Rules, sheet: Sheet) -> Sheet:
    """A sheet can be older than a house rule that lowered the highest ratings."""
    if not any(_too_high(rules, sheet)):
        return sheet

    def capped(entries: tuple[Rated, ...], most: int) -> tuple[Rated, ...]:
        return tuple(Rated(entry.name, min(entry.rating, most)) for entry in entries)

    return replace(
        sheet,
        skills=capped(sheet.skills, rules.highest_skill),
        traits=capped(sheet.traits, rules.highest_trait),
    )


def must_fit(rules: Rules, sheet: Sheet, before: Sheet | None = None) -> None:
    """A rating that was too high `before` may stay, or come down."""
    for part, entry in _too_high(rules, sheet):
        old = before and find(getattr(before, part), entry.name)
        if not old or old.rating < entry.rating:
            scale = scales(rules)[part]
            Field(entry.name, Field(part, Field())).refuse(
                f"{entry.rating} is too high. Write a whole number from {scale[0]} to {scale[-1]}."
            )


def _too_high(rules: Rules, sheet: Sheet) -> Iterator[tuple[str, Rated]]:
    for skill in sheet.skills:
        if skill.rating > rules.highest_skill:
            yield "skills", skill
    for trait in sheet.traits:
        if trait.rating > rules.highest_trait:
            yield "traits", trait
