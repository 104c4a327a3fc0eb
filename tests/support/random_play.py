"""Scenes with secrets planted in them, and random commands to try there."""

from functools import cache

from tenfold import GAME_MASTER, Seat, parse_scene
from tenfold.testing.moves import HIDDEN, JUNK, NOTED, Moves
from tenfold.testing.moves import offered as offered

ON_SHEET = "Vexil"
"""Found only on the sheets of those outside the party."""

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
        "critical_movement": ["0", "2"],
        "bought_result": ["4", "8"],
        "budget": ["{influences: 18, life: 2, will: 9, endurance: 12}"],
    },
    "ascend": {
        "lowest_target": ["0"],
        "tools_per_test": ["0", "3"],
        "degrees": ["[bare, grand]"],
        "helpers": ["0", "1"],
        "highest_skill": ["2", "8"],
        "highest_trait": ["1", "6"],
        "traits_per_test": ["[1, 1, 1]", "[2, 3, 4]"],
        "budget": ["{skills: 7, traits: 6, tools: 2}"],
    },
}

PLAYERS = (
    Seat("one", "Ida", characters=frozenset({1}), others=2),
    Seat("two", "Jon", characters=frozenset({2, 3}), others=2),
)
WATCHER = Seat("tv", "Screen", "spectator")
SEATS = (GAME_MASTER, *PLAYERS, WATCHER)

_NAMES = ["Ann", "Bo", "Cy", "Foe", "Imp 1", "Shade", "@8", "Lurker", "us", "them"]
_JUNK = [*JUNK, "Hex", "Axe", "Art", "Sly"]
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
    "option": ["player_dice", "show_odds", "approve_sheets"],
    "text say title": ["So it goes."],
}
_POOLS = {key: words for keys, words in _WORDS.items() for key in keys.split()}


def scene(game):
    party = {"party": "us"} if game.has_sides else {}
    return {"game": game.name, "notes": NOTED, "cast": _CASTS[game.name]} | party


def house_rule(game, random):
    key, values = random.choice(list(HOUSE_RULES[game.name].items()))
    return f"rule {key} {random.choice([*values, 'default'])}"


def _word(key, random):
    return random.choice(_POOLS[key] if key in _POOLS and random.random() < 0.93 else _JUNK)


class KnownMoves(Moves):
    """Moves with one of our games' own words, which reach deeper into its rules than chance."""

    def __init__(self, game):
        super().__init__(parse_scene(scene(game)))
        self.sheets = _CASTS[game.name][:3]

    def word(self, key, random):
        return _word(key, random)

    def weight(self, offer):
        # Some are always on offer, and taken as often as the rest would cut every fight short.
        return {"begin": 10, "consent": 10, "end": 0.05, "yield": 0.05, "rest": 0.05}.get(
            offer.kind, 1
        )

    def likely_move(self, state, random):
        return rich_move(self.game, state, random)

    def house_rule(self, random):
        return house_rule(self.game, random)

    def correction(self, state, random):
        return correction(self.game, state, random)


@cache
def moves_for(game):
    return KnownMoves(game)


def any_line(game, random):
    return moves_for(game).any_line(random)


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
                f"describe {one} So it goes. --trait Bold --against {other}",
                f"pose {one} Bold --or Kind --say Which?",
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
