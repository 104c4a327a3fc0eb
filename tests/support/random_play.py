"""Scenes with secrets planted in them, and random commands to try there."""

from msgspec import inspect
from msgspec.structs import replace

from tenfold import GAME_MASTER, Add, Edit, Load, Note, Seat, Undo

HIDDEN, ON_SHEET, NOTED = "Quorl", "Vexil", "Zindle"
"""Found only in a hidden name, on the sheets of those outside the party, and in private notes."""

_LURKER = {"name": f"Lurker {HIDDEN}", "hidden": True, "notes": NOTED}
_FIGHTER = {"influences": 5, "life": 2, "endurance": 7}
_ARMED = {
    "specialties": {f"Hex {ON_SHEET}": {"wheel": "spirit", "influence": "design"}},
    "weapons": {f"Axe {ON_SHEET}": {"max_hits": 3, "max_reset": 2}},
}
_HERO = {"skills": {"Stealth": 2, "Lore": 5}, "traits": {"Bold": 3, "Kind": 1, "Wary": 2}}
_RIVAL = {
    "skills": {f"Art {ON_SHEET}": 3},
    "traits": {f"Sly {ON_SHEET}": 2, f"Cold {ON_SHEET}": 1},
    "tools": {f"Rod {ON_SHEET}": 1},
}
_CASTS = {
    "rev03": [
        {"name": "Ann", "side": "us", **_FIGHTER, "weapons": {"Bow": {"max_hits": 5}}},
        {"name": "Bo", "side": "us", **_FIGHTER, "influences": 6, "will": 4, "notes": NOTED},
        {"name": "Cy", "side": "us", **_FIGHTER, "influences": 1, "life": 1},
        {"name": "Foe", "side": "them", **_FIGHTER, **_ARMED, "tactic": "guard"},
        {"name": "Imp", "side": "them", "count": 2, "minion": True, "influences": 5, "life": 1},
        {"name": "Shade", "side": "them", "hidden": True, **_FIGHTER},
        {**_LURKER, **_FIGHTER, **_ARMED},
    ],
    "ascend": [
        {"name": "Ann", **_HERO, "tools": {"Bow": 2}},
        {"name": "Bo", **_HERO, "notes": NOTED},
        {"name": "Cy", "traits": {"Bold": 1}},
        {"name": "Foe", "party": False, **_RIVAL},
        {"name": "Imp", "count": 2, "difficulty": 1},
        {"name": "Shade", "hidden": True, "difficulty": 3},
        {**_LURKER, **_RIVAL},
    ],
}
HOUSE_RULES = {
    "rev03": {
        "hexes": ["8", "10"],
        "surprise": ["0", "8"],
        "roll_costs": ["[0, 0, 0, 0]", "[1, 3, 2, 1]"],
        "buy_costs": ["[0, 0, 1, 1]", "[2, 4, 6, 8]"],
        "obstacles_contested": ["yes"],
        "results": ["{2: {hits: 3, movement: 2}, 5: {hits: 0, movement: -6}, 0: {hits: 1}}"],
        "defender_resets": ["no"],
        "graze": ["0", "9"],
        "stack_limit": ["0", "9"],
        "max_hits": ["0", "2"],
        "max_reset": ["0", "8"],
        "extra_target_cost": ["0", "4"],
    },
    "ascend": {
        "lowest_target": ["0"],
        "tools_per_test": ["0", "3"],
        "degrees": ["[bare, grand]"],
        "helpers": ["0", "1"],
    },
}

PLAYERS = (
    Seat("one", "Ida", characters=frozenset({1}), others=2),
    Seat("two", "Jon", characters=frozenset({2, 3}), others=2),
)
WATCHER = Seat("tv", "Screen", "spectator")
SEATS = (GAME_MASTER, *PLAYERS, WATCHER)

_NAMES = ["Ann", "Bo", "Cy", "Foe", "Imp 1", "Shade", "@8", "Lurker", "us", "them"]
_NUMBERS = [0, 0, 0, 1, 1, 1, 2, 2, 3, 4, 5, 6, 6, 9, 9, 10, -1, 12, 10**17]
_JUNK = ["", " ", "Hex", "Axe", "Art", "Sly", "none", "\x1b[2J", "李 🎲", "x" * 300]
_WORDS = {
    "name character hero helper on against for to move target effect_on": _NAMES,
    "new": ["Dee", "Ann", "Shade"],
    "side surprised": ["us", "them", "Ann"],
    "influence attacks-with defends-with": ["mastery", "Poise", "charm"],
    "weapon with tool tools": ["Bow", "none"],
    "skill skills": ["Stealth", "Lore"],
    "trait traits or t": ["Bold", "Kind", "Wary"],
    "effect cure condition": ["Dazed", "Bleeding"],
    "conflict": ["Siege", "Trial"],
    "tactic": ["steady", "spender", "guard", "best"],
    "kind": ["hero", "adversary", "obstacle"],
    "option": ["player_dice", "show_odds"],
    "text say title": ["So it goes."],
}
_POOLS = {key: words for keys, words in _WORDS.items() for key in keys.split()}


def scene(game):
    party = {"party": "us"} if game.has_sides else {}
    return {"game": game.name, "notes": NOTED, "cast": _CASTS[game.name]} | party


def house_rule(game, random):
    key, values = random.choice(list(HOUSE_RULES[game.name].items()))
    return f"rule {key} {random.choice([*values, 'default'])}"


