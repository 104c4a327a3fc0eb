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


def random_fight(random, most=4):
    """Scene data for two or three sides, with random sheets, weapons, surprise and house rules."""
    sides = ["reds", "blues", "greens"][: random.choice((2, 2, 2, 3))]
    cast = [
        _random_fighter(random, f"{side.title()} {number}", side)
        for side in sides
        for number in range(1, random.randint(1, most) + 1)
    ]
    random.shuffle(cast)
    challenge = {"passing": random.random() < 0.1}
    if random.random() < 0.3:
        challenge["surprised"] = random.choice(sides)
    return {"game": "rev03", "cast": cast, "rules": _random_rules(random), "challenge": challenge}


def _some(random, chance, **options):
    return {key: value for key, value in options.items() if random.random() < chance}


def _random_fighter(random, name, side):
    number, influence = random.randint, lambda: random.choice(list(INFLUENCES))
    weapons = {
        weapon: _some(random, 0.6, max_hits=number(1, 6), max_reset=number(0, 6))
        for weapon in ["Knife", "Sword", "Maul"][: random.choice((0, 0, 1, 2, 3))]
    }
    return {
        "name": name,
        "side": side,
        "influences": {each: number(1, 6) for each in INFLUENCES},
        "life": number(1, 3),
        "will": number(2, 12),
        "endurance": random.choice((2, number(1, 16), 12)),
        "weapons": weapons,
        **_some(
            random, 0.12, attacks_with=influence(), defends_with=influence(), extra_normal=True
        ),
    }


def _random_rules(random):
    number = random.randint
    rows = {
        row: {"hits": number(0, 7) if row > 3 else number(0, 1), "movement": number(-3, 3)}
        for row in random.sample(range(1, 9), 3)
    }
    return _some(
        random,
        0.3,
        hexes=number(8, 16),
        surprise=number(0, 5),
        roll_costs=[number(0, 3) for _ in range(4)],
        buy_costs=[number(1, 7) for _ in range(4)],
        bought_result=number(4, 8),
        critical_movement=number(0, 6),
        results={**rows, 0: {"hits": number(0, 1)}, 9: {"hits": number(3, 12)}},
        defender_resets=False,
        graze=number(0, 3),
        max_hits=number(2, 6),
        max_reset=number(1, 6),
    )
