"""What Ascend reads in a scene beyond its sheets: their ratings, and the long conflicts."""

from tenfold.ascend.commands import OpenConflict
from tenfold.ascend.house import Rules
from tenfold.ascend.rules.ratings import scales
from tenfold.ascend.rules.suiting import skills_of, slip_in
from tenfold.ascend.sheet import HIGHEST_DIFFICULTY, read_names
from tenfold.ascend.state import HIGHEST_GOAL
from tenfold.plugin import CastEntry, Field, Record, Rulebook, limits
from tenfold.plugin.text import fold

SETUP_KEYS = ("conflicts",)


def check_ratings(record: Record, rulebook: Rulebook[Rules]) -> None:
    """A scene is read before it has a table, so its sheets are held to its own house rules."""
    rules = rulebook.amended(rulebook.defaults, record.read("rules", rulebook.read, {}))
    for entry in record.items("cast", limits.CHARACTERS):
        for part, scale in scales(rules).items():
            ratings = entry.peek(part)
            for _, rating in ratings.named(part) if ratings else ():
                rating.number(scale[0], scale[-1])


def read_conflicts(record: Record, cast: tuple[CastEntry, ...]) -> tuple[OpenConflict, ...]:
    opposition = [entry.name for entry in cast if entry.sheet.kind != "hero"]
    skills = skills_of(entry.sheet for entry in cast)
    conflicts: dict[str, OpenConflict] = {}
    for field in record.items("conflicts"):
        conflict = _conflict(field, opposition, skills)
        if conflicts.setdefault(fold(conflict.name), conflict) is not conflict:
            field.refuse(f"There are two long conflicts called {conflict.name}. Rename one.")
    return tuple(conflicts.values())


def _conflict(field: Field, opposition: list[str], skills: dict[str, str]) -> OpenConflict:
    record = field.record(OpenConflict.__struct_fields__)
    if "against" in record.fields and not opposition:
        record.fields["against"].refuse("The cast has no Obstacle or Adversary. Add one.")
    for skill in record.items("skills"):
        if slip := slip_in(skill.name(), skills):
            skill.refuse(slip)
    return OpenConflict(
        name=record.need("name", "Win over the council").name(),
        goal=record.need("goal", "6").number(1, HIGHEST_GOAL),
        limit=record.need("limit", "3").number(1, HIGHEST_GOAL),
        against=record.read("against", lambda against: against.choice(opposition), None),
        difficulty=record.number("difficulty", 0, HIGHEST_DIFFICULTY, None),
        skills=read_names(record, "skills"),
        about=record.text("about"),
        hidden=record.flag("hidden"),
    )
