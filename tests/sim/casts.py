"""Small scenes for the lab's tests."""

from tenfold import parse_scene

INFLUENCES = {"mastery": 4, "persistence": 1, "design": 1, "poise": 3, "sleight": 1, "charm": 1}


def fighter(name, **changes):
    return {"name": name, "influences": INFLUENCES, "life": 2, **changes}


def fight(*cast, **keys):
    return parse_scene({"game": "rev03", "cast": cast or [fighter("Ann"), fighter("Bo")], **keys})


def hero(name, **changes):
    return {"name": name, "skills": {"Stealth": 2}, "traits": {"Patient": 2, "Loyal": 1}, **changes}


def long_conflict(*cast, rules=None, **terms):
    conflicts = [{"name": "Slip past", "goal": 4, "limit": 2, **terms}]
    cast = cast or [hero("Wren")]
    return parse_scene({"game": "ascend", "cast": cast, "conflicts": conflicts, "rules": rules})


def about(found, side, chance):
    """Whether a seeded share lies within about 3.3 standard errors of a known chance."""
    return abs(found.win[side] - chance) <= 3.3 * (chance * (1 - chance) / found.runs) ** 0.5