def offered(offer, random):
    """The offer's command, half of the time with one of its choices made."""
    if not offer.choices or random.random() < 0.5:
        return offer.command
    field, values = random.choice(list(offer.choices.items()))
    return replace(offer.command, **{field: random.choice(values)}) if values else offer.command


def any_line(game, random):
    """A line that follows some verb's usage, with likely values and a few unlikely ones."""
    verb = random.choice(game.verbs)
    words = [verb.name]
    for slot in verb.arguments:
        if not slot.optional or random.random() < 0.4:
            words.append(f'"{_typed(slot.label, random)}"')
    for name, slot in verb.options.items():
        for _ in range(1 + slot.repeats):
            if not slot.optional or random.random() < 1.2 / (1 + len(verb.options)):
                words += [f"--{name}", f'"{_typed(slot.label, random)}"' if slot.label else ""]
    return " ".join(words)


def _typed(label, random):
    if len(parts := label.split("=")) > 1:
        return "=".join(_typed(part, random) for part in parts)
    if label == "F,F,...":
        return ",".join(str(random.choice(_NUMBERS)) for _ in range(random.randint(1, 4)))
    label = random.choice(label.split("|"))
    if label in ("N", "FACE", "MAX_HITS,MAX_RESET"):
        return str(random.choice(_NUMBERS))
    return label if label.islower() else _word(label.lower(), random)


def _word(key, random):
    return random.choice(_POOLS[key] if key in _POOLS and random.random() < 0.93 else _JUNK)


def any_command(game, seat, random):
    """A command of the right types, as the API could be sent."""
    kind = random.choice([*game.deciders, Undo])
    if kind is Load:
        return Load(scene(game), random.choice([None, "rename", "skip"]))
    if kind is Note and seat.is_gm:
        return Note(NOTED)
    if kind in (Add, Edit):
        sheet = {**random.choice(_CASTS[game.name][:3]), "name": _word("new", random)}
        del sheet[random.choice(list(sheet))]
        base = random.choice([None, *_CASTS[game.name][:3]])
        return Add(sheet) if kind is Add else Edit(random.randint(1, 9), sheet, True, base)
    return _value(inspect.type_info(kind), "", random)


def _value(kind, name, random):
    match kind:
        case inspect.StructType(cls=cls, fields=fields):
            given = (f for f in fields if f.required or random.random() < 0.25)
            return cls(**{f.name: _value(f.type, f.name, random) for f in given})
        case inspect.UnionType(types=types):
            return _value(random.choice(types), name, random)
        case inspect.VarTupleType(item_type=item):
            return tuple(_value(item, name, random) for _ in range(random.randint(0, 3)))
        case inspect.TupleType(item_types=items):
            return tuple(_value(item, "trait", random) for item in items)
        case inspect.LiteralType(values=values):
            return random.choice(values)
        case inspect.BoolType():
            return random.random() < 0.5
        case inspect.IntType():
            return random.choice(_NUMBERS)
        case inspect.NoneType():
            return None
    return _word(name, random)


def correction(game, state, random):
    """A change of cast or sheet, which may come at the worst moment."""
    one = f"@{random.choice(state.cast).id}" if state.cast else "Ann"
    edits = {
        "rev03": ["--endurance 1", "--endurance 20", "--will 2", "--will 12", "--side them"],
        "ascend": ["--trait Bold=none", "--skill Lore=none", "--kind hero", "--difficulty 4"],
    }
    verbs = ("bench", "unbench", "unbench", "hide", "reveal", "remove", "duplicate")
    others = [f"{verb} {one}" for verb in verbs] + ["rest --heal", "option player_dice on"]
    others += [f"{random.choice(verbs[:5])} {random.choice(['Imp', 'them'])}"]
    return random.choice([f"edit {one} {edit}" for edit in edits[game.name]] + others)


def rich_move(game, state, random):
    """A move that offers leave out and blind chance seldom finds."""
    ids = [member.id for member in state.cast] or [1]
    one, other, third = (f"@{random.choice(ids)}" for _ in range(3))
    face, hex = random.choice([0, 0, 9, 9, 2, 6, 7]), random.choice([0, 0, 6, 9, 9, 9])
    if game.name == "ascend":
        return random.choice(
            [
                f"test {one} Lore --untrained --conflict {_word('conflict', random)}",
                f"condition {one} Dazed",
                f"conflict {_word('conflict', random)} --goal 3 --limit 2 --against {one}",
                f"test {one} Stealth --untrained --trait Bold --helper {other}=Bold",
                f"test {one} Stealth --untrained --secret --against {other}",
                f"call {one} {other} --group --skill Lore --untrained --against {third}",
                f"inner {one} Bold Lore --or Kind --roll 1,9,9 --or-roll 1",
            ]
        )
    if state.action:
        return random.choice(
            [
                f"settle --hits {face}",
                f"settle --move @{random.choice(state.action.parties)}",
                f"settle --movement {face - 5} --effect Dazed --ticks 2 --deals 1 --resets -3",
                "settle --cure Dazed",
                f"adjust {one} --hits {face}",
                f"adjust {one} --hex {hex} --source 0",
            ]
        )
    actor = f"@{random.choice(state.on_top()).id}" if state.on_top() else one
    return random.choice(
        [
            f"act {actor} mastery --on {other} --roll {face}",
            f"act {actor} mastery --on {other} --on {third} {random.choice(['', '--buy'])}",
            f"act {actor} charm --on {other} --for {third} --setup movement",
            f"act {actor} design --for {other} --difficulty d6 --secret",
            f"adjust {one} --hex {hex}",
            f"hand {one} --on {other}",
            f"begin {one} {other} {third} --passing",
        ]
    )
